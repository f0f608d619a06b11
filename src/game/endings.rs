//! The endings that the rules give.

use super::{Game, MOVE_LIMIT_PLIES, Outcome, SANKI_CAP_PLIES, Status};
use crate::error::Result;
use crate::rules::Rules;

impl Game {
    /// The ending that was declared at the current ply, or else the first that applies, in the order of the rules.
    pub fn status(&self) -> Status {
        if let Some(declaration) = self.declaration() {
            return declaration.status;
        }
        let position = self.position();
        if !position.has_legal_move() {
            return match (position.is_walled_in(), position.is_check()) {
                (true, _) => Status::NoMove,
                (_, true) => Status::Checkmate,
                _ => Status::Stalemate,
            };
        }
        let (dead, repetitions) = (position.is_insufficient_material(), self.repetitions());
        let clock = position.halfmove_clock();
        let endings: &[(bool, Status)] = if position.rules() == Rules::Sanki {
            &[
                (dead, Status::Insufficient),
                (repetitions >= 3, Status::Repetition),
                (clock >= MOVE_LIMIT_PLIES, Status::MoveLimit),
                (position.plies() >= SANKI_CAP_PLIES, Status::MoveCap),
            ]
        } else {
            &[
                (dead, Status::InsufficientMaterial),
                (position.is_plainly_dead(), Status::DeadPosition),
                (repetitions >= 5, Status::FivefoldRepetition),
                (clock >= 150, Status::SeventyFiveMoves),
                (repetitions >= 3, Status::ThreefoldClaimable),
                (clock >= MOVE_LIMIT_PLIES, Status::FiftyMovesClaimable),
            ]
        };
        endings.iter().find(|(applies, _)| *applies).map_or(Status::Ongoing, |&(_, status)| status)
    }

    /// The result, if the game has ended other than by [`Self::abort`].
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(declaration) = self.declaration() {
            return declaration.outcome;
        }
        match self.status() {
            Status::Checkmate => Some(Outcome::Win(!self.position().side_to_move())),
            status => status.is_over().then_some(Outcome::Draw),
        }
    }

    pub(super) fn require_ongoing(&self) -> Result<()> {
        match self.status() {
            status if status.is_over() => Err(status.game_over()),
            _ => Ok(()),
        }
    }

    /// Few hosts and records notice a dead position, so unless the game is strict they may still say how it ended.
    pub(super) fn require_declarable(&self) -> Result<()> {
        let is_dead = self.declaration().is_none() && self.status() == Status::DeadPosition;
        if is_dead && !self.is_strict() { Ok(()) } else { self.require_ongoing() }
    }
}
