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
        self.text.chars().all(is_dash)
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
    Ok(std::iter::from_fn(move || {
        let rest = line[offset..].trim_start_matches(is_blank);
        // Nearly every field is plain ASCII, which is passed without decoding it.
        let plain = rest.bytes().position(|byte| !byte.is_ascii_graphic()).unwrap_or(rest.len());
        let length = rest[plain..].find(is_blank).map_or(rest.len(), |more| plain + more);
        let field = Field { text: &rest[..length], offset: line.len() - rest.len() };
        offset = field.offset + length;
        (length > 0).then_some(field)
    }))
}
