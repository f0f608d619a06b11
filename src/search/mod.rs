//! The search. It knows nothing of clocks, threads or callbacks: a caller runs it for some nodes at a time.

mod correction;
mod deepening;
mod history;
mod line;
mod node;
mod path;
mod picker;
mod quiescence;
mod root;
pub(crate) mod score;
mod searcher;
mod selectivity;
mod sight;
mod table;

pub(crate) use line::Line;
pub use line::MAX_LINE_LENGTH;
pub(crate) use quiescence::MAX_QUIESCENCE_NODES;
pub(crate) use root::Finding;
pub(crate) use searcher::{Event, Plan, Searcher};
pub(crate) use sight::Sight;
pub(crate) use table::Table;
