//! The material that a line wins and keeps, and the tactic that wins it.

use std::cmp::Reverse;

use super::minimax::Minimax;
use super::motifs::{Motif, Tactic, tactics_of};
use super::net_captures::NetCaptures;
use super::placed::Placed;
use super::risk::best_capture;
use super::variation::{MAX_PREFIX_PLIES, Step, Variation};
use crate::board::{Role, Side, attacks};
use crate::sort::sort_short_by_key;

/// Only so many plies of a line are trusted. Its later moves were searched too shallowly.
const HORIZON: usize = 14;
/// The most captures that are added to a line that stops in the middle of an exchange.
const RESOLVING_PLIES: usize = 6;
/// Material counts as won if it is still there this many plies later.
const HOLDING_PLIES: usize = 6;
/// Two lines are compared after so many plies.
const SETTLED_PLIES: usize = 8;
/// The least that counts as material: a fu, which is ōgi's pawn.
pub(super) const LEAST_CP: i32 = 80;
pub(super) const PAWN_CP: i32 = 100;
pub(super) const OFFICER_CP: i32 = 300;
/// A tactic that takes longer than this to set up is not what a person has overlooked.
const TACTIC_PLIES: usize = 6;

/// The most moves in the line that proves a reason or solves a puzzle.
pub const MAX_PROOF_LENGTH: usize = HORIZON + RESOLVING_PLIES;
const _: () = assert!(MAX_PROOF_LENGTH <= MAX_PREFIX_PLIES);

/// Material that one side wins in a line.
pub(super) struct MaterialGain {
    /// The line up to its last capture that matters.
    pub proof: Variation,
    pub winner: Side,
    pub material_cp: i32,
    /// The ply from which captures count.
    pub counted_from: usize,
}

impl MaterialGain {
    /// What `winner` wins in a line. Of the points where the gain lasts, the one that gains the most for its length is
    /// chosen. The line shows only one defence, so the coach claims only what is [proved](Self::proved).
    pub fn of(line: &Variation, winner: Side) -> Option<Self> {
        Self::candidates(line, winner, 0).find(Self::comes_soon)
    }

    /// What `winner` wins in a line, and wins against every other defence to its first move as well.
    pub fn proved(line: &Variation, winner: Side) -> Option<Self> {
        Self::proved_from(line, winner, 0)
    }

    /// As [`Self::proved`], but the captures of the plies before `counted_from` do not count.
    pub fn proved_from(line: &Variation, winner: Side, counted_from: usize) -> Option<Self> {
        let first = line.steps().find(|step| step.side() == winner)?.ply;
        let mut minimax = Minimax::after(line, first);
        let mut refuted_cp = i32::MAX;
        Self::candidates(line, winner, counted_from).filter(Self::comes_soon).find(|gain| {
            let goal_cp = gain.least_cp();
            if goal_cp >= refuted_cp || !minimax.wins(line.position(counted_from), goal_cp) {
                refuted_cp = refuted_cp.min(goal_cp);
                return false;
            }
            gain.holds()
        })
    }

