//! Checked reads of a table's bytes.

use std::ops::Range;

use crate::endgames::syzygy::failure::Fault;

/// The blocks of each part start at a multiple of this, and so does the checksum that ends the file.
pub(super) const ALIGNMENT: usize = 64;
pub(super) const CHECKSUM_LENGTH: usize = 16;

#[inline(always)]
pub(super) fn array_at<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

pub(super) fn require(condition: bool) -> Result<(), Fault> {
    if condition { Ok(()) } else { Err(Fault::Damaged) }
}

pub(super) struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    /// Passes over a section without reading it, and gives its place in the file.
    pub fn section(&mut self, length: u64) -> Result<Range<usize>, Fault> {
        require(length <= (self.bytes.len() - self.at) as u64)?;
        let start = self.at;
        self.at += length as usize;
        Ok(start..self.at)
    }

    pub fn align(&mut self, multiple: usize) -> Result<(), Fault> {
        self.section((self.at.next_multiple_of(multiple) - self.at) as u64).map(drop)
    }

    pub fn bytes(&self, section: Range<usize>) -> &'a [u8] {
        &self.bytes[section]
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.section(length as u64).map(|section| self.bytes(section))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        array_at(self.take(N)?, 0).ok_or(Fault::Damaged)
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_le_bytes)
    }
}
