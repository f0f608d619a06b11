//! Builds one game from its tokens. After a fault it is always in a state to go on.

mod lines;
mod notes;
mod pending;
mod plain;
mod tags;

pub(super) use lines::read_move;
use pending::{Line, Prose};
pub(super) use tags::is_vital;

use super::options::{Options, ReadMode};
use super::symbols::plain_dash;
use super::token::{Location, Number, Token};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::game::Outcome;
use crate::memory::reserved;
use crate::records::pgn::characters::characters;
use crate::records::pgn::escapes::unescape_comment;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, MAX_TAG_LENGTH, TAG_BYTES, exceeded};
use crate::records::pgn::results::{outcome_of, result_text};
use crate::records::pgn::{NodeId, Record};
use crate::rules::Position;

#[derive(Debug)]
pub(super) struct Draft {
    options: Options,
    record: Record,
    /// The moves of the main line, and then those of each open variation.
    moves: Vec<Move>,
    line: Line,
    /// The line that each open variation returns to, and where it opened.
    outer: Vec<(Line, Location)>,
    /// The number that has been written for the next move.
    number: Option<Number>,
    /// Comments that wait to be stored, each after a space: those of each outer line, and then this line's.
    comments: Vec<u8>,
    /// What has been said about a move that is still to come.
    early_nags: Vec<u8>,
    prose: Option<Box<Prose>>,
    /// A token that is spelled as the `Result` tag is. It is the result if nothing but comments follows it.
    held: Option<Token<'static>>,
    /// The depth of a line that has been given up. Its tokens are passed over.
    lost_depth: Option<u64>,
    /// Where the last fault was, if it was not at the token that revealed it.
    fault_place: Option<(Location, NodeId)>,
    has_damaged_tag: bool,
}

pub(super) fn syntax_error(message: impl Into<std::borrow::Cow<'static, str>>) -> Error {
    Error::new(ErrorKind::PgnSyntax, message)
}

pub(super) fn encoding_error() -> Error {
    Error::new(ErrorKind::Encoding, "the text has a NUL byte or broken UTF-16; save it as UTF-8")
}

impl Draft {
    pub fn new(start: &Position, options: Options) -> Result<Self> {
        Ok(Self {
            options,
            record: Record::blank(*start, if options.mode == ReadMode::All { 128 } else { 1 })?,
            moves: reserved(if options.mode == ReadMode::Tags { 0 } else { 192 })?,
            line: Line::at(start),
            outer: Vec::new(),
            number: None,
            comments: Vec::new(),
            early_nags: Vec::new(),
            prose: None,
            held: None,
            lost_depth: None,
            fault_place: None,
            has_damaged_tag: false,
        })
    }

    #[inline]
    pub fn mode(&self) -> ReadMode {
        self.options.mode
    }

    #[inline]
    fn keeps_tree(&self) -> bool {
        self.options.mode == ReadMode::All
    }

    /// Takes a token that is outside the tags, with its text. `depth` variations are open after it.
    pub fn take(&mut self, token: Token<'_>, text: &[u8], location: Location, depth: u64) -> Result<()> {
        match token {
            // A result inside a variation is a remark, and says nothing of the game.
            Token::Result(outcome) if depth == 0 => {
                return self.release_held().and(self.end_prose()).and(self.settle_result(outcome, text));
            }
            _ if self.mode() == ReadMode::Tags => return Ok(()),
            Token::Close if self.lost_depth.is_some_and(|lost| depth < lost) => {
                self.lost_depth = None;
                return if depth < self.outer.len() as u64 { self.close() } else { Ok(()) };
            }
            _ if self.lost_depth.is_some() => return Ok(()),
            Token::Comment(text) | Token::LineComment(text) => return self.comment(&unescape_comment(text)?),
            Token::Sign => return self.comment(text),
            _ => {}
        }
        self.release_held()?;
        match token {
            Token::Move | Token::NullMove | Token::Nag(_) if depth == 0 && self.is_spelled_as_result(text) => {
                self.held = Some(match token {
                    Token::Nag(nag) => Token::Nag(nag),
                    Token::NullMove => Token::NullMove,
                    _ => Token::Move,
                });
                self.end_prose().and(self.store_comments())
            }
            // `2. N f3` is no novelty and then a pawn's move.
            Token::Nag(_) if self.number.is_some() && matches!(text, b"N" | b"D") => self.take_word(text, location),
            Token::Move => self.take_word(text, location),
            Token::NullMove => self.take_move(Move::NONE),
            Token::Number(Number { dots: 0, .. }) if self.prose.is_some() => self.continue_prose(text),
            Token::Number(number) => {
                self.number = Some(number);
                Ok(())
            }
            Token::Ellipsis => {
                self.number = self.number.map(|number| Number { dots: 3, ..number });
                Ok(())
            }
            Token::Nag(nag) => self.nag(nag),
            Token::Open => self.end_prose().and(self.open(location)),
            Token::Close => self.end_prose().and(self.close()),
            _ => refusal(token, text).map_or(Ok(()), Err),
        }
    }

