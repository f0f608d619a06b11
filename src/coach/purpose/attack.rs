//! The threat that a move makes, and the pressure that it adds.

use super::aim::{Aim, Purpose};
use super::scene::{Scene, bearing_on};
use super::threat::{Threat, ThreatKind, targets};
use crate::board::{Bitboard, Role};
use crate::coach::facts;
use crate::coach::messages::topics::{hints, purposes};
use crate::coach::messages::{Message, NamedMove};
use crate::coach::placed::{Placed, pieces_on};
use crate::rules::Position;

/// The greatest new threat, if the opponent cannot ignore it.
pub(super) fn threatens(scene: &Scene<'_>) -> Option<Purpose> {
    if scene.step.gives_check() || !scene.stays() {
        return None;
    }
    let passed = scene.after.after_pass();
    let mut threats = Threat::all(&passed);
    threats.retain(|&threat| !threat.stands_in(scene.before) && !is_offer(&passed, threat) && is_heeded(scene, threat));
    let threat = *threats.first()?;
    let next = NamedMove::new(&passed, threat.mv);
    // Each arm of a double attack must be plain to see: a new attack, and not one pawn's on another.
    let victims =
        threats.iter().filter_map(|it| if let ThreatKind::Capture(victim) = it.kind { Some(victim) } else { None });
    let victims: Vec<Placed> = victims
        .filter(|it| {
            (scene.after.attackers(it.square, scene.side) & !scene.before.attackers(it.square, scene.side)).any()
        })
        .filter(|it| it.role() != Role::Foot || !scene.moves_a(Role::Foot))
        .filter(|it| threat.kind != ThreatKind::Mate || it.square != threat.mv.to())
        .collect();
    let stake_cp = threats.get(1).map_or(0, |lesser| lesser.gain_cp);
    let (aim, why, hint) = match (threat.kind, &victims[..]) {
        (ThreatKind::Mate, &[victim, ..]) => {
            (Aim::DoubleAttack, purposes::threatens_mate_and_piece(next, scene.piece(victim)), hints::double_attack())
        }
        (ThreatKind::Mate, _) => (Aim::ThreatenMate, purposes::threatens_mate(next), hints::threaten_mate()),
        (ThreatKind::Capture(_), &[first, second, ..]) => {
            (Aim::DoubleAttack, purposes::attacks_two(scene.piece(first), scene.piece(second)), hints::double_attack())
        }
        (ThreatKind::Capture(victim), _) => return attacks(scene, threat, victim),
        (ThreatKind::Promotion, _) => (Aim::Threaten, purposes::threatens_promotion(next), hints::threaten_promotion()),
        (ThreatKind::Fork(_, second), _) if second.role() == Role::Foot => return None,
        (ThreatKind::Fork(first, second), _) => {
            let why = purposes::threatens_fork(next, scene.piece(first), scene.piece(second));
            (Aim::Threaten, why, hints::threaten_fork())
        }
        (ThreatKind::Wins(victim), _) if victim.role() == Role::Foot => return None,
        (ThreatKind::Wins(victim), _) => {
            (Aim::Threaten, purposes::threatens_attack(vec![next], scene.piece(victim)), hints::threaten_attack())
        }
    };
    Some(Purpose::forcing(aim, why, hint).worth(if aim == Aim::DoubleAttack { stake_cp } else { 0 }))
}

/// Whether the victim could as well take its attacker, which is worth as much. That is the offer of a trade.
fn is_offer(position: &Position, threat: Threat) -> bool {
    let ThreatKind::Capture(victim) = threat.kind else { return false };
    let attacker = Placed::on(position, threat.mv.from());
    victim.attacks(position).contains(attacker.square) && victim.worth(position) <= attacker.worth(position)
}

/// Whether the line bears a threat out: the reply meets it or puts it off, or else it is carried out.
fn is_heeded(scene: &Scene<'_>, threat: Threat) -> bool {
    scene.step.reply().is_none_or(|reply| {
        let takes_the_attacker = reply.victim().is_some_and(|it| it.square == threat.mv.from());
        !takes_the_attacker
            && (!threat.stands_in(reply.after)
                || reply.gives_check()
                || reply.changes_material() && reply.is_taken()
                || scene.next_moves().chain(scene.step.follow_up()).any(|next| next.mv.to() == threat.mv.to()))
    })
}

