//! A position in whichever notation a person gives it.

use crate::error::Result;
use crate::notation::fields::{Field, fields};
use crate::rules::Position;

impl Position {
    /// Reads a FEN, a FEEN or the word `startpos`.
    pub fn from_text(text: &str) -> Result<Self> {
        let mut fields = fields(text)?;
        // A FEN has neither marks on its board nor a slash after it, so even a broken FEEN gets FEEN's errors.
        let has_slash = |field: Option<Field<'_>>| field.is_some_and(|field| field.text.contains('/'));
        match [fields.next(), fields.next(), fields.next()] {
            [Some(word), None, _] if word.text.eq_ignore_ascii_case("startpos") => Ok(Self::start()),
            [Some(board), second, third] if board.text.contains('^') || has_slash(second) || has_slash(third) => {
                Self::from_feen(text)
            }
            _ => Self::from_fen(text),
        }
    }
}
