//! Static exchange evaluation (SEE): the material that a move wins once both sides have captured on its square.
//!
//! In Sanki that depends on who captures, since an ōgi army keeps what it takes.

use std::hint::select_unpredictable;

use super::Position;
use super::worth::{hand_value, piece_value};
use crate::board::{Bitboard, Move, Role, Side, Square};
use crate::error::Result;

const CHEAPEST_FIRST: [Role; 6] = [Role::Foot, Role::Knight, Role::Bishop, Role::Tokin, Role::Rook, Role::Chief];

/// A legal move with the piece that moves and the piece that it takes, so that neither is looked up twice.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub mv: Move,
    pub role: Role,
    pub victim: Option<Role>,
}

impl Candidate {
    pub const NONE: Self = Self { mv: Move::NONE, role: Role::Royal, victim: None };

    #[inline(always)]
    pub fn new(position: &Position, mv: Move) -> Self {
        Self { mv, role: position.moved_role(mv), victim: position.captured_role(mv) }
    }

    /// Whether it is a capture or a promotion.
    #[inline(always)]
    pub fn is_noisy(self) -> bool {
        self.victim.is_some() || self.mv.promotion().is_some()
    }
}

/// The piece values that SEE uses for one pairing of armies.
#[derive(Default)]
pub(crate) struct Exchange {
    /// What a side gains by taking each of the other's roles.
    capture_values: [[i32; Role::COUNT]; 2],
}

impl Exchange {
    pub fn new(position: &Position) -> Self {
        let capture_values = Side::ALL.map(|side| {
            let capturer = Position { side, ..*position };
            let keeps = position.army(side) == crate::board::Army::Ogi;
            Role::ALL.map(|role| {
                piece_value(position.army(!side), role)
                    + if keeps { hand_value(capturer.role_in_hand(role)) } else { 0 }
            })
        });
        Self { capture_values }
    }

    /// What a move wins if nothing answers it.
    #[inline(always)]
    pub fn gain(&self, position: &Position, candidate: Candidate) -> i32 {
        let army = position.army(position.side);
        let captured = candidate.victim.map_or(0, |role| self.capture_values[position.side][role as usize]);
        match candidate.mv.promotion() {
            Some(kind) => captured + piece_value(army, kind.role()) - piece_value(army, Role::Foot),
            None => captured,
        }
    }

    /// Whether a move's SEE is at least `threshold`. It ignores pins, which makes it fast enough for the search.
    pub fn see_at_least(&self, position: &Position, candidate: Candidate, threshold: i32) -> bool {
        let (us, mv, to) = (position.side, candidate.mv, candidate.mv.to());
        // By how much the side that captured last is ahead of what it needs.
        let mut surplus = self.gain(position, candidate) - threshold;
        if surplus < 0 {
            return false;
        }
        let mut exposed = mv.promotion().map_or(candidate.role, |kind| kind.role());
        let mut occupied = position.board.occupied() & !(mv.from().bit() | to.bit());
        let mut last = us;
        loop {
            surplus = self.capture_values[!last][exposed as usize] - surplus - 1;
            if surplus < 0 || exposed == Role::Royal {
                return last == us;
            }
            let attackers = position.attackers_through(to, !last, occupied);
            if attackers.is_empty() {
                return last == us;
            }
            let (mut role, mut cheapest) = (Role::Royal, Bitboard::EMPTY);
            for cheaper in CHEAPEST_FIRST.into_iter().rev() {
                let pieces = attackers & position.board.with_role(cheaper);
                role = select_unpredictable(pieces.any(), cheaper, role);
                cheapest = select_unpredictable(pieces.any(), pieces, cheapest);
            }
            let Some(from) = cheapest.first() else {
                let defended = position.attackers_through(to, last, occupied ^ attackers).any();
                return (last == us) == defended;
            };
            (exposed, last) = (role, !last);
            occupied ^= from.bit();
        }
    }
}

impl Position {
    /// The centipawns that a legal move wins once both sides have captured on its square for as long as it pays,
    /// each with its cheapest piece that legally can. Pieces count as in [`Self::material_balance`].
    ///
    /// ```
    /// let position = chess::Position::from_fen("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1")?;
    /// assert_eq!(position.exchange_value("d1d5".parse()?)?, 100 - 500);
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn exchange_value(&self, mv: Move) -> Result<i32> {
        self.require_legal(mv)?;
        Ok(self.exchanged(mv))
    }

