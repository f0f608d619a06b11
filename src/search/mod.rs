//! One thread's search: a fail-soft principal variation search (PVS) under iterative deepening.
//!
//! It knows nothing of clocks, threads or callbacks. A caller starts it with [`Searcher::begin`], and then calls
//! [`Searcher::run`] for some nodes at a time.
//!
//! `docs/maintainers/engine.md` lists the techniques, with the file of each.
//!
//! `tt` is the transposition table throughout, and a *noisy* move is a capture or a promotion. Where a usual name says
//! "pawn", it covers the foot soldiers of every army.

// The data that a search keeps.
mod aspiration;
pub mod constants;
mod correction_history;
mod eval_cache;
mod history;
mod line;
mod move_picker;
mod node;
mod params;
mod path;
mod ply;
mod root;
pub(crate) mod score;
mod searcher;
mod transposition;
mod tunable;

// The formulas that decide how deeply a move is searched.
mod extensions;
mod pruning;
mod reductions;

// The steps of a search, each a part of `impl Searcher`.
mod alpha_beta;
mod iterative_deepening;
mod quiescence;
mod root_draws;
mod start;
mod tablebase;

pub(crate) use iterative_deepening::Event;
pub(crate) use line::Line;
pub use line::MAX_LINE_LENGTH;
pub(crate) use params::SearchParams;
pub(crate) use quiescence::MAX_QUIESCENCE_NODES;
pub(crate) use searcher::{Searcher, SizedTables};
pub(crate) use transposition::TranspositionTable;
