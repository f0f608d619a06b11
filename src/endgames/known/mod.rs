//! The endings whose result needs no file.

mod king_and_pawn;

use super::Wdl;
use super::wrong_bishop::is_wrong_bishop_fortress;
use crate::board::{Bitboard, Side};
use crate::rules::{Filter, Position, Rules};

/// The result of perfect play, if the library knows it without tables. It is never wrong, but does not count the
/// half-move clock.
///
/// It knows every position of three men, insufficient material, two knights against a bare king, one minor piece
/// against another, and rook pawns with no bishop or the wrong one against a king in their corner.
///
/// ```
/// use chess::endgames::{Wdl, known_wdl};
/// use chess::Position;
///
/// assert_eq!(known_wdl(&Position::from_fen("8/8/8/8/8/6k1/6P1/7K w - - 0 1")?), Some(Wdl::Draw));
/// assert_eq!(known_wdl(&Position::start()), None);
/// # Ok::<(), chess::Error>(())
/// ```
#[inline(always)]
pub fn known_wdl(position: &Position) -> Option<Wdl> {
    let board = &position.board;
    let is_bare = |side: Side| !board.sides[side].several();
    if position.rules == Rules::Sanki {
        None
    } else if (board.foot | board.orthogonals).is_empty() {
        with_minor_pieces_only(position)
    } else if is_bare(Side::White) {
        against_bare_king(position, Side::Black)
    } else if is_bare(Side::Black) {
        against_bare_king(position, Side::White)
    } else {
        None
    }
}

/// A quick test of whether a move may lead to a draw that [`known_wdl`] knows. It passes over only those with many
/// bishops of one colour on both sides, which no game reaches.
pub(crate) fn may_reach_known_draw(position: &Position) -> bool {
    // In such a draw one side has at most a king and one more piece, and a move captures only one.
    position.board.sides.iter().any(|pieces| pieces.len() <= 3)
}

#[inline(never)]
fn with_minor_pieces_only(position: &Position) -> Option<Wdl> {
    if position.is_insufficient_material() {
        return Some(Wdl::Draw);
    }
    let board = &position.board;
    let is_one_each = board.sides[Side::White].len() == 2;
    if board.occupied().len() != 4 || !is_one_each && board.diagonals.any() {
        return None;
    }
    // With these pieces a mate happens only on the edge, and none can be forced from more than a move away.
    let is_on_edge = |side: Side| Bitboard::EDGE.contains(position.royals[side]);
    let mates = |&mv| position.after(mv).is_checkmate();
    Some(if is_on_edge(position.side) && position.is_checkmate() {
        Wdl::Loss
    } else if is_on_edge(!position.side) && position.legal_moves().iter().any(mates) {
        Wdl::Win
    } else {
        Wdl::Draw
    })
}

#[inline(never)]
fn against_bare_king(position: &Position, strong: Side) -> Option<Wdl> {
    let men = position.board.sides[strong] ^ position.royals[strong].bit();
    if men.several() {
        return is_wrong_bishop_fortress(position, strong).then_some(Wdl::Draw);
    }
    let is_won = match position.board.foot.first() {
        Some(pawn) => king_and_pawn::is_won(position, strong, pawn),
        None => position.side == strong || cannot_save_itself(position, men),
    };
    Some(match (is_won, position.side == strong) {
        (false, _) => Wdl::Draw,
        (true, true) => Wdl::Win,
        (true, false) => Wdl::Loss,
    })
}

/// Whether the bare king, which is to move, can neither take the rook or queen nor is stalemated.
fn cannot_save_itself(position: &Position, piece: Bitboard) -> bool {
    let steps = position.legal_targets(Filter::ALL);
    (steps & piece).is_empty() && (steps.any() || position.is_check())
}
