//! Tags, and the result that one of them states.

use super::start::{describes_start, start_of};
use super::{Record, Span};
use crate::error::{Error, ErrorKind, Result};
use crate::game::Outcome;
use crate::memory::copied;
use crate::records::pgn::escapes::require_writable_tag;
use crate::records::pgn::limits::{MAX_RECORD_TEXT, MAX_TAG_LENGTH, MAX_TAGS, TAG_BYTES, within};
use crate::records::pgn::results::{outcome_of, result_text};
use crate::rules::Rules;

/// A name's bit in [`Record::tag_bits`]. Case makes no difference to it.
#[inline]
fn name_bit(name: &[u8]) -> u64 {
    let letter = |index: usize| name.get(index).map_or(0, |&byte| u32::from(byte | 32));
    let sample = name.len() as u32 | letter(0) << 8 | letter(name.len() / 2) << 16;
    1 << (sample.wrapping_mul(0x9E37_79B1) >> 26)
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
    /// A `Result` such as `½-½` is respelled. One that states no outcome, such as `+/-`, is kept as it is. One
    /// that contradicts the board is refused, as by [`Self::set_outcome`].
    pub fn set_tag(&mut self, name: &str, value: impl AsRef<[u8]>) -> Result<()> {
        within(name.len() + value.as_ref().len(), MAX_TAG_LENGTH, TAG_BYTES)?;
        self.store_text(value.as_ref(), &mut |record, value| record.replace_tag(name, value))
    }

    /// As [`Self::set_tag`], for a value in the record's encoding.
    #[inline(never)]
    pub(super) fn replace_tag(&mut self, name: &str, value: &[u8]) -> Result<()> {
        require_writable_tag(name, value)?;
        self.require_same_start(name, Some(value))?;
        self.reclaim_text()?;
        if describes_start(name) {
            return self.store_with_others(name, value, Self::describe_start);
        }
        if !name.eq_ignore_ascii_case("Result") {
            return self.store_tag(name.as_bytes(), value);
        }
        let outcome = outcome_of(value);
        self.require_possible(outcome)?;
        let value = if outcome.is_some() { result_text(outcome).as_bytes() } else { value };
        let is_changed = self.tag(name).is_some() && outcome != self.stated_outcome();
        self.store_with_others(name, value, if is_changed { Self::correct_status } else { |_| Ok(()) })
    }

    /// Stores a tag that brings others with it: either all are stored or none.
    fn store_with_others(&mut self, name: &str, value: &[u8], store_others: fn(&mut Self) -> Result<()>) -> Result<()> {
        let (tags, mark) = (copied(&self.tags)?, self.text.mark());
        self.store_tag(name.as_bytes(), value).and_then(|()| store_others(self)).inspect_err(|_| {
            self.tags = tags;
            self.text.roll_back(mark);
        })
    }

    /// Removes a tag if it is there. A tag that the start position needs is refused.
    pub fn remove_tag(&mut self, name: &str) -> Result<()> {
        self.require_same_start(name, None)?;
        if self.tag(name).is_some() {
            self.drop_tag(name);
            self.state_encoding();
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn drop_tag(&mut self, name: &str) {
        if let Some(index) = self.find_tag(name.as_bytes()) {
            self.tags.remove(index).into_iter().for_each(|span| self.text.release(span));
        }
    }

    /// The outcome that the `Result` tag states, whatever the board says.
    pub(in crate::records::pgn) fn stated_outcome(&self) -> Option<Outcome> {
        outcome_of(self.tag("Result")?)
    }

    /// Sets the `Result` tag, which the end of the moves repeats. If the main line ends in mate, stalemate or a
    /// dead position, another outcome than that one is refused.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) -> Result<()> {
        self.replace_tag("Result", result_text(outcome).as_bytes())
    }

    fn require_same_start(&self, name: &str, value: Option<&[u8]>) -> Result<()> {
        let edited = |wanted: &str| if wanted.eq_ignore_ascii_case(name) { value } else { self.tag(wanted) };
        // This reader could do without these two, but others cannot.
        let is_needed_by_others = match self.root().position().rules() {
            _ if name.eq_ignore_ascii_case("SetUp") => self.tag("FEN").is_some() && value != Some(b"1"),
            Rules::Fide => false,
            _ => name.eq_ignore_ascii_case("Variant") && value.is_none(),
        };
        // A lack of memory says nothing about the tags.
        let known = |start: Result<_>| match start {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(error),
            start => Ok(start),
        };
        if is_needed_by_others
            || describes_start(name) && known(start_of(&edited))? != known(start_of(&|wanted| self.tag(wanted)))?
        {
            let message = format!("the {name} tag must describe the start position that the game was made with");
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        Ok(())
    }

    #[inline(always)]
    pub(in crate::records::pgn) fn find_tag(&self, name: &[u8]) -> Option<usize> {
        if self.tag_bits & name_bit(name) == 0 {
            return None;
        }
        self.tags.iter().position(|&[own, _]| own.len() == name.len() && self.text.get(own).eq_ignore_ascii_case(name))
    }

    /// How many more tags, and how many more bytes, the limits leave room for.
    pub(in crate::records::pgn) fn room_for_tags(&self) -> (usize, usize) {
        (MAX_TAGS - self.tags.len(), MAX_RECORD_TEXT - self.text.len())
    }

    /// Adds a short tag from text that begins with its name and ends with its value, in one copy. It does nothing, and
    /// says so, if the record has the tag or has no room.
    #[inline(always)]
    pub(in crate::records::pgn) fn add_new_tag(
        &mut self,
        text: &[u8],
        name_length: usize,
        value_length: usize,
    ) -> bool {
        let name = &text[..name_length];
        let fits = self.find_tag(name).is_none()
            && self.tags.len() < self.tags.capacity().min(MAX_TAGS)
            && self.text.reserve(text.len(), 0).is_ok();
        if fits {
            self.tags.push(self.text.push_ends(text, name_length, value_length));
            self.tag_bits |= name_bit(name);
        }
        fits
    }

    /// Sets a tag whose name and value are known to be well formed.
    #[inline]
    pub(in crate::records::pgn) fn store_tag(&mut self, name: &[u8], value: &[u8]) -> Result<()> {
        within(name.len() + value.len(), MAX_TAG_LENGTH, TAG_BYTES)?;
        let index = self.find_tag(name);
        let old: [Span; 2] = index.map_or_else(Default::default, |index| self.tags[index]);
        within(self.tags.len() + usize::from(index.is_none()), MAX_TAGS, "tags in a game")?;
        self.tags.try_reserve(1)?;
        self.text.reserve(name.len() + value.len(), old[0].len() + old[1].len())?;
        old.into_iter().for_each(|span| self.text.release(span));
        let new = [self.text.push(name), self.text.push(value)];
        match index {
            Some(index) => self.tags[index] = new,
            None => self.tags.push(new),
        }
        self.tag_bits |= name_bit(name);
        Ok(())
    }
}
