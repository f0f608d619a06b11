//! Probing a position's WDL (win, draw or loss) and DTZ (distance to a move that zeroes the half-move clock).
//!
//! The files alone do not give the answer. Where a capture is the best move they store whatever compresses best, they
//! know nothing of en passant, and they have DTZ for only one side to move. A small search makes up for all three.

use super::Tablebase;
use super::failure::{Failure, Fault};
use super::material::{MAX_TABLE_PIECES, Material};
use super::name::{Metric, TableName};
use crate::board::{Bitboard, MoveList, Side};
use crate::endgames::Wdl;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Filter, Position, Rules};

/// The plies of the fifty-move rule.
const CLOCK_LIMIT: u32 = 100;

/// What the tables say of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// The result with the position's own half-move clock.
    pub result: Wdl,
    /// The result if that clock were 0, which is Syzygy's WDL.
    pub wdl: Wdl,
    /// Syzygy's DTZ: the plies to the next capture, pawn move or mate with best play. It is negative for the loser,
    /// 0 in a draw, and beyond 100 if `wdl` is cursed or blessed. Some tables round it down by a ply.
    pub dtz: i32,
}

/// A result, and whether the best move is a capture, so that the DTZ table has nothing to say.
struct Resolved {
    wdl: Wdl,
    is_by_capture: bool,
}

impl Tablebase {
    /// The result if the half-move clock were 0. It needs only WDL tables: the position's, and those after captures.
    ///
    /// It fails with the name of a table that is missing or damaged, and for what no table holds: Sanki, castling
    /// rights, and more than seven men.
    pub fn wdl(&self, position: &Position) -> Result<Wdl> {
        require_tabulated(position)?;
        Ok(self.resolved_wdl(position)?)
    }

    /// The result and the distance. Unless it is a draw, it needs the position's DTZ table too, and may need the WDL
    /// tables after promotions. It fails as [`Self::wdl`] does.
    pub fn probe(&self, position: &Position) -> Result<Probe> {
        require_tabulated(position)?;
        let (wdl, dtz) = self.wdl_and_dtz(position)?;
        // The winner need not claim a draw, so it always has one more move.
        let clock =
            if wdl > Wdl::Draw { position.halfmove_clock.min(CLOCK_LIMIT - 1) } else { position.halfmove_clock };
        Ok(Probe {
            result: if position.is_checkmate() { wdl } else { with_fifty_move_rule(wdl, dtz, clock) },
            wdl,
            dtz,
        })
    }

    /// As [`Self::wdl`], for a search. It allocates only to decode the header of a table that no probe has reached.
    #[inline]
    pub(crate) fn try_wdl(&self, position: &Position) -> Option<Wdl> {
        if self.may_hold(position) { self.resolved_wdl(position).ok() } else { None }
    }

    #[inline]
    pub(super) fn may_hold(&self, position: &Position) -> bool {
        position.board.occupied().len() <= self.max_pieces() && untabulated(position).is_none()
    }

    pub(super) fn resolved_wdl(&self, position: &Position) -> Result<Wdl, Failure> {
        Ok(self.resolve(position)?.wdl)
    }

    fn resolve(&self, position: &Position) -> Result<Resolved, Failure> {
        let mut capture = self.best_plain_capture(position, Wdl::Loss, Wdl::Win)?;
        let wdl = if capture == Wdl::Win { capture } else { capture.max(self.stored_wdl(position)?) };
        if let Some(skipped) = position.legal_en_passant_square() {
            let en_passant = self.best_capture(position, skipped.bit(), Wdl::Loss, Wdl::Win)?;
            let is_forced = position.legal_targets(Filter::QUIET).is_empty()
                && position.legal_targets(Filter::NOISY) == skipped.bit();
            if en_passant > wdl || is_forced {
                return Ok(Resolved { wdl: en_passant, is_by_capture: true });
            }
            capture = capture.max(en_passant);
        }
        Ok(Resolved { wdl, is_by_capture: capture == wdl && wdl > Wdl::Draw })
    }

    #[inline(always)]
    fn best_plain_capture(&self, position: &Position, alpha: Wdl, beta: Wdl) -> Result<Wdl, Failure> {
        let victims = position.attacked_by(position.side) & position.board.sides[!position.side];
        if victims.is_empty() { Ok(alpha) } else { self.best_capture(position, victims, alpha, beta) }
    }

