//! One side's pieces and attacks, which several terms share.

use crate::board::{Army, Bitboard, Role, Side, Square, attacks};
use crate::rules::Position;

/// The roles that are neither foot soldier nor royal, in the order of their parameters.
pub(super) const OFFICERS: [Role; 5] = [Role::Knight, Role::Bishop, Role::Rook, Role::Chief, Role::Tokin];

pub(super) struct SideInfo {
    pub side: Side,
    pub army: Army,
    pub royal: Square,
    pub pieces: Bitboard,
    pub foot: Bitboard,
    /// Everything but the foot soldiers and the royal.
    pub officers: Bitboard,
    pub hand: [u8; 8],
    pub around_royal: Bitboard,
    pub foot_attacks: Bitboard,
    pub royal_attacks: Bitboard,
    /// By officer. This and the fields below are filled in by `mobility::count_officers`.
    pub officer_attacks: [Bitboard; OFFICERS.len()],
    /// What any piece but the royal attacks.
    pub guarded: Bitboard,
    /// By officer, the number of attacks around the enemy royal.
    pub zone_attacks: [i32; OFFICERS.len()],
    pub zone_attackers: i32,
}

impl SideInfo {
    #[inline(always)]
    pub fn new(position: &Position, side: Side) -> Self {
        let (army, royal, pieces) = (position.army(side), position.royals[side], position.board.sides[side]);
        let foot = position.board.foot & pieces;
        let foot_attacks = attacks::foot(side, army, foot);
        Self {
            side,
            army,
            royal,
            pieces,
            foot,
            officers: pieces ^ foot ^ royal.bit(),
            hand: position.droppable(side),
            around_royal: attacks::king(royal),
            foot_attacks,
            royal_attacks: attacks::piece(side, army, Role::Royal, royal, position.board.occupied()),
            officer_attacks: [Bitboard::EMPTY; OFFICERS.len()],
            guarded: foot_attacks,
            zone_attacks: [0; OFFICERS.len()],
            zone_attackers: 0,
        }
    }

    #[inline(always)]
    pub fn attacked(&self) -> Bitboard {
        self.guarded | self.royal_attacks
    }

    #[inline(always)]
    pub fn can_drop(&self) -> bool {
        self.hand != [0; 8]
    }

    #[inline(always)]
    pub fn holds(&self, role: Role) -> bool {
        self.hand[role as usize] > 0
    }

    /// The squares one rank further from this side's edge.
    #[inline(always)]
    pub fn step(&self, squares: Bitboard) -> Bitboard {
        Bitboard([squares.0 << 8, squares.0 >> 8][self.side])
    }

    /// All the squares in front of these, on their files.
    #[inline(always)]
    pub fn front_span(&self, squares: Bitboard) -> Bitboard {
        let mut span = self.step(squares).0;
        for shift in [8, 16, 32] {
            span |= [span << shift, span >> shift][self.side];
        }
        Bitboard(span)
    }

    /// The squares that this side's foot soldiers attack now or could attack by advancing.
    #[inline(always)]
    pub fn foot_attack_span(&self) -> Bitboard {
        self.foot_attacks | self.front_span(self.foot_attacks)
    }

    #[inline(always)]
    pub fn rank_of(&self, square: Square) -> usize {
        square.relative_to(self.side).rank().into()
    }

    /// The square's index in a piece-square table: by rank, then by the file's distance from the nearer edge.
    #[inline(always)]
    pub fn psqt_index(&self, square: Square) -> usize {
        const INDICES: [[u8; 64]; 2] = [psqt_indices(Side::White), psqt_indices(Side::Black)];
        // The mask spares `Group::slot` its comparison.
        usize::from(INDICES[self.side][square.index()] & 31)
    }
}

#[inline(always)]
pub(super) fn popcount(squares: Bitboard) -> i32 {
    squares.len() as i32
}

/// A file or a rank as its distance from the nearer edge.
#[inline(always)]
pub(super) const fn folded(line: u8) -> u8 {
    if line < 4 { line } else { 7 - line }
}

const fn psqt_indices(side: Side) -> [u8; 64] {
    let mut psqt_indices = [0; 64];
    let mut index = 0;
    while index < 64 {
        let square = Square::wrapping(index as u32).relative_to(side);
        psqt_indices[index] = square.rank() * 4 + folded(square.file());
        index += 1;
    }
    psqt_indices
}
