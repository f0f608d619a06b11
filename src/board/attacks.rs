//! The squares that each piece attacks. Every table is made at compile time.
//!
//! Sliders use kindergarten bitboards: each line is looked up by its six inner squares, gathered with a multiplication.
//! That takes 8 KB where magic bitboards take 800 KB, and needs no PEXT, which is slow on some processors.

use super::table::table;
use super::{Army, Bitboard, Role, Side, Square};

type Directions = [(i32, i32)];

const ORTHOGONAL: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];
pub(super) const LEAPS: [(i32, i32); 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (-1, -2), (-2, -1), (1, -2), (2, -1)];

/// The squares up to `range` steps from `square` in each (file, rank) direction, as far as the first `occupied` one.
const fn walk(square: usize, directions: &Directions, range: i32, occupied: u64) -> u64 {
    let mut reached = 0;
    let mut index = 0;
    while index < directions.len() {
        let mut steps = 1;
        while steps <= range {
            let file = square as i32 % 8 + directions[index].0 * steps;
            let rank = square as i32 / 8 + directions[index].1 * steps;
            if file < 0 || file > 7 || rank < 0 || rank > 7 {
                break;
            }
            let bit = 1 << (rank * 8 + file);
            reached |= bit;
            if occupied & bit != 0 {
                break;
            }
            steps += 1;
        }
        index += 1;
    }
    reached
}

/// What pieces attack from one square of an empty board. Most callers want several of these, and they share a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Patterns {
    pub knight: u64,
    king: u64,
    pub rook: u64,
    pub bishop: u64,
    diagonals: [u64; 2],
    /// By side: where a pawn stands that attacks the square.
    pawn_origins: [u64; 2],
}

impl Patterns {
    const fn of(square: usize) -> Self {
        Self {
            knight: walk(square, &LEAPS, 1, 0),
            king: walk(square, &ORTHOGONAL, 1, 0) | walk(square, &DIAGONAL, 1, 0),
            rook: walk(square, &ORTHOGONAL, 7, 0),
            bishop: walk(square, &DIAGONAL, 7, 0),
            diagonals: [walk(square, &[(1, 1), (-1, -1)], 7, 0), walk(square, &[(1, -1), (-1, 1)], 7, 0)],
            pawn_origins: table!(2, 0, |side| Bitboard(1 << square).shifted(-Side::ALL[side].forward()).beside().0),
        }
    }
}

pub(super) static PATTERNS: [Patterns; 64] = table!(64, Patterns::of(0), |square| Patterns::of(square));
static TOKIN: [[u64; 64]; 2] = [
    table!(64, 0, |square| walk(square, &ORTHOGONAL, 1, 0) | walk(square, &[(1, 1), (-1, 1)], 1, 0)),
    table!(64, 0, |square| walk(square, &ORTHOGONAL, 1, 0) | walk(square, &[(1, -1), (-1, -1)], 1, 0)),
];

static BETWEEN: [[u64; 64]; 64] = table!(64, [0; 64], |from| table!(64, 0, |to| {
    let (files, ranks) = (to as i32 % 8 - from as i32 % 8, to as i32 / 8 - from as i32 / 8);
    if (PATTERNS[from].rook | PATTERNS[from].bishop) >> to & 1 == 0 {
        0
    } else {
        walk(from, &[(files.signum(), ranks.signum())], 7, 1 << to) ^ 1 << to
    }
}));

/// By file and inner occupancy: the files that a slider reaches along a rank or a diagonal.
static ACROSS_FILES: [[u64; 64]; 8] = table!(8, [0; 64], |file| table!(64, 0, |inner| {
    walk(file, &[(1, 0), (-1, 0)], 7, (inner as u64) << 1) * Bitboard::file(0).0
}));

/// By rank and inner occupancy: the squares that a slider reaches along the a-file.
static ALONG_A_FILE: [[u64; 64]; 8] = table!(8, [0; 64], |rank| table!(64, 0, |inner| {
    let mut occupied = 0;
    let mut bit = 0;
    while bit < 6 {
        occupied |= (inner as u64 >> bit & 1) << ((6 - bit) * 8);
        bit += 1;
    }
    walk(rank * 8, &[(0, 1), (0, -1)], 7, occupied)
}));

/// Multiplying the a-file by this diagonal gathers a7 to a2 in the top six bits.
const C2_H7: u64 = 0x0080_4020_1008_0400;

