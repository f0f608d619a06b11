//! The reason that a move's line and the best move's line bear out.

use std::cmp;

use super::{Reason, ReasonKind, positional};
use crate::board::{Move, Side};
use crate::bot::Choice;
use crate::coach::analyst::Analyst;
use crate::coach::payoff::{LEAST_CP, MAX_PROOF_LENGTH, OFFICER_CP, PAWN_CP, Payoff, mating_tactic};
use crate::coach::play::{Play, is_recapture};
use crate::coach::review::Phase;
use crate::error::Result;
use crate::game::Game;

/// A longer mate teaches less than the material that goes with it.
const PLAIN_MATE: u32 = 4;
/// A missed mate that is longer than this teaches less than a piece that the move hangs.
const OBVIOUS_MATE: u32 = 2;
/// Material explains a loss of up to this many times its worth.
const LOSS_PER_MATERIAL: i32 = 5;
/// Losses beyond this are all the same: the game.
const WHOLE_GAME_CP: i32 = 900;
/// A stalemate further off than this is not forced, or not to be seen.
const STALEMATE_PLIES: usize = 5;
/// Material that takes more plies than this to win is claimed only if a second search wins it too.
const SURE_PLIES: usize = 6;
/// Material that takes more plies than this is claimed only as far as the scores bear it out.
const NEAR_PLIES: usize = 9;
/// One foot soldier that takes more moves than this to win is a symptom, and not the reason.
const PAWN_MOVES: i32 = 2;
/// A score within this of 0 may be a draw's, less the contempt.
const DRAWN_CP: i32 = 50;
/// The search that checks whether a reply was already a threat.
const THREAT_NODES: u64 = 10_000;

/// A played move and a better one, with their lines.
pub(in crate::coach) struct Case<'a> {
    pub game: &'a Game,
    pub played: &'a Choice,
    pub best: &'a Choice,
    pub played_line: Play,
    pub best_line: Play,
}

impl<'a> Case<'a> {
    pub fn new(analyst: &Analyst, game: &'a Game, played: &'a Choice, best: &'a Choice) -> Result<Self> {
        Ok(Self { game, played, best, played_line: analyst.line(game, played)?, best_line: analyst.line(game, best)? })
    }

    pub fn side(&self) -> Side {
        self.game.position().side
    }

    pub fn reason(&self, analyst: &Analyst) -> Result<Option<Reason>> {
        let mates = || [self.allowed_mate(), self.missed_mate()].into_iter().flatten();
        let plain_mate = mates().filter(|reason| self.is_plain_mate(reason)).min_by_key(|reason| reason.mate_in);
        let tactical = match self.allowed_draw().or(plain_mate) {
            None => self.material(analyst)?.or_else(|| mates().next()).or_else(|| self.missed_draw()),
            plain => plain,
        };
        Ok(match tactical {
            Some(reason) if reason.kind == ReasonKind::Allows && self.was_threatened(analyst, &reason)? => {
                Some(Reason { kind: ReasonKind::IgnoresThreat, ..reason })
            }
            _ => tactical.or_else(|| positional::reason(self)),
        })
    }

    fn is_plain_mate(&self, mate: &Reason) -> bool {
        let hangs_an_officer =
            || self.loss().is_some_and(|it| it.material_cp >= OFFICER_CP && it.prize().is_some_and(|it| it.ply == 1));
        mate.mate_in <= PLAIN_MATE && !(mate.is_missed() && mate.mate_in > OBVIOUS_MATE && hangs_an_officer())
    }

    /// What the move loses that the best one keeps.
    pub fn loss(&self) -> Option<Payoff> {
        let anyway = Payoff::of(&self.best_line, !self.side()).map_or(0, |payoff| payoff.material_cp);
        Payoff::of(&self.played_line, !self.side()).filter(|payoff| payoff.material_cp - anyway >= LEAST_CP)
    }

    /// What the best move wins that the played one does not.
    fn missed_gain(&self) -> Option<Payoff> {
        let anyway = Payoff::of(&self.played_line, self.side()).map_or(0, |payoff| payoff.material_cp);
        // Something small is worth naming only if it could be taken at once, or would have given a lead.
        let matters =
            |it: &Payoff| self.best.score_cp >= it.material_cp / 2 || it.material_cp >= OFFICER_CP || it.moves() == 1;
        Payoff::of(&self.best_line, self.side()).filter(|it| it.material_cp - anyway >= LEAST_CP && matters(it))
    }

    fn allowed_mate(&self) -> Option<Reason> {
        mate(ReasonKind::Allows, &self.played_line, !self.side()).filter(|_| self.played.mate_in < 0)
    }

    fn missed_mate(&self) -> Option<Reason> {
        mate(ReasonKind::Misses, &self.best_line, self.side()).filter(|_| self.best.mate_in > 0)
    }

    fn allowed_draw(&self) -> Option<Reason> {
        let line = &self.played_line;
        if line.end().is_stalemate() && line.len() <= STALEMATE_PLIES {
            return Some(Reason::new(ReasonKind::Stalemate, line));
        }
        is_perpetual_check(self.played, line, 1).then(|| Reason::new(ReasonKind::PerpetualCheck, line))
    }

