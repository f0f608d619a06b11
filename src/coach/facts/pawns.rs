//! Pawn structure. A fu or a soldier captures straight ahead, so only the facts about files hold for their armies.

use crate::board::{Army, Bitboard, Role, Side, attacks};
use crate::rules::Position;

/// d4, e4, d5 and e5.
pub const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

/// Whether both sides have the pieces of chess, as they always do outside Sanki.
pub fn has_chess_armies(position: &Position) -> bool {
    Side::ALL.iter().all(|&side| position.army(side) == Army::Chess)
}

/// A side's pawns. There are none unless [both armies are chess](has_chess_armies).
#[inline(never)]
pub fn pawns(position: &Position, side: Side) -> Bitboard {
    position.pieces(side, Role::Foot).when(has_chess_armies(position))
}

/// The squares that a side's foot soldiers attack.
#[inline(never)]
pub fn pawn_attacks(position: &Position, side: Side) -> Bitboard {
    attacks::foot(side, position.army(side), position.pieces(side, Role::Foot))
}

/// The squares one rank ahead of these, as `side` looks at the board.
pub fn step_ahead(side: Side, squares: Bitboard) -> Bitboard {
    squares.offset_by(0, side.forward().signum() as i8)
}

/// All the squares ahead of these on their files, as `side` looks at the board.
#[inline(never)]
pub fn front_span(side: Side, squares: Bitboard) -> Bitboard {
    (0..7).fold(Bitboard::EMPTY, |span, _| step_ahead(side, span | squares))
}

/// The squares that a side's pawns attack now, or could attack by advancing.
fn pawn_attack_span(position: &Position, side: Side) -> Bitboard {
    front_span(side, pawns(position, side)).beside()
}

/// The pawns that share a file with another of their side.
#[inline(never)]
pub fn doubled_pawns(position: &Position, side: Side) -> Bitboard {
    let own = pawns(position, side);
    own & (own & front_span(side, own)).files()
}

/// The pawns with none of their side on a neighbouring file.
#[inline(never)]
pub fn isolated_pawns(position: &Position, side: Side) -> Bitboard {
    let own = pawns(position, side);
    own & !own.files().beside()
}

/// The pawns on a half-open file that their neighbours have left behind, and that an enemy pawn keeps from advancing.
pub fn backward_pawns(position: &Position, side: Side) -> Bitboard {
    let own = pawns(position, side);
    let supportable = (own | front_span(side, own)).beside();
    let held_back = step_ahead(!side, pawn_attacks(position, !side));
    own & held_back & !supportable & !isolated_pawns(position, side) & half_open_files(position, !side)
}

/// The pawns that no enemy pawn can block or capture on their way. Of two on a file, only the front one counts.
#[inline(never)]
pub fn passed_pawns(position: &Position, side: Side) -> Bitboard {
    let own = pawns(position, side);
    own & !front_span(!side, own | pawns(position, !side)) & !pawn_attack_span(position, !side)
}

/// The pawns in the [`CENTRE`].
pub fn centre_pawns(position: &Position, side: Side) -> Bitboard {
    pawns(position, side) & CENTRE
}

/// The files with no foot soldier on them.
#[inline(never)]
pub fn open_files(position: &Position) -> Bitboard {
    !position.board.foot.files()
}

/// The files that have enemy foot soldiers, and none of `side`.
#[inline(never)]
pub fn half_open_files(position: &Position, side: Side) -> Bitboard {
    position.pieces(!side, Role::Foot).files() & !position.pieces(side, Role::Foot).files()
}

/// The squares on a side's third and fourth ranks, from the b-file to the g-file, that its pawns can never attack.
#[inline(never)]
pub fn holes(position: &Position, side: Side) -> Bitboard {
    let ranks = Bitboard::own_rank(side, 2) | Bitboard::own_rank(side, 3);
    let edges = Bitboard::file(0) | Bitboard::file(7);
    (ranks & !edges & !pawn_attack_span(position, side)).when(has_chess_armies(position))
}

/// The opponent's [`holes`] that a pawn of `side` defends.
pub fn outposts(position: &Position, side: Side) -> Bitboard {
    holes(position, !side) & pawn_attacks(position, side)
}
