//! Moves of pawns, fu and soldiers: steps, double steps, promotions and en passant.

use super::{Generator, MoveVisitor};
use crate::board::cpu::Kernels;
use crate::board::{Army, Bitboard, Move, MoveFamily, Square, attacks};
use crate::rules::Position;
use crate::rules::position::Turn;

impl<K: Kernels> Generator<'_, K> {
    #[inline(always)]
    pub(super) fn foot_soldier_moves(&self, visitor: &mut impl MoveVisitor) {
        let Self { position, kernels, army, masks, .. } = *self;
        let (us, empty) = (self.turn.side, !self.occupied);
        let forward = us.forward();
        let soldiers = self.movers & position.board.foot;
        let targets = self.targets & masks.check_mask;

        let ahead = self.step(soldiers, forward, masks.orthogonal_pins);
        if self.filter.quiet {
            let skipping = ahead & empty & position.unmoved.shifted(forward);
            visitor.family(kernels, MoveFamily::stepping(2 * forward), skipping.shifted(forward) & empty & targets);
        }

        let en_passant = position.en_passant(self.turn);
        if army == Army::Chess {
            let west = self.step(soldiers & !Bitboard::file(0), forward - 1, masks.diagonal_pins);
            let east = self.step(soldiers & !Bitboard::file(7), forward + 1, masks.diagonal_pins);
            let captures = self.enemies;
            self.advances(
                visitor,
                [(forward, ahead & empty), (forward - 1, west & captures), (forward + 1, east & captures)],
            );
        } else {
            self.advances(visitor, [(forward, ahead & (empty | self.enemies))]);
        }
        if army == Army::Xiongqi {
            // Where any soldier can capture en passant, no soldier's step to that square is quiet.
            let targets = targets & !en_passant.map_or(Bitboard::EMPTY, |(square, _)| square.bit());
            let crossed = soldiers & Bitboard::far_half(us);
            for (offset, edge) in [(-1, 0), (1, 7)] {
                let beside = self.step(crossed & !Bitboard::file(edge), offset, masks.orthogonal_pins);
                visitor.family(kernels, MoveFamily::stepping(offset), beside & targets);
            }
        }
        if let Some((square, capturers)) = en_passant
            && self.filter.noisy
            && self.filter.to.contains(square)
        {
            for from in capturers & soldiers {
                visitor.single(Move::new(from, square));
            }
        }
    }

    /// Where a step of `offset` takes the soldiers. Pinned ones must stay on `lines`, the pins of that kind of step.
    #[inline(always)]
    fn step(&self, soldiers: Bitboard, offset: i32, lines: Bitboard) -> Bitboard {
        let pins = self.masks.pins;
        if pins.is_empty() {
            return soldiers.shifted(offset);
        }
        (soldiers & !pins).shifted(offset) | (soldiers & lines).shifted(offset) & lines
    }

    /// Steps that gain a rank, each an offset with the squares it reaches. On the last rank they promote.
    #[inline(always)]
    fn advances<const N: usize>(&self, visitor: &mut impl MoveVisitor, steps: [(i32, Bitboard); N]) {
        let last_rank = Bitboard::own_rank(self.turn.side, 7);
        for (offset, reached) in steps {
            let targets = reached & self.targets & self.masks.check_mask;
            visitor.family(self.kernels, MoveFamily::stepping(offset), targets & !last_rank);
        }
        if (self.movers & self.position.board.foot & Bitboard::own_rank(self.turn.side, 6)).any() && self.filter.noisy {
            for (offset, reached) in steps {
                let targets = reached & last_rank & self.filter.to & self.masks.check_mask;
                visitor.promotions(offset, targets, self.army.promotions());
            }
        }
    }
}

impl Position {
    /// The en passant square, if a capture on it is legal. Only then is it written in a FEEN, or part of the key.
    #[inline]
    pub(crate) fn legal_en_passant_square(&self) -> Option<Square> {
        self.en_passant(self.turn()).map(|(square, _)| square)
    }

    /// The skipped square and the foot soldiers that can legally capture on it, if there are any.
    #[inline(always)]
    pub(in crate::rules) fn en_passant(&self, turn: Turn) -> Option<(Square, Bitboard)> {
        let square = self.skipped?;
        let (us, army) = (turn.side, turn.army(self, turn.side));
        // The victim stands straight behind the square, so a fu finds no place to capture from.
        let candidates = attacks::foot_origins(us, army, square) & self.board.foot & self.board.sides[us];
        if candidates.is_empty() {
            return None;
        }
        // A copy, so that the caller's position need not leave its registers on the common path. It has no counters,
        // so that perft need not keep them.
        let capturers = safe_capturers(Self { halfmove_clock: 0, plies: 0, ..*self }, square, candidates);
        capturers.any().then_some((square, capturers))
    }
}

/// En passant takes two pieces off their lines at once, which pin masks cannot describe, so each capture is tested.
#[inline(never)]
fn safe_capturers(position: Position, skipped: Square, candidates: Bitboard) -> Bitboard {
    let us = position.side;
    let after = position.board.occupied() ^ skipped.offset(-us.forward()).bit() | skipped.bit();
    let is_safe = |from: &Square| position.attackers_through(position.royals[us], !us, after ^ from.bit()).is_empty();
    candidates.into_iter().filter(is_safe).collect()
}
