//! The legal move generator. It finds sets of moves under a check mask and pin masks, and hands them to a visitor.

mod drops;
mod foot_soldiers;
mod officers;
mod queries;
mod royal;
mod visitor;

pub(super) use visitor::{Counter, Lister, MoveVisitor};

use super::Position;
use super::position::Turn;
use super::threats::ChecksAndPins;
use crate::board::cpu::Kernels;
use crate::board::{Army, Bitboard, Move, attacks};

/// Which of the legal moves are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Filter {
    pub from: Bitboard,
    pub to: Bitboard,
    /// Captures and promotions.
    pub noisy: bool,
    /// The other moves on the board.
    pub quiet: bool,
    /// Drops, whatever `from` is.
    pub drops: bool,
}

impl Filter {
    pub const ALL: Self = Self { from: Bitboard::FULL, to: Bitboard::FULL, noisy: true, quiet: true, drops: true };
    pub const NOISY: Self = Self { quiet: false, drops: false, ..Self::ALL };
    pub const QUIET: Self = Self { noisy: false, ..Self::ALL };

    /// The moves on the board from one set of squares to another.
    pub const fn between(from: Bitboard, to: Bitboard) -> Self {
        Self { from, to, drops: false, ..Self::ALL }
    }

    /// The moves with this one's squares.
    #[inline(always)]
    const fn only(mv: Move) -> Self {
        Self::between(mv.from().bit(), mv.to().bit())
    }

    pub const fn drops_on(to: Bitboard) -> Self {
        Self { from: Bitboard::EMPTY, to, ..Self::ALL }
    }
}

/// What each part of the generator needs to know.
struct Generator<'a, K> {
    position: &'a Position,
    kernels: K,
    turn: Turn,
    filter: Filter,
    army: Army,
    /// The mover's pieces that the filter lets move.
    movers: Bitboard,
    enemies: Bitboard,
    occupied: Bitboard,
    /// The empty and enemy squares that the filter lets a piece go to.
    targets: Bitboard,
    masks: Masks,
}

#[derive(Clone, Copy)]
struct Masks {
    is_check: bool,
    /// See [`ChecksAndPins::check_mask`].
    check_mask: Bitboard,
    /// The lines from the royal to each pinner, the pinner included; and those of each kind.
    pins: Bitboard,
    orthogonal_pins: Bitboard,
    diagonal_pins: Bitboard,
}

impl Position {
    #[inline(always)]
    pub(super) fn generate<K: Kernels>(&self, kernels: K, turn: Turn, filter: Filter, visitor: &mut impl MoveVisitor) {
        self.generate_under(self.checks_and_pins(turn), kernels, turn, filter, visitor);
    }

    /// As [`Self::generate`], with a second copy of the code for the usual case: no check and no pin.
    #[inline(always)]
    pub(super) fn generate_quickly(
        &self,
        kernels: impl Kernels,
        turn: Turn,
        filter: Filter,
        visitor: &mut impl MoveVisitor,
    ) {
        let threats = self.checks_and_pins(turn);
        if threats.is_none() && !turn.sanki {
            self.generate_under(ChecksAndPins::default(), kernels, turn, filter, visitor);
        } else {
            self.generate_under(threats, kernels, turn, filter, visitor);
        }
    }

    #[inline(always)]
    fn generate_under(
        &self,
        threats: ChecksAndPins,
        kernels: impl Kernels,
        turn: Turn,
        filter: Filter,
        visitor: &mut impl MoveVisitor,
    ) {
        let (enemies, occupied) = (self.board.sides[!turn.side], self.board.occupied());
        let generator = Generator {
            position: self,
            kernels,
            turn,
            filter,
            army: turn.army(self, turn.side),
            movers: self.board.sides[turn.side] & filter.from,
            enemies,
            occupied,
            targets: (enemies.when(filter.noisy) | (!occupied).when(filter.quiet)) & filter.to,
            masks: Masks {
                is_check: threats.checkers.any(),
                check_mask: threats.check_mask(),
                pins: threats.pins,
                orthogonal_pins: threats.pins & attacks::rook_rays(self.royals[turn.side]),
                diagonal_pins: threats.pins & attacks::bishop_rays(self.royals[turn.side]),
            },
        };
        if filter.from == Bitboard::FULL || (filter.from & self.board.foot).any() {
            generator.foot_soldier_moves(visitor);
        }
        if filter.from == Bitboard::FULL || (filter.from - self.board.foot - self.royals[turn.side].bit()).any() {
            generator.officer_moves(visitor);
        }
        generator.royal_moves(visitor);
        if generator.army == Army::Ogi {
            generator.tokin_moves(visitor);
            generator.drops(visitor);
        }
    }
}
