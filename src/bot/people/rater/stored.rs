//! A rater as a line of text, which `docs/formats.md` specifies.

use std::fmt;
use std::str::FromStr;

use super::Rater;
use super::evidence::CANDIDATES;
use crate::bot::policy::model::NAT;
use crate::error::{Error, ErrorKind, Result};

const NAME: &str = "libchess-rater";
const VERSION: &str = "1";
const _: () = assert!(NAT == 16_384 && CANDIDATES == 15, "version 1 stores evidence in this unit, for these ratings");

impl Rater {
    /// Its numbers, in the order of the text.
    fn numbers(&mut self) -> impl Iterator<Item = &mut u32> {
        [&mut self.moves, &mut self.results].into_iter().chain(&mut self.of_moves.0).chain(&mut self.of_results.0)
    }
}

impl fmt::Display for Rater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{NAME} {VERSION}")?;
        let mut sum = 0_u32;
        for number in self.clone().numbers() {
            write!(f, " {number}")?;
            sum = sum.wrapping_add(*number);
        }
        write!(f, " {sum}")
    }
}

impl FromStr for Rater {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let fault = |word: Option<&str>, cause: &'static str| {
            let offset = word.map_or(text.len(), |word| word.as_ptr().addr() - text.as_ptr().addr());
            Error::new(ErrorKind::RaterFormat, cause).at(offset)
        };
        let mut words = text.strip_prefix('\u{feff}').unwrap_or(text).split_ascii_whitespace();
        let (name, version) = (words.next(), words.next());
        if name != Some(NAME) {
            return Err(fault(name, "this is not a saved rater, which begins with \"libchess-rater\""));
        }
        if version.is_some_and(|version| version != VERSION) {
            return Err(fault(version, "the saved rater has a version that this release does not know"));
        }
        let mut next = || match words.next() {
            None => Err(fault(None, "the saved rater is cut short")),
            Some(word) => word.parse().map_err(|_| fault(Some(word), "the saved rater is damaged: expected a number")),
        };
        let (mut rater, mut sum) = (Self::new(), 0_u32);
        for number in rater.numbers() {
            *number = next()?;
            sum = sum.wrapping_add(*number);
        }
        match (next()? == sum, words.next()) {
            (true, None) => Ok(rater),
            (false, _) => Err(fault(None, "the saved rater is damaged: its last number is not the sum of the others")),
            (_, more) => Err(fault(more, "there is more text after the saved rater")),
        }
    }
}
