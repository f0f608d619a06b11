//! A move as text, in any of the notations.

use super::fields::{check_length, is_blank};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Position;

/// A way to write a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `g1f3`, `a7a8q`, `F@e4`.
    Uci,
    /// `Nf3`, `a8=Q+`, `F@e4`.
    San,
    /// Sashité's portable move notation: `g1-f3`, `a7-a8=Q`, `F*e4`.
    Pmn,
    /// Sanki's JSON array: `["g1","f3",null]`.
    SankiArray,
}

impl Position {
    /// Reads a legal move in any notation, as people type it. It never guesses between two moves.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        check_length(text)?;
        self.read_san(text.trim_matches(is_blank).as_bytes())
    }

    /// Writes a move in its canonical form. It fails if the move is not legal.
    pub fn format_move(&self, mv: Move, notation: Notation) -> Result<String> {
        self.require_legal(mv)?;
        match notation {
            Notation::Uci => Ok(mv.to_string()),
            Notation::San => {
                let mut text = String::new();
                self.write_san(mv, &mut text);
                Ok(text)
            }
            Notation::Pmn | Notation::SankiArray => Err(Error::new(ErrorKind::Unsupported, "not written yet")),
        }
    }
}