/// A threat to take one piece or pawn.
fn attacks(scene: &Scene<'_>, threat: Threat, victim: Placed) -> Option<Purpose> {
    let (target, actor) = (scene.piece(victim), Placed::on(scene.after, threat.mv.from()));
    let is_direct = scene.newly_attacked().contains(victim.square);
    let is_pinned = facts::pins(scene.after, !scene.side).any(|pin| pin.pinned == victim && pin.pinner != scene.mover);
    let flees = scene.step.reply().is_some_and(|reply| reply.mv.from() == victim.square && reply.victim().is_none());
    let is_foot = victim.role() == Role::Foot;
    // Beside a capture, or the loss of a pawn, a threat to a pawn is by the way.
    if is_foot && (scene.step.victim().is_some() || scene.early_gain(scene.side) < 0) {
        return None;
    }
    let (why, hint): (Message, Message) = if is_direct && is_pinned {
        (purposes::attacks_pinned(target), hints::attack_pinned())
    } else if is_direct && facts::develops(scene.before, scene.mv) && !scene.is_endgame() {
        (purposes::develops_and_attacks(scene.piece(scene.mover), target), hints::develop_with_threat())
    } else if is_direct && flees && !is_foot && scene.moves_a(Role::Foot) {
        (purposes::drives_away(target), hints::drive_away())
    } else if is_direct && !is_foot && scene.moves_a(Role::Foot) {
        (purposes::kicks(scene.piece(scene.mover), target), hints::drive_away())
    } else if is_direct && flees && !is_foot && !scene.is_endgame() {
        (purposes::gains_time(target), hints::gain_time())
    } else if !is_direct && !actor.attacks(scene.before).contains(victim.square) && actor != scene.mover {
        (purposes::uncovers(scene.piece(actor), target), hints::uncover())
    } else if is_foot && scene.moves_a(Role::Foot) {
        // That is a pawn break, or a pawn that backs up another.
        return None;
    } else {
        (purposes::threatens_capture(target), hints::threaten(target.anywhere()))
    };
    // Most such attacks are met with ease, so they decide no more than a plan does.
    Some(Purpose::plan(Aim::Threaten, why, hint))
}

/// What a check achieves, if it wins nothing.
pub(super) fn checks(scene: &Scene<'_>) -> Option<Purpose> {
    if !scene.step.gives_check() || !scene.stays() {
        return None;
    }
    let opponent = !scene.side;
    let others = targets(scene.after, scene.mover);
    let falls = |target: &&Placed| scene.step.follow_up().is_some_and(|next| next.victim() == Some(**target));
    if let Some(&target) = others.iter().find(falls).filter(|_| others[0].is_royal()) {
        return Some(Purpose::forcing(
            Aim::DoubleAttack,
            purposes::checks_and_attacks(scene.piece(target)),
            hints::double_attack(),
        ));
    }
    let fled = scene.step.reply().filter(|reply| reply.mover().is_royal());
    let rank = |king: Placed| king.square.relative_to(opponent).rank();
    let why = fled.and_then(|reply| {
        let (answer, king) = (NamedMove::line(reply.before, &[reply.mv]), reply.mover());
        if facts::may_castle(scene.before, opponent) && !scene.is_endgame() {
            return Some(purposes::spoils_castling(answer, opponent));
        }
        let is_drawn_out = rank(king) >= 2 && rank(king) > rank(Placed::royal(scene.before, opponent));
        let has_shelter = scene
            .after
            .legal_moves()
            .iter()
            .any(|it| it.from() != reply.mv.from() || it.to().relative_to(opponent).rank() < 2);
        (is_drawn_out && !has_shelter && scene.can_attack(scene.side))
            .then(|| purposes::drives_king_out(scene.piece(king)))
    });
    Some(if why.is_some() {
        Purpose::plan(Aim::Check, why, hints::check())
    } else {
        Purpose::slight(Aim::Check, None, hints::check())
    })
}

/// It pins an officer to the king or the queen.
pub(super) fn pins(scene: &Scene<'_>) -> Option<Purpose> {
    let is_new = |pinned| facts::pins(scene.before, !scene.side).all(|pin| pin.pinned != pinned);
    let pin = facts::pins(scene.after, !scene.side).find(|pin| pin.pinner == scene.mover && is_new(pin.pinned))?;
    let why = purposes::pins(scene.piece(pin.pinned), scene.piece(pin.shielded));
    Some(Purpose::plan(Aim::Pin, why, hints::pin()))
}

/// It brings one more attacker against a pawn or a pinned piece that no pawn defends.
pub(super) fn adds_pressure(scene: &Scene<'_>) -> Option<Purpose> {
    let opponent = !scene.side;
    let pinned: Bitboard = facts::pins(scene.after, opponent).map(|pin| pin.pinned.square).collect();
    let foot = scene.after.pieces(opponent, Role::Foot) & !facts::pawn_attacks(scene.after, opponent);
    let attackers = |position, target: &Placed| bearing_on(position, target.square, scene.side);
    let is_pressed = |target: &Placed| {
        let now = attackers(scene.after, target);
        now.several() && now.contains(scene.mover.square) && now.len() > attackers(scene.before, target).len()
    };
    let target = pieces_on(scene.after, foot | pinned).find(is_pressed).filter(|_| scene.moves_an_officer())?;
    let why = purposes::adds_attacker(scene.piece(target));
    let is_outnumbered =
        attackers(scene.after, &target).len() >= bearing_on(scene.after, target.square, opponent).len();
    let purpose = if is_outnumbered { Purpose::plan } else { Purpose::slight };
    let aim = if pinned.contains(target.square) { Aim::PressureOnPinned } else { Aim::Pressure };
    Some(purpose(aim, why, hints::add_attacker(scene.piece(target).anywhere())))
}

/// It aims at a pawn that no other pawn can ever defend.
pub(super) fn aims_at_weak_pawn(scene: &Scene<'_>) -> Option<Purpose> {
    let weak = facts::isolated_pawns(scene.after, !scene.side) | facts::backward_pawns(scene.after, !scene.side);
    let target = pieces_on(scene.after, scene.newly_attacked() & weak).next().filter(|_| !scene.moves_a(Role::Foot))?;
    let why = purposes::aims_at_weak_pawn(scene.piece(target));
    Some(Purpose::slight(Aim::Pressure, why, hints::weak_pawn()).for_club_players())
}
