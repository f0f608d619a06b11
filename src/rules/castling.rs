//! The geometry of castling, which is the same for every army and for Chess960.

use super::position::Turn;
use super::{Position, Rules};
use crate::board::{Bitboard, Move, Side, Square, attacks};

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

impl Castle {
    #[inline(always)]
    pub fn new(royal: Square, rook: Square) -> Self {
        let (royal_file, rook_file) = if Wing::of(royal, rook) == Wing::King { (6, 5) } else { (2, 3) };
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
        attacks::between(self.royal_from, self.royal_to) | self.royal_from.bit() | self.royal_to.bit()
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub fn clearance(self) -> Bitboard {
        let crossed = self.royal_path() | attacks::between(self.rook_from, self.rook_to) | self.rook_to.bit();
        crossed & !(self.royal_from.bit() | self.rook_from.bit())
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
