//! The transposition table. An entry is one atomic word, so threads share it with no lock and see no torn entry.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::is_decisive;
use crate::board::Move;
use crate::error::Result;
use crate::memory::{Zeroed, preload};
use crate::rules::high_product;

const BUCKET: usize = 4;
const BUCKET_BYTES: usize = BUCKET * size_of::<u64>();
const AGES: u64 = 8;
const TAG_SHIFT: u32 = 45;

/// What an entry's score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Nothing: the entry holds only a move.
    None,
    Lower,
    Upper,
    Exact,
}

impl Bound {
    pub fn of(score: i32, beta: i32, raised_alpha: bool) -> Self {
        match (score >= beta, raised_alpha) {
            (true, _) => Self::Lower,
            (_, true) => Self::Exact,
            _ => Self::Upper,
        }
    }

    /// Whether the true score is known to be on the same side of `threshold` as `score` is.
    pub fn settles(self, score: i32, threshold: i32) -> bool {
        let needed = if score >= threshold { Self::Lower } else { Self::Upper };
        self == Self::Exact || self == needed
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// It may belong to another position, so it need not be legal.
    pub mv: Move,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub tt_pv: bool,
}

impl Entry {
    pub const MISS: Self = Self { mv: Move::NONE, score: 0, depth: -1, bound: Bound::None, tt_pv: false };

    /// The entry's score if its bound shows it to be nearer the truth than the static evaluation, or else that
    /// evaluation.
    #[inline(always)]
    pub fn refine(&self, static_eval: i32) -> i32 {
        let refines = !is_decisive(self.score) & self.bound.settles(self.score, static_eval);
        select_unpredictable(refines, self.score, static_eval)
    }

    /// From the low bits up: move 16, score 16, depth 7, bound 2, principal 1, age 3, tag 19. No entry is all zeros.
    fn pack(self, key: u64, age: u64) -> u64 {
        u64::from(self.mv.pack())
            | u64::from(self.score as u16) << 16
            | (self.depth.min(126) as u64 + 1) << 32
            | (self.bound as u64) << 39
            | u64::from(self.tt_pv) << 41
            | age << 42
            | key << TAG_SHIFT
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        Self {
            mv: Move::unpack(word as u16),
            score: ((word >> 16) as i16).into(),
            depth: (word >> 32 & 127) as i32 - 1,
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][(word >> 39 & 3) as usize],
            tt_pv: word >> 41 & 1 != 0,
        }
    }

    /// Shifts a mate or tablebase score by `plies`. The table stores distances from the position, and the search counts
    /// them from the root.
    #[inline(always)]
    fn nearer_by(self, plies: i32) -> Self {
        Self {
            score: if is_decisive(self.score) { self.score + plies * self.score.signum() } else { self.score },
            ..self
        }
    }
}

#[derive(Default)]
pub(crate) struct TranspositionTable {
    buckets: Zeroed<[AtomicU64; BUCKET]>,
    age: u64,
}

impl TranspositionTable {
    /// A table of no size stores nothing.
    pub fn new(kilobytes: u32) -> Result<Self> {
        let buckets = (kilobytes as usize).saturating_mul(1024 / BUCKET_BYTES);
        Ok(Self { buckets: Zeroed::new(buckets)?, age: 0 })
    }

    pub fn clear(&mut self) {
        // Writing only the words that are in use leaves untouched pages unmapped.
        let words = self.buckets.as_flattened_mut().iter_mut().map(AtomicU64::get_mut);
        words.filter(|word| **word != 0).for_each(|word| *word = 0);
        self.age = 0;
    }

    /// Makes the entries of earlier searches the first to be replaced.
    pub fn new_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// Takes back [`Self::new_search`], for a search that could not begin.
    pub fn undo_new_search(&mut self) {
        self.age = (self.age + AGES - 1) % AGES;
    }

    /// How much of the table this search has filled, in thousandths, judged by a sample.
    pub fn hashfull(&self) -> u32 {
        let sample = self.buckets.as_flattened().iter().take(1000);
        let size = sample.len().max(1);
        let filled = sample.map(|word| word.load(Relaxed)).filter(|&word| word != 0 && self.searches_ago(word) == 0);
        (filled.count() * 1000 / size) as u32
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> Option<&[AtomicU64; BUCKET]> {
        let index = high_product(key, self.buckets.len() as u64) as usize;
        self.buckets.get(index)
    }

    #[inline(always)]
    fn searches_ago(&self, word: u64) -> i32 {
        (self.age.wrapping_sub(word >> 42) % AGES) as i32
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        if let Some(bucket) = self.bucket(key) {
            preload(bucket);
        }
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Entry {
        let Some(bucket) = self.bucket(key) else { return Entry::MISS };
        // A word of zeros unpacks as a miss.
        let words = bucket.iter().map(|slot| slot.load(Relaxed));
        let found = words.rfold(0, |found, word| select_unpredictable(is_tagged(word, key), word, found));
        Entry::unpack(found).nearer_by(-(ply as i32))
    }

    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let Some(bucket) = self.bucket(key) else { return };
        let words = [0, 1, 2, 3].map(|slot| bucket[slot].load(Relaxed));
        // Replacement scheme: the position's own entry if there is one, else an empty slot, else the shallowest and
        // oldest. The slot's number is in the low bits, so the least rank names its slot.
        let rank = |slot: usize| {
            let word = words[slot];
            let worth = select_unpredictable(word == 0, -100, Entry::unpack(word).depth - 4 * self.searches_ago(word));
            select_unpredictable(is_tagged(word, key), -200, worth) * BUCKET as i32 + slot as i32
        };
        let victim = rank(0).min(rank(1)).min(rank(2).min(rank(3))) as usize % BUCKET;
        if is_tagged(words[victim], key) {
            let old = Entry::unpack(words[victim]);
            let outweighs = entry.bound == Bound::Exact || entry.depth + 3 + 2 * i32::from(entry.tt_pv) >= old.depth;
            if !outweighs && self.searches_ago(words[victim]) == 0 {
                return;
            }
            entry.mv = select_unpredictable(entry.mv == Move::NONE, old.mv, entry.mv);
        }
        bucket[victim].store(entry.nearer_by(ply as i32).pack(key, self.age), Relaxed);
    }
}

#[inline(always)]
fn is_tagged(word: u64, key: u64) -> bool {
    (word ^ key << TAG_SHIFT) >> TAG_SHIFT == 0
}