    /// Whether the defender has no way to win something back, once the last capture is made.
    fn holds(&self) -> bool {
        let later = self.proof.steps().filter(|step| step.side() == self.winner).skip(1);
        let holds = |capture: Step<'_>| {
            Minimax::new(capture.after, &[]).wins_at_once(self.proof.position(self.counted_from), self.least_cp())
        };
        later.last().is_none_or(holds)
    }

    /// A proved gain up to the key move and the captures that follow it, if that much is proved too. What comes later is a
    /// matter of choice for both sides, and a tally that counts it would not be forced.
    pub fn shortened(&self) -> Option<Self> {
        let key_move = self.key_move()?;
        let rest = self.proof.steps().skip(key_move.ply + 1);
        let recaptured = key_move.ply + 1 + rest.take_while(|it| it.mv.to() == key_move.mv.to()).count();
        [recaptured, self.settled_plies()?].into_iter().find_map(|plies| self.up_to(plies))
    }

    /// The plies up to the first quiet point after the key move.
    pub fn settled_plies(&self) -> Option<usize> {
        let key_move = self.key_move()?;
        quiet_points(&self.proof).find(|&plies| plies > key_move.ply)
    }

    /// The gain of so many plies, if that is proved too.
    fn up_to(&self, plies: usize) -> Option<Self> {
        let material_cp = self.proof.gain(self.winner, plies) - self.proof.gain(self.winner, self.counted_from);
        let gain = Self { proof: self.proof.prefix(plies), material_cp, ..*self };
        let mut minimax = Minimax::after(&self.proof, usize::from(self.proof.position(0).side != self.winner));
        let before = self.proof.position(self.counted_from);
        (plies < self.proof.len() && material_cp >= LEAST_CP && minimax.wins(before, gain.least_cp()) && gain.holds())
            .then_some(gain)
    }

    /// Whether the loser moves a pinned piece, and so gives up the greater one behind it. It could have lost the lesser.
    pub fn is_chosen_by_loser(&self) -> bool {
        self.key_move().filter(|it| it.ply >= 2).is_some_and(|capture| {
            let pinned = self.proof.step(capture.ply - 1).and_then(Step::origin);
            pinned.zip(capture.victim()).is_some_and(|(pinned, victim)| {
                attacks::between(capture.mv.from(), victim.square).contains(pinned.square)
                    && (PAWN_CP + 1..victim.worth(capture.before)).contains(&pinned.worth(capture.before))
            })
        })
    }

    /// What no defence may get below. A piece is still lost if it takes a pawn with it.
    pub fn least_cp(&self) -> i32 {
        let NetCaptures { won, .. } = self.captures();
        let wins_officer = won.iter().any(|it| it.role() != Role::Foot);
        // A piece that can flee may leave only a pawn to be won, which the count could not tell from two pawns' worth less one.
        let may_flee = self.material_cp == 2 * PAWN_CP
            && (won.len() > 1 || self.key_move().is_some_and(|it| it.ply > 1))
            && self.tactic().is_none_or(|it| it.motif != Motif::TrappedPiece);
        let may_take_one = wins_officer && !may_flee || self.material_cp > OFFICER_CP;
        (self.material_cp - if may_take_one { PAWN_CP } else { 0 }).max(LEAST_CP)
    }

    /// The gains that last, the one with the most for its length first.
    pub fn candidates(line: &Variation, winner: Side, counted_from: usize) -> impl Iterator<Item = Self> {
        let mut variation = with_captures_resolved(line);
        // A capture that mates is reported as a mate, and not as material.
        if variation.end().is_checkmate() && variation.steps().last().is_some_and(|step| step.changes_material()) {
            variation.truncate(variation.len() - 1);
        }
        let gain = |plies| variation.gain(winner, plies) - variation.gain(winner, counted_from.min(variation.len()));
        let quiet: Vec<usize> = quiet_points(&variation).collect();
        // A winner that goes on with checks and captures could also have stopped.
        let could_stop = |plies: usize| {
            let owes_a_recapture = variation.step(plies - 1).is_some_and(|it| it.victim().is_some() && it.is_taken());
            variation.position(plies).side == winner && !variation.position(plies).is_check() && !owes_a_recapture
        };
        let lasts = |plies: usize| {
            let later = quiet.iter().filter(|&&later| later >= plies).enumerate();
            let mut near = later.take_while(|&(index, &later)| index == 0 || later <= plies + HOLDING_PLIES);
            gain(plies) >= LEAST_CP && near.all(|(_, &later)| gain(later) >= LEAST_CP.max(gain(plies) - PAWN_CP))
        };
        let points =
            (1..=variation.len()).filter(|&plies| (quiet.contains(&plies) || could_stop(plies)) && lasts(plies));
        let mut gains: Vec<(usize, i32)> = points
            .filter_map(|plies| {
                let last = variation.steps().take(plies).filter(|step| step.changes_material()).last()?;
                Some((last.ply + 1, gain(plies)))
            })
            .collect();
        gains.dedup();
        sort_short_by_key(&mut gains, |&(plies, gain)| Reverse(100 * discounted(gain) / (plies as i32 + 4)));
        gains.into_iter().map(move |(plies, material_cp)| Self {
            proof: variation.prefix(plies),
            winner,
            material_cp,
            counted_from,
        })
    }

    /// A small gain late in a line is an accident of that line, and is not forced.
    fn comes_soon(&self) -> bool {
        self.proof.len()
            <= match self.material_cp {
                ..=PAWN_CP => 7,
                cp if cp < OFFICER_CP => 11,
                _ => MAX_PROOF_LENGTH,
            }
    }

    /// The pieces that change hands.
    pub fn captures(&self) -> NetCaptures {
        NetCaptures::since(&self.proof, self.counted_from, self.winner)
    }

    /// How many moves the winner makes in the proof.
    pub fn moves(&self) -> i32 {
        self.proof.steps().filter(|step| step.side() == self.winner).count() as i32
    }

    /// The winner's capture or promotion that the gain comes from.
    pub fn key_move(&self) -> Option<Step<'_>> {
        // When both sides promote, no single move explains the gain.
        if NetCaptures::since(&self.proof, self.counted_from, !self.winner).promotion.is_some() {
            return None;
        }
        let NetCaptures { won, promotion, .. } = self.captures();
        let own = || self.proof.steps().filter(|step| step.side() == self.winner);
        let worth = |placed: Placed| placed.worth(self.proof.end());
        let greatest = won.first().filter(|it| promotion.is_none_or(|new| worth(**it) >= worth(new)));
        let Some(&greatest) = greatest else {
            return own().find(|step| step.mv.promotion().is_some() && Some(step.mover()) == promotion);
        };
        let captures = || own().filter(|step| step.victim().is_some_and(|victim| worth(victim) == worth(greatest)));
        // Among captures of equal worth, prefer one that is not half of a trade.
        let is_traded = |step: &Step<'_>| {
            let earlier = step.ply.checked_sub(1).and_then(|ply| self.proof.step(ply)).filter(|it| it.is_taken());
            step.is_taken() || earlier.and_then(Step::victim).is_some_and(|victim| worth(victim) == worth(greatest))
        };
        let is_like = |step: &Step<'_>| step.victim().is_some_and(|victim| victim.piece == greatest.piece);
        captures().min_by_key(|step| (!is_like(step), is_traded(step)))
    }

    /// The tactic that leads to the [key move](Self::key_move). Other tactics that the line happens to have are
    /// ignored.
    pub fn tactic(&self) -> Option<Tactic> {
        let key_move = self.key_move()?;
        let near =
            self.proof.steps().filter(|step| (key_move.ply.saturating_sub(4)..=key_move.ply).contains(&step.ply));
        let mut tactics = near.filter(|step| step.side() == self.winner).flat_map(|step| {
            tactics_of(step)
                .filter(move |tactic| tactic.motif != Motif::HangingPiece && leads_to(tactic, step, key_move))
        });
        let is_the_key_move = |tactic: &Tactic| tactic.motif == Motif::Promotion && tactic.ply == key_move.ply;
        tactics.find(|tactic| tactic.ply < TACTIC_PLIES || is_the_key_move(tactic)).or_else(|| hanging(key_move))
    }
}

