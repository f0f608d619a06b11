//! Offers and claims of a draw.

use super::{Game, MOVE_LIMIT_PLIES, Outcome, Status};
use crate::board::{Move, Side};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Rules};

impl Game {
    /// Offers a draw for `side`, on either side's turn. If the other side's offer stands, the game is drawn.
    ///
    /// The offer stands until the other side answers it or moves (FIDE 9.1.2), or until a move is undone or redone.
    pub fn offer_draw(&mut self, side: Side) -> Result<()> {
        self.require_ongoing()?;
        if self.draw_offer == Some(!side) {
            return self.agree_draw();
        }
        self.draw_offer = Some(side);
        Ok(())
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer.filter(|_| !self.status().is_over())
    }

    /// Ends the game by agreement, if `side` has an offer to accept.
    pub fn accept_draw(&mut self, side: Side) -> Result<()> {
        self.require_offer_to(side)?;
        self.agree_draw()
    }

    /// Turns down the offer that was made to `side`.
    pub fn decline_draw(&mut self, side: Side) -> Result<()> {
        self.require_offer_to(side)?;
        self.draw_offer = None;
        Ok(())
    }

    fn require_offer_to(&self, side: Side) -> Result<()> {
        self.require_ongoing()?;
        if self.draw_offer != Some(!side) {
            return Err(Error::new(ErrorKind::InvalidClaim, format!("no offer of a draw from {} stands", !side)));
        }
        Ok(())
    }

    /// Ends the game as a draw by threefold repetition or the fifty-move rule, if the current position allows it.
    pub fn claim_draw(&mut self) -> Result<()> {
        self.require_ongoing()?;
        let status = judge_claim(self.position(), self.repetitions())?;
        self.declare(status, Some(Outcome::Draw))
    }

    /// Claims a draw for the position that `mv` would bring about (FIDE 9.2.1.1 and 9.3.1).
    ///
    /// A correct claim plays the move and ends the game. A wrong one plays nothing, and in a
    /// [strict](Self::set_strict) game of chess it stands as the mover's [offer](Self::offer_draw) (FIDE 9.1.2.3).
    pub fn claim_draw_with_move(&mut self, mv: Move) -> Result<()> {
        self.claim_after(mv, None)
    }

    /// As [`Self::claim_draw_with_move`] for a move that took `spent_ms`, and returns whether it was in time.
    ///
    /// A late claim is not judged: the game ends as by [`Self::time_out`].
    pub fn claim_draw_timed(&mut self, mv: Move, spent_ms: u64) -> Result<bool> {
        if self.is_late(spent_ms) {
            return self.time_out(self.position().side_to_move()).map(|()| false);
        }
        self.claim_after(mv, Some(spent_ms)).map(|()| true)
    }

    fn claim_after(&mut self, mv: Move, spent_ms: Option<u64>) -> Result<()> {
        self.require_ongoing()?;
        if self.is_late(0) {
            return Err(Error::new(ErrorKind::InvalidClaim, "no draw can be claimed: the mover's time has run out"));
        }
        let is_fide = self.is_strict && self.position().rules() != Rules::Sanki;
        let status = match self.judge_claim_after(mv) {
            Err(error) if is_fide && error.kind() == ErrorKind::InvalidClaim => {
                // If the other side's offer stood, the two make an agreement.
                let is_drawn = self.offer_draw(self.position().side_to_move()).is_ok() && self.status().is_over();
                return if is_drawn { Ok(()) } else { Err(error) };
            }
            judged => judged?,
        };
        self.play_refereed(mv, spent_ms)?;
        // The move may have drawn the game by itself.
        if self.status().is_over() { Ok(()) } else { self.declare(status, Some(Outcome::Draw)) }
    }

    /// The moves that [`Self::claim_draw_with_move`] would accept.
    pub fn claiming_moves(&self) -> Vec<Move> {
        if self.status().is_over() {
            return Vec::new();
        }
        self.position().legal_moves().iter().copied().filter(|&mv| self.judge_claim_after(mv).is_ok()).collect()
    }

    fn judge_claim_after(&self, mv: Move) -> Result<Status> {
        let next = self.position().play(mv)?;
        if next.is_checkmate() {
            return Err(Error::new(ErrorKind::InvalidClaim, "no draw can be claimed: the move gives mate"));
        }
        judge_claim(&next, self.times_seen(&next).saturating_add(1))
    }
}

fn judge_claim(position: &Position, repetitions: u32) -> Result<Status> {
    let clock = position.halfmove_clock();
    if position.rules() == Rules::Sanki {
        Err(Error::new(ErrorKind::InvalidClaim, "no draw can be claimed: Sanki's draws are automatic"))
    } else if repetitions >= 3 {
        Ok(Status::ThreefoldClaimed)
    } else if clock >= MOVE_LIMIT_PLIES {
        Ok(Status::FiftyMovesClaimed)
    } else {
        let message = format!(
            "no draw can be claimed: the position has occurred {repetitions} of 3 times, and {clock} of 100 plies have \
             passed with no capture or pawn move"
        );
        Err(Error::new(ErrorKind::InvalidClaim, message))
    }
}
