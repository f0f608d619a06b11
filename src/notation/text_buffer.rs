//! Room on the stack for the longest text that the library reads.

use std::fmt;

use super::MAX_TEXT_LENGTH;

/// A text that needs no allocation, so that building it cannot run out of memory. A write past the limit fails.
pub(crate) struct TextBuffer {
    bytes: [u8; MAX_TEXT_LENGTH],
    length: usize,
}

impl TextBuffer {
    pub fn new() -> Self {
        Self { bytes: [0; MAX_TEXT_LENGTH], length: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn as_str(&self) -> &str {
        // Only whole texts are written, so the default is never needed.
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

impl fmt::Write for TextBuffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.length + text.len();
        self.bytes.get_mut(self.length..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.length = end;
        Ok(())
    }
}
