//! The one implementation of the rules, for FIDE chess, Chess960 and the nine Sanki pairings.

mod blockade;
mod castling;
mod effect;
mod endings;
pub(crate) mod exchange;
mod generate;
mod key;
mod mating;
mod perft;
mod play;
mod position;
mod setup;
mod threats;
pub(crate) mod worth;

pub(crate) use castling::Castle;
pub use castling::Wing;
pub(crate) use generate::Filter;
pub(crate) use key::mix;
pub use perft::MAX_PERFT_DEPTH;
pub use position::{MAX_COUNTER, Position, Rules};
pub use setup::Setup;
