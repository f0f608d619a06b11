//! King and pawn against king (KPK), from a bitbase that the tool `tables` computes.

use crate::board::{Side, Square};
use crate::rules::Position;

/// A bit for each position with a white pawn on a2 to d7, set if White wins. The index is made of the pawn's rank and
/// file, the side to move, White's king and Black's king, the most significant first.
static WINS: &[u8; 24 * 2 * 64 * 64 / 8] = include_bytes!("king_and_pawn.bin");

pub(super) fn is_won(position: &Position, strong: Side, pawn: Square) -> bool {
    let mirror = if pawn.file() > 3 { 7 } else { 0 };
    let seen = |square: Square| square.relative_to(strong).index() ^ mirror;
    let pawn = (seen(pawn) / 8 - 1) * 4 + seen(pawn) % 8;
    let turn = pawn * 2 + usize::from(position.side != strong);
    let bit = (turn * 64 + seen(position.royals[strong])) * 64 + seen(position.royals[!strong]);
    WINS[bit / 8] >> (bit % 8) & 1 != 0
}
