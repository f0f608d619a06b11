//! Moves as values.

use super::{PieceKind, Square};

/// A move: a plain value that needs no position to be compared or printed as UCI.
///
/// Castling is the royal's two-square move, or king takes rook in Chess960. En passant is the capturer's own move.
/// A drop has its square as both `from` and `to`.
///
/// ```
/// use chess::{Move, PieceKind, Square};
///
/// assert_eq!("e2e4".parse::<Move>()?, Move::new(Square::E2, Square::E4));
/// let promotion = Move::promoting(Square::A7, Square::A8, PieceKind::Queen);
/// assert_eq!((promotion.to(), promotion.promotion()), (Square::A8, Some(PieceKind::Queen)));
/// assert_eq!(promotion.to_string(), "a7a8q");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move(u32);

impl Move {
    /// No move, or the null move of an analysis: `0000` in UCI. It is never legal.
    pub const NONE: Self = Self(0);

    /// A move on the board, with no promotion.
    #[inline(always)]
    pub const fn new(from: Square, to: Square) -> Self {
        Self(from.index() as u32 | (to.index() as u32) << 8)
    }

    /// A foot soldier's move to the last rank, where it becomes a `kind`.
    #[inline(always)]
    pub const fn promoting(from: Square, to: Square, kind: PieceKind) -> Self {
        Self(Self::new(from, to).0 | (kind as u32) << 16)
    }

    /// A drop from the hand.
    #[inline(always)]
    pub const fn dropping(kind: PieceKind, to: Square) -> Self {
        Self(Self::new(to, to).0 | (kind as u32) << 24)
    }

    /// The square that the piece leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0)
    }

    /// The square that the piece goes to.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping(self.0 >> 8)
    }

    /// What the piece becomes, if it promotes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<PieceKind> {
        PieceKind::from_code((self.0 >> 16) as u8)
    }

    /// What is dropped, if this is a drop.
    #[inline(always)]
    pub const fn dropped(self) -> Option<PieceKind> {
        PieceKind::from_code((self.0 >> 24) as u8)
    }

    /// From, to, promotion and drop: the bytes of `ChessMove`.
    #[inline(always)]
    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    #[inline(always)]
    pub(crate) const fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    /// The move in 16 bits. A drop is told from a promotion by its equal squares.
    #[inline(always)]
    pub(crate) const fn pack(self) -> u16 {
        let [from, to, promotion, drop] = self.to_bytes();
        from as u16 | (to as u16) << 6 | ((promotion | drop) as u16) << 12
    }

    #[inline(always)]
    pub(crate) const fn unpack(packed: u16) -> Self {
        let (from, to, kind) = (packed as u32 & 63, packed as u32 >> 6 & 63, packed as u32 >> 12);
        Self(from | to << 8 | kind << if from == to { 24 } else { 16 })
    }
}

/// Moves that differ only in where they go: each is `base + to * stride`, as a [`Move`]'s bits.
#[derive(Clone, Copy)]
pub(crate) struct MoveFamily {
    pub base: u32,
    pub stride: u32,
}

impl MoveFamily {
    #[inline(always)]
    pub const fn from_square(from: Square) -> Self {
        Self { base: from.index() as u32, stride: 0x100 }
    }

    /// Moves that add `offset` to the number of the square they leave.
    #[inline(always)]
    pub const fn stepping(offset: i32) -> Self {
        Self { base: -offset as u32, stride: 0x101 }
    }

    #[inline(always)]
    pub const fn dropping(kind: PieceKind) -> Self {
        Self { base: (kind as u32) << 24, stride: 0x101 }
    }

    #[inline(always)]
    pub const fn member(self, to: u32) -> Move {
        Move(self.base.wrapping_add(to * self.stride))
    }
}
