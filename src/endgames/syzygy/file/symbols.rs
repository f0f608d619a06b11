//! What a block is written in: a canonical Huffman code of symbols, which each stand for a value or for two symbols.

use std::ops::Range;

use super::cursor::{Cursor, array_at, require};
use crate::endgames::syzygy::failure::Fault;
use crate::memory::reserved;

const MAX_CODE_LENGTH: usize = 32;
/// The most values that a symbol stands for.
const MAX_RUN: u16 = 256;
/// In place of a second symbol: the first is a value.
const NO_SYMBOL: usize = 0xFFF;
const PREFIX_BITS: u32 = 8;

/// The codes of one length. They are consecutive, and lower than all shorter ones.
#[derive(Clone, Copy, Default)]
struct Codes {
    /// The lowest, in the top bits.
    lowest: u64,
    /// The symbol that it stands for.
    first_symbol: u16,
}

pub(super) struct Symbols {
    by_length: [Codes; MAX_CODE_LENGTH + 1],
    /// The length of the shortest code that starts with these bits. Few prefixes have codes of several lengths.
    shortest: [u8; 1 << PREFIX_BITS],
    /// The number of values that each symbol stands for.
    runs: Vec<u16>,
    /// The two halves of each symbol, in twelve bits each.
    pairs: Range<usize>,
}

impl Symbols {
    pub fn read(cursor: &mut Cursor<'_>) -> Result<Self, Fault> {
        let [longest, shortest] = cursor.array()?.map(usize::from);
        require(0 < shortest && shortest <= longest && longest <= MAX_CODE_LENGTH)?;
        let mut by_length = [Codes::default(); MAX_CODE_LENGTH + 1];
        for codes in &mut by_length[shortest..=longest] {
            codes.first_symbol = cursor.u16()?;
        }
        let mut lowest = 0;
        for length in (shortest..longest).rev() {
            let longer_codes = by_length[length].first_symbol.checked_sub(by_length[length + 1].first_symbol);
            lowest = (lowest + u64::from(longer_codes.ok_or(Fault::Damaged)?)) / 2;
            by_length[length].lowest = lowest << (64 - length);
        }
        let shortest = std::array::from_fn(|prefix| {
            let highest = (prefix as u64) << (64 - PREFIX_BITS) | u64::MAX >> PREFIX_BITS;
            (shortest..longest).find(|&length| by_length[length].lowest <= highest).unwrap_or(longest) as u8
        });

        let count = cursor.u16()?;
        let pairs = cursor.section(3 * u64::from(count))?;
        cursor.align(2)?;
        let mut runs = reserved(count.into()).map_err(|_| Fault::OutOfMemory)?;
        runs.resize(count.into(), 0);
        for symbol in 0..runs.len() {
            measure(cursor.bytes(pairs.clone()).as_chunks().0, &mut runs, symbol, 0).ok_or(Fault::Damaged)?;
        }
        Ok(Self { by_length, shortest, runs, pairs })
    }

    /// The value at this place in a block.
    #[inline(always)]
    pub fn decode(&self, bytes: &[u8], block: &[u8], place: u32) -> Option<u16> {
        let (mut symbol, mut place) = self.find(block, place)?;
        let pairs = bytes.get(self.pairs.clone())?.as_chunks().0;
        for _ in 0..MAX_RUN {
            let (first, second) = halves(pairs.get(symbol)?);
            if second == NO_SYMBOL {
                return Some(first as u16);
            }
            let run = u32::from(*self.runs.get(first)?);
            (symbol, place) =
                std::hint::select_unpredictable(place < run, (first, place), (second, place.wrapping_sub(run)));
        }
        None
    }

    /// The symbol that covers this place in a block, and the place within it.
    #[inline(always)]
    fn find(&self, block: &[u8], mut place: u32) -> Option<(usize, u32)> {
        let (mut window, mut bits_held, mut next_byte) = (0, 0, 0);
        loop {
            // Topping up every time is cheaper than a branch. Bits that were loaded before are loaded to the same place.
            window |= u64::from_be_bytes(array_at(block, next_byte)?) >> bits_held;
            next_byte += (63 - bits_held) / 8;
            bits_held |= 56;

            let mut length = usize::from(self.shortest[(window >> (64 - PREFIX_BITS)) as usize]);
            while window < self.by_length[length].lowest {
                length += 1;
            }
            let Codes { lowest, first_symbol } = self.by_length[length];
            let symbol = usize::from(first_symbol).checked_add(((window - lowest) >> (64 - length)) as usize)?;
            match place.checked_sub((*self.runs.get(symbol)?).into()) {
                Some(rest) => place = rest,
                None => return Some((symbol, place)),
            }
            window <<= length;
            bits_held -= length;
        }
    }
}

#[inline(always)]
fn halves(&[low, middle, high]: &[u8; 3]) -> (usize, usize) {
    let both = u32::from_le_bytes([low, middle, high, 0]) as usize;
    (both & 0xFFF, both >> 12)
}

/// Fills in a symbol's run. No sound symbol is nested deeper than it is long, so a circle ends at that depth.
fn measure(pairs: &[[u8; 3]], runs: &mut [u16], symbol: usize, depth: u16) -> Option<u16> {
    if *runs.get(symbol)? == 0 {
        runs[symbol] = match halves(&pairs[symbol]) {
            (_, NO_SYMBOL) => 1,
            _ if depth == MAX_RUN => return None,
            (first, second) => measure(pairs, runs, first, depth + 1)? + measure(pairs, runs, second, depth + 1)?,
        };
    }
    Some(runs[symbol]).filter(|&run| run <= MAX_RUN)
}
