//! A host's Fluent text, with its syntax checked and its entries indexed.

use std::fmt::Display;
use std::ops::Range;

use super::entries;
use super::limits::{check_expression, check_text};
use crate::error::{Error, ErrorKind, Result};
use crate::memory::append_text;
use crate::sort::heapsort_by;

#[derive(Debug)]
pub(super) struct AddedText {
    text: String,
    /// Where each entry stands, in the order of their ids.
    entries: Vec<Range<usize>>,
}

#[inline(never)]
fn id_of(entry: &str) -> &str {
    entry.split([' ', '=']).next().unwrap_or_default()
}

impl AddedText {
    pub fn new(text: &str) -> Result<Self> {
        let mut added = Self { text: String::new(), entries: Vec::new() };
        append_text(&mut added.text, text)?;
        let mut start = text.len() - text.trim_start_matches('\u{FEFF}').len();
        while start < text.len() {
            let entry = entries::first(&text[start..]);
            // An indented line does not continue a comment.
            let entry =
                if entry.starts_with('#') { entry.split_inclusive('\n').next().unwrap_or(entry) } else { entry };
            if !entry.starts_with('#') && !entry.trim_ascii().is_empty() {
                added.check(entry, start)?;
                added.entries.try_reserve(1)?;
                added.entries.push(start..start + entry.len());
            }
            start += entry.len();
        }
        let id = |place: &Range<usize>| id_of(&text[place.clone()]);
        heapsort_by(&mut added.entries, |one, other| (id(one), one.start).cmp(&(id(other), other.start)));
        match added.entries.windows(2).find(|pair| id(&pair[0]) == id(&pair[1])) {
            Some(pair) => Err(added.error(pair[1].start, format!("{} is defined twice", id(&pair[1])))),
            None => Ok(added),
        }
    }

    fn check(&self, entry: &str, start: usize) -> Result<()> {
        check_text(entry).map_err(|cause| self.error(start, cause))?;
        if let Err((_, errors)) = fluent_bundle::FluentResource::try_new(entry.into()) {
            // What is missing at the end belongs to the last line, and not to the next entry.
            return Err(self.error(start + errors[0].pos.start.min(entry.trim_ascii_end().len()), &errors[0]));
        }
        entries::check(entry, check_expression).map_err(|cause| self.error(start, cause))
    }

    #[inline(never)]
    fn place(&self, id: &str) -> Option<Range<usize>> {
        let found = self.entries.binary_search_by_key(&id, |place| id_of(&self.text[place.clone()]));
        found.ok().map(|index| self.entries[index].clone())
    }

    #[inline(never)]
    pub fn find(&self, id: &str) -> Option<&str> {
        self.place(id).map(|place| &self.text[place])
    }

    /// Each id with its entry.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|place| &self.text[place.clone()]).map(|entry| (id_of(entry), entry))
    }

    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// An error at the line of an entry, if that entry is in this text.
    pub fn error_in(&self, id: &str, cause: impl Display) -> Error {
        match self.place(id) {
            Some(place) => self.error(place.start, format!("{id}: {cause}")),
            None => Error::new(ErrorKind::Catalogue, format!("{id}: {cause}")),
        }
    }

    fn error(&self, offset: usize, cause: impl Display) -> Error {
        let line = 1 + memchr::memchr_iter(b'\n', &self.text.as_bytes()[..offset]).count();
        let cause = cause.to_string().replace(char::is_control, " ");
        Error::new(ErrorKind::Catalogue, format!("line {line}: {cause}")).at(offset)
    }
}
