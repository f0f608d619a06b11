//! The last two fields of a FEN.

use crate::board::Side;
use crate::error::{ErrorKind, Result, quoted};
use crate::notation::fields::Field;
use crate::rules::MAX_COUNTER;

pub(super) fn read_halfmove_clock(field: Field<'_>) -> Result<u32> {
    read_counter(field, "half-move clock")
}

/// Gives the plies that were played.
pub(super) fn read_move_number(field: Field<'_>, side_to_move: Side) -> Result<u32> {
    Ok(2 * read_counter(field, "move number")?.saturating_sub(1) + side_to_move as u32)
}

#[inline(always)]
fn read_counter(field: Field<'_>, name: &str) -> Result<u32> {
    match *field.text.as_bytes() {
        [ones @ b'0'..=b'9'] => Ok(u32::from(ones - b'0')),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Ok(u32::from(10 * (tens - b'0') + (ones - b'0'))),
        _ => read_long_counter(field, name),
    }
}

fn read_long_counter(field: Field<'_>, name: &str) -> Result<u32> {
    field.text.parse().ok().filter(|&count| count <= MAX_COUNTER).ok_or_else(|| {
        let message = format!("{name}: {} is not a number from 0 to {MAX_COUNTER}", quoted(field.text));
        field.error(ErrorKind::Counter, message)
    })
}
