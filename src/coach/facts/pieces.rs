//! Where the pieces stand, and how freely they move.

use super::pawns::{has_chess_armies, open_files, outposts, pawn_attacks};
use crate::board::{Bitboard, Role, Side, Square};
use crate::coach::placed::{Placed, pieces_on};
use crate::rules::Position;

/// A side's knights and bishops.
pub fn minor_pieces(position: &Position, side: Side) -> Bitboard {
    position.pieces(side, Role::Knight) | position.pieces(side, Role::Bishop)
}

/// A side's rooks and queens.
pub fn major_pieces(position: &Position, side: Side) -> Bitboard {
    position.pieces(side, Role::Rook) | position.pieces(side, Role::Chief)
}

/// The pieces and pawns, other than the king, that nothing defends.
pub fn undefended(position: &Position, side: Side) -> Bitboard {
    let pieces = position.occupied_by(side) & !position.king_square(side).bit();
    pieces_on(position, pieces).filter(|it| !it.is_defended(position)).map(|it| it.square).collect()
}

/// The squares that the officer on `square` reaches and no enemy foot soldier guards. Their number is its mobility.
#[inline(never)]
pub fn reach(position: &Position, square: Square) -> Bitboard {
    position.piece_at(square).map_or(Bitboard::EMPTY, |piece| {
        let unsafe_or_taken = position.occupied_by(piece.side) | pawn_attacks(position, !piece.side);
        Placed { piece, square }.attacks(position) & !unsafe_or_taken
    })
}

/// Whether a side has a bishop of each colour.
pub fn has_bishop_pair(position: &Position, side: Side) -> bool {
    let bishops = position.pieces(side, Role::Bishop);
    (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any()
}

/// The knights and bishops that stand on [`outposts`].
pub fn pieces_on_outposts(position: &Position, side: Side) -> Bitboard {
    minor_pieces(position, side) & outposts(position, side)
}

/// The knights on the a-file or the h-file.
pub fn knights_on_rim(position: &Position, side: Side) -> Bitboard {
    position.pieces(side, Role::Knight) & (Bitboard::file(0) | Bitboard::file(7))
}

/// The rooks on [`open_files`].
pub fn rooks_on_open_files(position: &Position, side: Side) -> Bitboard {
    position.pieces(side, Role::Rook) & open_files(position)
}

/// The rooks on their seventh rank, if it has enemy foot soldiers to attack or the enemy king is behind it.
pub fn rooks_on_seventh(position: &Position, side: Side) -> Bitboard {
    let seventh = Bitboard::own_rank(side, 6);
    let has_targets = (position.pieces(!side, Role::Foot) & seventh).any()
        || Bitboard::own_rank(side, 7).contains(position.king_square(!side)) && has_chess_armies(position);
    (position.pieces(side, Role::Rook) & seventh).when(has_targets)
}

/// An officer that cannot move off a line without exposing its king or its queen to a cheaper piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pin {
    pub pinner: Placed,
    pub pinned: Placed,
    pub shielded: Placed,
}

/// The pins against the officers of `side`. An officer that attacks its pinner is not counted as pinned.
pub fn pins(position: &Position, side: Side) -> impl Iterator<Item = Pin> {
    let sliders = (position.board.diagonals | position.board.orthogonals) & position.officers_of(!side);
    pieces_on(position, sliders).flat_map(move |pinner| {
        pieces_on(position, pinner.attacks(position) & position.officers_of(side)).filter_map(move |pinned| {
            let shielded = pinner.behind(position, pinned.square).filter(|it| it.piece.side == side)?;
            let holds = matches!(shielded.role(), Role::Royal | Role::Chief)
                && shielded.worth(position) > pinned.worth(position).max(pinner.worth(position))
                && !pinned.attacks(position).contains(pinner.square);
            holds.then_some(Pin { pinner, pinned, shielded })
        })
    })
}
