//! Builds the record of one game from its tokens.

use super::lexer::{Location, Token};
use crate::board::{Move, Side};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::game::Outcome;
use crate::records::pgn::escapes::{unescape_comment, unescape_tag_value};
use crate::records::pgn::limits::{
    COMMENT_BYTES, MAX_COMMENT_LENGTH, MAX_TAG_LENGTH, MAX_VARIATION_DEPTH, NESTED_VARIATIONS, TAG_BYTES, exceeded,
    within,
};
use crate::records::pgn::record::Place;
use crate::records::pgn::{NodeId, Record};
use crate::rules::Position;

/// Where the next move goes.
#[derive(Clone, Copy, Debug, Default)]
struct Line {
    last: NodeId,
    /// A variation has just opened, so the move replaces `last` and does not follow it.
    replaces_last: bool,
}

#[derive(Debug)]
pub(super) struct Draft {
    record: Record,
    line: Line,
    /// The line that each open variation returns to, and where it opened.
    outer: Vec<(Line, Location)>,
    /// What has been said about a move that is still to come.
    early_comment: Vec<u8>,
    early_nags: Vec<u8>,
}

pub(super) fn syntax_error(message: impl Into<std::borrow::Cow<'static, str>>) -> Error {
    Error::new(ErrorKind::PgnSyntax, message)
}

pub(super) fn encoding_error() -> Error {
    Error::new(ErrorKind::Encoding, "the text has a NUL byte or broken UTF-16; save it as UTF-8")
}

impl Draft {
    pub fn new() -> Result<Self> {
        let record = Record::blank(Position::start())?;
        Ok(Self { record, line: Line::default(), outer: Vec::new(), early_comment: Vec::new(), early_nags: Vec::new() })
    }

    /// Whether a tag belongs to the next game, after one that has only tags.
    pub fn is_restarted_by(&self, name: &[u8], after_blank_line: bool) -> bool {
        self.record.find_tag(name).is_some_and(|index| after_blank_line || index == 0 && self.record.tags().len() > 1)
    }

    pub fn end_tags(&mut self) -> Result<()> {
        self.record.adopt_start()
    }

    #[inline]
    pub fn take(&mut self, token: Token<'_>, location: Location) -> Result<()> {
        match token {
            Token::Move(text, nag) => {
                let parent = self.parent();
                let position = self.record.position(parent);
                let mv = position.read_san(text).map_err(|error| move_error(position, text, &error))?;
                self.play(parent, mv, nag)
            }
            Token::NullMove(nag) => self.play(self.parent(), Move::NONE, nag),
            Token::Comment(text) | Token::LineComment(text) => self.comment(&unescape_comment(text)),
            Token::Tag(name, value) => self.record.store_tag(name, &unescape_tag_value(value)),
            Token::Nag(nag) => self.nag(nag),
            Token::Open => self.open(location),
            Token::Close => self.close(),
            // A result inside a variation is a remark, and says nothing of the game.
            Token::Result(outcome) if self.outer.is_empty() => self.settle_result(outcome),
            Token::Result(_) | Token::Number | Token::Filler | Token::Escape | Token::End => Ok(()),
            Token::BadTag(line) if line.contains(&0) => Err(encoding_error()),
            Token::BadTag(line) => {
                let shown = quoted(&String::from_utf8_lossy(line.trim_ascii()));
                Err(syntax_error(format!("{shown} is not a tag of the form [Name \"value\"]")))
            }
            Token::BadNag => Err(syntax_error("a NAG is $ and a number from 0 to 255")),
            Token::UnclosedComment => Err(syntax_error("the comment that begins here has no closing }")),
            Token::LongTag => Err(exceeded(MAX_TAG_LENGTH, TAG_BYTES)),
            Token::LongComment => Err(exceeded(MAX_COMMENT_LENGTH, COMMENT_BYTES)),
        }
    }

    /// Where the innermost variation that is still open began.
    pub fn open_variation(&self) -> Option<Location> {
        self.outer.last().map(|&(_, location)| location)
    }

    pub fn into_record(mut self) -> Result<Record> {
        if self.open_variation().is_some() {
            return Err(syntax_error("the variation that begins here has no closing )"));
        }
        if self.record.has_nul() {
            return Err(encoding_error());
        }
        self.settle_result(None)?;
        Ok(self.record)
    }

    #[inline]
    fn parent(&self) -> NodeId {
        if self.line.replaces_last { self.record.parent(self.line.last) } else { self.line.last }
    }

    #[inline]
    fn play(&mut self, parent: NodeId, mv: Move, nag: u8) -> Result<()> {
        self.line = Line { last: self.record.push(parent, mv)?, replaces_last: false };
        if !(self.early_comment.is_empty() && self.early_nags.is_empty()) {
            self.attach_early_notes(Place::Before)?;
        }
        if nag == 0 { Ok(()) } else { self.nag(nag) }
    }

    fn attach_early_notes(&mut self, place: Place) -> Result<()> {
        self.record.append_comment(self.line.last, place, &std::mem::take(&mut self.early_comment))?;
        self.early_nags.drain(..).try_for_each(|nag| self.record.append_nag(self.line.last, nag))
    }

    #[inline]
    fn comment(&mut self, text: &[u8]) -> Result<()> {
        if !self.line.replaces_last {
            return self.record.append_comment(self.line.last, Place::After, text);
        }
        self.early_comment.extend((!self.early_comment.is_empty() && !text.is_empty()).then_some(b' '));
        within(self.early_comment.len() + text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        self.early_comment.try_reserve(text.len())?;
        self.early_comment.extend_from_slice(text);
        Ok(())
    }

    fn nag(&mut self, nag: u8) -> Result<()> {
        if !self.line.replaces_last && self.line.last != NodeId::ROOT {
            return self.record.append_nag(self.line.last, nag);
        }
        self.early_nags.extend((!self.early_nags.contains(&nag)).then_some(nag));
        Ok(())
    }

    fn open(&mut self, location: Location) -> Result<()> {
        if self.line.last == NodeId::ROOT {
            return Err(syntax_error("a variation must follow the move that it replaces"));
        }
        within(self.outer.len() + 1, MAX_VARIATION_DEPTH, NESTED_VARIATIONS)?;
        self.outer.push((self.line, location));
        self.line.replaces_last = true;
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        self.line = self.outer.pop().ok_or_else(|| syntax_error("this ) closes no variation"))?.0;
        // A variation with no move leaves its words to the move before it.
        self.attach_early_notes(Place::After)
    }

    /// The tag's result comes first, and is respelled if it was typed loosely. The one after the moves fills a gap.
    fn settle_result(&mut self, after_moves: Option<Outcome>) -> Result<()> {
        self.record.outcome().or(after_moves).map_or(Ok(()), |outcome| self.record.set_outcome(Some(outcome)))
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
