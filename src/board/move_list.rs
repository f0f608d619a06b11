//! Lists of moves that need no allocation.

use std::fmt;
use std::iter::FusedIterator;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut, Range};

use super::Move;

/// No position has more legal moves, whatever its material.
///
/// `n` pieces have at most `27 n` moves, and the other `64 - n` squares are reached by at most 16 each, and by 5
/// drops: 840 at most. Promotion choices add 66. What is left over is room for the kernels to write past the end.
pub const MAX_MOVES: usize = 1024;

/// A kernel may write this many slots past the moves that it adds.
const SPARE_SLOTS: usize = 16;

/// The moves of one position, on the stack. It dereferences to a slice.
///
/// ```
/// use chess::{Position, Square};
///
/// let position = Position::start();
/// for mv in position.legal_moves() {
///     assert_eq!(position.play(mv)?.legal_moves().len(), 20);
/// }
///
/// let mut moves = position.legal_moves();
/// moves.retain(|mv| mv.from() == Square::G1);
/// moves.sort_by_key(|mv| mv.to());
/// assert_eq!(format!("{moves:?}"), "[g1f3, g1h3]");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    // Left uninitialised: clearing 4 KB would cost more than generating the moves.
    slots: MoveSlots,
}

impl MoveList {
    /// Keeps the moves for which `keep` is true, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(&Move) -> bool) {
        let mut kept = 0;
        for index in 0..self.len {
            if keep(&self[index]) {
                self.swap(kept, index);
                kept += 1;
            }
        }
        self.len = kept;
    }

    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self { len: 0, slots: [MaybeUninit::uninit(); MAX_MOVES] }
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

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        // SAFETY: as in `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len) }
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves {
    list: MoveList,
    left: Range<usize>,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.left.next().map(|index| self.list[index])
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl DoubleEndedIterator for Moves {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Move> {
        self.left.next_back().map(|index| self.list[index])
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline(always)]
    fn into_iter(self) -> Moves {
        Moves { left: 0..self.len, list: self }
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
