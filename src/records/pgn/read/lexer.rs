//! Cuts the input into tokens. It waits for the whole of each, so where the chunks end never matters.

use std::cell::Cell;

use memchr::{memchr, memchr_iter, memchr2, memrchr};

use super::braces::closing_brace;
use super::decode::Decoder;
use super::tag_pair::{read_damaged_tag, read_plain_tag, read_tag};
use super::token::{Location, Token};
use super::words::{WORD_LOOKAHEAD, read_word};
use crate::error::Result;
use crate::notation::fields::is_blank;
use crate::records::pgn::characters::run_length;
use crate::records::pgn::escapes::{ESCAPE_LENGTH, TAG_LINE_LOOKAHEAD, find_tag_line};
use crate::records::pgn::limits::{MAX_COMMENT_LENGTH, MAX_TAG_LENGTH};

/// The most bytes that a comment or a tag within its limit is written as.
const COMMENT_LOOKAHEAD: usize = ESCAPE_LENGTH * MAX_COMMENT_LENGTH + 64;
const TAG_LOOKAHEAD: usize = 2 * MAX_TAG_LENGTH + 64;
/// The longest HTML tag that is passed over.
const MARKUP_LOOKAHEAD: usize = 512;

/// Input that is dropped as it comes, however long it is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Skip {
    RestOfLine,
    ToNextTag,
}

#[derive(Debug, Default)]
pub(super) struct Lexer {
    decoder: Decoder,
    text: Vec<u8>,
    cursor: usize,
    /// The bytes that have been dropped from the front of `text`.
    dropped: u64,
    /// An index of `text`, and where that byte came from in the file.
    source: (usize, u64),
    line: u64,
    /// The line on which the last token ended.
    last_line: Option<u64>,
    /// How far past the cursor the end of a token is known not to be, so that small chunks cost no more than large.
    searched: Cell<usize>,
    skip: Option<Skip>,
    is_finished: bool,
}

impl Lexer {
    /// A lexer for the same file, to be fed from this offset.
    pub fn resumed(&self, offset: u64) -> Self {
        let decoder = if offset == 0 { Decoder::default() } else { self.decoder.resumed() };
        Self { decoder, dropped: offset, source: (0, offset), ..Self::default() }
    }

    pub fn feed(&mut self, chunk: &[u8], is_last: bool) -> Result<()> {
        if self.cursor >= self.text.len() / 2 {
            self.source = (0, self.file_offset());
            self.text.drain(..self.cursor);
            self.dropped = self.dropped.saturating_add(std::mem::take(&mut self.cursor) as u64);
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
        Location { offset: self.dropped.saturating_add(self.cursor as u64), line: self.line }
    }

    /// Where the cursor is in the file, which for UTF-16 is not where it is in the decoded text.
    pub fn file_offset(&mut self) -> u64 {
        let (index, offset) = self.source;
        let length = self.decoder.source_length(&self.text[index..self.cursor]);
        self.source = (self.cursor, offset.saturating_add(length as u64));
        self.source.1
    }

    /// What has come and is not yet passed.
    #[inline]
    pub fn rest(&self) -> &[u8] {
        &self.text[self.cursor..]
    }

    /// The start of what follows a word of this length on its line. All of it has come.
    pub fn after_word(&self, length: usize) -> &[u8] {
        let ahead = &self.rest()[length..self.rest().len().min(WORD_LOOKAHEAD)];
        let line = &ahead[..memchr(b'\n', ahead).unwrap_or(ahead.len())];
        &line[run_length(line, is_blank)..]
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
    pub fn peek(&self, expects_tag: bool) -> Option<(Token<'_>, usize)> {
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
            Some(b']') if expects_tag => Some((Token::Filler, 1)),
            Some(b'A'..=b'Z') if expects_tag => self.tag_without_bracket(rest),
            Some(b'<') => self.markup(rest),
            Some(_) => self.word(rest),
        }
    }

    #[inline]
    fn word(&self, rest: &[u8]) -> Option<(Token<'static>, usize)> {
        let is_whole = rest.len() >= WORD_LOOKAHEAD || self.is_finished || rest.contains(&b'\n');
        is_whole.then(|| read_word(&rest[..rest.len().min(WORD_LOOKAHEAD)]))
    }

    /// Passes tokens that have this many line ends between them.
    #[inline]
    pub fn pass_tokens(&mut self, length: usize, line_ends: u64) {
        self.line += line_ends;
        self.pass(length);
    }

    /// Passes a token after which the next one counts as the first of a line.
    pub fn pass_break(&mut self, length: usize) {
        self.pass_filler(length);
        self.last_line = None;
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
        self.pass_tokens(length, memchr_iter(b'\n', &self.rest()[..length]).count() as u64);
    }

    #[inline]
    pub fn is_skipping(&self) -> bool {
        self.skip.is_some()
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
        if let Some((name, value, length)) = read_plain_tag(rest) {
            return Some((Token::Tag(name, value), length));
        }
        let (line, is_whole) = self.rest_of_line(rest, TAG_LOOKAHEAD)?;
        match read_tag(line) {
            Some((name, value, length)) if is_whole || length < line.len() => {
                Some((Token::EscapedTag(name, value), length))
            }
            None if is_whole => {
                let window = &rest[..rest.len().min(TAG_LOOKAHEAD)];
                read_damaged_tag(line, window, self.is_finished || window.len() == TAG_LOOKAHEAD)
            }
            _ => Some((Token::LongTag, 1)),
        }
    }

    /// A tag that has lost its `[`, as the first of a pasted game often has, or else a word.
    #[cold]
    fn tag_without_bracket<'a>(&self, rest: &'a [u8]) -> Option<(Token<'a>, usize)> {
        let (line, _) = self.rest_of_line(rest, TAG_LOOKAHEAD)?;
        match read_tag(line) {
            Some((name, value, length)) if line[length - 1] == b']' => Some((Token::EscapedTag(name, value), length)),
            _ => self.word(rest),
        }
    }

    /// An HTML tag, or else a word.
    #[cold]
    fn markup(&self, rest: &[u8]) -> Option<(Token<'static>, usize)> {
        let (line, _) = self.rest_of_line(rest, MARKUP_LOOKAHEAD)?;
        let inside = line[1..].strip_prefix(b"/").unwrap_or(&line[1..]);
        let name = &inside[..inside.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()];
        // A move in angle brackets is no markup.
        let is_move = matches!(name, [.., b'a'..=b'h', b'1'..=b'8']) && !matches!(name, [b'h', b'1'..=b'6']);
        match memchr(b'>', line) {
            Some(end) if name.first().is_some_and(u8::is_ascii_alphabetic) && !is_move => {
                let ends_line = [&b"br"[..], b"p", b"div", b"li"].iter().any(|it| it.eq_ignore_ascii_case(name));
                Some((if ends_line { Token::Break } else { Token::Filler }, end + 1))
            }
            _ => self.word(rest),
        }
    }

    /// A comment was never closed if a tag line comes in it and then another `{`, or if it has no end.
    #[inline]
    fn comment<'a>(&self, rest: &'a [u8]) -> Option<(Token<'a>, usize)> {
        let window = &rest[..rest.len().min(COMMENT_LOOKAHEAD)];
        let mut from = self.searched.get().max(1);
        while let Some(index) = memchr2(b'{', b'}', &window[from..]).map(|index| from + index) {
            if window[index] == b'}' {
                let has_inner_brace = from > 1 && memchr(b'{', &window[1..index]).is_some();
                let end = if has_inner_brace { closing_brace(window, index, self.is_finished)? } else { index };
                return Some((Token::Comment(&window[1..end]), end + 1));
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
