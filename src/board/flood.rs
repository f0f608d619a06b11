//! Where a piece can get to in any number of steps.

use super::Bitboard;

/// The neighbours of any of the squares.
pub(crate) fn king_steps(squares: Bitboard) -> Bitboard {
    let row = squares | squares.beside();
    squares.beside() | Bitboard(row.0 << 8 | row.0 >> 8)
}

/// A flood fill from `start` over the `open` squares. It gives the squares that it reaches, and those that are one step
/// from them, open or not.
pub(crate) fn flood(start: Bitboard, open: Bitboard, steps: impl Fn(Bitboard) -> Bitboard) -> (Bitboard, Bitboard) {
    let (mut reached, mut newest, mut touched) = (start, start, Bitboard::EMPTY);
    while newest.any() {
        touched |= steps(newest);
        newest = touched & open & !reached;
        reached |= newest;
    }
    (reached, touched)
}