    /// Ends the game. After a fault it may be called again.
    pub fn finish(&mut self) -> Result<()> {
        self.end_prose()?;
        if let Some(&(_, location)) = self.outer.last() {
            while !self.outer.is_empty() {
                self.close()?;
            }
            self.fault_place = Some((location, self.line.last));
            return Err(syntax_error("the variation that begins here has no closing )"));
        }
        self.store_comments()?;
        if self.record.has_nul() {
            return Err(encoding_error());
        }
        self.record.read_marks()?;
        self.settle_result(None, b"*")
    }

    /// The record, the main line, and the position at its end if the moves were read.
    pub fn into_parts(self) -> (Record, Vec<Move>, Option<Position>) {
        let position = (self.mode() != ReadMode::Tags).then_some(self.line.position);
        (self.record, self.moves, position)
    }

    /// Where the fault was that came to light at `here`, and the node that it came after.
    pub fn place_of_fault(&mut self, here: Location) -> (Location, NodeId) {
        self.fault_place.take().unwrap_or((here, self.parent()))
    }

    /// `0-0` is castling and `+/-` an evaluation, but either may be the result of a game that was not played out.
    fn is_spelled_as_result(&self, text: &[u8]) -> bool {
        fn spelling(text: &[u8]) -> impl Iterator<Item = char> {
            characters(text).map(|(character, _)| if character == ':' { '-' } else { plain_dash(character) })
        }
        !text[0].is_ascii_alphabetic()
            && (!text[0].is_ascii_digit() || spelling(text).eq("0-0".chars()))
            && self.record.tag("Result").is_some_and(|tag| spelling(tag.trim_ascii()).eq(spelling(text)))
    }

    /// Whether the last word is the game's result, unless more comes.
    pub fn holds_result(&self) -> bool {
        self.held.is_some()
    }

    /// More has come, so what was held is no result. The comments since then come after it.
    fn release_held(&mut self) -> Result<()> {
        let Some(held) = self.held.take() else { return Ok(()) };
        let comments = std::mem::take(&mut self.comments);
        let taken = match held {
            Token::Nag(nag) => self.nag(nag),
            Token::NullMove => self.take_move(Move::NONE),
            _ => self.take_word(b"0-0", Location::default()),
        };
        self.comments = comments;
        taken
    }

    /// The tag's result comes first, and is respelled if it was typed loosely. The one after the moves fills a gap,
    /// or is kept as a comment if it differs.
    fn settle_result(&mut self, after_moves: Option<Outcome>, text: &[u8]) -> Result<()> {
        if after_moves.zip(self.record.stated_outcome()).is_some_and(|(after_moves, in_tag)| after_moves != in_tag) {
            self.comment(text)?;
        }
        let tag = self.record.tag("Result");
        let value = match tag.and_then(outcome_of).or(after_moves) {
            None if text != b"*" && matches!(tag, None | Some(b"*" | b"?" | b"")) => text,
            None => return Ok(()),
            outcome => result_text(outcome).as_bytes(),
        };
        if tag == Some(value) { Ok(()) } else { self.record.store_tag(b"Result", value) }
    }
}

/// What is wrong with a token that cannot be read.
#[cold]
fn refusal(token: Token<'_>, text: &[u8]) -> Option<Error> {
    Some(match token {
        Token::BadTag | Token::DamagedTag { .. } if text.contains(&0) => encoding_error(),
        Token::BadTag | Token::DamagedTag { .. } => {
            // Only its start is shown, so the rest is not copied.
            let text = text.trim_ascii();
            let shown = quoted(&String::from_utf8_lossy(&text[..text.len().min(100)]));
            syntax_error(format!("{shown} is not a tag of the form [Name \"value\"]"))
        }
        Token::BadNag => syntax_error("a NAG is $ and a number from 0 to 255"),
        Token::UnclosedComment => syntax_error("the comment that begins here has no closing }"),
        Token::LongTag => exceeded(MAX_TAG_LENGTH, TAG_BYTES),
        Token::LongComment => exceeded(MAX_COMMENT_LENGTH, COMMENT_BYTES),
        _ => return None,
    })
}
