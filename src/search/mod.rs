//! The search. It knows nothing of clocks, threads or callbacks: a caller runs it for some nodes at a time.
//!
//! Each module imports only from those that are declared above it.

// What a search keeps.
pub(crate) mod score;

mod tunable;

pub mod constants;

mod line;

mod path;

mod plan;
mod ply;

mod table;

mod history;

mod correction;

mod recall;

mod picker;

mod node;

mod root;

mod window;

mod searcher;

// What it does.
mod selectivity;

mod tablebase;

mod quiescence;

mod alpha_beta;

mod deepening;

mod open_draws;

mod beginning;

pub(crate) use deepening::Event;
pub(crate) use line::Line;
pub use line::MAX_LINE_LENGTH;
pub(crate) use plan::Plan;
pub(crate) use quiescence::MAX_QUIESCENCE_NODES;
pub(crate) use searcher::Searcher;
pub(crate) use table::Table;
