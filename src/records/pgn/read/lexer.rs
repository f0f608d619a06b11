//! Cuts the input into tokens. It waits for the whole of each, so where the chunks end never matters.

use std::cell::Cell;

use memchr::{memchr, memchr_iter, memchr2, memrchr};

use super::decode::Decoder;
use super::tag_pair::read_tag;
use super::words::{WORD_LOOKAHEAD, read_word};
use crate::error::Result;
use crate::game::Outcome;
use crate::records::pgn::escapes::{ESCAPE_LENGTH, TAG_LINE_LOOKAHEAD, find_tag_line};
use crate::records::pgn::limits::{MAX_COMMENT_LENGTH, MAX_TAG_LENGTH};

/// The most bytes that a comment or a tag within its limit is written as.
const COMMENT_LOOKAHEAD: usize = ESCAPE_LENGTH * MAX_COMMENT_LENGTH + 64;
const TAG_LOOKAHEAD: usize = 2 * MAX_TAG_LENGTH + 64;

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    /// A name, and a value that still has its escapes.
    Tag(&'a [u8], &'a [u8]),
    Comment(&'a [u8]),
    /// A comment from a semicolon to the end of the line.
    LineComment(&'a [u8]),
    Open,
    Close,
    /// A move number with its dots.
    Number,
    /// A move's text, and the NAG of its suffix or 0.
    Move(&'a [u8], u8),
    NullMove(u8),
    Nag(u8),
    Result(Option<Outcome>),
    /// What carries no meaning: an exotic space, stray dots, `e.p.`.
    Filler,
    /// A `%` that begins a line for other programs.
    Escape,
    BadTag(&'a [u8]),
    BadNag,
    UnclosedComment,
    LongTag,
    LongComment,
    End,
}

/// Input that is dropped as it comes, however long it is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Skip {
    RestOfLine,
    ToNextTag,
}

/// A place in the input.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Location {
    pub offset: u64,
    /// Counted from 0.
    pub line: u64,
}

#[derive(Debug, Default)]
pub(super) struct Lexer {
    decoder: Decoder,
    text: Vec<u8>,
    cursor: usize,
    /// The bytes that have been dropped from the front of `text`.
    dropped: u64,
    line: u64,
    /// The line on which the last token ended.
    last_line: Option<u64>,
    /// How far past the cursor the end of a token is known not to be, so that small chunks cost no more than large.
    searched: Cell<usize>,
    skip: Option<Skip>,
    is_finished: bool,
}

impl Lexer {
    pub fn feed(&mut self, chunk: &[u8], is_last: bool) -> Result<()> {
        if self.cursor >= self.text.len() / 2 {
            self.text.drain(..self.cursor);
            self.dropped += std::mem::take(&mut self.cursor) as u64;
        }
        self.decoder.decode(chunk, is_last, &mut self.text)?;
        self.is_finished = is_last;
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    #[inline]
    pub fn location(&self) -> Location {
        Location { offset: self.dropped + self.cursor as u64, line: self.line }
    }

    /// The line ends between the last token and the next one.
    #[inline]
    pub fn line_ends(&self) -> u64 {
        self.last_line.map_or(1, |last| self.line - last)
    }

    /// Moves to the start of the next token, or as near as the input so far allows. False means that more must come.
    #[inline]
    pub fn seek(&mut self) -> bool {
        if self.skip.is_some() && !self.finish_skip() {
            return false;
        }
        while let Some(&byte @ (b' ' | b'\n' | b'\r' | b'\t')) = self.text.get(self.cursor) {
            self.line += u64::from(byte == b'\n');
            self.cursor += 1;
        }
        true
    }

    /// The token at the cursor and its length, if all of it has come.
    #[inline]
    pub fn peek(&self) -> Option<(Token<'_>, usize)> {
        let rest = &self.text[self.cursor..];
        match rest.first() {
            None => self.is_finished.then_some((Token::End, 0)),
            Some(b'{') => self.comment(rest),
            Some(b'[') => self.tag(rest),
            Some(b'(') => Some((Token::Open, 1)),
            Some(b')') => Some((Token::Close, 1)),
            Some(b'%') if self.line_ends() > 0 => Some((Token::Escape, 1)),
            Some(b';') => Some(match self.rest_of_line(rest, MAX_COMMENT_LENGTH + 64)? {
                (line, true) => (Token::LineComment(&line[1..]), line.len()),
                (_, false) => (Token::LongComment, 1),
            }),
            Some(_) if rest.len() >= WORD_LOOKAHEAD => Some(read_word(&rest[..WORD_LOOKAHEAD])),
            Some(_) => (self.is_finished || rest.contains(&b'\n')).then(|| read_word(rest)),
        }
    }

    /// Passes a token that has no line end in it.
    #[inline]
    pub fn pass(&mut self, length: usize) {
        self.pass_filler(length);
        self.last_line = Some(self.line);
    }

    /// Passes bytes that count as white space.
    #[inline]
    pub fn pass_filler(&mut self, length: usize) {
        self.cursor += length;
        self.searched.set(0);
    }

    #[inline]
    pub fn pass_lines(&mut self, length: usize) {
        // Most comments are short and on one line, and a search of a whole vector's width says so at once.
        let rest = &self.text[self.cursor..];
        if rest
            .first_chunk::<32>()
            .is_none_or(|ahead| length > 32 || ahead.iter().fold(false, |seen, &byte| seen | (byte == b'\n')))
        {
            self.line += memchr_iter(b'\n', &rest[..length]).count() as u64;
        }
        self.pass(length);
    }

    pub fn skip(&mut self, skip: Skip) {
        self.pass(0);
        self.skip = Some(skip);
    }

    #[cold]
    fn finish_skip(&mut self) -> bool {
        let rest = &self.text[self.cursor..];
        let (line_end, undecided) = match self.skip {
            Some(Skip::ToNextTag) => (find_tag_line(rest).map(|line| line - 1), TAG_LINE_LOOKAHEAD),
            _ => (memchr(b'\n', rest), 0),
        };
        let end = line_end.or(self.is_finished.then_some(rest.len()));
        self.pass_lines(end.unwrap_or(rest.len().saturating_sub(undecided)));
        self.skip = self.skip.filter(|_| end.is_none());
        end.is_some()
    }

    /// The text up to the line's end or the limit, and whether that is all of the line.
    #[inline]
    fn rest_of_line<'a>(&self, rest: &'a [u8], limit: usize) -> Option<(&'a [u8], bool)> {
        let (window, searched) = (&rest[..rest.len().min(limit)], self.searched.get());
        match memchr(b'\n', &window[searched..]) {
            Some(index) => Some((&window[..searched + index], true)),
            None if window.len() == limit || self.is_finished => Some((window, window.len() < limit)),
            None => self.wait(window),
        }
    }

    fn wait<T>(&self, searched: &[u8]) -> Option<T> {
        self.searched.set(searched.len());
        None
    }

    #[inline]
    fn tag<'a>(&self, rest: &'a [u8]) -> Option<(Token<'a>, usize)> {
        let (line, is_whole) = self.rest_of_line(rest, TAG_LOOKAHEAD)?;
        Some(match read_tag(line) {
            Some((name, value, length)) if is_whole || length < line.len() => (Token::Tag(name, value), length),
            None if is_whole => (Token::BadTag(line), line.len()),
            _ => (Token::LongTag, 1),
        })
    }

    /// A comment was never closed if a tag line comes in it and then another `{`, or if it has no end.
    #[inline]
    fn comment<'a>(&self, rest: &'a [u8]) -> Option<(Token<'a>, usize)> {
        let window = &rest[..rest.len().min(COMMENT_LOOKAHEAD)];
        let mut from = self.searched.get().max(1);
        while let Some(index) = memchr2(b'{', b'}', &window[from..]).map(|index| from + index) {
            if window[index] == b'}' {
                return Some((Token::Comment(&window[1..index]), index + 1));
            }
            let previous = memrchr(b'{', &window[..index]).unwrap_or(0);
            if find_tag_line(&window[previous..index]).is_some() {
                return Some((Token::UnclosedComment, 1));
            }
            from = index + 1;
        }
        if window.len() == COMMENT_LOOKAHEAD && find_tag_line(window).is_none() {
            Some((Token::LongComment, 1))
        } else if window.len() == COMMENT_LOOKAHEAD || self.is_finished {
            Some((Token::UnclosedComment, 1))
        } else {
            self.wait(window)
        }
    }
}
