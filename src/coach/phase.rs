//! The opening, the middlegame and the endgame.

use std::fmt;

use crate::board::Side;
use crate::rules::Position;

/// The opening lasts for at most this many moves, and until fewer than `OPENING_OFFICERS` are left.
const OPENING_MOVES: u32 = 10;
const OPENING_OFFICERS: u32 = 11;
/// The endgame has at most this many officers, on the board and in hand.
const ENDGAME_OFFICERS: u32 = 6;

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// The first ten moves, while at least 11 pieces other than kings and pawns are left.
    Opening,
    /// Neither the opening nor the endgame.
    Middlegame,
    /// At most six pieces other than kings and pawns are left, on the board and in hand.
    Endgame,
}

impl Phase {
    #[inline(never)]
    pub(super) fn of(position: &Position) -> Self {
        let in_hand = |side| position.droppable(side)[1..].iter().map(|&count| u32::from(count)).sum::<u32>();
        match Side::ALL.map(|side| position.officers_of(side).len() + in_hand(side)).iter().sum() {
            ..=ENDGAME_OFFICERS => Self::Endgame,
            OPENING_OFFICERS.. if position.fullmove_number() <= OPENING_MOVES => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["opening", "middlegame", "endgame"][*self as usize])
    }
}
