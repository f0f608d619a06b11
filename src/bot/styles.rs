//! Named sets of weights.

use std::str::FromStr;

use crate::error::{Error, ErrorKind};
use crate::eval::Weights;

/// A way of playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// The default weights, and the strongest.
    #[default]
    Balanced,
    /// Gives material for an attack on the king, and avoids draws.
    Attacking,
    /// Keeps its pawns in order, and is content with a draw.
    Solid,
    /// Takes what is offered, whatever it costs in position.
    Materialist,
    /// Gives material for free and well-placed pieces.
    Active,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Balanced, Self::Attacking, Self::Solid, Self::Materialist, Self::Active];

    /// Its name in lower case, which `parse` reads.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
        match self {
            Self::Balanced => c"balanced",
            Self::Attacking => c"attacking",
            Self::Solid => c"solid",
            Self::Materialist => c"materialist",
            Self::Active => c"active",
        }
    }

    /// What it values.
    pub fn weights(self) -> Weights {
        let plain = Weights::default();
        match self {
            Self::Balanced => plain,
            Self::Attacking => Weights { material: 80, royal_safety: 260, contempt: 50, ..plain },
            Self::Solid => Weights { structure: 260, contempt: -30, ..plain },
            Self::Materialist => Weights { material: 190, hand: 190, placement: 70, mobility: 70, ..plain },
            Self::Active => Weights { material: 80, placement: 130, mobility: 240, contempt: 20, ..plain },
        }
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|style| style.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|style| style.name()).collect();
            Error::new(ErrorKind::InvalidArgument, format!("the styles are {}", names.join(", ")))
        })
    }
}
