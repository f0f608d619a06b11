//! How games are kept and looked up.
//!
//! | To | Use |
//! | --- | --- |
//! | read, edit and write PGN | [`pgn`] |
//! | name a game's opening | [`Openings`] |
//! | play from a Polyglot book | [`Book`] |
//! | build one, or count moves for an explorer | [`BookBuilder`] |
//! | keep the moves that a player has prepared | [`Repertoire`] |
//! | read and write test suites | [`Epd`] |
//! | store a position in 32 bytes | [`Position::pack`](crate::Position::pack) |
//! | store a game at about a byte a move | [`Game::pack_moves`](crate::Game::pack_moves), [`PackedMoves`] |
//! | find stored games by position or material | [`Position::stable_key`](crate::Position::stable_key), [`GameFilter`] |
//!
//! Nothing here opens a file: bytes come in and bytes go out. This imports a game as a database might:
//!
//! ```
//! use chess::records::{BookBuilder, Openings, pgn};
//! use chess::{Game, Position};
//!
//! let mut explorer = BookBuilder::default();
//! for record in pgn::read(b"1. e4 c6 2. d4 d5 3. e5 1-0") {
//!     let record = record?;
//!     let game = record.to_game(record.last().id())?;
//!     assert_eq!(Openings::built_in().of_game(&game).unwrap().name, "Caro-Kann Defense: Advance Variation");
//!     explorer.add_record(&record)?;
//!
//!     let stored = game.pack_moves()?;
//!     assert_eq!(Game::from_packed_moves(Position::start(), &stored)?.position(), game.position());
//! }
//! assert_eq!(explorer.counts(&Position::start())[0].wins, 1);
//! # Ok::<(), chess::Error>(())
//! ```

mod book;
mod epd;
mod openings;
mod packed;
mod lookup;
pub mod pgn;
mod repertoire;

pub use book::{Book, BookBuilder, BookEntry, BookOptions, MoveCounts, Weighting};
pub use epd::Epd;
pub use lookup::{GameFilter, Material};
pub use openings::{MAX_OPENING_LIST_LENGTH, MAX_OPENING_NAME_LENGTH, Opening, Openings};
pub use packed::{MAX_PACKED_POSITION_LENGTH, PackedMoves};
pub use repertoire::{Departure, Repertoire};
