//! A record's bytes as text to show.

use std::fmt::{self, Write};

/// Windows-1252 has these from 0x80 to 0x9F, where Latin-1 has controls. Otherwise the two are the same.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// The character of a byte that is no part of a UTF-8 sequence.
pub(super) fn windows_1252(byte: u8) -> char {
    WINDOWS_1252.chars().nth(byte.wrapping_sub(0x80).into()).unwrap_or(byte.into())
}

/// Shows a tag's value, a comment or a whole record. UTF-8 stays as it is, and any other byte is Windows-1252, which
/// includes the Latin-1 of the PGN standard. The two may be mixed, as when a note is added to an old record.
///
/// ```
/// assert_eq!(chess::pgn::Text(b"H\xFCbner").to_string(), "Hübner");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Text<'a>(pub &'a [u8]);

impl Text<'_> {
    /// Whether more of its letters outside ASCII are single bytes than are UTF-8.
    #[doc(hidden)]
    pub fn is_legacy(self) -> bool {
        let in_utf8 = |text: &str| text.chars().filter(|character| !character.is_ascii()).count();
        let sum = |(utf8, other), chunk: std::str::Utf8Chunk<'_>| {
            (utf8 + in_utf8(chunk.valid()), other + chunk.invalid().len())
        };
        let (utf8, other) = self.0.utf8_chunks().fold((0, 0), sum);
        other > utf8
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.utf8_chunks().try_for_each(|chunk| {
            f.write_str(chunk.valid())?;
            chunk.invalid().iter().try_for_each(|&byte| f.write_char(windows_1252(byte)))
        })
    }
}

/// A character's byte in Windows-1252, if it has one.
pub(crate) fn legacy_byte(character: char) -> Option<u8> {
    let latin_1 = u8::try_from(character).ok().filter(|byte| !(0x80..0xA0).contains(byte));
    latin_1.or_else(|| WINDOWS_1252.chars().position(|other| other == character).map(|place| 0x80 + place as u8))
}
