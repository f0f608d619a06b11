use std::fmt;
use std::mem::MaybeUninit;
use std::ops::Deref;

use super::Move;

/// No position has more legal moves, whatever its material.
///
/// `n` pieces have at most `27 n` moves, and the other `64 - n` squares are reached by at most 16 each, and by 5
/// drops: 840 at most. Promotion choices add 66. What is left over is room for the kernels to write past the end.
pub const MAX_MOVES: usize = 1024;

/// A kernel may write this many slots past the moves that it adds.
const SPARE_SLOTS: usize = 16;

/// The moves of one position, on the stack. It dereferences to a slice.
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    // Left uninitialised: clearing 4 KB would cost more than generating the moves.
    slots: MoveSlots,
}

impl MoveList {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self { len: 0, slots: [MaybeUninit::uninit(); MAX_MOVES] }
    }

    /// Replaces the list by the moves that `fill` writes.
    #[inline(always)]
    pub(crate) fn refill(&mut self, fill: impl FnOnce(&mut MoveWriter<'_>)) {
        self.len = MoveWriter::fill(&mut self.slots, fill);
    }

    /// Replaces the list by the first so many slots.
    ///
    /// # Safety
    /// `write` has initialised as many slots as it returns.
    #[inline(always)]
    pub(crate) unsafe fn overwrite(&mut self, write: impl FnOnce(&mut MoveSlots) -> usize) {
        self.len = write(&mut self.slots);
    }
}

/// Room for the moves of any position.
pub(crate) type MoveSlots = [MaybeUninit<Move>; MAX_MOVES];

/// Appends to a list. It holds the length apart from the slots, so that the length stays in a register.
pub(crate) struct MoveWriter<'a> {
    len: usize,
    slots: &'a mut MoveSlots,
}

impl MoveWriter<'_> {
    /// Writes moves from the first slot on, and gives their number.
    #[inline(always)]
    pub fn fill(slots: &mut MoveSlots, write: impl FnOnce(&mut MoveWriter<'_>)) -> usize {
        let mut writer = MoveWriter { len: 0, slots };
        write(&mut writer);
        writer.len
    }

    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        self.push_first([mv], 1);
    }

    /// Appends the first `count` of `moves`. Storing them all avoids a branch on the count.
    #[inline(always)]
    pub fn push_first<const N: usize>(&mut self, moves: [Move; N], count: usize) {
        const { assert!(N <= SPARE_SLOTS) };
        assert!(self.len <= MAX_MOVES - SPARE_SLOTS);
        self.slots[self.len..self.len + N].copy_from_slice(&moves.map(MaybeUninit::new));
        self.len += count.min(N);
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        // SAFETY: a writer starts at slot 0, and raises the length only over slots that it has just written.
        unsafe { std::slice::from_raw_parts(self.slots.as_ptr().cast(), self.len) }
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
