//! The material that a line wins and keeps, and the tactic that wins it.

use super::motifs::{Motif, Tactic, tactics_of};
use super::play::{MAX_PREFIX_PLIES, Placed, Play, Step};
use super::stakes::best_capture;
use crate::board::{Role, Side};

/// The plies of a line that are believed. Its tail was searched too little.
const HORIZON: usize = 14;
/// The most captures that are added to a line that stops in the middle of an exchange.
const SETTLING_PLIES: usize = 6;
/// Material counts as won if it is still there this many plies later.
const HOLDING_PLIES: usize = 6;
/// The least that counts as material: a fu.
pub(super) const LEAST_CP: i32 = 80;
pub(super) const PAWN_CP: i32 = 100;
pub(super) const OFFICER_CP: i32 = 300;
/// A tactic that takes longer than this to set up is not what a person has overlooked.
const TACTIC_PLIES: usize = 6;

/// The most moves in the line that proves a reason or solves a puzzle.
pub const MAX_PROOF_LENGTH: usize = HORIZON + SETTLING_PLIES;
const _: () = assert!(MAX_PROOF_LENGTH <= MAX_PREFIX_PLIES);

/// Material that one side wins by force.
pub(super) struct Payoff {
    /// The line up to its last capture that matters.
    pub proof: Play,
    pub winner: Side,
    pub material_cp: i32,
}

impl Payoff {
    /// What `winner` has gained at the calm point of a line where the gain is most for the plies that it takes.
    pub fn of(line: &Play, winner: Side) -> Option<Self> {
        Self::within(line, winner, MAX_PROOF_LENGTH)
    }

    /// The same, among the calm points of the first plies.
    pub fn within(line: &Play, winner: Side, most_plies: usize) -> Option<Self> {
        let mut play = settled(line);
        // A capture that mates wins the game, which is another claim.
        if play.end().is_checkmate() && play.steps().last().is_some_and(|step| step.changes_material()) {
            play.truncate(play.len() - 1);
        }
        let calm: Vec<(usize, i32)> = calm_points(&play).map(|plies| (plies, play.gain(winner, plies))).collect();
        let lasts = |&&(plies, gain): &&(usize, i32)| {
            let mut later = calm.iter().filter(|(later, _)| (plies..=plies + HOLDING_PLIES).contains(later));
            plies <= patience(gain).min(most_plies) && later.all(|&(_, kept)| kept >= LEAST_CP.max(gain - PAWN_CP))
        };
        let &(plies, material_cp) =
            calm.iter().rev().filter(lasts).max_by_key(|&&(plies, gain)| 100 * appeal(gain) / (plies as i32 + 4))?;
        let last = play.steps().take(plies).filter(|step| step.changes_material()).last()?.ply;
        play.truncate(last + 1);
        Some(Self { proof: play, winner, material_cp })
    }

    /// How many moves the winner makes in the proof.
    pub fn moves(&self) -> i32 {
        self.proof.steps().filter(|step| step.side() == self.winner).count() as i32
    }

    /// The winner's capture or promotion that the gain comes from.
    pub fn prize(&self) -> Option<Step<'_>> {
        // When both sides promote, no one piece tells the story.
        if Spoils::of(&self.proof, !self.winner).promotion.is_some() {
            return None;
        }
        let Spoils { won, promotion, .. } = Spoils::of(&self.proof, self.winner);
        let own = || self.proof.steps().filter(|step| step.side() == self.winner);
        let worth = |placed: Placed| placed.worth(self.proof.end());
        let greatest = won.first().filter(|it| promotion.is_none_or(|new| worth(**it) >= worth(new)));
        let Some(&greatest) = greatest else {
            return own().find(|step| step.mv.promotion().is_some() && Some(step.mover()) == promotion);
        };
        let captures = || own().filter(|step| step.victim().is_some_and(|victim| worth(victim) == worth(greatest)));
        // Of equal captures, the others are one half of a trade.
        let answers_equal = |step: &Step<'_>| {
            let earlier = step.ply.checked_sub(1).and_then(|ply| self.proof.step(ply));
            earlier.and_then(Step::victim).is_some_and(|victim| worth(victim) == worth(greatest))
        };
        captures().find(|step| !step.is_taken() && !answers_equal(step)).or_else(|| captures().next())
    }

    /// The tactic that leads to the prize. Others that the line happens to have are no reason for it.
    pub fn tactic(&self) -> Option<Tactic> {
        let prize = self.prize()?;
        let near = self.proof.steps().filter(|step| (prize.ply.saturating_sub(4)..=prize.ply).contains(&step.ply));
        let mut tactics = near.filter(|step| step.side() == self.winner).flat_map(|step| {
            tactics_of(step).filter(move |tactic| tactic.motif != Motif::HangingPiece && leads_to(tactic, step, prize))
        });
        let is_the_prize = |tactic: &Tactic| tactic.motif == Motif::Promotion && tactic.ply == prize.ply;
        tactics.find(|tactic| tactic.ply < TACTIC_PLIES || is_the_prize(tactic)).or_else(|| hanging(prize))
    }
}

/// What comes after the first officer counts for less, so that a claim stops at what is surest.
fn appeal(gain_cp: i32) -> i32 {
    gain_cp.min(OFFICER_CP) + (gain_cp - OFFICER_CP).max(0) / 3
}

