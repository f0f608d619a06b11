use std::fmt;
use std::str::FromStr;

use super::{Bitboard, Side};
use crate::error::{Error, ErrorKind, quoted};

/// One of the 64 squares: a1 is 0, h1 is 7 and h8 is 63.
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
    pub(crate) const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    #[inline(always)]
    pub(crate) const fn offset(self, by: i32) -> Self {
        Self::wrapping((self.0 as i32 + by) as u32)
    }

    /// The square as `side` sees it: Black's ranks are mirrored.
    #[inline(always)]
    pub(crate) const fn relative_to(self, side: Side) -> Self {
        Self(self.0 ^ (side as u8 * 56))
    }

    /// The number of king steps between two squares.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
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
        match text.trim().as_bytes() {
            &[file, rank] => Self::from_ascii(file.to_ascii_lowercase(), rank),
            _ => None,
        }
        .ok_or_else(|| {
            Error::new(ErrorKind::InvalidArgument, format!("{} is not a square from a1 to h8", quoted(text)))
        })
    }
}
