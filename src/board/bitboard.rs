//! Sets of squares.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use super::table::table;
use super::{Side, Square};

/// A set of squares: bit 0 is a1 and bit 63 is h8. It iterates in that order.
///
/// `&`, `|`, `^`, `-` and `!` are the operations on sets. It is displayed as a grid, with a1 at the lower left.
///
/// ```
/// use chess::{Bitboard, Position, Side, Square};
///
/// let white = Position::start().occupied_by(Side::White);
/// let on_the_e_file = white & Bitboard::FILES[4];
/// assert_eq!(Vec::from_iter(on_the_e_file), [Square::E1, Square::E2]);
/// assert_eq!((white - Bitboard::RANKS[0]).offset_by(0, 2), Bitboard::RANKS[3]);
/// assert!(Bitboard::DARK.contains(Square::A1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// All 64 squares.
    pub const FULL: Self = Self(!0);
    /// The dark squares. `!Bitboard::DARK` is the light ones.
    pub const DARK: Self = Self(0xAA55_AA55_AA55_AA55);
    pub(crate) const EDGE: Self = Self(0xFF81_8181_8181_81FF);
    /// The files from a to h, in the order of [`Square::file`].
    pub const FILES: [Self; 8] = table!(8, Self::EMPTY, |file| Self::file(file as u8));
    /// The ranks from 1 to 8, in the order of [`Square::rank`].
    pub const RANKS: [Self; 8] = table!(8, Self::EMPTY, |rank| Self::rank(rank as u8));

    /// Whether the set has no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of squares in the set.
    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `square` is in the set.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// The square with the lowest number.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.any() { Some(Square::wrapping(self.0.trailing_zeros())) } else { None }
    }

    /// The square with the highest number.
    #[inline]
    pub const fn last(self) -> Option<Square> {
        if self.any() { Some(Square::wrapping(self.0.ilog2())) } else { None }
    }

    /// The squares, from a1 to h8.
    #[inline(always)]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }

    /// Moves every square so many files towards h and ranks towards 8. Those that leave the board are dropped.
    #[inline]
    pub const fn offset_by(self, files: i8, ranks: i8) -> Self {
        let (across, along) = (files.unsigned_abs(), ranks.unsigned_abs());
        if across > 7 || along > 7 {
            return Self::EMPTY;
        }
        let files_kept: u8 = if files > 0 { 0xFF >> across } else { 0xFF << across };
        let ranks_kept: u64 = if ranks > 0 { !0 >> (8 * along) } else { !0 << (8 * along) };
        let kept = self.0 & ranks_kept & (files_kept as u64 * Self::file(0).0);
        Self(kept).shifted(ranks as i32 * 8 + files as i32)
    }

    #[inline(always)]
    pub(crate) const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << file)
    }

    #[inline(always)]
    pub(crate) const fn rank(rank: u8) -> Self {
        Self(0xFF << (rank * 8))
    }

    /// A rank counted from `side`'s own edge, which is 0.
    #[inline(always)]
    pub(crate) const fn own_rank(side: Side, rank: u8) -> Self {
        Self::rank(rank ^ (side as u8 * 7))
    }

    /// The four ranks across the river from `side`.
    #[inline(always)]
    pub(crate) const fn far_half(side: Side) -> Self {
        Self(0xFFFF_FFFF_0000_0000 >> (side as u8 * 32))
    }

    #[inline(always)]
    pub(crate) const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether the set has more than one square.
    #[inline(always)]
    pub(crate) const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The set itself if `condition` holds, or else the empty set.
    #[inline(always)]
    pub(crate) const fn when(self, condition: bool) -> Self {
        Self(self.0 & (condition as u64).wrapping_neg())
    }

    /// Adds `offset` to every square's number. The caller keeps squares from leaving the board.
    #[inline(always)]
    pub(crate) const fn shifted(self, offset: i32) -> Self {
        Self(self.0.rotate_left(offset as u32))
    }

    #[inline(always)]
    pub(crate) const fn east(self) -> Self {
        Self(self.0 << 1 & !Self::file(0).0)
    }

    #[inline(always)]
    pub(crate) const fn west(self) -> Self {
        Self(self.0 >> 1 & !Self::file(7).0)
    }

    /// The squares to the left and right of the set's.
    #[inline(always)]
    pub(crate) const fn beside(self) -> Self {
        Self(self.east().0 | self.west().0)
    }

    /// The file fill: all the squares of every file that the set touches.
    #[inline(always)]
    pub(crate) const fn files(self) -> Self {
        let mut folded = self.0 | self.0 >> 32;
        folded |= folded >> 16;
        folded |= folded >> 8;
        Self((folded & 0xFF) * Self::file(0).0)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        impl $Op for Bitboard {
            type Output = Self;
            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Self(self.0.$op(other.0))
            }
        }
        impl $Assign for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}
set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Sub for Bitboard {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self & !other
    }
}

impl SubAssign for Bitboard {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Not for Bitboard {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Square {
    /// The set of this square alone.
    #[inline(always)]
    pub(crate) const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        square.bit()
    }
}

impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |file, rank| if self.contains(Square::at(file, rank)) { "x" } else { "." };
        let row = |rank| Vec::from_iter((0..8).map(|file| mark(file, rank))).join(" ");
        f.write_str(&Vec::from_iter((0..8).rev().map(row)).join("\n"))
    }
}

/// The squares of a [`Bitboard`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;
    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.len() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let square = self.0.last()?;
        self.0 -= square.bit();
        Some(square)
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;
    #[inline(always)]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bit())
    }
}
