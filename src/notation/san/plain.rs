//! The fast path for ordinary chess moves in canonical SAN.
//!
//! Which piece moves next is nearly random, so a branch on it would be mispredicted and cost more than all the rest.
//! Lookup tables replace those branches.

use crate::board::{Bitboard, Move, Placement, Side, Square, attacks};
use crate::rules::{Position, Turn};

/// What the start of a move says about the piece.
#[derive(Clone, Copy)]
enum Mover {
    /// The two kinds of pawn move are White's, and Black's follow them.
    PawnStep = 0,
    PawnCapture = 2,
    Knight = 4,
    Bishop,
    Rook,
    Queen,
    King,
}

const MOVER_COUNT: usize = Mover::King as usize + 1;
const LETTERS: [(u8, Mover); 6] = [
    (0, Mover::PawnStep),
    (b'N', Mover::Knight),
    (b'B', Mover::Bishop),
    (b'R', Mover::Rook),
    (b'Q', Mover::Queen),
    (b'K', Mover::King),
];

/// For the first byte before the target, the mover. A byte that is not there is 0.
static MOVERS: [Mover; 128] = {
    let (mut movers, mut index) = ([Mover::PawnCapture; 128], 0);
    while index < LETTERS.len() {
        movers[LETTERS[index].0 as usize] = LETTERS[index].1;
        index += 1;
    }
    movers
};

/// For each of the three bytes before the target, the squares that it lets the piece come from.
static NAMED: [[Bitboard; 128]; 3] = {
    let (mut named, mut index) = ([[Bitboard::EMPTY; 128]; 3], 0);
    while index < 8 {
        named[0][(b'a' + index) as usize] = Bitboard::file(index);
        named[0][LETTERS[index as usize % LETTERS.len()].0 as usize] = Bitboard::FULL;
        named[1][(b'a' + index) as usize] = Bitboard::file(index);
        named[1][(b'1' + index) as usize] = Bitboard::rank(index);
        index += 1;
    }
    (named[1][0], named[1][b'x' as usize]) = (Bitboard::FULL, Bitboard::FULL);
    (named[2][0], named[2][b'x' as usize]) = (Bitboard::FULL, Bitboard::FULL);
    named
};

/// For each mover and target, the squares that it could come from on an empty board, without promoting.
static ORIGINS: [[Bitboard; 64]; MOVER_COUNT] = {
    let (mut origins, mut pair) = ([[Bitboard::EMPTY; 64]; MOVER_COUNT], 0_i32);
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (files, up, rank) = ((to % 8 - from % 8).abs(), to / 8 - from / 8, to / 8);
        let (is_diagonal, is_straight) = (files == up.abs(), files == 0 || up == 0);
        let reaches: [bool; MOVER_COUNT] = [
            files == 0 && rank < 7 && (up == 1 || up == 2 && rank == 3),
            files == 0 && rank > 0 && (up == -1 || up == -2 && rank == 4),
            files == 1 && rank < 7 && up == 1,
            files == 1 && rank > 0 && up == -1,
            files * up.abs() == 2,
            is_diagonal,
            is_straight,
            is_diagonal || is_straight,
            files <= 1 && up.abs() <= 1,
        ];
        let mut mover = 0;
        while mover < MOVER_COUNT {
            origins[mover][to as usize].0 |= (reaches[mover] as u64) << from;
            mover += 1;
        }
        pair += 1;
    }
    origins
};

impl Position {
    /// The move that [`Self::read_san`] would give for the first `length` bytes of `text`, which are ASCII and have
    /// no check sign. The armies are chess.
    ///
    /// There is none for castling, en passant, a promotion, a loose spelling or a fault.
    #[inline(always)]
    pub(crate) fn read_plain_san(&self, text: u64, length: u32) -> Option<Move> {
        let before_target = length.checked_sub(2).filter(|&before| before <= 3)? * 8;
        let to = Square::from_ascii((text >> before_target) as u8, (text >> before_target >> 8) as u8)?;
        let prefix = text & !(u64::MAX << before_target);
        let [first, second, third] = [0, 8, 16].map(|shift| (prefix >> shift) as usize & 127);
        let (mover, us, board) = (MOVERS[first] as usize, self.side, &self.board);
        let (is_pawn, captures) = (mover < Mover::Knight as usize, board.sides[!us].contains(to));
        // A pawn's move is its target alone, or its file and `x`.
        let is_pawn_misspelled = (captures != (prefix != 0)) | (captures != (prefix >> 8 == u64::from(b'x')));
        if board.sides[us].contains(to) | is_pawn & is_pawn_misspelled | (second == third) & (third != 0) {
            return None;
        }

        let mover = (mover + usize::from(is_pawn & (us == Side::Black))).min(MOVER_COUNT - 1);
        let Placement { foot, leapers, diagonals, orthogonals, .. } = *board;
        let (queens, king) = (diagonals & orthogonals, self.royals[us].bit());
        let pieces = [foot, foot, foot, foot, leapers, diagonals ^ queens, orthogonals ^ queens, queens, king][mover];
        let named = NAMED[0][first] & NAMED[1][second] & NAMED[2][third];
        let mut origins = ORIGINS[mover][to.index()] & named & pieces & board.sides[us];
        let is_open = |from: &Square| (attacks::between(*from, to) & board.occupied()).is_empty();
        if origins.several() {
            origins = origins.into_iter().filter(is_open).collect();
        }
        let from = origins.first().filter(|from| !origins.several() & is_open(from))?;

        let royal = std::hint::select_unpredictable(from == self.royals[us], to, self.royals[us]);
        let is_exposed = self.is_exposed(Turn::chess(us), royal, board.occupied() ^ origins | to.bit(), to.bit());
        (!is_exposed).then_some(Move::new(from, to))
    }
}