/// The squares that a bishop attacks, up to and including the first occupied one on each diagonal.
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let along = |line: u64| {
        let inner = (occupied.0 & line).wrapping_mul(Bitboard::file(1).0) >> 58;
        ACROSS_FILES[square.file() as usize][inner as usize] & line
    };
    let [rising, falling] = PATTERNS[square.index()].diagonals;
    Bitboard(along(rising) | along(falling))
}

#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (square.file(), square.rank());
    let inner = (occupied.0 >> file & Bitboard::file(0).0).wrapping_mul(C2_H7) >> 58;
    rook_along_rank(square, occupied) | Bitboard(ALONG_A_FILE[rank as usize][inner as usize] << file)
}

#[inline(always)]
pub fn rook_along_rank(square: Square, occupied: Bitboard) -> Bitboard {
    let inner = occupied.0 >> (square.rank() * 8 + 1) & 63;
    Bitboard(ACROSS_FILES[square.file() as usize][inner as usize]) & Bitboard::rank(square.rank())
}

/// The squares that a knight attacks.
#[inline(always)]
pub fn knight(square: Square) -> Bitboard {
    Bitboard(PATTERNS[square.index()].knight)
}

/// The squares that a king attacks.
#[inline(always)]
pub fn king(square: Square) -> Bitboard {
    Bitboard(PATTERNS[square.index()].king)
}

#[inline(always)]
pub fn tokin(side: Side, square: Square) -> Bitboard {
    Bitboard(TOKIN[side][square.index()])
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub fn rook_rays(square: Square) -> Bitboard {
    Bitboard(PATTERNS[square.index()].rook)
}

/// What a bishop attacks on an empty board.
#[inline(always)]
pub fn bishop_rays(square: Square) -> Bitboard {
    Bitboard(PATTERNS[square.index()].bishop)
}

/// The squares strictly between two squares on one line; empty if they share none.
#[inline(always)]
pub fn between(from: Square, to: Square) -> Bitboard {
    Bitboard(BETWEEN[from.index()][to.index()])
}

impl Bitboard {
    /// The squares strictly between two that share a rank, a file or a diagonal. It is empty if they share none.
    #[inline]
    pub fn between(from: Square, to: Square) -> Self {
        between(from, to)
    }
}

/// The squares that these foot soldiers attack. None of them is on its last rank.
#[inline(always)]
pub fn foot(side: Side, army: Army, soldiers: Bitboard) -> Bitboard {
    foot_pattern(side, army, soldiers, side.forward())
}

/// The squares from which a foot soldier would attack `target`. It may include some on the soldier's last rank.
#[inline(always)]
pub fn foot_origins(side: Side, army: Army, target: Square) -> Bitboard {
    match army {
        Army::Chess => Bitboard(PATTERNS[target.index()].pawn_origins[side]),
        _ => foot_pattern(side, army, target.bit(), -side.forward()),
    }
}

#[inline(always)]
fn foot_pattern(side: Side, army: Army, squares: Bitboard, step: i32) -> Bitboard {
    match army {
        Army::Chess => squares.shifted(step).beside(),
        Army::Ogi => squares.shifted(step),
        Army::Xiongqi => squares.shifted(step) | (squares & Bitboard::far_half(side)).beside(),
    }
}

/// The squares on which any one piece could capture.
#[inline(always)]
pub fn piece(side: Side, army: Army, role: Role, square: Square, occupied: Bitboard) -> Bitboard {
    match (role, army) {
        (Role::Foot, _) => foot(side, army, square.bit()),
        (Role::Knight, _) => knight(square),
        (Role::Bishop, _) => bishop(square, occupied),
        (Role::Rook, _) | (Role::Royal, Army::Xiongqi) => rook(square, occupied),
        (Role::Chief, Army::Chess) => bishop(square, occupied) | rook(square, occupied),
        (Role::Chief, Army::Ogi) => bishop(square, occupied) | knight(square),
        (Role::Chief, Army::Xiongqi) => rook(square, occupied) | knight(square),
        (Role::Royal, _) => king(square),
        (Role::Tokin, _) => tokin(side, square),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slider_lookups_agree_with_walking_the_rays() {
        let mut rng = fastrand::Rng::with_seed(1);
        for square in Square::all() {
            for _ in 0..500 {
                let occupied = rng.u64(..) & rng.u64(..);
                assert_eq!(rook(square, Bitboard(occupied)).0, walk(square.index(), &ORTHOGONAL, 7, occupied));
                assert_eq!(bishop(square, Bitboard(occupied)).0, walk(square.index(), &DIAGONAL, 7, occupied));
            }
        }
    }
}
