//! One buffer for all of a game's tags, comments and NAGs, so that reading makes no allocation for each.

use crate::error::Result;
use crate::records::pgn::limits::{MAX_RECORD_TEXT, within};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    start: u32,
    length: u32,
}

impl Span {
    #[inline]
    pub fn len(self) -> usize {
        self.length as usize
    }

    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Text {
    bytes: Vec<u8>,
    /// How many of the bytes no span covers any more.
    unused: usize,
}

impl Text {
    pub fn with_capacity(capacity: usize) -> Result<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve(capacity)?;
        Ok(Self { bytes, unused: 0 })
    }

    #[inline]
    pub fn get(&self, span: Span) -> &[u8] {
        &self.bytes[span.range()]
    }

    /// Makes sure that storing this many more bytes will not fail.
    #[inline]
    pub fn reserve(&mut self, length: usize) -> Result<()> {
        within(self.bytes.len() + length, MAX_RECORD_TEXT, "bytes of tags and comments in a game")?;
        Ok(self.bytes.try_reserve(length)?)
    }

    #[inline]
    pub fn replace(&mut self, span: &mut Span, bytes: &[u8]) -> Result<()> {
        self.reserve(bytes.len())?;
        self.release(*span);
        *span = Span { start: self.bytes.len() as u32, length: bytes.len() as u32 };
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub fn append(&mut self, span: &mut Span, bytes: &[u8]) -> Result<()> {
        if span.range().end != self.bytes.len() {
            self.reserve(span.len() + bytes.len())?;
            self.release(*span);
            self.bytes.extend_from_within(span.range());
            span.start = (self.bytes.len() - span.len()) as u32;
        }
        self.reserve(bytes.len())?;
        self.bytes.extend_from_slice(bytes);
        span.length += bytes.len() as u32;
        Ok(())
    }

    #[inline]
    pub fn release(&mut self, span: Span) {
        self.unused += span.len();
    }

    pub fn has_nul(&self) -> bool {
        memchr::memchr(0, &self.bytes).is_some()
    }

    pub fn is_wasteful(&self, node_count: usize) -> bool {
        self.unused > self.bytes.len() / 4 + node_count
    }

    pub fn keep_only<'a>(&mut self, spans: impl Iterator<Item = &'a mut Span>) -> Result<()> {
        let mut kept = Self::with_capacity(self.bytes.len() - self.unused)?;
        for span in spans {
            let bytes = self.get(*span);
            span.start = kept.bytes.len() as u32;
            kept.bytes.extend_from_slice(bytes);
        }
        *self = kept;
        Ok(())
    }
}
