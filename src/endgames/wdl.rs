//! The result of perfect play.

use std::fmt;
use std::ops::Neg;

/// Win, draw or loss with perfect play, for the side to move. Better results are greater, and `as i32` gives
/// Syzygy's number.
///
/// ```
/// use chess::endgames::Wdl;
///
/// assert!(Wdl::CursedWin > Wdl::Draw);
/// assert_eq!((-Wdl::CursedWin).to_string(), "blessed loss");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(i8)]
pub enum Wdl {
    /// The other side can force mate.
    Loss = -2,
    /// The other side could force mate, but the fifty-move rule makes it a draw.
    BlessedLoss,
    /// Neither side can force mate.
    Draw,
    /// The mover could force mate, but the fifty-move rule makes it a draw.
    CursedWin,
    /// The mover can force mate.
    Win,
}

impl Wdl {
    pub(super) const ALL: [Self; 5] = [Self::Loss, Self::BlessedLoss, Self::Draw, Self::CursedWin, Self::Win];

    /// Its place in [`Self::ALL`].
    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        (self as i8 + 2) as usize
    }
}

/// The same result for the other side.
impl Neg for Wdl {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::ALL[4 - self.index()]
    }
}

impl fmt::Display for Wdl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["loss", "blessed loss", "draw", "cursed win", "win"][self.index()])
    }
}
