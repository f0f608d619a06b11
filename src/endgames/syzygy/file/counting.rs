//! The combinatorics of Syzygy's position index: how the placements of each group of pieces are numbered.
//!
//! Without pawns the board has been mirrored so that the first piece is in the triangle a1-d1-d4, and the first piece
//! that is off the diagonal a1-h8 is below it. With pawns it has been mirrored so that the leading pawn is on the files
//! a to d.

use crate::board::{Bitboard, Square};

pub(super) const KING_PAIRS: u64 = 462;
pub(super) const TRIPLES: u64 = 31_332;

/// No group has more men than this.
const MAX_ALIKE: usize = 5;

static BINOMIALS: [[u32; 64]; MAX_ALIKE + 1] = {
    let mut table = [[0; 64]; MAX_ALIKE + 1];
    table[0] = [1; 64];
    let mut cell = 64;
    while cell < table.len() * 64 {
        let (chosen, among) = (cell / 64, cell % 64);
        if among > 0 {
            table[chosen][among] = table[chosen - 1][among - 1] + table[chosen][among - 1];
        }
        cell += 1;
    }
    table
};

/// By the first king's place in the triangle and the second's square. The pairs on the diagonal come last.
static KING_PAIR_NUMBERS: [[u16; 64]; 10] = {
    const TRIANGLE: [usize; 10] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];
    let (mut table, mut number, mut step) = ([[0; 64]; 10], 0, 0);
    while step < 2 * 640 {
        let (is_last_pass, place, second) = (step >= 640, step / 64 % 10, step % 64);
        let (first, file, rank) = (TRIANGLE[place], second % 8, second / 8);
        let are_apart = file.abs_diff(first % 8) > 1 || rank.abs_diff(first / 8) > 1;
        let is_on_diagonal = first % 8 == first / 8;
        if are_apart && !(is_on_diagonal && rank > file) && is_last_pass == (is_on_diagonal && rank == file) {
            table[place][second] = number;
            number += 1;
        }
        step += 1;
    }
    assert!(number as u64 == KING_PAIRS);
    table
};

/// By the number of other pawns, the leading pawn's file and its rank: the placements with it on an earlier rank.
static PAWNS_BEFORE: [[[u32; 8]; 4]; MAX_ALIKE] = {
    let (mut table, mut cell) = ([[[0; 8]; 4]; MAX_ALIKE], 0);
    while cell < MAX_ALIKE * 32 {
        let (others, file, rank) = (cell / 32, cell / 8 % 4, cell % 8);
        if rank > 1 {
            let earlier = pawn_precedence(Square::at(file as u8, rank as u8 - 1));
            table[others][file][rank] = table[others][file][rank - 1] + BINOMIALS[others][earlier as usize];
        }
        cell += 1;
    }
    table
};

/// The binomial coefficient: `among` choose `chosen`.
#[inline(always)]
pub(super) fn binomial(chosen: usize, among: usize) -> u64 {
    BINOMIALS[chosen][among % 64].into()
}

/// From 47 on a2 and 46 on h2, up the files and then inwards, to 0 on e7. The pawn with the highest leads.
#[inline(always)]
pub(super) const fn pawn_precedence(pawn: Square) -> u8 {
    let (file, is_east) = (pawn.file(), pawn.file() / 4);
    49 - 12 * (file ^ (7 * is_east)) - 2 * pawn.rank() - is_east
}

/// The placements of so many pawns whose leader is on this file.
pub(super) fn pawn_placements(count: usize, file: u8) -> u64 {
    PAWNS_BEFORE[count - 1][usize::from(file)][7].into()
}

#[inline(always)]
pub(super) fn pawns_number(leader: Square, others: Bitboard) -> u64 {
    let precedences = Bitboard(others.into_iter().fold(0, |set, pawn| set | 1 << pawn_precedence(pawn)));
    let before = PAWNS_BEFORE[others.len() as usize][usize::from(leader.file() % 4)][usize::from(leader.rank())];
    u64::from(before) + alike_number(precedences, Bitboard::EMPTY)
}

/// The number of a set of squares among all sets of its size that avoid `taken`.
#[inline(always)]
pub(super) fn alike_number(men: Bitboard, taken: Bitboard) -> u64 {
    let mut number = 0;
    for (earlier, man) in men.into_iter().enumerate() {
        number += binomial(earlier + 1, Bitboard(!taken.0 & (man.bit().0 - 1)).len() as usize);
    }
    number
}

#[inline(always)]
pub(super) fn king_pair_number(first: Square, second: Square) -> u64 {
    let place = if is_on_diagonal(first) { 6 + u64::from(first.rank()) } else { place_below_diagonal(first, 4) };
    KING_PAIR_NUMBERS[place as usize][second.index()].into()
}

/// Three different men, counted by how many of the first are on the diagonal.
#[inline(always)]
pub(super) fn triple_number([first, second, third]: [Square; 3]) -> u64 {
    const ONE: u64 = 6 * 63 * 62;
    const TWO: u64 = ONE + 4 * 28 * 62;
    const THREE: u64 = TWO + 4 * 7 * 28;
    let (second_skips, third_skips) = (u64::from(second > first), u64::from(third > first) + u64::from(third > second));
    let (square, rank) = (|man: Square| man.index() as u64, |man: Square| u64::from(man.rank()));
    if !is_on_diagonal(first) {
        (place_below_diagonal(first, 4) * 63 + square(second) - second_skips) * 62 + square(third) - third_skips
    } else if !is_on_diagonal(second) {
        ONE + (rank(first) * 28 + place_below_diagonal(second, 8)) * 62 + square(third) - third_skips
    } else if !is_on_diagonal(third) {
        TWO + (rank(first) * 7 + rank(second) - second_skips) * 28 + place_below_diagonal(third, 8)
    } else {
        THREE + (rank(first) * 7 + rank(second) - second_skips) * 6 + rank(third) - third_skips
    }
}

#[inline(always)]
pub(super) fn is_on_diagonal(square: Square) -> bool {
    square.file() == square.rank()
}

/// Counts rank by rank, on a board of this many files.
#[inline(always)]
fn place_below_diagonal(square: Square, files: u64) -> u64 {
    let (file, rank) = (u64::from(square.file()), u64::from(square.rank()));
    rank * (2 * files - 1 - rank) / 2 + file - rank - 1
}
