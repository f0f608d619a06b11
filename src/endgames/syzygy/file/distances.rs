//! How the values of one part of a DTZ table stand for distances.

use super::cursor::{Cursor, array_at};
use crate::endgames::Wdl;
use crate::endgames::syzygy::failure::Fault;

const BLACK_TO_MOVE: u8 = 1;
/// A value is a place in a list of distances, one list for each result.
const LISTED: u8 = 2;
/// Other distances are in whole moves.
const WINS_IN_PLIES: u8 = 4;
const LOSSES_IN_PLIES: u8 = 8;
/// The lists have two bytes for each distance.
const WIDE: u8 = 16;

const LIST_ORDER: [Wdl; 4] = [Wdl::Win, Wdl::Loss, Wdl::CursedWin, Wdl::BlessedLoss];

pub(super) struct Distances {
    flags: u8,
    /// Where each result's list starts in the file.
    lists: [usize; Wdl::ALL.len()],
}

impl Distances {
    pub fn new(flags: u8) -> Self {
        Self { flags, lists: Default::default() }
    }

    pub fn read_lists(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Fault> {
        if !self.has(LISTED) {
            return Ok(());
        }
        for wdl in LIST_ORDER {
            let length = if self.has(WIDE) {
                cursor.align(2)?;
                2 * u64::from(cursor.u16()?)
            } else {
                cursor.u8()?.into()
            };
            self.lists[wdl.index()] = cursor.section(length)?.start;
        }
        Ok(())
    }

    pub fn is_black_to_move(&self) -> bool {
        self.has(BLACK_TO_MOVE)
    }

    pub fn plies(&self, bytes: &[u8], value: u16, wdl: Wdl) -> Option<i32> {
        let list = self.lists[wdl.index()];
        let distance = match (self.has(LISTED), self.has(WIDE)) {
            (false, _) => value,
            (true, false) => (*bytes.get(list + usize::from(value))?).into(),
            (true, true) => u16::from_le_bytes(array_at(bytes, list + 2 * usize::from(value))?),
        };
        let is_in_plies = wdl == Wdl::Win && self.has(WINS_IN_PLIES) || wdl == Wdl::Loss && self.has(LOSSES_IN_PLIES);
        Some(i32::from(distance) * if is_in_plies { 1 } else { 2 })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}
