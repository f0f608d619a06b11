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

// Each layer imports only from those above it, which `tests/layers.rs` checks.
mod error;

mod memory;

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

pub use board::{Army, Bitboard, MAX_MOVES, Move, MoveList, Piece, PieceKind, Side, Square};
pub use bot::{
    Chances, Choice, Clock, Control, DEFAULT_HASH_KB, DEFAULT_NODES, Engine, Hooks, Limits, MAX_DEPTH, MAX_LEVEL,
    MAX_THREADS, Strength, Style, assess, best_move, choose, choose_with, evaluate, level_elo, level_for_elo,
};
pub use coach::{Breakdown, MoveClass, Review, Verdict, evaluate_terms, review_move, threat};
pub use error::{Error, ErrorKind, Result};
pub use eval::{Base, MAX_EVALUATION, Weights};
pub use game::{Game, IllegalReason, Illegality, MAX_GAME_PLIES, MoveEffect, Outcome, Status};
pub use notation::{DiagramStyle, MAX_TEXT_LENGTH, Notation};
pub use records::{Book, BookEntry, pgn};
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
