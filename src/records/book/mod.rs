//! Polyglot opening books.

mod builder;
mod entry;
mod key;
mod randoms;
mod tallies;

use std::sync::Arc;

use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::memory::reserved;
use crate::rules::Position;
use crate::sort::heapsort_by;
pub use builder::{BookBuilder, BookOptions, MoveCounts, Weighting};
pub use entry::BookEntry;
use entry::{Record, decode, holds_move, key_of};

/// A Polyglot opening book, held in memory. A [`BookBuilder`] makes one from games.
///
/// ```
/// use chess::{Book, Position};
///
/// // What a `.bin` file of one entry holds: the start position's key, e2-e4, and a weight of 5.
/// let book = Book::from_bytes(&0x463b96181691fc9c_031c_0005_00000000_u128.to_be_bytes())?;
/// assert_eq!(book.entries(&Position::start())[0].weight, 5);
/// assert_eq!(book.pick(&Position::start(), 7), Some("e2e4".parse()?));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    /// Sorted by key. Clones share them.
    records: Arc<Vec<Record>>,
}

impl Book {
    /// Copies a book from the bytes of a `.bin` file. It fails unless they are whole entries, sorted by key.
    ///
    /// Up to a third of the entries may be out of order, if nearly all hold moves that a piece could make.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let fault = |index: usize, cause: String| {
            let message = format!("this is not a Polyglot book, or it is damaged: {cause}");
            Err(Error::new(ErrorKind::BookFormat, message).at(index * size_of::<Record>()))
        };
        let (stored, rest) = bytes.as_chunks();
        if !rest.is_empty() {
            return fault(stored.len(), format!("its {} bytes are not a whole number of 16-byte entries", bytes.len()));
        }
        let mut records = reserved(stored.len())?;
        let mut disordered = (1..stored.len()).filter(|&index| key_of(&stored[index - 1]) > key_of(&stored[index]));
        match disordered.next() {
            None => records.extend_from_slice(stored),
            Some(first) if 3 * (1 + disordered.count()) > stored.len() || !Self::resembles(bytes) => {
                return fault(first, format!("entry {} is out of order", first + 1));
            }
            Some(_) => {
                // A position's entries keep their order. A stable sort would abort if it had no memory.
                let mut order = reserved(stored.len())?;
                order.extend(stored.iter().map(key_of).zip(0usize..));
                heapsort_by(&mut order, Ord::cmp);
                records.extend(order.iter().map(|&(_, index)| stored[index]));
            }
        }
        Ok(Self { records: Arc::new(records) })
    }

    /// Whether nine in ten of the entries that these bytes would be hold a move. Text and other files have few such.
    #[doc(hidden)]
    pub fn resembles(bytes: &[u8]) -> bool {
        // Entries with the key 0 are a header, which holds text.
        let entries = bytes.as_chunks().0.iter().filter(|record| key_of(record) != 0);
        let count = entries.clone().count();
        count > 0 && entries.filter(|record| !holds_move(record)).count() <= count / 10
    }

    /// The book's moves for a position, in the book's order.
    ///
    /// Illegal moves are left out, and a move that is stored twice is listed once with the sum of its weights. A
    /// position with an ōgi or xiongqi army has none.
    pub fn entries(&self, position: &Position) -> Vec<BookEntry> {
        let mut entries: Vec<BookEntry> = Vec::new();
        let Ok(key) = position.polyglot_key() else { return entries };
        let first = self.records.partition_point(|record| key_of(record) < key);
        let records = self.records[first..].iter().take_while(|record| key_of(record) == key);
        for entry in records.filter_map(|record| decode(record, position)) {
            match entries.iter_mut().find(|listed| listed.mv == entry.mv) {
                Some(listed) => listed.weight = listed.weight.saturating_add(entry.weight),
                None => entries.push(entry),
            }
        }
        entries
    }

    /// One of the entries, each as likely as its share of the weights, or `None` if no entry has any weight.
    ///
    /// The pick depends only on the book, the position and the seed. One seed serves for a whole game.
    pub fn pick(&self, position: &Position, seed: u64) -> Option<Move> {
        self.pick_among(position, seed, &|_| true)
    }

    pub(crate) fn pick_among(&self, position: &Position, seed: u64, is_allowed: &dyn Fn(Move) -> bool) -> Option<Move> {
        let mut entries = self.entries(position);
        entries.retain(|entry| is_allowed(entry.mv));
        let total = entries.iter().map(|entry| u64::from(entry.weight)).sum();
        let ticket = scramble(scramble(seed) ^ position.polyglot_key().ok()?).checked_rem(total)?;
        let mut reached = 0;
        let holds_ticket = |entry: &&BookEntry| {
            reached += u64::from(entry.weight);
            ticket < reached
        };
        entries.iter().find(holds_ticket).map(|entry| entry.mv)
    }
}

/// One step of SplitMix64, so that neighbouring seeds give unrelated picks.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
