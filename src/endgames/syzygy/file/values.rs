//! The compressed values of one part of a table, and the sparse index that finds the block of each.

use std::ops::Range;

use super::cursor::{CHECKSUM_LENGTH, Cursor, array_at, require};
use super::symbols::Symbols;
use crate::endgames::syzygy::failure::Fault;
use crate::endgames::syzygy::name::Metric;

const ALL_EQUAL: u8 = 128;
/// An entry of the sparse index: a block's number in four bytes, and an offset within it in two.
const SPARSE_ENTRY_LENGTH: usize = 6;
/// Far more blocks than lie between two entries of a sound table's sparse index. It bounds the time that a damaged
/// table takes.
const LONGEST_WALK: usize = 1 << 16;

#[expect(clippy::large_enum_variant, reason = "a table has at most eight, and a box would cost each probe a load")]
pub(super) enum Values {
    AllEqual(u16),
    Compressed(Blocks),
}

/// Blocks of equal length, which each hold as many values as fit.
pub(super) struct Blocks {
    symbols: Symbols,
    /// A block has 2 to this power bytes.
    block_bits: u8,
    /// The values are cut into spans of 2 to this power, and the sparse index says where the middle value of each is.
    span_bits: u8,
    sparse_index: Section,
    /// For each block, in two bytes, one less than the number of its values.
    sizes: Section,
    data: Section,
}

/// The header gives the lengths of all sections before the first one starts.
struct Section {
    length: u64,
    place: Range<usize>,
}

impl Section {
    fn of(length: u64) -> Self {
        Self { length, place: 0..0 }
    }
}

impl Values {
    pub fn read(cursor: &mut Cursor<'_>, flags: u8, metric: Metric, count: u64) -> Result<Self, Fault> {
        if flags & ALL_EQUAL != 0 {
            let value = cursor.u8()?;
            return Ok(Self::AllEqual(if metric == Metric::Wdl { value.into() } else { 0 }));
        }
        let [block_bits, span_bits, spare_sizes] = cursor.array()?;
        let blocks = u64::from(u32::from_le_bytes(cursor.array()?));
        require(block_bits < 31 && (1..32).contains(&span_bits))?;
        Ok(Self::Compressed(Blocks {
            symbols: Symbols::read(cursor)?,
            block_bits,
            span_bits,
            sparse_index: Section::of(count.div_ceil(1 << span_bits) * SPARSE_ENTRY_LENGTH as u64),
            sizes: Section::of((blocks + u64::from(spare_sizes)) * 2),
            data: Section::of(blocks << block_bits),
        }))
    }

    pub fn place_sparse_index(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Fault> {
        self.place(cursor, |blocks| &mut blocks.sparse_index)
    }

    pub fn place_block_sizes(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Fault> {
        self.place(cursor, |blocks| &mut blocks.sizes)
    }

    pub fn place_blocks(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Fault> {
        self.place(cursor, |blocks| &mut blocks.data)
    }

    fn place(&mut self, cursor: &mut Cursor<'_>, pick: fn(&mut Blocks) -> &mut Section) -> Result<(), Fault> {
        if let Self::Compressed(blocks) = self {
            let section = pick(blocks);
            section.place = cursor.section(section.length)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, bytes: &[u8], number: u64) -> Option<u16> {
        match self {
            Self::AllEqual(value) => Some(*value),
            Self::Compressed(blocks) => {
                let (block, place) = blocks.locate(bytes, number)?;
                blocks.symbols.decode(bytes, blocks.block(bytes, block)?, place)
            }
        }
    }
}

impl Blocks {
    /// The block that holds the value with this number, and its place there.
    #[inline(always)]
    fn locate(&self, bytes: &[u8], number: u64) -> Option<(usize, u32)> {
        let sparse_index = bytes.get(self.sparse_index.place.clone())?.as_chunks::<SPARSE_ENTRY_LENGTH>().0;
        let entry = sparse_index.get(usize::try_from(number >> self.span_bits).ok()?)?;
        let mut block = u32::from_le_bytes(array_at(entry, 0)?) as usize;
        let span = 1 << self.span_bits;
        let mut place = i64::from(u16::from_le_bytes(array_at(entry, 4)?)) + (number as i64 & (span - 1)) - span / 2;

        let sizes = bytes.get(self.sizes.place.clone())?.as_chunks().0;
        let size = |bytes: &[u8; 2]| i64::from(u16::from_le_bytes(*bytes)) + 1;
        if place < 0 {
            for earlier in sizes.get(block.saturating_sub(LONGEST_WALK)..block)?.iter().rev() {
                (block, place) = (block - 1, place + size(earlier));
                if place >= 0 {
                    return Some((block, place as u32));
                }
            }
        } else {
            for own in sizes.get(block..)?.iter().take(LONGEST_WALK) {
                if place < size(own) {
                    return Some((block, place as u32));
                }
                (block, place) = (block + 1, place - size(own));
            }
        }
        None
    }

    /// A block and the bytes after it, which the decoder loads ahead and never uses. The checksum follows the last.
    #[inline(always)]
    fn block<'a>(&self, bytes: &'a [u8], block: usize) -> Option<&'a [u8]> {
        let length = 1 << self.block_bits;
        let data = bytes.get(self.data.place.start..self.data.place.end + CHECKSUM_LENGTH)?;
        data.get(block.checked_mul(length)?..)?.get(..length + CHECKSUM_LENGTH)
    }
}
