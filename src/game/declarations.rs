//! The endings that the host declares.

use super::{Ending, Game, Outcome, Status};
use crate::board::Side;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Rules;

/// A declaration ends the game at the current ply and discards the undone moves. It fails if the game has ended.
impl Game {
    /// Ends the game as a loss for `side`. In chess it is a draw if the other side cannot mate (FIDE 5.1.2).
    pub fn resign(&mut self, side: Side) -> Result<()> {
        let loses = self.position().rules() == Rules::Sanki || self.position().try_may_mate(!side)?;
        self.declare(Status::Resignation, Some(if loses { Outcome::Win(!side) } else { Outcome::Draw }))
    }

    /// Ends the game as a draw by agreement, whether or not one was offered. A [strict](Self::set_strict) game of chess
    /// refuses it until each side has moved (FIDE 5.2.3).
    pub fn agree_draw(&mut self) -> Result<()> {
        self.require_ongoing()?;
        if self.is_strict && self.position().rules() != Rules::Sanki && self.position().plies() < 2 {
            return Err(Error::new(ErrorKind::InvalidClaim, "a draw cannot be agreed before each side has moved"));
        }
        self.declare(Status::Agreement, Some(Outcome::Draw))
    }

    /// Ends the game because `side` has run out of time: a loss, or a draw if the other side cannot mate (FIDE 6.9).
    pub fn time_out(&mut self, side: Side) -> Result<()> {
        if self.position().try_may_mate(!side)? {
            self.declare(Status::TimeoutLoss, Some(Outcome::Win(!side)))?;
        } else {
            self.declare(Status::TimeoutDraw, Some(Outcome::Draw))?;
        }
        self.empty_clock(side);
        Ok(())
    }

    /// Calls the game off. It is over, and has no outcome.
    pub fn abort(&mut self) -> Result<()> {
        self.declare(Status::Aborted, None)
    }

    /// Ends the game with an arbiter's decision, such as a forfeit.
    pub fn adjudicate(&mut self, outcome: Outcome) -> Result<()> {
        self.declare(Status::Adjudication, Some(outcome))
    }

    /// Declares an ending on the word of a record, without judging it again.
    pub(crate) fn restore_ending(&mut self, Ending { status, outcome }: Ending) -> Result<()> {
        if !status.can_be_declared_with(outcome) {
            return Err(Error::new(
                ErrorKind::InvalidArgument,
                format!("{status} cannot be declared with that result"),
            ));
        }
        self.declare(status, outcome)
    }

    pub(super) fn declare(&mut self, status: Status, outcome: Option<Outcome>) -> Result<()> {
        self.require_declarable()?;
        self.end_line(Some(Ending { status, outcome }));
        Ok(())
    }
}
