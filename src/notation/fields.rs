//! Splits a line into fields, as people type and paste it.

use crate::error::{Error, ErrorKind, Result};

/// The longest FEN, FEEN or move text that is read, in bytes.
pub const MAX_TEXT_LENGTH: usize = 4096;

/// A run of text between blanks, and the byte at which it begins.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl Field<'_> {
    /// Whether the field is a dash, which word processors and web pages replace by longer ones.
    pub fn is_dash(self) -> bool {
        self.text == "-"
            || !self.text.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) && self.text.chars().all(is_dash)
    }

    pub fn error(self, kind: ErrorKind, message: impl Into<std::borrow::Cow<'static, str>>) -> Error {
        Error::new(kind, message).at(self.offset)
    }
}

/// White space, with the invisible characters that files and web pages add: a byte order mark, a zero-width space.
pub(crate) fn is_blank(character: char) -> bool {
    !character.is_ascii_graphic() && (character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}'))
}

/// A hyphen, or a typographic dash or minus sign.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn check_length(text: impl AsRef<[u8]>) -> Result<()> {
    if text.as_ref().len() > MAX_TEXT_LENGTH {
        let message = format!("the text is longer than the limit of {MAX_TEXT_LENGTH} bytes");
        return Err(Error::new(ErrorKind::LimitExceeded, message).at(MAX_TEXT_LENGTH));
    }
    Ok(())
}

pub(super) fn fields(line: &str) -> Result<impl Iterator<Item = Field<'_>>> {
    check_length(line)?;
    let mut offset = 0;
    Ok(std::iter::from_fn(
        #[inline(always)]
        move || {
            let field = plain_field(line, offset).unwrap_or_else(|| any_field(line, offset));
            offset = field.offset + field.text.len();
            (!field.text.is_empty()).then_some(field)
        },
    ))
}

/// The next field if it is like nearly all: visible ASCII, with one space or an end of the line on either side.
#[inline(always)]
fn plain_field(line: &str, after: usize) -> Option<Field<'_>> {
    let bytes = line.as_bytes();
    let offset = after + usize::from(bytes.get(after) == Some(&b' '));
    let mut end = offset;
    while let Some(&word) = bytes[end..].first_chunk()
        && is_visible(u64::from_le_bytes(word))
    {
        end += 8;
    }
    while let Some(byte) = bytes.get(end)
        && byte.is_ascii_graphic()
    {
        end += 1;
    }
    let is_whole = bytes.get(end).is_none_or(|&byte| byte == b' ' && end > offset);
    // SAFETY: the loops have passed only ASCII.
    is_whole.then(|| Field { text: unsafe { str::from_utf8_unchecked(&bytes[offset..end]) }, offset })
}

/// Whether eight bytes are all ASCII, and above the space.
#[inline(always)]
fn is_visible(bytes: u64) -> bool {
    const EACH_BYTE: u64 = u64::MAX / 255;
    (bytes.wrapping_sub(EACH_BYTE * u64::from(b'!')) | bytes) & EACH_BYTE << 7 == 0
}

#[cold]
fn any_field(line: &str, after: usize) -> Field<'_> {
    let rest = line[after..].trim_start_matches(is_blank);
    Field { text: &rest[..rest.find(is_blank).unwrap_or(rest.len())], offset: line.len() - rest.len() }
}
