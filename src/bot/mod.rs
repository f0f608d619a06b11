//! The player: the search under limits, clocks, levels and threads.

pub(crate) mod chances;
mod choice;
mod choose;
mod control;
mod engine;
mod levels;
mod limits;
mod pace;
pub mod people;
mod session;
mod strength;
mod styles;
mod thread;

pub use chances::Chances;
pub use choice::Choice;
pub use choose::{assess, best_move, choose, choose_with, evaluate};
pub use control::Control;
pub use engine::{Engine, MAX_THREADS};
pub use levels::{MAX_LEVEL, level_elo, level_for_elo};
pub use limits::{Clock, DEFAULT_NODES, Limits};
pub use session::Hooks;
pub use strength::{DEFAULT_HASH_KB, MAX_DEPTH, Strength};
pub use styles::Style;
