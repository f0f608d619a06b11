//! How often each move was played in each position, in 16 bytes for each and no large block.

use crate::error::Result;
use crate::memory::reserved;

/// Tallies are shared out by the top bits of their keys, so that each shelf is quick to sort and to search.
const SHELF_BITS: u32 = 12;

/// How a game went for the side that made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Win,
    Draw,
    Loss,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub key: u64,
    pub mv: u16,
    pub fate: Fate,
    /// Whether the key and the move are Polyglot's, which they are unless an army is ōgi or xiongqi.
    pub is_polyglot: bool,
    pub games: u32,
}

impl Tally {
    pub fn place(&self) -> (u64, u16) {
        (self.key, self.mv)
    }
}

/// A shelf is in no order, and may have several tallies of the same thing. They are summed whenever it fills up.
#[derive(Clone, Default)]
pub(super) struct Tallies {
    shelves: Vec<Vec<Tally>>,
}

impl Tallies {
    /// Adds all of them, which are sorted by key, or none.
    pub fn add(&mut self, tallies: &[Tally]) -> Result<()> {
        if self.shelves.is_empty() {
            self.shelves = reserved(1 << SHELF_BITS)?;
            self.shelves.resize(1 << SHELF_BITS, Vec::new());
        }
        for group in tallies.chunk_by(|one, other| shelf_of(one.key) == shelf_of(other.key)) {
            let shelf = &mut self.shelves[shelf_of(group[0].key)];
            if shelf.len() + group.len() > shelf.capacity() {
                sum_up(shelf);
                shelf.try_reserve_exact(shelf.len() / 2 + group.len() + 8)?;
            }
        }
        tallies.iter().for_each(|&tally| self.shelves[shelf_of(tally.key)].push(tally));
        Ok(())
    }

    pub fn with_key(&self, key: u64) -> impl Iterator<Item = &Tally> {
        self.shelves.get(shelf_of(key)).into_iter().flatten().filter(move |tally| tally.key == key)
    }

    /// Visits the tallies of each position, in the order of the keys and then of the moves.
    pub fn for_each_position(&self, mut visit: impl FnMut(&[Tally]) -> Result<()>) -> Result<()> {
        let mut sorted = reserved(self.shelves.iter().map(Vec::len).max().unwrap_or(0))?;
        for shelf in &self.shelves {
            sorted.clone_from(shelf);
            sum_up(&mut sorted);
            sorted.chunk_by(|one, other| one.key == other.key).try_for_each(&mut visit)?;
        }
        Ok(())
    }
}

fn shelf_of(key: u64) -> usize {
    (key >> (u64::BITS - SHELF_BITS)) as usize
}

fn sum_up(shelf: &mut Vec<Tally>) {
    let identity = |tally: &Tally| u128::from(tally.key) << 32 | u128::from(tally.mv) << 8 | tally.fate as u128;
    shelf.sort_unstable_by_key(identity);
    shelf.dedup_by(|later, kept| {
        let is_same = identity(later) == identity(kept);
        if is_same {
            kept.games = kept.games.saturating_add(later.games);
        }
        is_same
    });
}
