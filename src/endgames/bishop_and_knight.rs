//! The distance to mate with bishop and knight against a bare king (KBNK). No rule of thumb guides a short search well
//! enough to mate within fifty moves.
//!
//! To stay small, the table ignores the bishop's square, since a bishop soon gets wherever it is needed. An entry is
//! the mean number of plies to mate over the bishop's 16 best squares, with the attacker to move. The tool `tables`
//! computes it.

use crate::board::{Army, Bitboard, Role, Side, Square, attacks};
use crate::rules::Position;

/// More plies than any of these mates takes.
pub const NEVER: u8 = 70;

/// The squares that the table has for the defending king: the triangle a1-h1-e4-d4. Any square can be mirrored into it
/// in the long diagonals, which keeps the bishop's colour.
const QUARTER: Bitboard = Bitboard(0x183c_7eff);
const ENTRIES: usize = QUARTER.0.count_ones() as usize * 64 * 64;

/// By the defending king, the attacking king and the knight, for a dark-squared bishop.
static PLIES: [u8; ENTRIES] = *include_bytes!("bishop_and_knight.bin");

/// About how many plies the mate takes, if the attacker has bishop and knight against a bare king.
#[inline]
pub(crate) fn plies_to_mate(position: &Position, attacker: Side) -> Option<u8> {
    let moves_as_in_chess = |side| position.army(side) != Army::Xiongqi && !position.can_drop(side);
    if position.board.occupied().len() != 4 || !Side::ALL.into_iter().all(moves_as_in_chess) {
        return None;
    }
    let bishop = position.pieces(attacker, Role::Bishop).first()?;
    let knight = position.pieces(attacker, Role::Knight).first()?;
    let (king, defender) = (position.royals[attacker], position.royals[!attacker]);
    let plies_from = |defender| look_up(defender, king, knight, bishop);
    if position.side == attacker {
        return Some(plies_from(defender));
    }
    let steps = attacks::king(defender) & !position.attacked_by(attacker);
    Some(steps.into_iter().map(|to| 1 + plies_from(to)).max().unwrap_or_else(|| plies_from(defender)))
}

/// The plies to mate with the attacker to move.
#[inline]
fn look_up(defender: Square, king: Square, knight: Square, bishop: Square) -> u8 {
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
