//! One buffer for all of a game's tags, comments and NAGs, so that reading makes no allocation for each.

use crate::error::Result;
use crate::memory::{copied, reserved};
use crate::records::pgn::limits::{MAX_RECORD_TEXT, RECORD_BYTES, exceeded};

/// The most that the buffer holds, with what has been replaced. Only a tag that is repeated without end reaches it.
const MAX_BUFFER: usize = 3 * MAX_RECORD_TEXT;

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
        Ok(Self { bytes: reserved(capacity)?, unused: 0 })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { bytes: copied(&self.bytes)?, unused: self.unused })
    }

    /// The bytes that spans cover.
    #[inline]
    pub fn len(&self) -> usize {
        self.bytes.len() - self.unused
    }

    #[inline]
    pub fn get(&self, span: Span) -> &[u8] {
        &self.bytes[span.range()]
    }

    /// Makes sure that storing `length` bytes in place of `replaced` others will not fail.
    #[inline(always)]
    pub fn reserve(&mut self, length: usize, replaced: usize) -> Result<()> {
        if self.len() - replaced + length > MAX_RECORD_TEXT || self.bytes.len() + length > MAX_BUFFER {
            return Err(exceeded(MAX_RECORD_TEXT, RECORD_BYTES));
        }
        // The test spares most callers a call.
        if self.bytes.capacity() - self.bytes.len() < length {
            self.bytes.try_reserve(length)?;
        }
        Ok(())
    }

    /// Stores bytes that room has been reserved for.
    #[inline]
    pub fn push(&mut self, bytes: &[u8]) -> Span {
        let span = Span { start: self.bytes.len() as u32, length: bytes.len() as u32 };
        self.bytes.extend_from_slice(bytes);
        span
    }

    /// As [`Self::push`], where only the first and the last bytes are wanted.
    #[inline]
    pub fn push_ends(&mut self, bytes: &[u8], first: usize, last: usize) -> [Span; 2] {
        let Span { start, length } = self.push(bytes);
        self.unused += bytes.len() - first - last;
        [Span { start, length: first as u32 }, Span { start: start + length - last as u32, length: last as u32 }]
    }

    #[inline]
    pub fn replace(&mut self, span: &mut Span, bytes: &[u8]) -> Result<()> {
        self.reserve(bytes.len(), span.len())?;
        self.release(*span);
        *span = self.push(bytes);
        Ok(())
    }

    /// Replaces every span or none.
    pub fn replace_all<const N: usize>(&mut self, spans: [&mut Span; N], texts: [&[u8]; N]) -> Result<()> {
        self.reserve(texts.iter().map(|text| text.len()).sum(), spans.iter().map(|span| span.len()).sum())?;
        for (span, text) in spans.into_iter().zip(texts) {
            self.release(*span);
            *span = self.push(text);
        }
        Ok(())
    }

    /// Allocates for this many more bytes, whether or not the limit allows them.
    pub fn allocate(&mut self, length: usize) -> Result<()> {
        Ok(self.bytes.try_reserve(length)?)
    }

    pub fn append(&mut self, span: &mut Span, bytes: &[u8]) -> Result<()> {
        if span.range().end != self.bytes.len() {
            self.reserve(span.len() + bytes.len(), span.len())?;
            self.release(*span);
            self.bytes.extend_from_within(span.range());
            span.start = (self.bytes.len() - span.len()) as u32;
        }
        self.reserve(bytes.len(), 0)?;
        span.length += self.push(bytes).length;
        Ok(())
    }

    /// The present state, for [`Self::roll_back`].
    pub fn mark(&self) -> (usize, usize) {
        (self.bytes.len(), self.unused)
    }

    /// Forgets what has been stored and released since a mark.
    pub fn roll_back(&mut self, (length, unused): (usize, usize)) {
        self.bytes.truncate(length);
        self.unused = unused;
    }

    #[inline]
    pub fn release(&mut self, span: Span) {
        self.unused += span.len();
    }

    /// All that has been stored, replaced text included.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_wasteful(&self, node_count: usize) -> bool {
        self.unused > self.bytes.len() / 4 + node_count
    }

    pub fn keep_only<'a>(&mut self, spans: impl Iterator<Item = &'a mut Span>) -> Result<()> {
        let mut kept = Self::with_capacity(self.len())?;
        for span in spans {
            *span = kept.push(self.get(*span));
        }
        *self = kept;
        Ok(())
    }
}
