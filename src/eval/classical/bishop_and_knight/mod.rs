//! How far bishop and knight are from mating a bare king, which no rule of thumb tells well enough to beat the
//! fifty-move rule.
//!
//! The table leaves the bishop out, since it soon gets wherever it is needed. An entry is the mean number of plies to
//! mate over the 16 best squares of the bishop, with the attacker to move. `solve.rs` computes it.

#[cfg(test)]
mod solve;

use crate::board::{Army, Bitboard, Role, Side, Square};
use crate::rules::Position;

/// More plies than any of these mates takes.
pub(super) const NEVER: u8 = 70;

/// The quarter of the board between the long diagonals that holds the first rank. Mirroring in these keeps colours.
const QUARTER: Bitboard = Bitboard(0x183c_7eff);
const ENTRIES: usize = QUARTER.0.count_ones() as usize * 64 * 64;

static PLIES: [u8; ENTRIES] = *include_bytes!("plies.bin");

/// The squares of a side's bishop and knight, if the position is one of the table's with that side attacking.
#[inline]
pub(crate) fn bishop_and_knight(position: &Position, attacker: Side) -> Option<(Square, Square)> {
    let moves_as_in_chess = |side| position.army(side) != Army::Xiongqi && !position.can_drop(side);
    if position.board.occupied().len() != 4 || !Side::ALL.into_iter().all(moves_as_in_chess) {
        return None;
    }
    position.pieces(attacker, Role::Bishop).first().zip(position.pieces(attacker, Role::Knight).first())
}

/// The plies to mate with the attacker to move.
#[inline]
pub(super) fn plies_to_mate(defender: Square, king: Square, knight: Square, bishop: Square) -> u8 {
    let mut squares = [defender, king, knight];
    if !Bitboard::DARK.contains(bishop) {
        squares = squares.map(|square| Square::at(7 - square.file(), square.rank()));
    }
    if squares[0].rank() > squares[0].file() {
        squares = squares.map(|square| Square::at(square.rank(), square.file()));
    }
    if squares[0].rank() + squares[0].file() > 7 {
        squares = squares.map(|square| Square::at(7 - square.rank(), 7 - square.file()));
    }
    let [defender, king, knight] = squares;
    let earlier_squares = QUARTER & Bitboard(defender.bit().0 - 1);
    PLIES[(earlier_squares.len() as usize * 64 + king.index()) * 64 + knight.index()]
}
