//! The endings that the host declares: resignation, agreement, a claim and a fallen flag.

use super::{Game, Outcome, Status};
use crate::board::{Army, Bitboard, Role, Side};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Rules};

#[derive(Clone, Copy, Debug)]
pub(super) struct Declaration {
    pub status: Status,
    pub outcome: Outcome,
}

/// A declaration ends the game at the current ply and discards the undone moves. It fails if the game has ended.
impl Game {
    /// Ends the game as a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<()> {
        self.declare(Status::Resignation, Outcome::Win(!side))
    }

    /// Ends the game as a draw by agreement.
    pub fn agree_draw(&mut self) -> Result<()> {
        self.declare(Status::Agreement, Outcome::Draw)
    }

    /// Ends the game as a draw by threefold repetition or the fifty-move rule, if the current position allows it.
    pub fn claim_draw(&mut self) -> Result<()> {
        match self.status() {
            Status::ThreefoldClaimable => self.declare(Status::ThreefoldClaimed, Outcome::Draw),
            Status::FiftyMovesClaimable => self.declare(Status::FiftyMovesClaimed, Outcome::Draw),
            Status::Ongoing => Err(self.invalid_claim()),
            ended => Err(ended.game_over()),
        }
    }

    /// Ends the game because `side` has run out of time: a loss, or a draw if the other side cannot mate.
    pub fn time_out(&mut self, side: Side) -> Result<()> {
        if self.position().has_mating_material(!side) {
            self.declare(Status::TimeoutLoss, Outcome::Win(!side))
        } else {
            self.declare(Status::TimeoutDraw, Outcome::Draw)
        }
    }

    fn declare(&mut self, status: Status, outcome: Outcome) -> Result<()> {
        let current = self.status();
        if current.is_over() {
            return Err(current.game_over());
        }
        self.end_line(Some(Declaration { status, outcome }));
        Ok(())
    }

    fn invalid_claim(&self) -> Error {
        if self.position().rules() == Rules::Sanki {
            return Error::new(ErrorKind::InvalidClaim, "no draw can be claimed: Sanki's draws are automatic");
        }
        let message = format!(
            "no draw can be claimed: the position has occurred {} of 3 times, and {} of 100 plies have passed with no \
             capture or pawn move",
            self.repetitions(),
            self.position().halfmove_clock()
        );
        Error::new(ErrorKind::InvalidClaim, message)
    }
}

impl Position {
    /// Whether `side` could mate if the other side helped, judged by material alone. A fallen flag depends on it.
    pub fn has_mating_material(&self, side: Side) -> bool {
        if self.is_insufficient_material() {
            return false;
        }
        if self.armies == [Army::Chess; 2] {
            return self.has_chess_mating_material(side);
        }
        let material = |side| {
            let in_hand: u32 = self.droppable(side).into_iter().map(u32::from).sum();
            self.occupied_by(side).len() - 1 + in_hand
        };
        // What the other side must own for a bare royal to mate it.
        let needed = match (self.army(side), self.army(!side)) {
            // An ōgi king drops what it captures, and any king checks a general from a diagonal neighbour.
            (Army::Ogi, _) | (Army::Chess, Army::Xiongqi) => 1,
            // A general checks a cornered king from afar, and two of the king's own pieces must close the other line.
            (Army::Xiongqi, Army::Chess | Army::Ogi) => 2,
            // Like royals never check each other.
            (Army::Chess, _) | (Army::Xiongqi, Army::Xiongqi) => u32::MAX,
        };
        material(side) > 0 || material(!side) >= needed
    }

    fn has_chess_mating_material(&self, side: Side) -> bool {
        let (board, own) = (&self.board, self.occupied_by(side) ^ self.king_square(side).bit());
        if own.is_empty() || (own & (board.foot | board.orthogonals)).any() {
            return own.any();
        }
        if (own & board.leapers).any() {
            // A lone knight needs a piece that hems the king in, and a queen there could always take the knight.
            let hemming = self.occupied_by(!side) & !self.pieces(!side, Role::Chief) & !self.king_square(!side).bit();
            return own.several() || hemming.any();
        }
        // Bishops of one colour need a piece on the other colour that cannot step into the check, as a rook could.
        let bishops = board.with_role(Role::Bishop);
        (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any() || (board.foot | board.leapers).any()
    }
}
