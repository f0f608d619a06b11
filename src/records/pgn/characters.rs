//! PGN's own syntax is ASCII. This recognises its look-alikes, however the file spells them.

use std::borrow::Cow;

use crate::error::Result;
use crate::memory::append_text;

/// Windows-1252 has these from 0x80 to 0x9F, where Latin-1 has controls. Otherwise the two are the same.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// The look-alikes have these bytes in the other Windows code pages too, so the syntax needs no detection.
fn windows_1252(byte: u8) -> char {
    WINDOWS_1252.chars().nth(byte.wrapping_sub(0x80).into()).unwrap_or(byte.into())
}

/// The text that [`characters`] reads.
pub(super) fn decoded(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains('&')) {
        return Ok(text.into());
    }
    let mut text = String::new();
    characters(bytes).try_for_each(|(character, _)| append_text(&mut text, character.encode_utf8(&mut [0; 4])))?;
    Ok(text.into())
}

/// Each character and its length.
///
/// A byte that is not UTF-8 is Windows-1252. An HTML entity is the character that it stands for.
pub(super) fn characters(mut bytes: &[u8]) -> impl Iterator<Item = (char, usize)> {
    std::iter::from_fn(move || {
        let (character, length) = match *bytes.first()? {
            b'&' => entity(bytes).unwrap_or(('&', 1)),
            first if first.is_ascii() => (first.into(), 1),
            first => utf8_character(bytes).unwrap_or((windows_1252(first), 1)),
        };
        bytes = &bytes[length..];
        Some((character, length))
    })
}

/// The length of the run of characters that `bytes` begins with and that `fits` accepts.
pub(super) fn run_length(bytes: &[u8], mut fits: impl FnMut(char) -> bool) -> usize {
    characters(bytes).take_while(|&(character, _)| fits(character)).map(|(_, length)| length).sum()
}

fn utf8_character(bytes: &[u8]) -> Option<(char, usize)> {
    let character = bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()?;
    Some((character, character.len_utf8()))
}

#[cold]
fn entity(bytes: &[u8]) -> Option<(char, usize)> {
    let end = bytes.iter().take(10).position(|&byte| byte == b';')?;
    let numbered = |digits, radix| char::from_u32(u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()?);
    let character = match &bytes[1..end] {
        b"nbsp" | b"ensp" | b"emsp" | b"thinsp" => '\u{A0}',
        b"ndash" | b"minus" => '–',
        b"mdash" => '—',
        b"frac12" | b"half" => '½',
        b"hellip" => '…',
        b"quot" | b"ldquo" | b"rdquo" | b"bdquo" => '”',
        b"times" => '×',
        b"plusmn" => '±',
        b"infin" => '∞',
        b"dagger" => '†',
        [b'#', b'x' | b'X', digits @ ..] => numbered(digits, 16)?,
        [b'#', digits @ ..] => numbered(digits, 10)?,
        _ => return None,
    };
    Some((character, end + 1)).filter(|_| !character.is_control())
}
