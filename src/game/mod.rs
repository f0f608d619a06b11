//! A game: its moves, its history and how it ends.

mod declarations;
mod history;
pub mod pgn;
mod status;

pub use history::{Game, MAX_GAME_PLIES};
pub(crate) use status::{MOVE_LIMIT_PLIES, SANKI_CAP_PLIES};
pub use status::{Outcome, Status};