/// A gain with all beyond a minor piece counted at a third. So a short line that wins a piece is preferred to a longer
/// one that wins a little more.
fn discounted(gain_cp: i32) -> i32 {
    gain_cp.min(OFFICER_CP) + (gain_cp - OFFICER_CP).max(0) / 3
}

/// The key move as the capture of an undefended piece, if it is one and comes at once.
fn hanging(key_move: Step<'_>) -> Option<Tactic> {
    let victim =
        key_move.victim().filter(|victim| victim.role() != Role::Foot && !victim.is_defended(key_move.before))?;
    let (motif, ply, mv, actor) = (Motif::HangingPiece, key_move.ply, key_move.mv, key_move.mover());
    (ply <= 1).then_some(Tactic { motif, ply, mv, actor, target: Some(victim), second: None })
}

/// Whether the tactic that is played at `step` is what makes the key move possible.
fn leads_to(tactic: &Tactic, step: Step<'_>, key_move: Step<'_>) -> bool {
    let falls = |piece: Option<Placed>| piece.is_some_and(|piece| step.capture_of(piece.square) == Some(key_move.ply));
    let (is_next, by_actor) = (key_move.ply == step.ply + 2, key_move.mv.from() == tactic.actor.square);
    match tactic.motif {
        Motif::Fork => by_actor && (falls(tactic.target) || falls(tactic.second)),
        Motif::Pin if key_move.ply == step.ply => {
            let only_defender = step.after.attackers(step.mv.to(), step.after.side).first();
            let is_pinned_by_another = tactic.actor.square != step.mv.to();
            !step.is_taken() && is_pinned_by_another && only_defender == tactic.target.map(|pinned| pinned.square)
        }
        Motif::Pin => falls(tactic.target) || by_actor && falls(tactic.second),
        Motif::Skewer | Motif::CapturingDefender | Motif::Deflection => is_next && key_move.mv.to() != step.mv.to(),
        Motif::TrappedPiece => is_next,
        Motif::DiscoveredAttack | Motif::DoubleCheck
            if step.gives_check() && tactic.target.is_some_and(Placed::is_royal) =>
        {
            key_move.ply == step.ply || is_next && key_move.mv.from() == step.mv.to()
        }
        Motif::DiscoveredAttack => is_next,
        Motif::Promotion => key_move.ply == step.ply || is_next && step.is_taken() && key_move.mv.to() == step.mv.to(),
        _ => false,
    }
}

