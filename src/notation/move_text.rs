//! A move as text, in any of the notations.

use super::fields::{check_length, is_blank};
use crate::board::Move;
use crate::error::Result;
use crate::rules::{Position, Rules};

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
    ///
    /// Under Sanki rules `e2-e4` is PMN, which has one spelling for each move. Otherwise it is long algebraic.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        check_length(text)?;
        let trimmed = text.trim_matches(is_blank);
        let read = match trimmed.as_bytes() {
            [b'[', ..] => return self.parse_array(text),
            [_, b'*', ..] | [_, _, b'+' | b'~', b'a'..=b'h', ..] => self.parse_pmn(trimmed),
            [b'a'..=b'h', b'1'..=b'8', b'-', b'a'..=b'h', b'1'..=b'8', suffix @ ..]
                if self.rules == Rules::Sanki && matches!(suffix, [] | [b'=' | b'/', _] | [b'=', _, b'/', _]) =>
            {
                self.parse_pmn(trimmed)
            }
            bytes => self.read_san(bytes),
        };
        read.map_err(|error| error.at(text.len() - text.trim_start_matches(is_blank).len()))
    }

    /// Writes a move in its canonical form. It fails if the move is not legal.
    pub fn format_move(&self, mv: Move, notation: Notation) -> Result<String> {
        self.require_legal(mv)?;
        Ok(match notation {
            Notation::Uci => mv.to_string(),
            Notation::San => {
                let mut text = String::new();
                self.write_san(mv, &mut text);
                text
            }
            Notation::Pmn => self.format_pmn(mv),
            Notation::SankiArray => self.format_array(mv),
        })
    }
}
