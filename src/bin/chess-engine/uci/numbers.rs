//! The numbers in commands.

use std::num::IntErrorKind;

/// A number with too many digits is read as the nearest that fits.
pub fn whole_number(word: &str) -> Option<i128> {
    match word.parse::<i128>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        Err(IntErrorKind::PosOverflow) => Some(i128::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i128::MIN),
        Err(_) => None,
    }
}
