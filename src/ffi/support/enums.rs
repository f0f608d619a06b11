//! Enumerations cross the boundary as integers, which are checked.

use crate::board::Square;
use crate::error::{Error, ErrorKind, Result};

/// An enumeration with a constant in the header for each value.
pub(crate) trait Coded: Copy + PartialEq + 'static {
    /// What a message calls it.
    const NOUN: &str;
    const CODES: &[(Self, i32)];

    fn code(self) -> i32 {
        Self::CODES.iter().find(|&&(value, _)| value == self).expect("every value has a constant").1
    }
}

#[inline(never)]
pub(crate) fn decode<T: Coded>(code: i32) -> Result<T> {
    let found = T::CODES.iter().find(|&&(_, listed)| listed == code);
    found.map(|&(value, _)| value).ok_or_else(|| invalid(code, T::NOUN))
}

pub(crate) fn square(number: i32) -> Result<Square> {
    u8::try_from(number).ok().and_then(Square::new).ok_or_else(|| invalid(number, "a square"))
}

#[cold]
#[inline(never)]
fn invalid(code: i32, noun: &str) -> Error {
    Error::new(ErrorKind::InvalidArgument, format!("{code} is not {noun}"))
}