    fn missed_draw(&self) -> Option<Reason> {
        let line = &self.best_line;
        is_perpetual_check(self.best, line, 0).then(|| Reason::new(ReasonKind::MissesPerpetualCheck, line))
    }

    fn material(&self, analyst: &Analyst) -> Result<Option<Reason>> {
        let is_plain = |payoff: &Payoff| payoff.material_cp > PAWN_CP || payoff.moves() <= PAWN_MOVES;
        let claim = |payoff: Option<Payoff>| -> Result<_> {
            Ok(self.checked(analyst, payoff.filter(is_plain))?.and_then(|it| self.borne_out(it)).filter(is_plain))
        };
        Ok(self.greater_of(claim(self.loss())?, claim(self.missed_gain())?))
    }

    /// A far payoff that is worth more than the move lost is cut back to what comes sooner.
    fn borne_out(&self, payoff: Payoff) -> Option<Payoff> {
        let loss_cp = self.best.score_cp - self.played.score_cp;
        if payoff.proof.len() <= NEAR_PLIES || payoff.material_cp.min(WHOLE_GAME_CP) - PAWN_CP <= loss_cp {
            return Some(payoff);
        }
        Payoff::within(&payoff.proof, payoff.winner, SURE_PLIES)
    }

    /// A long line is only one way that play may go, so the claim is the lesser of its payoff and a second line's.
    fn checked(&self, analyst: &Analyst, payoff: Option<Payoff>) -> Result<Option<Payoff>> {
        let Some(long) = payoff.as_ref().filter(|payoff| payoff.proof.len() > SURE_PLIES) else { return Ok(payoff) };
        let first = long.proof.moves()[0];
        let answer = analyst.answer(self.game, first)?;
        let line: Vec<Move> = [first].iter().chain(answer.pv()).copied().take(MAX_PROOF_LENGTH).collect();
        let second = Payoff::of(&Play::new(self.game.position(), &line)?, long.winner);
        Ok(second.zip(payoff).map(|(a, b)| cmp::min_by_key(a, b, |it| (it.material_cp, it.proof.len()))))
    }

    fn greater_of(&self, loss: Option<Payoff>, missed: Option<Payoff>) -> Option<Reason> {
        let [best, played] = [self.best, self.played].map(|it| it.score_cp.clamp(-WHOLE_GAME_CP, WHOLE_GAME_CP));
        let at_stake: i32 = loss.iter().chain(&missed).map(|payoff| payoff.material_cp).sum();
        // The nearer and the greater of the two is what a person would be told.
        let weight = |payoff: &Payoff| 100 * payoff.material_cp / (payoff.moves() + 3);
        let payoff = missed.into_iter().chain(loss).max_by_key(weight)?;
        // In an endgame one foot soldier may be the whole game.
        if at_stake * LOSS_PER_MATERIAL < best - played && Phase::of(self.game.position()) != Phase::Endgame {
            return None;
        }
        let prize = payoff.prize()?;
        let (kind, tactic) = match () {
            () if payoff.winner != self.side() => (ReasonKind::Allows, payoff.tactic()),
            () if prize.ply == 0 && is_recapture(self.game, prize.mv) => (ReasonKind::MissesRecapture, None),
            () => (ReasonKind::Misses, payoff.tactic()),
        };
        let (material_cp, victim) = (payoff.material_cp, prize.victim());
        Some(Reason { material_cp, victim, tactic, ..Reason::new(kind, &payoff.proof) })
    }

    /// Whether the reply would have done as much had the mover passed.
    fn was_threatened(&self, analyst: &Analyst, reason: &Reason) -> Result<bool> {
        let (position, &[played, reply, ..]) = (self.game.position(), reason.line()) else { return Ok(false) };
        if position.is_check() || reply.to() == played.to() || !position.after_pass().is_legal(reply) {
            return Ok(false);
        }
        let passed = Game::new(position.after_pass());
        let threat = analyst.within(THREAT_NODES).only(&passed, reply)?;
        if reason.mate_in > 0 {
            return Ok((1..=reason.mate_in as i32).contains(&threat.mate_in));
        }
        let payoff = Payoff::of(&Play::new(passed.position(), threat.pv())?, !self.side());
        Ok(payoff
            .and_then(|it| it.prize()?.victim())
            .is_some_and(|victim| Some(victim.piece) == reason.victim.map(|it| it.piece)))
    }
}

fn mate(kind: ReasonKind, line: &Play, winner: Side) -> Option<Reason> {
    let mate_in = line.len().div_ceil(2) as u32;
    (line.is_mate_by(winner) && line.len() <= MAX_PROOF_LENGTH).then(|| Reason {
        mate_in,
        tactic: mating_tactic(line),
        ..Reason::new(kind, line)
    })
}

/// Whether the side that moves at ply `first` checks with every move, until a position recurs, and that draws.
fn is_perpetual_check(choice: &Choice, line: &Play, first: usize) -> bool {
    choice.score_cp.abs() <= DRAWN_CP
        && line.steps().skip(first).step_by(2).all(|step| step.gives_check())
        && line.len() <= MAX_PROOF_LENGTH
        && line.repeats()
}
