//! Squares, pieces, moves and attack patterns: the geometry of the game, with no rules of play.

pub(crate) mod attacks;
mod bitboard;
pub(crate) mod cpu;
mod move_list;
mod moves;
mod piece;
mod placement;
mod square;

pub use bitboard::Bitboard;
pub use move_list::{MAX_MOVES, MoveList};
pub(crate) use move_list::{MoveSlots, MoveWriter};
pub use moves::Move;
pub(crate) use moves::MoveFamily;
#[doc(hidden)]
pub use piece::Role;
pub use piece::{Army, Piece, PieceKind, Side};
pub(crate) use placement::{Officers, Placement};
pub use square::Square;
