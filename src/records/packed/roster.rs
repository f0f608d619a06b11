//! The one-byte move of chess: a slot, which is a piece and one of its ways of moving, and one of eight targets.
//!
//! Nearly all of a replay is spent here. Such a move never castles, promotes or captures en passant, so it is checked
//! and played here with few branches, faster than by `is_legal` and `advance`. Tests hold it to their results.

use std::hint::select_unpredictable as select;

use crate::board::{Army, Bitboard, Move, Role, Side, Square, attacks};
use crate::rules::{Castle, MAX_COUNTER, Position};

/// Each side has this many. The bytes above them are for other moves.
pub(super) const SLOTS: u8 = 31;

#[derive(Clone, Copy, Debug)]
enum Way {
    WhitePawn,
    BlackPawn,
    Knight,
    King,
    Rank,
    File,
    Rising,
    Falling,
}

impl Way {
    const ALL: [Self; 8] = {
        use Way::*;
        [WhitePawn, BlackPawn, Knight, King, Rank, File, Rising, Falling]
    };

    /// The target with this number, from a square. A pawn has none on its last rank.
    const fn target(self, from: usize, number: usize) -> Option<Square> {
        const PAWN: [(i8, i8); 4] = [(-1, 1), (0, 1), (1, 1), (0, 2)];
        const KNIGHT: [(i8, i8); 8] = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
        const KING: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let (file, rank) = (from as i8 % 8, from as i8 / 8);
        let to_file = number as i8 - file;
        let (files, ranks) = match (self, number, rank) {
            (Self::WhitePawn, 0..3, 1..6) | (Self::WhitePawn, 3, 1) => PAWN[number],
            (Self::BlackPawn, 0..3, 2..7) | (Self::BlackPawn, 3, 6) => (PAWN[number].0, -PAWN[number].1),
            (Self::WhitePawn | Self::BlackPawn, ..) => return None,
            (Self::Knight, ..) => KNIGHT[number],
            (Self::King, ..) => KING[number],
            (Self::Rank, ..) => (to_file, 0),
            (Self::File, ..) => (0, number as i8 - rank),
            (Self::Rising, ..) => (to_file, to_file),
            (Self::Falling, ..) => (to_file, -to_file),
        };
        Square::from_file_rank((file + files) as u8, (rank + ranks) as u8)
    }
}

// Above the index of a target, what bars it. Only a pawn's has one of these, and where there is no target it has both.
const BARRED_IF_EMPTY: u8 = 64;
const BARRED_IF_OCCUPIED: u8 = 128;
const NO_TARGET: u8 = BARRED_IF_EMPTY | BARRED_IF_OCCUPIED;

/// By way, square and number.
static TARGETS: [[[u8; 8]; 64]; 8] = {
    let (mut targets, mut index) = ([[[NO_TARGET; 8]; 64]; 8], 0);
    while index < 8 * 64 * 8 {
        let (way, from, number) = (Way::ALL[index / 512], index / 8 % 64, index % 8);
        if let Some(to) = way.target(from, number) {
            let bar = match way {
                Way::WhitePawn | Way::BlackPawn if to.index() % 8 == from % 8 => BARRED_IF_OCCUPIED,
                Way::WhitePawn | Way::BlackPawn => BARRED_IF_EMPTY,
                _ => 0,
            };
            targets[way as usize][from][number] = to.index() as u8 | bar;
        }
        index += 1;
    }
    targets
};

const EACH_BYTE: u64 = u64::MAX / 255;

