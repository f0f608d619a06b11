//! Squares, pieces, moves and attack patterns: the geometry of the game, with no rules of play.
//!
//! They are all small values. [`Position`](crate::rules::Position) says which moves are legal.

mod army;
pub(crate) mod attacks;
mod bitboard;
pub(crate) mod cpu;
pub(crate) mod flood;
mod move_list;
mod moves;
mod piece;
mod placement;
mod side;
mod square;
pub(crate) mod table;

pub use army::Army;
#[doc(hidden)]
pub use army::Role;
pub use bitboard::{Bitboard, Squares};
pub use move_list::{MAX_MOVES, MoveList, Moves};
pub(crate) use move_list::{MoveSlots, MoveWriter};
pub use moves::Move;
pub(crate) use moves::MoveFamily;
pub use piece::{Piece, PieceKind};
pub(crate) use placement::{Officers, Placement};
pub use side::Side;
pub use square::Square;
