//! What is said about a move: comments, NAGs and the clock.

use std::ops::Range;
use std::time::Duration;

use memchr::memchr;

use super::{Node, NodeId, Record};
use crate::error::{Error, ErrorKind, Result};
use crate::records::pgn::escapes::tidy_comment;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, within};

/// Where a comment stands beside its move.
#[derive(Clone, Copy)]
pub(in crate::records::pgn) enum Place {
    After,
    Before,
}

impl<'a> Node<'a> {
    /// The comment after the move, or for the root the one before the game. Several are joined by spaces.
    pub fn comment(self) -> &'a [u8] {
        self.record.text.get(self.entry().comments[Place::After as usize])
    }

    /// The comment before the first move of a variation.
    pub fn comment_before(self) -> &'a [u8] {
        self.record.text.get(self.entry().comments[Place::Before as usize])
    }

    /// The move's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub fn nags(self) -> &'a [u8] {
        self.record.text.get(self.entry().nags)
    }

    /// The mover's remaining time, from `[%clk 0:04:59.5]` in the comment.
    pub fn clock(self) -> Option<Duration> {
        let command = &self.comment()[find_clock(self.comment())?];
        read_clock(str::from_utf8(&command[CLOCK.len()..command.len() - 1]).ok()?.trim())
    }
}

impl Record {
    /// Replaces the comment after a move, its clock included. For the root it is the comment before the game.
    ///
    /// Any bytes but NUL may be in it. Outer white space is dropped, and each line end becomes `\n`.
    pub fn set_comment(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        self.node(id)?;
        self.replace_comment(id, Place::After, text.as_ref())
    }

    /// As [`Self::set_comment`], before the first move of a variation. PGN has no such place at any other move.
    pub fn set_comment_before(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        if self.node(id)?.parent().and_then(Node::next).is_none_or(|first| first.id() == id) {
            return Err(invalid("only the first move of a variation has a comment before it"));
        }
        self.replace_comment(id, Place::Before, text.as_ref())
    }

    fn replace_comment(&mut self, id: NodeId, place: Place, text: &[u8]) -> Result<()> {
        within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        if text.contains(&0) {
            return Err(invalid("a comment cannot hold a NUL byte"));
        }
        self.reclaim_text()?;
        self.text.replace(&mut self.nodes[id.index()].comments[place as usize], &tidy_comment(text))
    }

    /// Replaces a move's NAGs, each from 1 to 255. One that is given twice is kept once.
    pub fn set_nags(&mut self, id: NodeId, nags: &[u8]) -> Result<()> {
        if self.node(id)?.played().is_none() || nags.contains(&0) {
            return Err(invalid("NAGs are from 1 to 255, and belong to a move"));
        }
        let mut seen = [false; 256];
        let distinct: Vec<u8> =
            nags.iter().copied().filter(|&nag| !std::mem::replace(&mut seen[usize::from(nag)], true)).collect();
        self.reclaim_text()?;
        self.text.replace(&mut self.nodes[id.index()].nags, &distinct)
    }

    /// Writes the mover's remaining time into the comment, to the millisecond. The rest of the comment stays.
    pub fn set_clock(&mut self, id: NodeId, time: Duration) -> Result<()> {
        let comment = self.node(id)?.comment();
        let (seconds, fraction) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
        let fraction = fraction.trim_end_matches(['0', '.']);
        let command = format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60);
        let text = match find_clock(comment) {
            Some(old) => [&comment[..old.start], command.as_bytes(), &comment[old.end..]].concat(),
            None => [command.as_bytes(), b" ", comment].concat(),
        };
        self.replace_comment(id, Place::After, &text)
    }

    #[inline]
    pub(in crate::records::pgn) fn append_comment(&mut self, id: NodeId, place: Place, text: &[u8]) -> Result<()> {
        let span = &mut self.nodes[id.index()].comments[place as usize];
        if span.len() == 0 {
            within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
            self.text.replace(span, text)
        } else if text.is_empty() {
            Ok(())
        } else {
            within(span.len() + 1 + text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
            self.text.append(span, b" ")?;
            self.text.append(span, text)
        }
    }

    /// NAG 0 means "no annotation", so it adds none.
    pub(in crate::records::pgn) fn append_nag(&mut self, id: NodeId, nag: u8) -> Result<()> {
        let span = &mut self.nodes[id.index()].nags;
        if nag == 0 || self.text.get(*span).contains(&nag) { Ok(()) } else { self.text.append(span, &[nag]) }
    }
}

fn invalid(message: &'static str) -> Error {
    Error::new(ErrorKind::InvalidArgument, message)
}

const CLOCK: &[u8] = b"[%clk";

fn find_clock(comment: &[u8]) -> Option<Range<usize>> {
    let is_whole_word = |start: &usize| comment.get(start + CLOCK.len()).is_some_and(u8::is_ascii_whitespace);
    let start =
        memchr::memchr_iter(b'[', comment).filter(|&start| comment[start..].starts_with(CLOCK)).find(is_whole_word)?;
    Some(start..start + memchr(b']', &comment[start..])? + 1)
}

/// Reads `h:mm:ss`, `m:ss` or seconds, with or without a fraction.
fn read_clock(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let mut parts = whole.splitn(3, ':').map(str::parse::<u64>);
    let seconds = parts.try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(part.ok()?))?;
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let milliseconds = digits.try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    Some(Duration::new(seconds, milliseconds * 1_000_000))
}