/// A bit for each of eight bytes that has this value. They are all below 128.
#[inline(always)]
fn places_of(bytes: u64, value: u8) -> u32 {
    let differ = (bytes ^ (EACH_BYTE * u64::from(value))) + EACH_BYTE * 127;
    ((!differ >> 7 & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
}

/// The number of a square among a slot's targets.
#[inline(always)]
fn number_of(targets: [u8; 8], to: Square) -> Option<usize> {
    let targets = u64::from_le_bytes(targets);
    // One bar is dropped. Both, which stand for no target, leave a value that is no square.
    let squares = targets & (EACH_BYTE * 63) | targets & targets >> 1 & (EACH_BYTE * 64);
    let numbers = places_of(squares, to.index() as u8);
    (numbers != 0).then_some(numbers.trailing_zeros() as usize)
}

/// Set in the square of a slot that has no piece.
const EMPTY: u8 = 64;
const KING_SLOT: usize = 0;

/// By side and slot: where the piece is, and how it moves. A side's squares are all compared in a vector or two.
#[derive(Clone, Debug)]
pub(super) struct Roster {
    squares: [[u8; SLOTS as usize + 1]; 2],
    ways: [[Way; SLOTS as usize + 1]; 2],
}

impl Roster {
    /// Deals out the slots. With much material, the last pieces get none.
    pub fn of(position: &Position) -> Self {
        use Way::*;
        let mut roster = Self { squares: [[EMPTY; _]; 2], ways: [[King; _]; 2] };
        for side in Side::ALL {
            let of = |role| position.pieces(side, role);
            let mut next = roster.deal(side, KING_SLOT, of(Role::Royal), [King]);
            next = roster.deal(side, next, of(Role::Chief), [Rank, File, Rising, Falling]);
            next = roster.deal(side, next, of(Role::Rook), [Rank, File]);
            next = roster.deal(side, next, of(Role::Bishop), [Rising, Falling]);
            next = roster.deal(side, next, of(Role::Knight), [Knight]);
            roster.deal(side, next, of(Role::Foot), [[WhitePawn, BlackPawn][side]]);
        }
        roster
    }

    /// Deals from `slot` on, and gives the next that is free.
    #[inline(always)]
    fn deal<const N: usize>(&mut self, side: Side, mut slot: usize, pieces: Bitboard, ways: [Way; N]) -> usize {
        for square in pieces {
            for way in ways {
                if slot < SLOTS.into() {
                    (self.squares[side][slot], self.ways[side][slot]) = (square.index() as u8, way);
                }
                slot += 1;
            }
        }
        slot
    }

    /// The byte of a legal move that neither castles nor captures en passant, if it has one. The piece is then moved.
    pub fn write(&mut self, us: Side, mv: Move) -> Option<u8> {
        let (from, to) = (mv.from(), mv.to());
        let (files, ranks) = (to.file().wrapping_sub(from.file()), to.rank().wrapping_sub(from.rank()));
        // A queen's, a rook's and a bishop's slots are in a row, in the order of these lines.
        let line = select(ranks == 0, 0, select(files == 0, 1, select(files == ranks, 2, 3_usize)));
        let first = self.first_slot(us, from)?;
        let way = self.ways[us][first] as usize;
        let further = select(way == Way::Rising as usize, line.wrapping_sub(2), 0);
        let slot = first + select(way == Way::Rank as usize, line, further);
        if slot >= SLOTS.into() {
            return None;
        }
        let byte = slot * 8 + number_of(TARGETS[self.ways[us][slot] as usize][from.index()], to)?;
        self.follow(us, mv.from(), mv.to());
        Some(byte as u8)
    }

    #[inline(always)]
    fn first_slot(&self, us: Side, square: Square) -> Option<usize> {
        let words = self.squares[us].as_chunks().0.iter().enumerate();
        let slots = words.fold(0, |slots, (index, &word)| {
            slots | places_of(u64::from_le_bytes(word), square.index() as u8) << (8 * index)
        });
        (slots != 0).then_some(slots.trailing_zeros() as usize)
    }

    pub fn castle(&mut self, us: Side, castle: Castle) {
        // In Chess960 the rook may land where the king stood.
        self.follow(us, castle.rook_from, castle.rook_to);
        self.squares[us][KING_SLOT] = castle.royal_to.index() as u8;
    }

    /// Moves the slots of a piece, and empties those of any that it captures.
    #[inline(always)]
    fn follow(&mut self, us: Side, from: Square, to: Square) {
        let [from, to] = [from, to].map(|square| square.index() as u8);
        for slot in 0..self.squares[us].len() {
            let (own, other) = (self.squares[us][slot], self.squares[!us][slot]);
            self.squares[us][slot] = if own == from { to } else { own };
            self.squares[!us][slot] = other | if other == to { EMPTY } else { 0 };
        }
    }

    /// Plays the move of a byte, if it is legal. `us` is the side to move.
    #[inline(always)]
    pub fn play(&mut self, position: &mut Position, us: Side, byte: u8) -> Option<Move> {
        let slot = usize::from(byte / 8);
        let (from, way) = (Square::new(self.squares[us][slot])?, self.ways[us][slot]);
        let target = TARGETS[way as usize][from.index()][usize::from(byte % 8)];
        let to = Square::wrapping(target.into());
        let occupied = position.board.occupied();
        let (is_pawn, is_king, captures) = (target >= BARRED_IF_EMPTY, slot == KING_SLOT, occupied.contains(to));
        let king = select(is_king, to, Square::wrapping(self.squares[us][KING_SLOT].into()));
        if target & select(captures, BARRED_IF_OCCUPIED, BARRED_IF_EMPTY) != 0
            || (attacks::between(from, to) & occupied | to.bit() & position.board.sides[us]).any()
            || is_attacked(position, king, !us, occupied ^ from.bit() | to.bit(), to)
        {
            return None;
        }
        self.follow(us, from, to);
        let mv = Move::new(from, to);
        if position.plies.max(position.halfmove_clock) >= MAX_COUNTER {
            // The counters are near where they stop, which is for the rules to say.
            position.advance(mv);
            return Some(mv);
        }
        position.board.clear(!us, to.bit());
        position.board.relocate(us, from, to);
        position.royals[us] = king;
        position.unmoved &= !(from.bit() | to.bit() | Bitboard::own_rank(us, 0).when(is_king));
        position.skipped = select(is_pawn & (from.index() ^ to.index() == 16), Some(from.offset(us.forward())), None);
        position.halfmove_clock = select(is_pawn | captures, 0, position.halfmove_clock + 1);
        position.plies += 1;
        position.side = !us;
        Some(mv)
    }
}

/// Whether `side` attacks the king once only the `occupied` squares hold pieces, and any piece on `taken` is captured.
#[inline(always)]
fn is_attacked(position: &Position, king: Square, side: Side, occupied: Bitboard, taken: Square) -> bool {
    let board = &position.board;
    let aimed = attacks::rook_rays(king) & board.orthogonals
        | attacks::bishop_rays(king) & board.diagonals
        | attacks::knight(king) & board.leapers
        | attacks::foot_origins(side, Army::Chess, king) & board.foot
        | attacks::king(king) & position.royals[side].bit();
    let attackers = aimed & board.sides[side] & !taken.bit();
    let blockers = |attacker| attacks::between(king, attacker) & occupied;
    // There is often one, and seldom more. So the first is tried with no branch, and blocks itself if there is none.
    let first = Square::wrapping(attackers.0.trailing_zeros());
    (blockers(first) | first.bit() & !attackers).is_empty()
        || (attackers & !first.bit()).into_iter().any(|attacker| blockers(attacker).is_empty())
}
