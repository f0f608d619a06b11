//! What the coach says, as data and in words.
//!
//! Analysis decides a [`Message`]: a stable id with typed arguments. A [`Catalogue`] words it in one language, and is
//! the only part that knows which side is "you".
//!
//! ```
//! use chess::coach::{Catalogue, move_risk};
//! use chess::{Position, Side};
//!
//! let position = Position::from_fen("6k1/5pp1/7p/8/8/8/5PPP/R3Q1K1 w - - 0 1")?;
//! let message = move_risk(&position, "e1e6".parse()?)?.expect("the queen hangs").message();
//! assert_eq!(message.id(), "risk-capture");
//! let text = Catalogue::new("de")?.text(&[message], Some(Side::White));
//! assert_eq!(text, "Schwarz kann mit fxe6 deine Dame auf e6 schlagen.");
//! # Ok::<(), chess::Error>(())
//! ```

mod added;
mod argument;
mod built_in;
mod catalogue;
mod check;
mod entries;
mod examples;
mod grammar;
mod limits;
mod message;
mod outline;
mod plurals;
mod stored;
mod table;
pub(crate) mod topics;
mod wording;

pub use argument::{Argument, ArgumentKind, NamedLine, NamedMove, NamedPiece};
pub use catalogue::{Catalogue, MAX_CATALOGUE_LENGTH};
pub use message::{Message, MessageKind, Parameter};