/// The tactic that best describes a line that ends in mate.
pub(super) fn mating_tactic(variation: &Variation) -> Option<Tactic> {
    let named = [Motif::SmotheredMate, Motif::BackRankMate, Motif::Sacrifice, Motif::DoubleCheck];
    let rank = |tactic: &Tactic| named.iter().position(|&motif| motif == tactic.motif);
    let tactics = variation.steps().rev().step_by(2).flat_map(tactics_of);
    tactics.filter(|tactic| rank(tactic).is_some()).min_by_key(|tactic| (rank(tactic), tactic.ply))
}

/// The trusted part of a line, followed by the captures that are then pending.
pub(super) fn with_captures_resolved(line: &Variation) -> Variation {
    let mut variation = line.prefix(HORIZON);
    for _ in 0..RESOLVING_PLIES {
        let Some((capture, _)) = best_capture(variation.end()) else { break };
        variation.push(capture);
    }
    variation
}

/// The line with its win of a piece made as soon as it can be. A search puts off a capture that cannot run away, and a
/// learner would not see the point. `first` is the ply of the winner's first move.
pub(super) fn hastened(line: Variation, first: usize) -> Variation {
    let capture = |step: Step<'_>| {
        let (mv, gain_cp) = best_capture(step.before).filter(|_| !step.changes_material() && !step.gives_check())?;
        let ply = line.step(step.ply - 1)?.capture_of(mv.to())?;
        (gain_cp > PAWN_CP && line.gain(step.side(), ply + 1) > PAWN_CP).then_some((step.ply, mv))
    };
    let earliest = line.steps().skip(first + 2).step_by(2).take(2).find_map(capture);
    let Some((plies, mv)) = earliest.filter(|_| !line.end().is_checkmate()) else { return line };
    let mut short = line.prefix(plies);
    short.push(mv);
    let short = with_captures_resolved(&short);
    // The search may have had a reason to wait.
    if MaterialGain::proved(&short, line.position(plies).side).is_some() { short } else { line }
}

/// The points of a line, in plies, at which material can be counted: the end, and wherever the next move is no
/// capture, promotion, check or answer to a check.
pub(super) fn quiet_points(variation: &Variation) -> impl Iterator<Item = usize> {
    let is_quiet = |step: Step<'_>| !step.changes_material() && !step.gives_check() && !step.before.is_check();
    (1..=variation.len()).filter(move |&plies| variation.step(plies).is_none_or(is_quiet))
}

/// What a side has gained at the first quiet point from [`SETTLED_PLIES`] on, or at the line's end.
pub(super) fn settled_gain(line: &Variation, side: Side) -> i32 {
    let line = with_captures_resolved(line);
    line.gain(side, quiet_points(&line).find(|&plies| plies >= SETTLED_PLIES).unwrap_or(line.len()))
}
