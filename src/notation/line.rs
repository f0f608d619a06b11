//! A line of moves with their numbers, as a book or a score sheet has it.

use super::PieceLetters;
use crate::board::{Move, Side};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Position;

impl Position {
    /// The numbered SAN of a line of legal moves from here: `12... Nf6 13. e5`. [`Move::NONE`] is written as `--`.
    pub fn format_line(&self, moves: &[Move], letters: &PieceLetters) -> Result<String> {
        const LONGEST_MOVE: usize = 40;
        let (mut position, mut text) = (*self, String::new());
        for (index, &mv) in moves.iter().enumerate() {
            let after = position.play_or_pass(mv)?;
            text.try_reserve(LONGEST_MOVE)?;
            text.extend((index > 0).then_some(' '));
            position.write_numbered(mv, index > 0, letters, &mut text);
            position = after;
        }
        Ok(text)
    }

    /// As [`Self::play`], where [`Move::NONE`] is the null move of an analysis.
    pub(crate) fn play_or_pass(&self, mv: Move) -> Result<Self> {
        match mv {
            Move::NONE if self.is_check() => Err(Error::new(ErrorKind::IllegalMove, "a null move is illegal in check")),
            Move::NONE => Ok(self.after_pass()),
            _ => self.play(mv),
        }
    }

    /// Appends a legal or null move, after its number unless it is Black's reply to the move just written.
    pub(crate) fn write_numbered(&self, mv: Move, follows_move: bool, letters: &PieceLetters, text: &mut String) {
        let is_white = self.side_to_move() == Side::White;
        if is_white || !follows_move {
            text.push_str(itoa::Buffer::new().format(self.fullmove_number()));
            text.push_str(if is_white { ". " } else { "... " });
        }
        match mv {
            Move::NONE => text.push_str("--"),
            _ => self.write_san_with_letters(mv, letters, text),
        }
    }
}
