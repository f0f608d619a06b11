//! Whether a side could still mate, which decides a fallen flag, a resignation and a dead position.
//!
//! The ideas are from Miguel Ambrona's "A Practical Algorithm for Chess Unwinnability" (FUN 2022) and his `chasolver`.
//!
//! | Module | Proves that a side cannot mate because |
//! | --- | --- |
//! | `material` | it has too little |
//! | `ranges`, `king_range`, `mating_net` | no mate can be built on the squares that the pieces can ever reach |
//! | `quick` | every short forced line comes to one of those, or ends the game |
//! | `search` | every line does |

mod freedom;
mod king_range;
mod material;
mod mating_net;
mod quick;
mod ranges;
mod search;
mod visited;

use super::{Position, Rules};
use crate::board::Side;
use crate::error::Result;

impl Position {
    /// Whether `side` may yet mate if the other side helps. `false` is certain, and `true` means no proof was found.
    ///
    /// It weighs the material and where each piece can ever go, and searches up to 100,000 positions. That takes
    /// microseconds as a rule, and a fraction of a second at worst. If there is no memory for the search, the answer is
    /// `true`. Sanki's rules judge by [material](Self::has_mating_material) alone.
    pub fn may_mate(&self, side: Side) -> bool {
        self.try_may_mate(side).unwrap_or(true)
    }

    /// As [`Self::may_mate`], but a lack of memory is an error, so that it never decides a game.
    pub(crate) fn try_may_mate(&self, side: Side) -> Result<bool> {
        if self.rules == Rules::Sanki {
            return Ok(self.has_mating_material(side));
        }
        Ok(!quick::cannot_mate(self, side) && !search::cannot_mate(self, side)?)
    }

    /// Whether it is certain that neither side [may mate](Self::may_mate). In Sanki, whether the material is
    /// insufficient.
    ///
    /// ```
    /// let locked: chess::Position = "8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w".parse()?;
    /// assert!(locked.is_dead() && !locked.is_insufficient_material());
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn is_dead(&self) -> bool {
        if self.rules == Rules::Sanki {
            return self.is_insufficient_material();
        }
        !self.may_mate(Side::White) && !self.may_mate(Side::Black)
    }

    /// Whether a chess position [is dead](Self::is_dead) by a proof that is cheap enough to try after every move.
    pub(crate) fn is_plainly_dead(&self) -> bool {
        Side::ALL.into_iter().all(|side| quick::cannot_mate(self, side))
    }
}
