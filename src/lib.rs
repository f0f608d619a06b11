//! Chess and Sanki rules, notation and a strong, tunable player.
//!
//! The C interface is `include/chess.h`. This is the same library for Rust:
//!
//! ```
//! use chess::Position;
//!
//! let position = Position::start().play("e2e4".parse()?)?;
//! assert_eq!(position.legal_moves().len(), 20);
//! # Ok::<(), chess::Error>(())
//! ```

#![warn(missing_docs)]

// Each layer imports only from those before it: board, rules, notation, game, eval, search, bot, ffi.
mod board;
mod bot;
mod error;
mod eval;
mod ffi;
mod game;
mod memory;
mod notation;
mod rules;
mod search;

pub use board::{Army, Bitboard, MAX_MOVES, Move, MoveList, Piece, PieceKind, Side, Square};
pub use bot::*;
pub use error::{Error, ErrorKind, Result};
pub use eval::{Base, MAX_EVALUATION, Weights};
pub use game::*;
pub use notation::*;
pub use rules::{MAX_COUNTER, MAX_PERFT_DEPTH, Position, Rules, Setup, Wing};
pub use search::MAX_LINE_LENGTH;
pub use search::score::MATE_SCORE;

/// What the project's own tools and tests need. It is not part of the promised interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::board::Role;
    pub use crate::board::cpu::Cpu;
    pub use crate::eval::classical;
    pub use crate::eval::network::shape as network;
}
