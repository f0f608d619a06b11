//! A game's tags. A damaged one costs the game only if the start position or the moves are lost with it.

use memchr::{memchr_iter, memmem};

use super::pending::Line;
use super::{Draft, refusal, syntax_error};
use crate::error::Result;
use crate::memory::append;
use crate::records::pgn::escapes::{joined_lines, unescape_comment, unescape_tag_value};
use crate::records::pgn::read::tag_pair::read_plain_tag;
use crate::records::pgn::read::token::Token;
use crate::records::pgn::record::describes_start;

/// Whether the game cannot do without a tag that cannot be read: it looks as if it gave the start, or it is no text.
pub(in crate::records::pgn::read) fn is_vital(text: &[u8]) -> bool {
    let has = |name: &str| memmem::find(text, name.as_bytes()).is_some();
    ["FEN", "FEEN", "Variant", "\0"].into_iter().any(has)
        || memchr_iter(b'/', text).count() >= 7
        || has_first_move(text)
}

/// A bracket that is never closed takes the rest of its line, which may be the game's moves.
fn has_first_move(text: &[u8]) -> bool {
    let mut after_numbers = memmem::find_iter(text, b"1.").map(|at| text[at + 2..].trim_ascii_start());
    after_numbers.any(|rest| matches!(rest, [b'a'..=b'h', b'3' | b'4', ..] | [b'N', b'a'..=b'h', b'3', ..]))
}

impl Draft {
    /// Whether a tag belongs to the next game, after one that has only tags.
    #[inline]
    pub fn is_restarted_by(&self, name: &[u8], after_blank_line: bool) -> bool {
        self.record.find_tag(name).is_some_and(|index| after_blank_line || index == 0 && self.record.tags().len() > 1)
    }

    pub fn take_among_tags(&mut self, token: Token<'_>, text: &[u8]) -> Result<()> {
        let loses_game = |name, value: &[u8], is_cut| {
            str::from_utf8(name).is_ok_and(describes_start) && (is_cut || value.is_empty())
                || is_cut && has_first_move(value)
        };
        match token {
            Token::Tag(name, value) => self.take_tag(name, value),
            Token::EscapedTag(name, value) => self.take_tag(name, &unescape_tag_value(value)?),
            Token::DamagedTag { name, value, is_cut } if !loses_game(name, value, is_cut) => {
                self.has_damaged_tag = true;
                self.take_tag(name, &unescape_tag_value(&joined_lines(value)?)?)
            }
            Token::BadTag if !is_vital(text) => {
                self.has_damaged_tag = true;
                self.comment(&unescape_comment(text)?)
            }
            Token::Comment(text) | Token::LineComment(text) => self.comment(&unescape_comment(text)?),
            _ => refusal(token, text).map_or(Ok(()), Err),
        }
    }

    /// A record has each tag once. Of two values the later counts, and the earlier is kept as a comment.
    fn take_tag(&mut self, name: &[u8], value: &[u8]) -> Result<()> {
        let earlier = str::from_utf8(name).ok().and_then(|name| self.record.tag(name));
        if let Some(earlier) = earlier.filter(|&earlier| earlier != value && !matches!(earlier, b"" | b"?" | b"*")) {
            let mut words = Vec::new();
            append(&mut words, &[name, b": ", earlier.trim_ascii()])?;
            self.comment(words.trim_ascii())?;
        }
        self.record.store_tag(name, value)
    }

    /// Takes the new tags in export format on the lines that follow, and gives their length and their number.
    pub fn take_plain_tags(&mut self, text: &[u8]) -> (usize, u64) {
        let (mut rest, mut count) = (text, 0);
        while let [b'\n', line @ ..] | [b'\r', b'\n', line @ ..] = rest
            && let Some((name, value, length)) = read_plain_tag(line)
            && !matches!(name, b"FEN" | b"FEEN")
            && self.record.add_new_tag(&line[1..length - 2], name.len(), value.len())
        {
            (rest, count) = (&line[length..], count + 1);
        }
        (text.len() - rest.len(), count)
    }

    pub fn end_tags(&mut self) -> Result<()> {
        let tag = |name| self.record.tag(name);
        if self.has_damaged_tag && tag("SetUp") == Some(b"1") && tag("FEN").or(tag("FEEN")).is_none() {
            return Err(syntax_error("a tag is damaged, and the FEN that the SetUp tag announces is missing"));
        }
        if self.record.adopt_start()? {
            self.line = Line::at(self.record.root().position());
        }
        Ok(())
    }
}
