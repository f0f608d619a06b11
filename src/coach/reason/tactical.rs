//! Finds the reason for a bad move by comparing its line with the best move's: a mate, a draw or material. If none of
//! those explains it, [`positional`] is asked.

use std::cmp;

use super::comparison::Comparison;
use super::{Reason, ReasonKind, positional};
use crate::board::{Move, Side};
use crate::bot::Choice;
use crate::coach::analyst::Analyst;
use crate::coach::material::{LEAST_CP, MAX_PROOF_LENGTH, MaterialGain, OFFICER_CP, PAWN_CP, mating_tactic};
use crate::coach::phase::Phase;
use crate::coach::searches::Resumable;
use crate::coach::variation::{Variation, is_recapture};
use crate::game::Game;

/// A mate in more moves than this is named only if no loss of material explains the move.
const PLAIN_MATE: u32 = 4;
/// If the move hangs a piece, a missed mate is named first only if it takes no more moves than this.
const OBVIOUS_MATE: u32 = 2;
/// Material explains a loss of up to this many times its worth.
const LOSS_PER_MATERIAL: i32 = 5;
/// Scores are clamped to this before they are compared with material, since the game is decided by then.
const WHOLE_GAME_CP: i32 = 900;
/// A stalemate further off than this may not be forced, and a person would not foresee it.
const STALEMATE_PLIES: usize = 5;
/// Material that takes more plies than this to win is claimed only if a second search wins it too.
const SURE_PLIES: usize = 6;
/// Material that takes more plies than this is claimed only if the score fell by about as much.
const NEAR_PLIES: usize = 9;
/// A single pawn that takes more moves than this to win is the result of a bad position, and not its cause.
const PAWN_MOVES: i32 = 2;
/// A score within this of 0 may be a draw.
const DRAWN_CP: i32 = 50;
/// The node limit of the search that checks whether a reply was already a threat.
const THREAT_NODES: u64 = 10_000;

