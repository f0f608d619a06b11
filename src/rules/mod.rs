//! What is legal in a position, for FIDE chess, Chess960 and the nine Sanki pairings.
//!
//! A [`Position`] is always legal, and answers whatever needs no history. For repetitions, results and clocks, put it
//! in a [`Game`](crate::Game).
//!
//! | For | See |
//! | --- | --- |
//! | A position | [`Position::start`], [`Position::start_chess960`], [`Position::start_sanki`], [`Position::from_fen`] |
//! | Moves | [`Position::legal_moves`], [`Position::play`], [`Position::parse_move`] |
//! | Pieces | [`Position::piece_at`], [`Position::pieces_of`], [`Position::material_balance`] |
//! | Threats | [`Position::checkers`], [`Position::attackers`], [`Position::pinned`] |
//! | Endings | [`Position::is_checkmate`], [`Position::is_stalemate`], [`Position::is_dead`] |
//! | An editor | [`Setup`], which need not be legal, and its [`Fault`]s |
//!
//! ```
//! use chess::Position;
//!
//! let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w".parse()?;
//! let mut mates = Vec::new();
//! for &mv in position.legal_moves().iter() {
//!     if position.play(mv)?.is_checkmate() {
//!         mates.push(mv.to_string());
//!     }
//! }
//! assert_eq!(mates, ["a1a8"]);
//! # Ok::<(), chess::Error>(())
//! ```

mod castling;
mod effect;
mod endings;
pub(crate) mod exchange;
mod faults;
mod generate;
mod key;
mod mating;
mod perft;
mod play;
mod position;
mod setup;
mod symmetry;
mod threats;
pub(crate) mod worth;

pub(crate) use castling::Castle;
pub use castling::Wing;
pub use faults::{Fault, FaultKind};
pub(crate) use generate::Filter;
pub(crate) use key::{high_product, mix};
pub use perft::MAX_PERFT_DEPTH;
pub(crate) use position::Turn;
pub(crate) use position::check_counters;
pub use position::{MAX_COUNTER, Position, Rules};
pub use setup::Setup;
