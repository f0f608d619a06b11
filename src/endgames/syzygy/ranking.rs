//! Ranking the legal moves by the tables, for a host and for the search's root.

use std::cmp::Reverse;

use super::Tablebase;
use super::failure::Failure;
use super::probe::{dtz_before, require_tabulated, with_fifty_move_rule, zeroing_dtz};
use crate::board::Move;
use crate::endgames::Wdl;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::rules::Position;
use crate::rules::worth::worth;
use crate::sort::sort_short_by_key;

/// The winning side may play any move that zeroes the half-move clock before it passes this. Always taking the lowest
/// DTZ would often sacrifice material for no need.
const RELAXED_DTZ: i32 = 40;

/// A legal move, and what the tables say of it for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub mv: Move,
    /// The result after it, with the position's own half-move clock.
    pub result: Wdl,
    /// As [`Probe::dtz`](super::Probe::dtz) if this move were the only one: 1 if it mates, or wins and zeroes the clock.
    pub dtz: i32,
}

/// The moves that keep a position's result.
#[derive(Clone, Debug)]
pub(crate) struct RootMoves {
    pub result: Wdl,
    /// Never empty.
    pub moves: Vec<Move>,
    /// Whether DTZ tables chose them, so that any choice among them converts a win.
    pub by_distance: bool,
}

impl Tablebase {
    /// Every legal move, the best first: the quickest wins, the draws, then the slowest losses. It needs the
    /// tables after every move, and fails as [`Self::wdl`] does.
    pub fn rank_moves(&self, position: &Position) -> Result<Vec<RankedMove>> {
        require_tabulated(position)?;
        let rank = |&mv: &Move| self.rank(position, mv).map(|ranked| (precedence(position, &ranked), ranked));
        let mut moves = position.legal_moves().iter().map(rank).collect::<Result<Vec<_>, _>>()?;
        sort_short_by_key(&mut moves, |&(precedence, _)| precedence);
        Ok(moves.iter().map(|&(_, ranked)| ranked).collect())
    }

    /// The first of [`Self::rank_moves`], or with tables missing, any move that does as well as the position allows.
    /// It fails as [`Self::probe`] does, or if there is no legal move.
    pub fn best_move(&self, position: &Position) -> Result<RankedMove> {
        let (probe, legal) = (self.probe(position)?, position.legal_moves());
        let known = legal.iter().filter_map(|&mv| self.rank(position, mv).ok());
        // The position's distance may have been rounded down.
        let is_best = |best: &RankedMove| best.result >= probe.result && best.dtz <= probe.dtz + 1;
        if let Some(best) = known.min_by_key(|ranked| precedence(position, ranked)).filter(is_best) {
            return Ok(best);
        }
        let first = self.rank_moves(position)?.first().copied();
        first.ok_or_else(|| Error::new(ErrorKind::NoLegalMove, "the position has no legal move"))
    }

    fn rank(&self, position: &Position, mv: Move) -> Result<RankedMove, Failure> {
        let next = position.after(mv);
        if next.halfmove_clock == 0 || next.is_checkmate() {
            let result = -self.resolved_wdl(&next)?;
            return Ok(RankedMove { mv, result, dtz: zeroing_dtz(result) });
        }
        let (reply, dtz) = self.wdl_and_dtz(&next)?;
        let dtz = dtz_before(&next, dtz);
        Ok(RankedMove { mv, result: with_fifty_move_rule(-reply, dtz, position.halfmove_clock), dtz })
    }

    /// What a search may choose among, if the tables can say.
    pub(crate) fn root_moves(&self, game: &Game) -> Option<RootMoves> {
        let position = game.position();
        if !self.may_hold(position) {
            return None;
        }
        let by_result = |mv| Ok(RankedMove { mv, result: -self.resolved_wdl(&position.after(mv))?, dtz: 0 });
        let (mut best, by_distance) = match best_by_result(game, |mv| self.rank(position, mv)) {
            Some(best) => (best, true),
            None => (best_by_result(game, by_result)?, false),
        };
        let result = best[0].result;
        if by_distance && result > Wdl::Draw {
            let (shortest, relaxed) =
                (best.iter().map(|it| it.dtz).min()?, RELAXED_DTZ - position.halfmove_clock as i32);
            // After a repetition, only the lowest DTZ is sure to make progress.
            let allowed = if relaxed > shortest && !has_repeated(game) { relaxed } else { shortest };
            best.retain(|ranked| ranked.dtz <= allowed);
        }
        Some(RootMoves { result, moves: best.iter().map(|ranked| ranked.mv).collect(), by_distance })
    }
}

/// The lower the better. Among moves that the tables cannot tell apart, a mate comes first, and then material.
fn precedence(position: &Position, ranked: &RankedMove) -> impl Ord + Copy + use<> {
    let next = position.after(ranked.mv);
    let lead = worth(&next, position.side) - worth(&next, next.side);
    (Reverse(ranked.result), ranked.dtz, !next.is_checkmate(), Reverse(lead))
}

/// The moves with the best result. `None` if some move cannot be probed, unless another move wins anyway.
fn best_by_result(game: &Game, judge: impl Fn(Move) -> Result<RankedMove, Failure>) -> Option<Vec<RankedMove>> {
    let legal = game.position().legal_moves();
    let mut moves: Vec<RankedMove> = legal.iter().filter_map(|&mv| judge(mv).ok()).collect();
    for ranked in &mut moves {
        if occurrences(reversible_run(game), &game.position().after(ranked.mv)) >= 2 {
            ranked.result = Wdl::Draw;
        }
    }
    let best = moves.iter().map(|ranked| ranked.result).max()?;
    if moves.len() < legal.len() && best != Wdl::Win {
        return None;
    }
    moves.retain(|ranked| ranked.result == best);
    Some(moves)
}

/// The positions since the last capture or pawn move, the current one included.
fn reversible_run(game: &Game) -> &[Position] {
    let positions = game.positions();
    &positions[positions.len().saturating_sub(game.position().halfmove_clock as usize + 1)..]
}

fn occurrences(among: &[Position], position: &Position) -> usize {
    among.iter().filter(|other| other.board == position.board && other.key() == position.key()).count()
}

fn has_repeated(game: &Game) -> bool {
    let run = reversible_run(game);
    run.iter().any(|position| occurrences(run, position) > 1)
}