    /// An alpha-beta search of the captures on `targets`. It returns at least `alpha`. A table that is missing for one
    /// capture does not matter if another capture reaches `beta`.
    fn best_capture(&self, position: &Position, targets: Bitboard, alpha: Wdl, beta: Wdl) -> Result<Wdl, Failure> {
        let (mut captures, mut best, mut first_failure) = (MoveList::new(), alpha, None);
        position.list(Filter { to: targets, ..Filter::NOISY }, &mut captures);
        for &capture in &captures {
            match self.after_capture(&position.after(capture), -beta, -best) {
                Ok(reply) if -reply >= beta => return Ok(-reply),
                Ok(reply) => best = best.max(-reply),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        first_failure.map_or(Ok(best), Err)
    }

    #[inline(always)]
    fn after_capture(&self, position: &Position, alpha: Wdl, beta: Wdl) -> Result<Wdl, Failure> {
        let capture = self.best_plain_capture(position, alpha, beta)?;
        Ok(if capture >= beta { capture } else { capture.max(self.stored_wdl(position)?) })
    }

    pub(super) fn wdl_and_dtz(&self, position: &Position) -> Result<(Wdl, i32), Failure> {
        let Resolved { wdl, is_by_capture } = self.resolve(position)?;
        if wdl == Wdl::Draw || is_by_capture || wdl > Wdl::Draw && self.pawn_move_keeps(position, wdl)? {
            return Ok((wdl, zeroing_dtz(wdl)));
        }
        let dtz = match self.stored_dtz(position, wdl)? {
            Some(plies) => zeroing_dtz(wdl) + plies * (wdl as i32).signum(),
            None => self.dtz_from_replies(position, wdl)?,
        };
        Ok((wdl, dtz))
    }

    /// Whether some pawn move keeps the result. A table that is missing for one promotion does not matter if another
    /// does.
    fn pawn_move_keeps(&self, position: &Position, wdl: Wdl) -> Result<bool, Failure> {
        let (mut moves, mut outcome) = (MoveList::new(), Ok(false));
        position.list(Filter::between(position.board.foot, !position.board.occupied()), &mut moves);
        for &mv in &moves {
            match self.resolved_wdl(&position.after(mv)) {
                Ok(reply) if -reply == wdl => return Ok(true),
                Ok(_) => {}
                Err(failure) => outcome = outcome.and(Err(failure)),
            }
        }
        outcome
    }

    /// The DTZ for the side to move that the table leaves out, by a search of one ply. It tries no capture or pawn
    /// move, so every reply is in the same table with the stored side to move, and the recursion ends there.
    fn dtz_from_replies(&self, position: &Position, wdl: Wdl) -> Result<i32, Failure> {
        let mut moves = MoveList::new();
        position.list(Filter::between(!position.board.foot, !position.board.occupied()), &mut moves);
        // A winner gets here only if no zeroing move wins. A loser may have nothing but zeroing moves.
        let mut best = (wdl < Wdl::Draw).then(|| zeroing_dtz(wdl));
        for &mv in &moves {
            let next = position.after(mv);
            if wdl > Wdl::Draw && self.resolved_wdl(&next)? >= Wdl::Draw {
                continue;
            }
            let dtz = dtz_before(&next, self.wdl_and_dtz(&next)?.1);
            best = Some(best.map_or(dtz, |best| best.min(dtz)));
        }
        // If no move keeps the win, the WDL table was wrong.
        let table = TableName { material: Material::of(position).0, metric: Metric::Wdl };
        best.ok_or(Failure { table, fault: Fault::Damaged })
    }
}

/// The distance of a capture or pawn move that has this result.
pub(super) fn zeroing_dtz(wdl: Wdl) -> i32 {
    [-1, -101, 0, 101, 1][wdl.index()]
}

/// The distance of a move that does not zero the clock, from the position that it leads to and the distance there.
pub(super) fn dtz_before(next: &Position, dtz: i32) -> i32 {
    if dtz == -1 && next.is_checkmate() { 1 } else { -dtz - dtz.signum() }
}

/// What is left of a result when the half-move clock has already run.
pub(super) fn with_fifty_move_rule(wdl: Wdl, dtz: i32, clock: u32) -> Wdl {
    match wdl {
        _ if dtz.unsigned_abs() + clock <= CLOCK_LIMIT => wdl,
        Wdl::Win => Wdl::CursedWin,
        Wdl::Loss => Wdl::BlessedLoss,
        _ => wdl,
    }
}

/// Why no table holds the position.
#[inline]
fn untabulated(position: &Position) -> Option<&'static str> {
    if position.rules == Rules::Sanki {
        Some("Syzygy tables hold chess, not Sanki")
    } else if position.board.occupied().len() > MAX_TABLE_PIECES {
        Some("Syzygy tables hold no position of more than seven men")
    } else if Side::ALL.iter().any(|&side| position.castling_rooks(side).any()) {
        Some("Syzygy tables hold no position with a right to castle")
    } else {
        None
    }
}

pub(super) fn require_tabulated(position: &Position) -> Result<()> {
    untabulated(position).map_or(Ok(()), |reason| Err(Error::new(ErrorKind::Unsupported, reason)))
}