impl Comparison<'_> {
    /// Why the played move is worse, if the two lines show a cause.
    pub fn reason(&self, analyst: &mut Analyst<'_>) -> Resumable<Option<Reason>> {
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
        let hangs_an_officer = || {
            self.loss().is_some_and(|it| it.material_cp >= OFFICER_CP && it.key_move().is_some_and(|it| it.ply == 1))
        };
        mate.mate_in <= PLAIN_MATE && !(mate.is_missed() && mate.mate_in > OBVIOUS_MATE && hangs_an_officer())
    }

    /// What the best move wins that the played one does not.
    fn missed_gain(&self) -> Option<MaterialGain> {
        let anyway =
            MaterialGain::of(&self.played_line, self.side()).map_or(0, |won_material| won_material.material_cp);
        // Something small is worth naming only if it could be taken at once, or would have given a lead.
        let matters = |it: &MaterialGain| {
            self.best.score_cp >= it.material_cp / 2 || it.material_cp >= OFFICER_CP || it.moves() == 1
        };
        MaterialGain::of(&self.best_line, self.side()).filter(|it| it.material_cp - anyway >= LEAST_CP && matters(it))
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

    fn material(&self, analyst: &mut Analyst<'_>) -> Resumable<Option<Reason>> {
        let is_plain =
            |won_material: &MaterialGain| won_material.material_cp > PAWN_CP || won_material.moves() <= PAWN_MOVES;
        let mut claim = |won_material: Option<MaterialGain>| -> Resumable<_> {
            Ok(self
                .confirmed(analyst, won_material.filter(is_plain))?
                .and_then(|it| self.capped_by_score(it))
                .filter(is_plain))
        };
        Ok(self.greater_of(claim(self.loss())?, claim(self.missed_gain())?))
    }

    /// If a distant gain is much more than the score fell by, only what the first plies win is claimed.
    fn capped_by_score(&self, won_material: MaterialGain) -> Option<MaterialGain> {
        let loss_cp = self.best.score_cp - self.played.score_cp;
        if won_material.proof.len() <= NEAR_PLIES || won_material.material_cp.min(WHOLE_GAME_CP) - PAWN_CP <= loss_cp {
            return Some(won_material);
        }
        MaterialGain::within(&won_material.proof, won_material.winner, SURE_PLIES)
    }

    /// A long line is only one way that play may go, so a second search must confirm it. The smaller gain is claimed.
    fn confirmed(
        &self,
        analyst: &mut Analyst<'_>,
        won_material: Option<MaterialGain>,
    ) -> Resumable<Option<MaterialGain>> {
        let Some(long) = won_material.as_ref().filter(|won_material| won_material.proof.len() > SURE_PLIES) else {
            return Ok(won_material);
        };
        let first = long.proof.moves()[0];
        let answer = analyst.best_reply(self.game, first)?;
        let line: Vec<Move> = [first].iter().chain(answer.pv()).copied().take(MAX_PROOF_LENGTH).collect();
        let second = MaterialGain::of(&Variation::new(self.game.position(), &line)?, long.winner);
        Ok(second.zip(won_material).map(|(a, b)| cmp::min_by_key(a, b, |it| (it.material_cp, it.proof.len()))))
    }

    fn greater_of(&self, loss: Option<MaterialGain>, missed: Option<MaterialGain>) -> Option<Reason> {
        let [best, played] = [self.best, self.played].map(|it| it.score_cp.clamp(-WHOLE_GAME_CP, WHOLE_GAME_CP));
        let at_stake: i32 = loss.iter().chain(&missed).map(|won_material| won_material.material_cp).sum();
        // Of what was lost and what was missed, name the one with more material for its length.
        let weight = |won_material: &MaterialGain| 100 * won_material.material_cp / (won_material.moves() + 3);
        let won_material = missed.into_iter().chain(loss).max_by_key(weight)?;
        // Little material does not explain a large loss, except in an endgame, where a pawn may decide the game.
        if at_stake * LOSS_PER_MATERIAL < best - played && Phase::of(self.game.position()) != Phase::Endgame {
            return None;
        }
        let key_move = won_material.key_move()?;
        let (kind, tactic) = match () {
            () if won_material.winner != self.side() => (ReasonKind::Allows, won_material.tactic()),
            () if key_move.ply == 0 && is_recapture(self.game, key_move.mv) => (ReasonKind::MissesRecapture, None),
            () => (ReasonKind::Misses, won_material.tactic()),
        };
        let (material_cp, victim) = (won_material.material_cp, key_move.victim());
        Some(Reason { material_cp, victim, tactic, ..Reason::new(kind, &won_material.proof) })
    }

    /// Whether the reply was a threat before the move: it does as much after a null move.
    fn was_threatened(&self, analyst: &mut Analyst<'_>, reason: &Reason) -> Resumable<bool> {
        let (position, &[played, reply, ..]) = (self.game.position(), reason.line()) else { return Ok(false) };
        if position.is_check() || reply.to() == played.to() || !position.after_pass().is_legal(reply) {
            return Ok(false);
        }
        let passed = Game::new(position.after_pass());
        let threat = analyst.within(THREAT_NODES).score_move(&passed, reply)?;
        if reason.mate_in > 0 {
            return Ok((1..=reason.mate_in as i32).contains(&threat.mate_in));
        }
        let won_material = MaterialGain::of(&Variation::new(passed.position(), threat.pv())?, !self.side());
        Ok(won_material
            .and_then(|it| it.key_move()?.victim())
            .is_some_and(|victim| Some(victim.piece) == reason.victim.map(|it| it.piece)))
    }
}

fn mate(kind: ReasonKind, line: &Variation, winner: Side) -> Option<Reason> {
    let mate_in = line.len().div_ceil(2) as u32;
    (line.is_mate_by(winner) && line.len() <= MAX_PROOF_LENGTH).then(|| Reason {
        mate_in,
        tactic: mating_tactic(line),
        ..Reason::new(kind, line)
    })
}

/// Whether the side that moves at ply `first` checks with every move, until a position recurs, and that draws.
fn is_perpetual_check(choice: &Choice, line: &Variation, first: usize) -> bool {
    choice.score_cp.abs() <= DRAWN_CP
        && line.steps().skip(first).step_by(2).all(|step| step.gives_check())
        && line.len() <= MAX_PROOF_LENGTH
        && line.repeats()
}
