use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// A player. Sanki calls them First and Second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        (letter as u8 | (self as u8 * 32)) as char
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
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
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
        f.write_str(["White", "Black"][*self])
    }
}

/// The set of pieces that a side plays with.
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

    /// What this army's foot soldier may promote to, the strongest first.
    #[inline(always)]
    pub const fn promotions(self) -> &'static [PieceKind] {
        use PieceKind::*;
        match self {
            Self::Chess => &[Queen, Rook, Bishop, Knight],
            Self::Ogi => &[Tokin],
            Self::Xiongqi => &[Empress, Rook, Bishop, Knight],
        }
    }

    /// Whether this army has such a piece.
    pub fn has(self, kind: PieceKind) -> bool {
        self.kind(kind.role()) == kind && (kind != PieceKind::Tokin || self == Self::Ogi)
    }

    #[inline(always)]
    pub(crate) const fn kind(self, role: Role) -> PieceKind {
        use PieceKind::*;
        const KINDS: [[PieceKind; Role::COUNT]; 3] = [
            [Pawn, Knight, Bishop, Rook, Queen, King, Tokin],
            [Fu, Knight, Bishop, Rook, Princess, King, Tokin],
            [Soldier, Knight, Bishop, Rook, Empress, General, Tokin],
        ];
        KINDS[self as usize][role as usize]
    }
}

/// A piece's place in its army. With the army it gives the [`PieceKind`].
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

/// What a piece is, whoever owns it. Xiongqi's chariot is a `Rook` and its bear is a `Bishop`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum PieceKind {
    /// Chess's foot soldier.
    Pawn = 1,
    /// In every army.
    Knight,
    /// In every army.
    Bishop,
    /// In every army.
    Rook,
    /// Rook and bishop, in chess.
    Queen,
    /// The royal of chess and ōgi.
    King,
    /// Ōgi's foot soldier.
    Fu,
    /// A promoted fu.
    Tokin,
    /// Bishop and knight, in ōgi.
    Princess,
    /// Xiongqi's foot soldier.
    Soldier,
    /// Rook and knight, in xiongqi.
    Empress,
    /// Xiongqi's royal.
    General,
}

impl PieceKind {
    /// Every kind, in the order of their numbers in C.
    pub const ALL: [Self; 12] = {
        use PieceKind::*;
        [Pawn, Knight, Bishop, Rook, Queen, King, Fu, Tokin, Princess, Soldier, Empress, General]
    };

    /// The upper-case letter of FEN, FEEN and SAN.
    pub const fn letter(self) -> char {
        b"PNBRQKFTISEG"[self as usize - 1] as char
    }

    /// The kind with this letter, in either case.
    pub const fn from_letter(letter: char) -> Option<Self> {
        const BY_LETTER: [Option<PieceKind>; 128] = {
            let mut kinds = [None; 128];
            let mut index = 0;
            while index < PieceKind::ALL.len() {
                let kind = PieceKind::ALL[index];
                kinds[kind.letter() as usize] = Some(kind);
                kinds[kind.letter().to_ascii_lowercase() as usize] = Some(kind);
                index += 1;
            }
            kinds
        };
        if letter.is_ascii() { BY_LETTER[letter as usize] } else { None }
    }

    /// The lower-case English name that `army` has for it.
    pub fn name(self, army: Army) -> &'static str {
        self.c_name(army).to_str().unwrap_or_default()
    }

    pub(crate) const fn c_name(self, army: Army) -> &'static std::ffi::CStr {
        match (self, army) {
            (Self::Pawn, _) => c"pawn",
            (Self::Knight, _) => c"knight",
            (Self::Bishop, Army::Xiongqi) => c"bear",
            (Self::Bishop, _) => c"bishop",
            (Self::Rook, Army::Xiongqi) => c"chariot",
            (Self::Rook, _) => c"rook",
            (Self::Queen, _) => c"queen",
            (Self::King, _) => c"king",
            (Self::Fu, _) => c"fu",
            (Self::Tokin, _) => c"tokin",
            (Self::Princess, _) => c"princess",
            (Self::Soldier, _) => c"soldier",
            (Self::Empress, _) => c"empress",
            (Self::General, _) => c"general",
        }
    }

    /// The kind with this number, from 1 to 12.
    #[inline(always)]
    pub(crate) const fn from_code(code: u8) -> Option<Self> {
        if matches!(code, 1..=12) { Some(Self::ALL[code as usize - 1]) } else { None }
    }

    #[inline(always)]
    pub(crate) const fn role(self) -> Role {
        match self {
            Self::Pawn | Self::Fu | Self::Soldier => Role::Foot,
            Self::Knight => Role::Knight,
            Self::Bishop => Role::Bishop,
            Self::Rook => Role::Rook,
            Self::Queen | Self::Princess | Self::Empress => Role::Chief,
            Self::King | Self::General => Role::Royal,
            Self::Tokin => Role::Tokin,
        }
    }
}

/// A piece and its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The owner.
    pub side: Side,
    /// What it is.
    pub kind: PieceKind,
}

impl Piece {
    /// The letter of FEN and FEEN: upper case for White.
    pub const fn letter(self) -> char {
        self.side.cased(self.kind.letter())
    }

    /// The piece with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        PieceKind::from_letter(letter).map(|kind| Self { side: Side::of_letter(letter), kind })
    }
}
