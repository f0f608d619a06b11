//! The motifs by name, and sets of them.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use crate::error::{Error, ErrorKind, quoted};

/// A tactical idea. Its number is its bit in [`Motifs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Motif {
    /// The actor attacks the target and the second piece at once.
    Fork,
    /// The target cannot leave the actor's line, because the second piece stands behind it.
    Pin,
    /// The target must leave the actor's line, and the second piece, behind it, is taken.
    Skewer,
    /// The second piece moves out of the actor's line to the target.
    DiscoveredAttack,
    /// The actor and the second piece both check the target.
    DoubleCheck,
    /// The actor takes the target, an undefended piece and no pawn, with the line's first move.
    HangingPiece,
    /// The actor attacks the target, which has no safe square.
    TrappedPiece,
    /// The actor draws the target away from what it defends: the second piece, or an empty square.
    Deflection,
    /// The actor is given up to draw the target to its square, where it is attacked.
    Attraction,
    /// The actor is given up to the target for less than it is worth.
    Sacrifice,
    /// The actor mates the target along its first rank, behind its own pieces.
    BackRankMate,
    /// The actor mates the target by a leap, when its own pieces fill every square around it.
    SmotheredMate,
    /// A pawn promotes. The actor is the new piece.
    Promotion,
    /// The actor takes the target, which defended the second piece.
    CapturingDefender,
}

impl Motif {
    pub(crate) const ALL: [Self; 14] = [
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::DoubleCheck,
        Self::HangingPiece,
        Self::TrappedPiece,
        Self::Deflection,
        Self::Attraction,
        Self::Sacrifice,
        Self::BackRankMate,
        Self::SmotheredMate,
        Self::Promotion,
        Self::CapturingDefender,
    ];

    /// A word such as `back_rank_mate`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::Fork => c"fork",
            Self::Pin => c"pin",
            Self::Skewer => c"skewer",
            Self::DiscoveredAttack => c"discovered_attack",
            Self::DoubleCheck => c"double_check",
            Self::HangingPiece => c"hanging_piece",
            Self::TrappedPiece => c"trapped_piece",
            Self::Deflection => c"deflection",
            Self::Attraction => c"attraction",
            Self::Sacrifice => c"sacrifice",
            Self::BackRankMate => c"back_rank_mate",
            Self::SmotheredMate => c"smothered_mate",
            Self::Promotion => c"promotion",
            Self::CapturingDefender => c"capturing_defender",
        }
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Motif {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|motif| motif.name() == text);
        found.ok_or_else(|| Error::new(ErrorKind::InvalidArgument, format!("{} is not a motif", quoted(text))))
    }
}

/// A set of motifs. It prints as their names, with spaces between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Motifs(pub(crate) u64);

impl Motifs {
    /// Whether `motif` is in the set.
    pub fn contains(self, motif: Motif) -> bool {
        self.0 >> motif as u32 & 1 != 0
    }

    /// The motifs, in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Motif> {
        Motif::ALL.into_iter().filter(move |&motif| self.contains(motif))
    }
}

impl FromIterator<Motif> for Motifs {
    fn from_iter<I: IntoIterator<Item = Motif>>(motifs: I) -> Self {
        Self(motifs.into_iter().fold(0, |bits, motif| bits | 1 << motif as u32))
    }
}

impl fmt::Display for Motifs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Motif::name).collect::<Vec<_>>().join(" "))
    }
}
