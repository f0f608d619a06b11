//! Making a move.

use std::hint::select_unpredictable;

use super::position::{MAX_COUNTER, MAX_PLIES, Turn, with_turn};
use super::{Castle, Position};
use crate::board::{Army, Bitboard, Move, Role, Square};
use crate::error::{Error, ErrorKind, Result};

impl Position {
    /// The position after a move. It fails if the move is not legal.
    #[inline]
    pub fn play(&self, mv: Move) -> Result<Self> {
        self.require_legal(mv)?;
        Ok(self.after(mv))
    }

    /// Tells a move that lacks only its promotion piece from one that is illegal.
    #[inline]
    pub(crate) fn require_legal(&self, mv: Move) -> Result<()> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.refusal(mv)) }
    }

    #[cold]
    fn refusal(&self, mv: Move) -> Error {
        let (from, to) = (mv.from(), mv.to());
        let promoted = Move::promoting(from, to, self.armies[self.side].promotions()[0]);
        if mv == Move::new(from, to) && self.is_legal(promoted) {
            Error::new(ErrorKind::PromotionRequired, format!("the move from {from} to {to} needs a promotion piece"))
        } else if mv.dropped().is_some() {
            Error::new(ErrorKind::IllegalMove, format!("that drop on {to} is not legal"))
        } else {
            Error::new(ErrorKind::IllegalMove, format!("the move from {from} to {to} is not legal"))
        }
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.advance(mv);
        next
    }

    /// Plays a move that is known to be legal, in place.
    pub(crate) fn advance(&mut self, mv: Move) {
        with_turn!(self, |turn| self.apply(turn, mv));
    }

    /// As [`Self::advance`], inlined, for a position that is not under Sanki's rules.
    #[inline(always)]
    pub(crate) fn advance_in_chess(&mut self, mv: Move) {
        self.apply(Turn::chess(self.side), mv);
    }

    /// The position after a null move, or `None` in check. No rules allow a pass, but analysis asks what it would cost.
    pub fn pass(&self) -> Option<Self> {
        (!self.is_check()).then(|| self.after_pass())
    }

    /// The position if the side to move could pass. It must not be in check.
    pub(crate) fn after_pass(&self) -> Self {
        let mut next = *self;
        next.end_turn(self.turn(), false, None);
        next
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, turn: Turn, mv: Move) {
        let (us, from, to) = (turn.side, mv.from(), mv.to());
        let army = turn.army(self, us);
        if turn.sanki
            && let Some(kind) = mv.dropped()
        {
            self.hands[us][kind.role() as usize] -= 1;
            self.board.put(us, army, kind.role(), to.bit());
            return self.end_turn(turn, false, None);
        }
        if !turn.sanki {
            // Chess has none, and the compiler drops all work on a set that it knows to be empty.
            self.board.tokins = Bitboard::EMPTY;
        }
        let path = from.bit() | to.bit();
        if self.board.foot.contains(from) {
            self.capture(turn, self.victim_square(turn, mv));
            self.board.sides[us] ^= path;
            self.board.foot ^= path;
            self.unmoved &= !path;
            if let Some(kind) = mv.promotion() {
                self.board.foot ^= to.bit();
                self.board.put(us, army, kind.role(), to.bit());
            }
            let double_step = from.index() ^ to.index() == 16;
            return self.end_turn(turn, true, double_step.then_some(from.offset(us.forward())));
        }
        if from == self.royals[us] {
            self.unmoved &= !Bitboard::own_rank(us, 0);
            if let Some(castle) = self.castle_of(turn, mv) {
                return self.apply_castle(turn, castle);
            }
            self.royals[us] = to;
        }
        let captures = self.capture(turn, to);
        self.board.move_officer(us, from, to);
        self.unmoved &= !path;
        self.end_turn(turn, captures, None);
    }

    /// Takes the enemy's piece on `victim`, and says whether there was one.
    #[inline(always)]
    fn capture(&mut self, turn: Turn, victim: Square) -> bool {
        let captures = self.board.sides[!turn.side].contains(victim);
        if turn.sanki && captures {
            let held = self.role_in_hand(self.board.role_on(victim));
            self.hands[turn.side][held as usize] += 1;
        }
        self.board.clear(!turn.side, victim.bit());
        captures
    }

    /// Where a legal move's victim would stand: behind its target for en passant, and on it otherwise.
    #[inline(always)]
    pub(super) fn victim_square(&self, turn: Turn, mv: Move) -> Square {
        let to = mv.to();
        // A soldier's step to the skipped square is quiet when no capture there is legal.
        let en_passant = self.skipped == Some(to)
            && self.board.foot.contains(mv.from())
            && (!turn.sanki || self.en_passant(turn).is_some());
        if en_passant { to.offset(-turn.side.forward()) } else { to }
    }

    /// What a piece that the mover captures becomes in its hand or tray.
    #[inline(always)]
    pub(crate) fn role_in_hand(&self, victim: Role) -> Role {
        let converts = self.armies[self.side] == Army::Ogi && self.armies[!self.side] != Army::Ogi;
        if converts || victim == Role::Tokin { Role::Foot } else { victim }
    }

    #[inline(always)]
    fn apply_castle(&mut self, turn: Turn, castle: Castle) {
        let us = turn.side;
        // In Chess960 either piece may stay where it is, or land where the other stood.
        self.board.clear(us, castle.royal_from.bit() | castle.rook_from.bit());
        self.board.sides[us] |= castle.royal_to.bit() | castle.rook_to.bit();
        self.board.orthogonals |= castle.rook_to.bit();
        self.royals[us] = castle.royal_to;
        self.end_turn(turn, false, None);
    }

    #[inline(always)]
    fn end_turn(&mut self, turn: Turn, resets_clock: bool, skipped: Option<Square>) {
        self.side = !turn.side;
        self.skipped = skipped;
        self.halfmove_clock = select_unpredictable(resets_clock, 0, (self.halfmove_clock + 1).min(MAX_COUNTER));
        // At the limit the count stays on the last move, and still follows the side to move.
        self.plies = if self.plies < MAX_PLIES { self.plies + 1 } else { MAX_PLIES - 1 };
    }
}
