//! A game's moves and variations.

use super::pending::Line;
use super::{Draft, encoding_error, syntax_error};
use crate::board::{Move, Side};
use crate::error::{Error, Result};
use crate::game::MAX_GAME_PLIES;
use crate::records::pgn::NodeId;
use crate::records::pgn::characters::decoded;
use crate::records::pgn::limits::{MAX_VARIATION_DEPTH, NESTED_VARIATIONS, PLIES, within};
use crate::records::pgn::read::options::Options;
use crate::records::pgn::read::token::{Location, Number};
use crate::rules::Position;

/// Reads a move as the file spells it.
pub(in crate::records::pgn::read) fn read_move(position: &Position, text: &[u8], options: &Options) -> Result<Move> {
    match &options.letters {
        Some(letters) => {
            let code_page = options.code_page.filter(|_| str::from_utf8(text).is_err());
            let in_utf8 = code_page.map(|encoding| encoding.text_of(text)).transpose()?;
            position.parse_move_with_letters(&decoded(in_utf8.as_ref().map_or(text, String::as_bytes))?, letters)
        }
        None if text.contains(&b'&') => position.read_san(decoded(text)?.as_bytes()),
        None => position.read_san(text),
    }
}

impl Draft {
    /// The node that the next move comes after.
    #[inline]
    pub(super) fn parent(&self) -> NodeId {
        if self.line.replaces_last { self.record.parent(self.line.last) } else { self.line.last }
    }

    /// Takes a word that stands where a move may.
    pub(super) fn take_word(&mut self, text: &[u8], location: Location) -> Result<()> {
        if self.line.replaces_last
            && let Some(&last) = self.moves.last()
            && let Some(reply) = self.reply_to(last, text)
        {
            // A tree has no other place for it: the variation repeats the last move, and goes on from there.
            return self.take_move(last).and_then(|()| self.take_move(reply));
        }
        match read_move(&self.line.position, text, &self.options) {
            Ok(mv) => self.take_move(mv),
            Err(error) => self.take_other_word(text, move_error(&self.line.position, text, &error), location),
        }
    }

    /// A variation's first move, if its number says that it follows the last move and it is legal there.
    fn reply_to(&self, last: Move, text: &[u8]) -> Option<Move> {
        let Number { value, dots } = self.number?;
        if (dots > 1) != (self.line.position.side_to_move() == Side::White) {
            return None;
        }
        let after = self.line.position.play_or_pass(last).ok()?;
        read_move(&after, text, &self.options).ok().filter(|_| after.fullmove_number() == value)
    }

    /// Takes a legal move or a null move.
    pub(super) fn take_move(&mut self, mv: Move) -> Result<()> {
        self.end_prose().and_then(|()| self.play(mv)).inspect_err(|_| self.give_up_line())
    }

    fn play(&mut self, mv: Move) -> Result<()> {
        let position = &self.line.position;
        let after = if mv == Move::NONE { position.play_or_pass(mv)? } else { position.after(mv) };
        if !self.line.replaces_last {
            self.store_comments()?;
        }
        within(self.line.plies + 1, MAX_GAME_PLIES, PLIES)?;
        let last = if self.keeps_tree() { self.record.push(self.parent(), mv, &after)? } else { NodeId::ROOT };
        self.moves.try_reserve(1)?;
        self.moves.push(mv);
        let line = &mut self.line;
        (line.position, line.last) = (after, last);
        (line.plies, line.replaces_last, self.number) = (line.plies + 1, false, None);
        self.store_early_notes()
    }

    pub(super) fn give_up_line(&mut self) {
        self.lost_depth = Some(self.outer.len() as u64);
    }

    pub(super) fn open(&mut self, location: Location) -> Result<()> {
        if self.line.plies == 0 && !self.line.replaces_last {
            self.lost_depth = Some(1);
            return Err(syntax_error("a variation must follow the move that it replaces"));
        }
        within(self.outer.len() + 1, MAX_VARIATION_DEPTH, NESTED_VARIATIONS)?;
        self.outer.try_reserve(1)?;
        let (line, moves_from) = (&mut self.line, self.moves.len());
        let (position, next) = &mut line.earlier;
        while *next + 1 < moves_from {
            *position =
                if self.moves[*next] == Move::NONE { position.after_pass() } else { position.after(self.moves[*next]) };
            *next += 1;
        }
        let (position, plies) = (*position, line.plies - usize::from(!line.replaces_last));
        self.outer.push((*line, location));
        let (earlier, comments_from) = ((position, moves_from), self.comments.len());
        *line = Line { position, plies, last: line.last, earlier, moves_from, replaces_last: true, comments_from };
        self.number = None;
        Ok(())
    }

    pub(super) fn close(&mut self) -> Result<()> {
        // A variation with no move leaves its words to the move before it.
        if !self.line.replaces_last {
            self.store_comments()?;
        }
        let (outer, _) = self.outer.pop().ok_or_else(|| syntax_error("this ) closes no variation"))?;
        self.moves.truncate(self.line.moves_from);
        (self.line, self.number) = (outer, None);
        std::mem::take(&mut self.early_nags).into_iter().try_for_each(|nag| self.nag(nag))
    }
}

#[cold]
fn move_error(position: &Position, text: &[u8], error: &Error) -> Error {
    if text.contains(&0) {
        return encoding_error();
    }
    let dots = if position.side_to_move() == Side::White { "." } else { "..." };
    Error::new(error.kind(), format!("at move {}{dots} {error}", position.fullmove_number()))
}
