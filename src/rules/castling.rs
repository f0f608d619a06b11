//! The geometry of castling, which is the same for every army and for Chess960.

use super::position::Turn;
use super::{Position, Rules};
use crate::board::table::table;
use crate::board::{Bitboard, Move, Side, Square};

/// The side of the board that a king castles towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards the h-file.
    King,
    /// Towards the a-file.
    Queen,
}

impl Wing {
    /// Kingside, then queenside.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    #[inline(always)]
    pub(crate) fn of(royal: Square, rook: Square) -> Self {
        if rook > royal { Self::King } else { Self::Queen }
    }

    /// Where `side`'s rook starts in standard chess.
    #[inline(always)]
    pub(crate) fn corner(self, side: Side) -> Square {
        Square::at(if self == Self::King { 7 } else { 0 }, 0).relative_to(side)
    }
}

/// The four squares of one castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Castle {
    pub royal_from: Square,
    pub royal_to: Square,
    pub rook_from: Square,
    pub rook_to: Square,
}

/// The files where the royal and the rook land.
const fn landings(is_king_side: bool) -> (u8, u8) {
    if is_king_side { (6, 5) } else { (2, 3) }
}

/// A castling's squares, as a bit for each file.
#[derive(Clone, Copy)]
struct Files {
    royal_path: u8,
    clearance: u8,
}

impl Files {
    const fn of(royal: usize, rook: usize) -> Self {
        const fn span(one: usize, other: usize) -> u8 {
            ((1_u8 << one) - 1) ^ ((1 << other) - 1) | 1 << one | 1 << other
        }
        let (royal_to, rook_to) = landings(rook > royal);
        let royal_path = span(royal, royal_to as usize);
        Self { royal_path, clearance: (royal_path | span(rook, rook_to as usize)) & !(1 << royal | 1 << rook) }
    }
}

impl Castle {
    #[inline(always)]
    pub fn new(royal: Square, rook: Square) -> Self {
        let (royal_file, rook_file) = landings(Wing::of(royal, rook) == Wing::King);
        Self {
            royal_from: royal,
            royal_to: Square::at(royal_file, royal.rank()),
            rook_from: rook,
            rook_to: Square::at(rook_file, royal.rank()),
        }
    }

    pub fn wing(self) -> Wing {
        Wing::of(self.royal_from, self.rook_from)
    }

    /// The squares that must not be attacked: where the royal starts, passes and lands.
    #[inline(always)]
    pub fn royal_path(self) -> Bitboard {
        self.on_own_rank(self.files().royal_path)
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub fn clearance(self) -> Bitboard {
        self.on_own_rank(self.files().clearance)
    }

    #[inline(always)]
    fn files(self) -> Files {
        static FILES: [[Files; 8]; 8] =
            table!(8, [Files::of(0, 0); 8], |royal| table!(8, Files::of(0, 0), |rook| Files::of(royal, rook)));
        FILES[usize::from(self.royal_from.file())][usize::from(self.rook_from.file())]
    }

    #[inline(always)]
    fn on_own_rank(self, files: u8) -> Bitboard {
        Bitboard(u64::from(files) << (8 * self.royal_from.rank()))
    }

    #[inline(always)]
    pub fn to_move(self, rules: Rules) -> Move {
        Move::new(self.royal_from, if rules == Rules::Chess960 { self.rook_from } else { self.royal_to })
    }
}

impl Position {
    /// The square of the rook that `side` still has the right to castle with on this wing.
    pub fn castling_rook(&self, side: Side, wing: Wing) -> Option<Square> {
        self.castling_rooks(side).into_iter().find(|&rook| Wing::of(self.royals[side], rook) == wing)
    }

    /// The castling that `side` has the right to on this wing, whether or not it can be played now.
    pub(crate) fn castle(&self, side: Side, wing: Wing) -> Option<Castle> {
        self.castling_rook(side, wing).map(|rook| Castle::new(self.royals[side], rook))
    }

    /// The castling that a legal move stands for, if it is one.
    #[inline(always)]
    pub(super) fn castle_of(&self, turn: Turn, mv: Move) -> Option<Castle> {
        let (from, to) = (mv.from(), mv.to());
        if from != self.royals[turn.side] {
            return None;
        }
        if self.board.sides[turn.side].contains(to) {
            return Some(Castle::new(from, to));
        }
        // A general also goes two squares along the rank, to capture.
        let castles = from.index().abs_diff(to.index()) == 2 && !self.board.occupied().contains(to);
        castles.then(|| Castle::new(from, Wing::of(from, to).corner(turn.side)))
    }
}
