//! The three armies, and the places that their pieces fill.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, is_not};

/// The set of pieces that a side plays with.
///
/// ```
/// use chess::{Army, PieceKind};
///
/// let army: Army = "xiongqi".parse()?;
/// assert!(army.has(PieceKind::Empress) && !army.has(PieceKind::Queen));
/// assert_eq!(PieceKind::Rook.name(army), "chariot");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Army {
    /// Pawns, a queen and a king.
    Chess,
    /// Fu, a princess and a king. It drops what it captures.
    Ogi,
    /// Soldiers, an empress and a general.
    Xiongqi,
}

impl Army {
    /// Chess, ōgi, xiongqi.
    pub const ALL: [Self; 3] = [Self::Chess, Self::Ogi, Self::Xiongqi];

    /// `chess`, `ogi` or `xiongqi`.
    pub const fn name(self) -> &'static str {
        ["chess", "ogi", "xiongqi"][self as usize]
    }
}

impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Army::name), in either case.
impl FromStr for Army {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_lowercase().replace('ō', "o");
        Self::ALL.into_iter().find(|army| army.name() == name).ok_or_else(|| is_not(text, "chess, ogi or xiongqi"))
    }
}

/// A piece type, whatever its army calls it. With the army it gives the [`PieceKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Role {
    /// Pawn, fu or soldier.
    Foot,
    Knight,
    Bishop,
    Rook,
    /// Queen, princess or empress.
    Chief,
    /// King or general.
    Royal,
    Tokin,
}

#[allow(missing_docs)]
impl Role {
    pub const COUNT: usize = 7;
    pub const ALL: [Self; Self::COUNT] =
        [Self::Foot, Self::Knight, Self::Bishop, Self::Rook, Self::Chief, Self::Royal, Self::Tokin];
    /// The roles that a hand or a tray can hold.
    pub const HELD: [Self; 5] = [Self::Foot, Self::Knight, Self::Bishop, Self::Rook, Self::Chief];
}
