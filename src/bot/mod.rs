//! The player: which move it makes, and what it thinks of a position.
//!
//! A search takes a [`Game`](crate::game::Game), a [`Strength`] that says who plays, and [`Limits`] that say for how
//! long. It gives a [`Choice`]: a move, its score, its [`Chances`] and the line that is expected after it.
//!
//! | To | Use |
//! | --- | --- |
//! | get one move, and keep nothing | [`choose`], or [`choose_with`] for callbacks |
//! | play a whole game, or use several threads | [`Engine::search`] |
//! | search a little in each frame | [`Engine::begin`], [`Engine::step`] and [`Engine::finish`] |
//! | stop or watch a search from another thread | [`Control`] |
//! | score a game that may be over | [`assess`] |
//!
//! Every search runs on an [`Engine`]; [`choose`] makes one for the call.
//! Without a limit on time and on one thread, the same calls give the same moves on every platform.
//!
//! ```
//! use chess::bot::{Limits, Strength, choose};
//! use chess::game::Game;
//!
//! let mut game = Game::default();
//! while game.outcome().is_none() && game.ply() < 6 {
//!     let choice = choose(&game, &Strength::default(), &Limits::nodes(1_000))?;
//!     game.play(choice.mv)?;
//! }
//! assert_eq!(game.moves().len(), 6);
//! # Ok::<(), chess::Error>(())
//! ```

mod budget;
mod cancel;
pub(crate) mod chances;
mod choice;
mod choose;
mod control;
mod driver;
mod engine;
mod helpers;
mod hooks;
mod instant;
mod levels;
mod limits;
pub mod people;
mod policy;
mod strength;
mod styles;
mod thread;
mod time_manager;

pub(crate) use cancel::Cancel;
pub use chances::Chances;
pub use choice::Choice;
pub use choose::{assess, best_move, choose, choose_with, evaluate};
pub use control::Control;
pub(crate) use driver::SearchDriver;
pub use engine::{Engine, MAX_THREADS};
pub use hooks::Hooks;
pub use levels::{MAX_LEVEL, level_elo, level_for_elo};
pub(crate) use levels::{MAX_RATING, MIN_RATING, checked_rating};
pub use limits::{Clock, DEFAULT_NODES, Limits};
pub use strength::{DEFAULT_HASH_KB, MAX_DEPTH, Strength};
pub use styles::Style;

pub use crate::search::MAX_LINE_LENGTH;
pub use crate::search::score::{MATE_SCORE, TABLEBASE_WIN_SCORE};