    /// The pieces of `side` that the other side would win material by capturing, if it were to move.
    pub fn hanging(&self, side: Side) -> Bitboard {
        let pieces = self.board.sides[side] & !self.royals[side].bit();
        pieces.into_iter().filter(|&square| self.winning_capture(square).is_some()).collect()
    }

    /// The cheapest capture of the piece on `square`, whoever is to move, if the exchange wins material.
    pub(crate) fn winning_capture(&self, square: Square) -> Option<Move> {
        if self.board.sides[!self.side].contains(square) {
            return self.cheapest_capture(square).filter(|&mv| self.exchanged(mv) > 0);
        }
        let passed = self.after_pass();
        let mv = passed.cheapest_capture(square)?;
        // A check would forbid every recapture, but it will have been answered by then.
        let wins = if self.is_check() {
            Exchange::new(&passed).see_at_least(&passed, Candidate::new(&passed, mv), 1)
        } else {
            passed.exchanged(mv) > 0
        };
        wins.then_some(mv)
    }

    /// [`Self::exchange_value`] of a move that is known to be legal.
    pub(crate) fn exchanged(&self, mv: Move) -> i32 {
        let after = self.after(mv);
        let answer = after.cheapest_capture(self.landing(mv)).map_or(0, |reply| after.exchanged(reply).max(0));
        -after.material_balance() - self.material_balance() - answer
    }

    /// Where the moved piece stands after a legal move. In castling that piece is the royal.
    pub(crate) fn landing(&self, mv: Move) -> Square {
        self.effect(mv).castle.map_or(mv.to(), |castle| castle.royal_to)
    }

    /// The mover's legal capture of the piece on `square` with its cheapest piece.
    pub(crate) fn cheapest_capture(&self, square: Square) -> Option<Move> {
        let attackers = self.attackers(square, self.side);
        let by_role = CHEAPEST_FIRST.into_iter().chain([Role::Royal]);
        let mut captures = by_role.flat_map(|role| attackers & self.board.with_role(role)).map(|from| {
            let promotes = self.board.foot.contains(from) && Bitboard::own_rank(self.side, 7).contains(square);
            let strongest = self.armies[self.side].promotions()[0];
            if promotes { Move::promoting(from, square, strongest) } else { Move::new(from, square) }
        });
        self.en_passant_capture(square).or_else(|| captures.find(|&mv| self.is_legal(mv)))
    }

    fn en_passant_capture(&self, victim: Square) -> Option<Move> {
        let skipped = self.skipped.filter(|skipped| skipped.offset(-self.side.forward()) == victim)?;
        let mut moves = self.pieces(self.side, Role::Foot).into_iter().map(|from| Move::new(from, skipped));
        moves.find(|&mv| self.is_legal(mv) && self.captured_role(mv).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(position: &str, mv: &str) -> i32 {
        let position = Position::from_text(position).unwrap();
        let candidate = Candidate::new(&position, position.parse_move(mv).unwrap());
        let exchange = Exchange::new(&position);
        (-2000..2000).rfind(|&threshold| exchange.see_at_least(&position, candidate, threshold)).unwrap()
    }

    #[test]
    fn exchanges_are_played_out() {
        assert_eq!(value("4k3/8/8/3p4/8/8/8/3RK3 w - -", "d1d5"), 100);
        assert_eq!(value("4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "d1d5"), 100 - 500);
        assert_eq!(value("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5"), 100);
        assert_eq!(value("8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5"), 100);
        assert_eq!(value("8/8/4k3/3p4/8/8/3R4/4K3 w - -", "d2d5"), 100 - 500);
        assert_eq!(value("4k3/8/2p5/8/8/8/8/3QK3 w - -", "d1d5"), -900);
    }

    #[test]
    fn an_ogi_capture_also_gains_the_piece_in_hand() {
        assert_eq!(value("4k^3/8/8/3n4/8/8/8/3RK^3 / J/j", "d1d5"), 300 + 300);
        assert_eq!(value("4k^3/8/8/3n4/8/8/8/3RK^3 / J/w", "d1d5"), 300 + 80);
        assert_eq!(value("4k^3/8/8/3n4/8/8/8/3RK^3 / W/j", "d1d5"), 300);
    }
}
