//! Turns the chunks that a host feeds into bytes that the lexer can rely on.
//!
//! UTF-16 with a byte order mark becomes UTF-8, and a lone CR becomes LF. All else passes unchanged.

use crate::error::Result;

#[derive(Clone, Copy, Debug, Default)]
enum Encoding {
    /// Fewer than two bytes have come.
    #[default]
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug, Default)]
pub(in crate::records) struct Decoder {
    encoding: Encoding,
    /// The end of the last chunk, if its meaning depends on what follows.
    held: Vec<u8>,
    holds_return: bool,
    /// The input begins inside a file, where there is no byte order mark.
    is_resumed: bool,
}

impl Decoder {
    /// A decoder for the same file from the start of one of its games.
    pub(super) fn resumed(&self) -> Self {
        Self { encoding: self.encoding, is_resumed: true, ..Self::default() }
    }

    /// The bytes of the file that some decoded text came from.
    #[inline]
    pub(super) fn source_length(&self, text: &[u8]) -> usize {
        let units = |&byte: &u8| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0);
        if matches!(self.encoding, Encoding::Utf16(_)) { 2 * text.iter().map(units).sum::<usize>() } else { text.len() }
    }

    /// Appends what can be decoded to `text`. If it fails, nothing has changed.
    pub fn decode(&mut self, chunk: &[u8], is_last: bool, text: &mut Vec<u8>) -> Result<()> {
        let length = self.held.len() + chunk.len();
        let encoding = match (self.encoding, [0, 1].map(|index| self.held.iter().chain(chunk).nth(index))) {
            (Encoding::Unknown, [Some(0xFF), Some(0xFE)]) => Encoding::Utf16(u16::from_le_bytes),
            (Encoding::Unknown, [Some(0xFE), Some(0xFF)]) => Encoding::Utf16(u16::from_be_bytes),
            (Encoding::Unknown, [Some(1..), Some(0)]) if self.is_resumed => Encoding::Utf16(u16::from_le_bytes),
            (Encoding::Unknown, [Some(0), Some(1..)]) if self.is_resumed => Encoding::Utf16(u16::from_be_bytes),
            (Encoding::Unknown, _) if length >= 2 || is_last => Encoding::Bytes,
            (known, _) => known,
        };
        let is_bytes = matches!(encoding, Encoding::Bytes);
        text.try_reserve(length + if is_bytes { 0 } else { length / 2 } + 2)?;
        self.held.try_reserve(if is_bytes { 0 } else { chunk.len() })?;
        self.encoding = encoding;

        let start = text.len();
        text.extend(self.holds_return.then_some(b'\r'));
        match encoding {
            Encoding::Unknown => self.held.extend_from_slice(chunk),
            Encoding::Bytes => {
                text.append(&mut self.held);
                text.extend_from_slice(chunk);
            }
            Encoding::Utf16(unit) => {
                self.held.extend_from_slice(chunk);
                self.decode_utf16(unit, is_last, text);
            }
        }
        self.holds_return = !is_last && text[start..].ends_with(b"\r");
        text.truncate(text.len() - usize::from(self.holds_return));
        end_lines_with_feeds(&mut text[start..]);
        Ok(())
    }

    /// What is broken becomes NUL, which the reader reports in the game where it stands.
    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16, is_last: bool, text: &mut Vec<u8>) {
        let (mut pairs, odd_byte) = self.held.as_chunks::<2>();
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(*last))
            && !is_last
        {
            pairs = whole;
        }
        for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
            text.extend_from_slice(character.unwrap_or('\0').encode_utf8(&mut [0; 4]).as_bytes());
        }
        text.extend((is_last && !odd_byte.is_empty()).then_some(0));
        self.held = self.held[2 * pairs.len()..].to_vec();
    }
}

fn end_lines_with_feeds(mut text: &mut [u8]) {
    while let Some(index) = memchr::memchr(b'\r', text) {
        if text.get(index + 1) != Some(&b'\n') {
            text[index] = b'\n';
        }
        text = &mut text[index + 1..];
    }
}
