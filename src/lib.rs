//! Chess and Sanki rules, notation and a strong, tunable player.
//!
//! The C interface is `include/chess.h`. This is the same library for Rust:
//!
//! ```
//! use chess::{Game, Limits, Position, Strength};
//!
//! let mut game = Game::new(Position::start());
//! game.play("e2e4".parse()?)?;
//! assert_eq!(game.position().legal_moves().len(), 20);
//!
//! let reply = chess::choose(&game, &Strength::rated(1200).with_seed(7), &Limits::default())?;
//! game.play(reply.mv)?;
//! # Ok::<(), chess::Error>(())
//! ```
//!
//! The modules are layers, each built on those before it, and the commonest items are here at the root too.
//!
//! | Module | Its question |
//! | --- | --- |
//! | [`board`] | What are squares, pieces and moves? |
//! | [`rules`] | What is legal here? |
//! | [`notation`] | How is it written? |
//! | [`game`] | What has happened, and is it over? |
//! | [`records`] | How are games kept and looked up? |
//! | [`endgames`] | What is known for certain? |
//! | [`eval`] | What is a position worth? |
//! | [`bot`] | Which move does this player make? |
//! | [`coach`] | What should a person learn from it? |

#![warn(missing_docs)]

// Each layer imports only from those above it, which `tests/layers` checks.
mod error;
mod memory;
mod sort;
pub mod board;
pub mod rules;
pub mod notation;
pub mod game;
pub mod records;
pub mod endgames;
pub mod eval;
mod search;
pub mod bot;
pub mod coach;
mod ffi;

#[doc(inline)]
pub use board::{Army, Bitboard, Move, MoveList, Piece, PieceKind, Side, Square};
#[doc(inline)]
pub use bot::{Choice, Clock, Engine, Limits, Strength, Style, choose};
#[doc(inline)]
pub use coach::{MoveClass, Review, evaluate_terms, review_move};
#[doc(inline)]
pub use error::{Error, ErrorKind, Result};
#[doc(inline)]
pub use game::{Game, Outcome, Status};
#[doc(inline)]
pub use notation::Notation;
#[doc(inline)]
pub use records::{Book, pgn};
#[doc(inline)]
pub use rules::{Position, Rules, Setup};

/// What the project's own tools and tests need. It is not part of the promised interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::board::Role;
    pub use crate::board::cpu::Cpu;
    /// The squares that a piece attacks.
    pub mod attacks {
        pub use crate::board::attacks::{bishop, king, knight};
    }
    /// What a report counts in a game, from which the usual rates are fitted.
    pub mod report {
        pub use crate::coach::report::sample::{MEASURES, ONE, Sample};
        pub use crate::coach::report::usual::{MILLION, RATINGS};
    }
    pub use crate::eval::classical;
    pub use crate::eval::evaluator::Evaluator;
    pub use crate::eval::network::shape as network;
    pub use crate::eval::sanki_network::shape as sanki_network;
    pub use crate::search::constants as search;
}
