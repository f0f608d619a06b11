//! White and Black.

use std::fmt;
use std::ops::{Index, IndexMut, Not};
use std::str::FromStr;

use crate::error::{Error, is_not};

/// A player. Sanki calls them First and Second.
///
/// ```
/// use chess::Side;
///
/// let mut seconds = [300, 300];
/// seconds[!Side::White] -= 12;
/// assert_eq!(seconds[Side::Black], 288);
/// assert_eq!("w".parse::<Side>()?.to_string(), "White");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Side {
    /// Starts on ranks 1 and 2, and moves first.
    White,
    /// Starts on ranks 7 and 8.
    Black,
}

impl Side {
    /// White, then Black.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// What a step forward adds to a square's number.
    #[inline(always)]
    pub(crate) const fn forward(self) -> i32 {
        8 - 16 * self as i32
    }

    /// An upper-case letter as this side writes it.
    pub(crate) const fn cased(self, letter: char) -> char {
        match self {
            Self::White => letter,
            Self::Black => letter.to_ascii_lowercase(),
        }
    }

    /// The side that writes in this letter's case.
    pub(crate) const fn of_letter(letter: char) -> Self {
        if letter.is_ascii_lowercase() { Self::Black } else { Self::White }
    }
}

impl Not for Side {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        // SAFETY: the sides are 0 and 1. From a `match`, the compiler would make a branch wherever this is an index.
        unsafe { std::mem::transmute(self as u8 ^ 1) }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;
    #[inline(always)]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["White", "Black"][*self])
    }
}

/// Reads `white`, `black`, `w` or `b`, in either case.
impl FromStr for Side {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "white" | "w" => Ok(Self::White),
            "black" | "b" => Ok(Self::Black),
            _ => Err(is_not(text, "white or black")),
        }
    }
}
