//! The canonical Huffman code of a part's symbols, and the bits of a block.

use super::cursor::{Cursor, array_at, require};
use crate::endgames::syzygy::failure::Fault;

const MAX_LENGTH: usize = 32;
/// The next so many bits are looked up at once.
pub(super) const PREFIX_BITS: usize = 8;

#[inline(always)]
pub(super) fn prefix_of(window: u64) -> usize {
    (window >> (64 - PREFIX_BITS)) as usize
}

pub(super) struct Code {
    /// By length, the lowest code in the top bits. The codes of a length are consecutive, and below all shorter ones.
    /// It is 0 from the longest on.
    lowest: [u64; MAX_LENGTH + 1],
    /// By length, the symbol of the lowest code.
    first_symbols: [u16; MAX_LENGTH + 1],
    /// By prefix, the length of its shortest code. Few prefixes have codes of several lengths.
    shortest: [u8; 1 << PREFIX_BITS],
}

impl Code {
    pub fn read(cursor: &mut Cursor<'_>) -> Result<Self, Fault> {
        let [longest, shortest] = cursor.array()?.map(usize::from);
        require(0 < shortest && shortest <= longest && longest <= MAX_LENGTH)?;
        let (mut lowest, mut first_symbols) = ([0; MAX_LENGTH + 1], [0; MAX_LENGTH + 1]);
        for symbol in &mut first_symbols[shortest..=longest] {
            *symbol = cursor.u16()?;
        }
        let mut code = 0;
        for length in (shortest..longest).rev() {
            let one_bit_longer = first_symbols[length].checked_sub(first_symbols[length + 1]).ok_or(Fault::Damaged)?;
            code = (code + u64::from(one_bit_longer)) / 2;
            lowest[length] = code << (64 - length);
        }
        let shortest = std::array::from_fn(|prefix| {
            (shortest..longest).find(|&length| prefix_of(lowest[length]) <= prefix).unwrap_or(longest) as u8
        });
        Ok(Self { lowest, first_symbols, shortest })
    }

    /// The symbol whose code is in the top bits, which a damaged table may not have, and the code's length.
    #[inline(always)]
    pub fn first_in(&self, window: u64) -> (usize, usize) {
        let mut length = usize::from(self.shortest[prefix_of(window)]);
        while window < self.lowest[length] {
            length += 1;
        }
        let later = (window - self.lowest[length]) >> (64 - length);
        (usize::from(self.first_symbols[length]).wrapping_add(later as usize), length)
    }
}

pub(super) struct Bits<'a> {
    block: &'a [u8],
    next_byte: usize,
    window: u64,
    held: usize,
}

impl<'a> Bits<'a> {
    #[inline(always)]
    pub fn new(block: &'a [u8]) -> Self {
        Self { block, next_byte: 0, window: 0, held: 0 }
    }

    /// The next 56 bits or more, at the top. It loads up to 16 bytes ahead.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<u64> {
        // Topping up every time is cheaper than a branch. Bits that were loaded before come to the same place again.
        self.window |= u64::from_be_bytes(array_at(self.block, self.next_byte)?) >> self.held;
        self.next_byte += (63 - self.held) / 8;
        self.held |= 56;
        Some(self.window)
    }

    /// Drops one code, or a prefix's worth, of what was peeked at.
    #[inline(always)]
    pub fn skip(&mut self, count: usize) {
        self.window <<= count;
        self.held -= count;
    }
}
