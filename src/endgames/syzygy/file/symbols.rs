//! The Re-Pair grammar in which a block is written: each symbol stands for a value, or for a pair of symbols.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::cursor::Cursor;
use super::huffman::{Bits, Code, PREFIX_BITS, prefix_of};
use crate::endgames::syzygy::failure::Fault;
use crate::memory::reserved;

/// The most values that a symbol stands for.
const MAX_RUN: u16 = 256;
/// In place of a second symbol: the first is a value.
const NO_SYMBOL: usize = 0xFFF;

/// The values that a symbol stands for.
#[derive(Clone, Copy)]
struct Run {
    /// One less than their number.
    last_place: u8,
    /// The value if all are the same, which spares most probes expanding the symbol. Otherwise [`Self::MIXED`].
    value: u8,
}

impl Run {
    const MIXED: u8 = u8::MAX;
    /// Marks a run that has not been measured. A single value may look the same, and is then only measured again.
    const UNMEASURED: Self = Self { last_place: 0, value: Self::MIXED };

    #[inline(always)]
    fn len(self) -> u32 {
        u32::from(self.last_place) + 1
    }

    fn then(self, next: Self) -> Option<Self> {
        let last_place = u8::try_from(u32::from(self.last_place) + next.len()).ok()?;
        Some(Self { last_place, value: if self.value == next.value { self.value } else { Self::MIXED } })
    }
}

/// The total of all the whole codes within one prefix, so that they can be skipped at once. A table with one common
/// result has hundreds of tiny codes in a block.
#[derive(Clone, Copy, Default)]
struct Stride {
    bits: u16,
    values: u16,
}

pub(super) struct Symbols {
    code: Code,
    strides: [Stride; 1 << PREFIX_BITS],
    runs: Vec<Run>,
    /// The two halves of each symbol, in twelve bits each.
    pairs: Range<usize>,
}

impl Symbols {
    pub fn read(cursor: &mut Cursor<'_>) -> Result<Self, Fault> {
        let (code, count) = (Code::read(cursor)?, cursor.u16()?);
        let pairs = cursor.section(3 * u64::from(count))?;
        cursor.align(2)?;
        let mut runs = reserved(count.into()).map_err(|_| Fault::OutOfMemory)?;
        runs.resize(count.into(), Run::UNMEASURED);
        for symbol in 0..runs.len() {
            measure(cursor.bytes(pairs.clone()).as_chunks().0, &mut runs, symbol, 0).ok_or(Fault::Damaged)?;
        }
        let strides = std::array::from_fn(|prefix| stride_of(prefix, &code, &runs));
        Ok(Self { code, strides, runs, pairs })
    }

    /// The value at this place in a block.
    #[inline(always)]
    pub fn decode(&self, bytes: &[u8], block: &[u8], place: u32) -> Option<u16> {
        let (mut symbol, mut place) = self.find(block, place)?;
        let pairs = bytes.get(self.pairs.clone())?.as_chunks().0;
        for _ in 0..MAX_RUN {
            let value = self.runs.get(symbol)?.value;
            if value != Run::MIXED {
                return Some(value.into());
            }
            let (first, second) = halves(pairs.get(symbol)?);
            if second == NO_SYMBOL {
                return Some(first as u16);
            }
            let run = self.runs.get(first)?.len();
            (symbol, place) = select_unpredictable(place < run, (first, place), (second, place.wrapping_sub(run)));
        }
        None
    }

    /// The symbol that covers this place in a block, and the place within it.
    #[inline(always)]
    fn find(&self, block: &[u8], mut place: u32) -> Option<(usize, u32)> {
        let mut bits = Bits::new(block);
        loop {
            let window = bits.peek()?;
            let (stride, (symbol, length)) = (self.strides[prefix_of(window)], self.code.first_in(window));
            // The stride is the greater unless it is empty. Taking the greater needs no branch.
            let Some(rest) = place.checked_sub(self.runs.get(symbol)?.len().max(stride.values.into())) else { break };
            place = rest;
            bits.skip(length.max(stride.bits.into()));
        }
        loop {
            let (symbol, length) = self.code.first_in(bits.peek()?);
            let Some(rest) = place.checked_sub(self.runs.get(symbol)?.len()) else { return Some((symbol, place)) };
            place = rest;
            bits.skip(length);
        }
    }
}

#[inline(always)]
fn halves(&[low, middle, high]: &[u8; 3]) -> (usize, usize) {
    let both = u32::from_le_bytes([low, middle, high, 0]) as usize;
    (both & 0xFFF, both >> 12)
}

/// Fills in a symbol's run. A sound symbol is nested no deeper than its length, so a greater depth means a damaged,
/// circular grammar.
fn measure(pairs: &[[u8; 3]], runs: &mut [Run], symbol: usize, depth: u16) -> Option<Run> {
    if runs.get(symbol)?.last_place == 0 {
        runs[symbol] = match halves(&pairs[symbol]) {
            (value, NO_SYMBOL) => Run { last_place: 0, value: u8::try_from(value).unwrap_or(Run::MIXED) },
            _ if depth == MAX_RUN => return None,
            (first, second) => {
                measure(pairs, runs, first, depth + 1)?.then(measure(pairs, runs, second, depth + 1)?)?
            }
        };
    }
    Some(runs[symbol])
}

fn stride_of(prefix: usize, code: &Code, runs: &[Run]) -> Stride {
    let mut stride = Stride::default();
    while let (symbol, length) = code.first_in((prefix as u64) << (64 - PREFIX_BITS) << stride.bits)
        && usize::from(stride.bits) + length <= PREFIX_BITS
        && let Some(run) = runs.get(symbol)
    {
        stride.bits += length as u16;
        stride.values += run.len() as u16;
    }
    stride
}
