//! Pieces and their letters.

use std::fmt;
use std::str::FromStr;

use super::{Army, Bitboard, Role, Side, Square, attacks};
use crate::error::{Error, is_not};

/// What a piece is, whoever owns it. Xiongqi's chariot is a `Rook` and its bear is a `Bishop`.
///
/// As text it is its [letter](Self::letter).
///
/// ```
/// use chess::{Army, PieceKind};
///
/// let kind: PieceKind = "n".parse()?;
/// assert_eq!((kind.to_string().as_str(), kind.name(Army::Chess)), ("N", "knight"));
/// # Ok::<(), chess::Error>(())
/// ```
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
    #[inline(never)]
    pub fn name(self, army: Army) -> &'static str {
        self.c_name(army).to_str().unwrap_or_default()
    }

    #[inline(never)]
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

impl Army {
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

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for PieceKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(|piece: Piece| piece.kind)
    }
}

/// A piece and its owner. As text it is its [letter](Self::letter).
///
/// ```
/// use chess::{Bitboard, Piece, PieceKind, Side, Square};
///
/// let knight = Piece::new(Side::Black, PieceKind::Knight);
/// assert_eq!("n".parse::<Piece>()?, knight);
/// assert_eq!(Vec::from_iter(knight.attacks(Square::A8, Bitboard::EMPTY)), [Square::B6, Square::C7]);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The owner.
    pub side: Side,
    /// What it is.
    pub kind: PieceKind,
}

impl Piece {
    /// A piece of this side and kind.
    pub const fn new(side: Side, kind: PieceKind) -> Self {
        Self { side, kind }
    }

    /// The letter of FEN and FEEN: upper case for White.
    pub const fn letter(self) -> char {
        self.side.cased(self.kind.letter())
    }

    /// The piece with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        PieceKind::from_letter(letter).map(|kind| Self { side: Side::of_letter(letter), kind })
    }

    /// The squares on which this piece could capture from `square`, as far as the first `occupied` one on each line.
    ///
    /// It knows nothing of pins or of whose pieces those are. A general captures as a rook does.
    #[inline]
    pub fn attacks(self, square: Square, occupied: Bitboard) -> Bitboard {
        let army = match self.kind {
            PieceKind::Fu | PieceKind::Princess => Army::Ogi,
            PieceKind::Soldier | PieceKind::Empress | PieceKind::General => Army::Xiongqi,
            _ => Army::Chess,
        };
        let role = self.kind.role();
        let attacked = attacks::piece(self.side, army, role, square, occupied);
        // The step of a foot soldier from the last rank would wrap round to the first.
        attacked - Bitboard::own_rank(self.side, 0).when(role == Role::Foot)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letter = text.trim().parse::<char>().ok();
        letter.and_then(Self::from_letter).ok_or_else(|| is_not(text, "the letter of a piece"))
    }
}
