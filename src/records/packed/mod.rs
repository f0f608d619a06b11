//! Positions and moves in few bytes.
//!
//! `docs/formats.md` specifies both formats, and what is stored in them stays readable.

mod moves;
mod position;
mod roster;

use std::borrow::Cow;

use crate::error::{Error, ErrorKind, Result};
pub use moves::PackedMoves;
pub use position::MAX_PACKED_POSITION_LENGTH;

/// The high four bits of the first byte.
const VERSION: u8 = 1;
/// The bit of the first byte that tells moves from a position. The three below it are each format's own.
const HOLDS_MOVES: u8 = 8;

fn fault(offset: usize, message: impl Into<Cow<'static, str>>) -> Error {
    Error::new(ErrorKind::PackedFormat, message).at(offset)
}

/// The three low bits of the first byte, if it begins the wanted format.
fn read_tag(bytes: &[u8], wants_moves: bool) -> Result<u8> {
    let [wanted, other] = if wants_moves { ["packed moves", "a position"] } else { ["a packed position", "moves"] };
    let cause = match bytes.first() {
        None => "there are none".to_owned(),
        Some(tag) if tag >> 4 != VERSION => format!("their version is {}, and this library reads {VERSION}", tag >> 4),
        Some(tag) if (tag & HOLDS_MOVES != 0) != wants_moves => format!("they hold {other}"),
        Some(tag) => return Ok(tag & 7),
    };
    Err(fault(0, format!("the bytes are not {wanted}: {cause}")))
}

/// The byte that brings the sum of `bytes` to a multiple of 256. It is 0 for bytes that include theirs.
fn check_byte(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_sub(byte))
}

fn require_intact(bytes: &[u8]) -> Result<()> {
    if check_byte(bytes) == 0 {
        Ok(())
    } else {
        Err(fault(0, "the packed bytes are damaged or cut: their sum is wrong"))
    }
}
