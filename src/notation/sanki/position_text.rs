//! Reads a position as FEN or FEEN, whichever it is, and writes it in the one that suits its rules.

use std::fmt;
use std::str::FromStr;

use crate::board::Army;
use crate::error::{Error, Result};
use crate::notation::fields::{Field, fields};
use crate::rules::{Position, Rules, Setup};

enum Form {
    Start,
    Fen,
    Feen,
}

fn form_of(text: &str) -> Result<Form> {
    let mut fields = fields(text)?;
    // A FEN has neither marks on its board nor a slash after it, so even a broken FEEN gets FEEN's errors.
    let has_slash = |field: Option<Field<'_>>| field.is_some_and(|field| field.text.contains('/'));
    Ok(match [fields.next(), fields.next(), fields.next()] {
        [Some(word), None, _] if word.text.eq_ignore_ascii_case("startpos") => Form::Start,
        [Some(board), second, third] if board.text.contains('^') || has_slash(second) || has_slash(third) => Form::Feen,
        _ => Form::Fen,
    })
}

impl Position {
    /// Reads a FEN, a FEEN or the word `startpos`.
    pub fn from_text(text: &str) -> Result<Self> {
        match form_of(text)? {
            Form::Start => Ok(Self::start()),
            Form::Fen => Self::from_fen(text),
            Form::Feen => Self::from_feen(text),
        }
    }
}

/// As [`Position::from_text`].
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_text(text)
    }
}

/// Writes the FEN, or under Sanki rules the FEEN.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if self.rules == Rules::Sanki { self.to_feen() } else { self.to_fen() };
        f.pad(&text.map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", self.rules)
    }
}

/// Reads a [FEN](Setup::from_fen) or a [FEEN](Setup::from_feen) that need not be legal, or the word `startpos`.
impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match form_of(text)? {
            Form::Start => Ok(Position::start().to_setup()),
            Form::Fen => Self::from_fen(text),
            Form::Feen => Self::from_feen(text),
        }
    }
}

/// Writes the FEN. Under Sanki rules, or with pieces or hands that FEN has no place for, it writes the FEEN.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_chess = self.rules != Rules::Sanki && self.armies == [Army::Chess; 2] && self.hands == [[0; 12]; 2];
        let fen = is_chess.then(|| self.to_fen().ok()).flatten();
        f.pad(&fen.map_or_else(|| self.to_feen(), Ok).map_err(|_| fmt::Error)?)
    }
}
