//! The mate, the material or the draw that a move forces.

use super::aim::{Aim, Purpose};
use super::scene::Scene;
use super::threat::{Threat, ThreatKind};
use crate::board::Role;
use crate::coach::material::{LEAST_CP, MaterialGain, PAWN_CP, mating_tactic};
use crate::coach::messages::topics::{hints, purposes};
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::motifs::{Motif, Tactic};
use crate::coach::net_captures::NetCaptures;
use crate::coach::placed::Placed;
use crate::coach::risk::mate_in_one;
use crate::coach::variation::is_recapture;

/// Material that takes longer than this to win is not the idea of a move.
const PLAIN_PLIES: usize = 7;
const PAWN_PLIES: usize = 5;

pub(super) fn mates(scene: &Scene<'_>) -> Option<Purpose> {
    let line = scene.step.variation;
    line.is_mate_by(scene.side).then(|| {
        let (moves, tactic) = (line.len().div_ceil(2) as i32, mating_tactic(line));
        let hint = tactic.map_or_else(|| hints::mate(moves), |it| hints::mate_by_tactic(moves, it.motif.name()));
        let why = purposes::mates(moves, NamedMove::line(scene.before, line.moves()));
        Purpose { tactic, plies: line.len(), stake_cp: i32::MAX, ..Purpose::forcing(Aim::Mate, why, hint) }
    })
}

pub(super) fn recaptures(scene: &Scene<'_>) -> Option<Purpose> {
    let victim = scene.step.victim().filter(|_| is_recapture(scene.game, scene.mv))?;
    Some(
        Purpose::forcing(Aim::Recapture, purposes::recaptures(scene.piece(victim)), hints::recapture()).worth(i32::MAX),
    )
}

pub(super) fn wins_material(scene: &Scene<'_>) -> Option<Purpose> {
    let is_plain =
        |it: &MaterialGain| it.proof.len() <= if it.material_cp > PAWN_CP { PLAIN_PLIES } else { PAWN_PLIES };
    // The proof takes far longer than a look at the line.
    MaterialGain::of(scene.step.variation, scene.side).filter(is_plain)?;
    let gain = MaterialGain::proved(scene.step.variation, scene.side).filter(is_plain)?;
    let gain = Some(gain.shortened().unwrap_or(gain)).filter(|it| !it.is_chosen_by_loser())?;
    let NetCaptures { won, given, promotion } = gain.captures();
    if gain.material_cp - owed(scene, &gain) < LEAST_CP {
        return None;
    }
    let (line, tactic) = (NamedMove::line(scene.before, gain.proof.moves()), gain.tactic());
    let names = |pieces: Vec<Placed>| NamedPiece::all(scene.before, pieces);
    let kinds = |pieces: &[Placed]| pieces.iter().map(|&it| scene.piece(it).anywhere()).collect();
    // Unless the threat of mate is named, the reply seems to give material away for no reason.
    let is_quiet = !scene.step.changes_material() && !scene.step.gives_check();
    let threatens_mate = is_quiet && tactic.is_none() && mate_in_one(&scene.after.after_pass()).is_some();
    let hint = match tactic {
        Some(tactic) => hints::tactic(tactic.motif.name()),
        None if threatens_mate => hints::threaten_mate(),
        None if promotion.is_some() => hints::tactic(Motif::Promotion.name()),
        None if won.is_empty() => return None,
        None if given.is_empty() => hints::win(kinds(&won)),
        None => hints::win_for(kinds(&won), kinds(&given)),
    };
    let how = tactic.map(|it| it.motif).filter(|it| !matches!(it, Motif::HangingPiece | Motif::Promotion));
    let how = how.map_or(if threatens_mate { "mate_threat" } else { "none" }, Motif::name);
    let why: Option<Message> = match (tactic, promotion) {
        (Some(Tactic { motif: Motif::Fork, ply: 0, target: Some(first), second: Some(second), .. }), _) => {
            Some(purposes::forks(scene.piece(first), scene.piece(second)))
        }
        (_, Some(_)) => Some(purposes::promotes(NamedPiece::of_role(scene.before, scene.side, Role::Foot), line)),
        _ if won.is_empty() => None,
        _ if gain.proof.len() == 1 => Some(purposes::wins_at_once(scene.piece(won[0]))),
        _ if given.is_empty() => Some(purposes::wins(names(won), how, line)),
        _ => Some(purposes::wins_for(names(won), names(given), how, line)),
    };
    Some(Purpose {
        tactic,
        plies: gain.proof.len(),
        stake_cp: gain.material_cp,
        ..Purpose::forcing(Aim::WinMaterial, why, hint)
    })
}

/// What the opponent has just taken, if the line takes its capturer. That much is only won back.
fn owed(scene: &Scene<'_>, gain: &MaterialGain) -> i32 {
    let ([.., earlier, _], [.., last]) = (scene.game.positions(), scene.game.moves()) else { return 0 };
    let takes_back = gain.proof.steps().step_by(2).any(|step| step.victim().is_some_and(|it| it.square == last.to()));
    let taken = earlier.effect(*last).victim.filter(|_| takes_back);
    taken.map_or(0, |(_, square)| Placed::on(earlier, square).worth(earlier))
}

/// A fork that wins a piece against every reply, even if the line stops short of that or gives something back later.
pub(super) fn forks(scene: &Scene<'_>) -> Option<Purpose> {
    let threat = Threat::combination(scene.before, scene.mv).filter(|_| scene.stays())?;
    let ThreatKind::Fork(first, second) = threat.kind else { return None };
    let tactic = Tactic {
        motif: Motif::Fork,
        ply: 0,
        mv: scene.mv,
        actor: scene.mover,
        target: Some(first),
        second: Some(second),
    };
    let why = purposes::forks(scene.piece(first), scene.piece(second));
    let is_new = scene.newly_attacked().contains(second.square) && second.role() != Role::Foot;
    is_new.then(|| Purpose {
        tactic: Some(tactic),
        stake_cp: threat.gain_cp,
        ..Purpose::forcing(Aim::WinMaterial, why, hints::tactic(Motif::Fork.name()))
    })
}

/// Every move of the line is a check, until a position recurs.
pub(super) fn checks_forever(scene: &Scene<'_>) -> Option<Purpose> {
    let line = scene.step.variation;
    (line.repeats() && line.steps().step_by(2).all(|step| step.gives_check())).then(|| {
        Purpose::forcing(Aim::PerpetualCheck, purposes::checks_forever(), hints::perpetual_check()).worth(i32::MAX)
    })
}
