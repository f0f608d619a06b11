//! Squares, their names and their geometry.

use std::fmt;
use std::str::FromStr;

use super::Side;
use crate::error::{Error, is_not};

/// One of the 64 squares: a1 is 0, h1 is 7 and h8 is 63.
///
/// ```
/// use chess::Square;
///
/// assert_eq!("e4".parse::<Square>()?, Square::E4);
/// assert_eq!((Square::E4.file(), Square::E4.rank(), Square::E4.index()), (4, 3, 28));
/// assert_eq!(Square::G1.offset_by(-1, 2), Some(Square::F3));
/// assert_eq!(Square::H8.to_string(), "h8");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it is below 64.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square on this file and rank, both from 0 to 7.
    pub const fn from_file_rank(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self::at(file, rank)) } else { None }
    }

    /// All squares, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..64).map(Self)
    }

    /// The square's number.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The mask spares every table lookup its bounds check.
        self.0 as usize & 63
    }

    /// 0 for the a-file, up to 7.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// 0 for the first rank, up to 7.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// The square that is so many files towards h and ranks towards 8, if it is on the board.
    pub const fn offset_by(self, files: i8, ranks: i8) -> Option<Self> {
        Self::from_file_rank(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    /// The square as `side` sees it: Black's ranks are mirrored.
    #[inline(always)]
    pub const fn relative_to(self, side: Side) -> Self {
        Self(self.0 ^ (side as u8 * 56))
    }

    /// The number of king steps between two squares.
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    #[inline(always)]
    pub(crate) const fn wrapping(index: u32) -> Self {
        Self(index as u8 & 63)
    }

    #[inline(always)]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self::wrapping((rank * 8 + file) as u32)
    }

    /// Reads a file letter and a rank digit.
    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        Self::from_file_rank(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    #[inline(always)]
    pub(crate) const fn offset(self, by: i32) -> Self {
        Self::wrapping((self.0 as i32 + by) as u32)
    }
}

macro_rules! named_squares {
    ($($name:ident)*) => {
        impl Square {
            $(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Self = {
                    let name = stringify!($name).as_bytes();
                    Self::at(name[0] - b'A', name[1] - b'1')
                };
            )*
        }
    };
}

named_squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.file(), b'1' + self.rank()];
        f.pad(str::from_utf8(&name).unwrap_or_default())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let square = match *text.trim().as_bytes() {
            [file, rank] => Self::from_ascii(file.to_ascii_lowercase(), rank),
            _ => None,
        };
        square.ok_or_else(|| is_not(text, "a square from a1 to h8"))
    }
}
