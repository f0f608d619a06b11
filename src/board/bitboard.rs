use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Side, Square};

/// A set of squares: bit 0 is a1 and bit 63 is h8. It iterates in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const FULL: Self = Self(!0);
    pub(crate) const DARK: Self = Self(0xAA55_AA55_AA55_AA55);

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

    #[inline(always)]
    pub(crate) const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub(crate) const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub(crate) const fn first(self) -> Option<Square> {
        if self.any() { Some(Square::wrapping(self.0.trailing_zeros())) } else { None }
    }

    pub(crate) const fn last(self) -> Option<Square> {
        if self.any() { Some(Square::wrapping(self.0.ilog2())) } else { None }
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

    #[inline(always)]
    pub(crate) const fn beside(self) -> Self {
        Self(self.east().0 | self.west().0)
    }

    /// Every file that the set touches, whole.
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

impl Not for Bitboard {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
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
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;
    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bit())
    }
}
