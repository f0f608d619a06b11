//! A game: its moves, its history and how it ends, and what a board widget asks.

mod declarations;
mod history;
mod status;
mod widget;

pub use history::{Game, MAX_GAME_PLIES};
pub(crate) use status::{MOVE_LIMIT_PLIES, SANKI_CAP_PLIES};
pub use status::{Outcome, Status};
pub use widget::{IllegalReason, Illegality, MoveEffect};
