//! Tags, and the result that one of them states.

use super::start::{describes_start, start_of};
use super::{Record, Span};
use crate::board::Side;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::game::Outcome;
use crate::records::pgn::escapes::is_name_byte;
use crate::records::pgn::limits::{MAX_TAG_LENGTH, MAX_TAGS, TAG_BYTES, within};
use crate::records::pgn::read::read_result;
use crate::rules::Rules;

pub(in crate::records::pgn) fn result_text(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Side::White)) => "1-0",
        Some(Outcome::Win(Side::Black)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

impl Record {
    /// Each tag's name and value, in the order that they were first set.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        // Names are ASCII, so the default is never needed.
        self.tags.iter().map(|&[name, value]| (str::from_utf8(self.text.get(name)).unwrap_or(""), self.text.get(value)))
    }

    /// The value of a tag. Names are compared without regard to case.
    pub fn tag(&self, name: &str) -> Option<&[u8]> {
        self.find_tag(name.as_bytes()).map(|index| self.text.get(self.tags[index][1]))
    }

    /// Sets a tag. Its name is letters, digits and `_+#=:-`, and its value is any bytes but NUL and line ends.
    ///
    /// The start position is fixed, so a tag such as `FEN` or `Variant` is refused if it describes another.
    /// `Result` takes only the four values of the standard.
    pub fn set_tag(&mut self, name: &str, value: impl AsRef<[u8]>) -> Result<()> {
        let value = value.as_ref();
        within(name.len() + value.len(), MAX_TAG_LENGTH, TAG_BYTES)?;
        if !name.starts_with(|first: char| first.is_ascii_alphanumeric()) || !name.bytes().all(is_name_byte) {
            let message = format!("{} is not a tag name: use letters, digits and underscores", quoted(name));
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        if memchr::memchr3(0, b'\n', b'\r', value).is_some() {
            return Err(Error::new(ErrorKind::InvalidArgument, "a tag's value cannot hold a line end or a NUL byte"));
        }
        if name.eq_ignore_ascii_case("Result") && ![&b"1-0"[..], b"0-1", b"1/2-1/2", b"*"].contains(&value) {
            return Err(Error::new(ErrorKind::InvalidArgument, "the Result tag is 1-0, 0-1, 1/2-1/2 or *"));
        }
        self.require_same_start(name, Some(value))?;
        self.reclaim_text()?;
        self.store_tag(name.as_bytes(), value)?;
        if describes_start(name) { self.describe_start() } else { Ok(()) }
    }

    /// Removes a tag if it is there. A tag that the start position needs is refused.
    pub fn remove_tag(&mut self, name: &str) -> Result<()> {
        self.require_same_start(name, None)?;
        if let Some(index) = self.find_tag(name.as_bytes()) {
            self.tags.remove(index).into_iter().for_each(|span| self.text.release(span));
        }
        Ok(())
    }

    /// The result that the `Result` tag states. There is none for `*`.
    pub fn outcome(&self) -> Option<Outcome> {
        let value = self.tag("Result")?.trim_ascii();
        read_result(value).filter(|&(_, length)| length == value.len()).map(|(outcome, _)| outcome)
    }

    /// Sets the `Result` tag, which the end of the moves repeats.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) -> Result<()> {
        self.set_tag("Result", result_text(outcome))
    }

    fn require_same_start(&self, name: &str, value: Option<&[u8]>) -> Result<()> {
        let edited = |wanted: &str| if wanted.eq_ignore_ascii_case(name) { value } else { self.tag(wanted) };
        // This reader could do without these two, but others cannot.
        let is_needed_by_others = match self.root().position().rules() {
            _ if name.eq_ignore_ascii_case("SetUp") => self.tag("FEN").is_some() && value != Some(b"1"),
            Rules::Fide => false,
            _ => name.eq_ignore_ascii_case("Variant") && value.is_none(),
        };
        if is_needed_by_others || describes_start(name) && start_of(&edited) != start_of(&|wanted| self.tag(wanted)) {
            let message = format!("the {name} tag must describe the start position that the game was made with");
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        Ok(())
    }

    #[inline]
    pub(in crate::records::pgn) fn find_tag(&self, name: &[u8]) -> Option<usize> {
        self.tags.iter().position(|&[own, _]| own.len() == name.len() && self.text.get(own).eq_ignore_ascii_case(name))
    }

    /// Sets a tag whose name and value are known to be well formed.
    pub(in crate::records::pgn) fn store_tag(&mut self, name: &[u8], value: &[u8]) -> Result<()> {
        within(name.len() + value.len(), MAX_TAG_LENGTH, TAG_BYTES)?;
        self.text.reserve(name.len() + value.len())?;
        let index = self.find_tag(name).unwrap_or(self.tags.len());
        if index == self.tags.len() {
            within(index + 1, MAX_TAGS, "tags in a game")?;
            self.tags.push([Span::default(); 2]);
        }
        self.text.replace(&mut self.tags[index][0], name)?;
        self.text.replace(&mut self.tags[index][1], value)
    }
}