/// The plies within which so much must be won. A little that comes later is chance, and another line would not win it.
fn patience(gain_cp: i32) -> usize {
    match gain_cp {
        ..=PAWN_CP => 7,
        _ if gain_cp < OFFICER_CP => 11,
        _ => MAX_PROOF_LENGTH,
    }
}

fn hanging(prize: Step<'_>) -> Option<Tactic> {
    let victim = prize.victim().filter(|victim| victim.role() != Role::Foot && !victim.is_defended(prize.before))?;
    let (motif, ply, mv, actor) = (Motif::HangingPiece, prize.ply, prize.mv, prize.mover());
    (ply <= 1).then_some(Tactic { motif, ply, mv, actor, target: Some(victim), second: None })
}

fn leads_to(tactic: &Tactic, step: Step<'_>, prize: Step<'_>) -> bool {
    let falls = |piece: Option<Placed>| piece.is_some_and(|piece| step.capture_of(piece.square) == Some(prize.ply));
    let (is_next, by_actor) = (prize.ply == step.ply + 2, prize.mv.from() == tactic.actor.square);
    match tactic.motif {
        Motif::Fork => by_actor && (falls(tactic.target) || falls(tactic.second)),
        Motif::Pin if prize.ply == step.ply => {
            let only_guard = step.after.attackers(step.mv.to(), step.after.side).first();
            !step.is_taken() && only_guard == tactic.target.map(|pinned| pinned.square)
        }
        Motif::Pin => falls(tactic.target) || by_actor && falls(tactic.second),
        Motif::Skewer | Motif::CapturingDefender | Motif::Deflection => is_next && prize.mv.to() != step.mv.to(),
        Motif::TrappedPiece => is_next,
        Motif::DiscoveredAttack | Motif::DoubleCheck
            if step.gives_check() && tactic.target.is_some_and(Placed::is_royal) =>
        {
            prize.ply == step.ply || is_next && prize.mv.from() == step.mv.to()
        }
        Motif::DiscoveredAttack => is_next,
        Motif::Promotion => prize.ply == step.ply || is_next && step.is_taken() && prize.mv.to() == step.mv.to(),
        _ => false,
    }
}

/// The tactic that best describes a line that ends in mate.
pub(super) fn mating_tactic(play: &Play) -> Option<Tactic> {
    let named = [Motif::SmotheredMate, Motif::BackRankMate, Motif::Sacrifice, Motif::DoubleCheck];
    let rank = |tactic: &Tactic| named.iter().position(|&motif| motif == tactic.motif);
    let tactics = play.steps().rev().step_by(2).flat_map(tactics_of);
    tactics.filter(|tactic| rank(tactic).is_some()).min_by_key(|tactic| (rank(tactic), tactic.ply))
}

/// The line as far as it is believed, with the captures that are then pending.
pub(super) fn settled(line: &Play) -> Play {
    let mut play = line.prefix(HORIZON);
    for _ in 0..SETTLING_PLIES {
        let Some((capture, _)) = best_capture(play.end()) else { break };
        play.push(capture);
    }
    play
}

/// The numbers of plies after which no capture, promotion or check is going on.
pub(super) fn calm_points(play: &Play) -> impl Iterator<Item = usize> {
    let is_calm = |step: Step<'_>| !step.changes_material() && !step.gives_check() && !step.before.is_check();
    (1..=play.len()).filter(move |&plies| play.step(plies).is_none_or(is_calm))
}

/// The pieces that change hands in a line, the greatest first, without those that are traded for their equals.
pub(super) struct Spoils {
    pub won: Vec<Placed>,
    pub given: Vec<Placed>,
    /// A piece that the winner promotes to and keeps.
    pub promotion: Option<Placed>,
}

impl Spoils {
    pub fn of(play: &Play, winner: Side) -> Self {
        let (mut won, mut given, mut promotion) = (Vec::new(), Vec::new(), None);
        for step in play.steps() {
            let Some(victim) = step.victim() else { continue };
            let promoted = |earlier: &Step<'_>| {
                earlier.mv.promotion().is_some() && earlier.capture_of(earlier.mv.to()) == Some(step.ply)
            };
            // A new piece that is taken was only a foot soldier when the line began.
            let victim = play.steps().find(promoted).map_or(victim, |it| Placed::on(it.before, it.mv.from()));
            if step.side() == winner { won.push(victim) } else { given.push(victim) }
        }
        for step in play.steps().filter(|step| step.side() == winner && step.mv.promotion().is_some()) {
            promotion = promotion.or(step.capture_of(step.mv.to()).is_none().then(|| step.mover()));
        }
        let worth = |placed: &Placed| placed.worth(play.end());
        let like_kinds = |a: &Placed, b: &Placed| a.role() == b.role();
        let like_worths = |a: &Placed, b: &Placed| worth(a) == worth(b);
        for is_like in [&like_kinds as &dyn Fn(&Placed, &Placed) -> bool, &like_worths] {
            given.retain(|lost| won.iter().position(|taken| is_like(taken, lost)).map(|at| won.remove(at)).is_none());
        }
        won.sort_by_key(|placed| (-worth(placed), placed.piece.kind));
        given.sort_by_key(|placed| (-worth(placed), placed.piece.kind));
        Self { won, given, promotion }
    }
}
