//! The threat that a move meets, and how.

use super::aim::{Aim, Purpose};
use super::scene::{Scene, bearing_on};
use super::threat::{Threat, ThreatKind, harassment, targets};
use crate::board::{Bitboard, Role, attacks};
use crate::coach::facts;
use crate::coach::messages::NamedMove;
use crate::coach::messages::topics::{hints, purposes};
use crate::coach::placed::{Placed, pieces_on};

pub(super) fn answers_check(scene: &Scene<'_>) -> Option<Purpose> {
    scene.before.is_check().then(|| Purpose::forcing(Aim::AnswerCheck, None, hints::answer_check()))
}

/// The greatest of the opponent's threats that the move meets, unless it leaves a greater one standing.
pub(super) fn meets_threat(scene: &Scene<'_>) -> Option<Purpose> {
    if scene.before.is_check() {
        return None;
    }
    let threats = Threat::all(&scene.before.after_pass());
    let greatest = threats.iter().take_while(|threat| threat.gain_cp == threats[0].gain_cp);
    // An officer that flees does so for its own sake, whatever else hangs.
    let flight =
        scene.origin().filter(|_| scene.moves_an_officer() && scene.step.victim().is_none()).and_then(|origin| {
            let mv = scene.before.winning_capture(origin.square)?;
            Some(Threat { mv, kind: ThreatKind::Capture(origin), gain_cp: scene.before.after_pass().exchanged(mv) })
        });
    // A capture is played for what it takes, unless it also stops a mate.
    let stake = |threat: Threat| {
        if scene.step.victim().is_none() || threat.kind == ThreatKind::Mate { threat.gain_cp } else { 0 }
    };
    // Nothing is saved if more is lost in its place.
    let lost_cp = -scene.early_gain(scene.side);
    greatest
        .copied()
        .chain(flight)
        .filter(|threat| threat.gain_cp >= lost_cp)
        .find_map(|threat| Some(meets(scene, threat)?.worth(stake(threat))))
}

fn meets(scene: &Scene<'_>, threat: Threat) -> Option<Purpose> {
    let (opponent, threatened) = (!scene.side, NamedMove::new(&scene.before.after_pass(), threat.mv));
    if let ThreatKind::Capture(victim) = threat.kind {
        return saves(scene, threat, victim);
    }
    // A check only puts a threat off.
    if threat.stands_in(scene.after) || scene.step.gives_check() || !scene.stays() && scene.step.victim().is_none() {
        return None;
    }
    let (aim, why, hint) = match threat.kind {
        ThreatKind::Mate => (Aim::StopMate, purposes::stops_mate(threatened), hints::stop_mate(opponent)),
        ThreatKind::Fork(first, second) if still_forks(scene, threat, [first, second]) => return None,
        ThreatKind::Fork(first, second) => {
            let why = purposes::stops_fork(threatened, scene.piece(first), scene.piece(second));
            (Aim::StopTactic, why, hints::stop_fork(opponent))
        }
        ThreatKind::Wins(victim) => {
            let why = purposes::stops_attack(threatened, scene.piece(victim));
            (Aim::StopTactic, why, hints::stop_attack(opponent, scene.piece(victim).anywhere()))
        }
        _ => (Aim::StopTactic, purposes::stops_promotion(threatened), hints::stop_promotion(opponent)),
    };
    Some(Purpose::forcing(aim, why, hint))
}

/// Whether the fork can still be played safely. It may no longer win, but a learner would not call it stopped.
fn still_forks(scene: &Scene<'_>, threat: Threat, forked: [Placed; 2]) -> bool {
    scene.after.is_legal(threat.mv) && scene.after.exchanged(threat.mv) >= 0 && {
        let board = scene.after.after(threat.mv);
        let attacked = targets(&board, Placed::on(&board, scene.after.landing(threat.mv)));
        forked.iter().all(|it| attacked.contains(it))
    }
}

/// How the move saves a piece that could be taken.
fn saves(scene: &Scene<'_>, threat: Threat, victim: Placed) -> Option<Purpose> {
    let piece = scene.piece(victim);
    let attacker = Placed::on(scene.before, threat.mv.from());
    let defenders = |position| bearing_on(position, victim.square, scene.side).len();
    let why = if scene.origin() == Some(victim) {
        match scene.step.victim() {
            _ if scene.before.exchanged(scene.mv) < 0 => return None,
            Some(taken) if !scene.stays() && victim.role() != Role::Foot => {
                purposes::trades_attacked(piece, scene.piece(taken))
            }
            _ if !scene.stays() => return None,
            _ => purposes::moves_away(piece, scene.piece(attacker)),
        }
    } else if scene.step.victim() == Some(attacker) && scene.before.exchanged(scene.mv) >= 0 {
        purposes::removes_attacker(scene.piece(attacker), piece)
    } else if threat.stands_in(scene.after) || !scene.stays() || scene.step.gives_check() {
        return None;
    } else if attacks::between(attacker.square, victim.square).contains(scene.mover.square) {
        // A pawn is not the point of a move that also attacks a piece.
        let attacks_officer = targets(scene.after, scene.mover).iter().any(|it| it.role() != Role::Foot);
        if victim.role() == Role::Foot && attacks_officer {
            return None;
        }
        purposes::blocks(piece, scene.piece(attacker))
    } else if defenders(scene.after) <= defenders(scene.before) {
        return None;
    } else if facts::develops(scene.before, scene.mv)
        && !scene.is_endgame()
        && scene.newly_attacked().contains(victim.square)
    {
        purposes::develops_and_defends(scene.piece(scene.mover), piece)
    } else {
        purposes::defends(piece, scene.piece(attacker))
    };
    let hint = hints::save_piece(!scene.side, piece.anywhere());
    Some(Purpose { saved: Some(victim.square), ..Purpose::forcing(Aim::SavePiece, why, hint) })
}

/// It frees a pinned piece.
pub(super) fn unpins(scene: &Scene<'_>) -> Option<Purpose> {
    let is_free = |pinned: Placed| {
        scene.origin() != Some(pinned) && facts::pins(scene.after, scene.side).all(|pin| pin.pinned != pinned)
    };
    let pin = facts::pins(scene.before, scene.side).find(|pin| is_free(pin.pinned))?;
    Some(Purpose::plan(Aim::Unpin, purposes::unpins(scene.piece(pin.pinned)), hints::unpin()))
}

/// It takes the king or the queen off the line of a cheaper piece, from which a single piece or pawn screened it.
pub(super) fn leaves_line(scene: &Scene<'_>) -> Option<Purpose> {
    let origin = scene.origin().filter(|it| matches!(it.role(), Role::Royal | Role::Chief) && !scene.castles())?;
    let x_ray = |position, target: Placed| {
        pieces_on(position, position.officers_of(!scene.side)).find(|it| {
            let screens = attacks::between(it.square, target.square) & position.occupied();
            it.worth(position) < target.worth(position)
                && screens.len() == 1
                && it.attacks_through(position, screens).contains(target.square)
        })
    };
    let aimer = x_ray(scene.before, origin).filter(|_| x_ray(scene.after, scene.mover).is_none())?;
    let why = purposes::leaves_line(scene.piece(origin), scene.piece(aimer));
    Some(Purpose::plan(Aim::Unpin, why, hints::leave_line()).for_club_players())
}

/// It adds a defender to a piece or a pawn that is attacked as often as it is defended.
pub(super) fn supports(scene: &Scene<'_>) -> Option<Purpose> {
    let is_pressed = |it: &Placed| {
        let count = |position, side| bearing_on(position, it.square, side).len();
        let (attackers, defenders) = (count(scene.before, !scene.side), count(scene.before, scene.side));
        attackers > 0
            && attackers >= defenders
            && count(scene.after, scene.side) > defenders
            && !facts::pawn_attacks(scene.before, scene.side).contains(it.square)
            && scene.after.winning_capture(it.square).is_none()
    };
    let pressed = pieces_on(scene.after, newly_defended(scene)).find(is_pressed)?;
    let why = purposes::supports(scene.piece(pressed));
    let purpose = if facts::CENTRE.contains(pressed.square) { Purpose::plan } else { Purpose::slight };
    Some(purpose(Aim::Support, why, hints::support(scene.piece(pressed).anywhere())))
}

/// It defends a piece or a pawn that had no defender, before anything attacks it.
pub(super) fn protects(scene: &Scene<'_>) -> Option<Purpose> {
    let loose = facts::undefended(scene.before, scene.side);
    let at_home = Bitboard::own_rank(scene.side, 0);
    let left_loose = facts::undefended(scene.after, scene.side) & !loose & !scene.mover.square.bit();
    let protected =
        pieces_on(scene.after, newly_defended(scene) & loose & !at_home).max_by_key(|it| it.worth(scene.after))?;
    let why = purposes::protects(scene.piece(protected));
    left_loose.is_empty().then(|| Purpose::slight(Aim::Support, why, hints::protect()))
}

/// The side's own pieces and pawns, other than its royal and its queen, that the piece defends now and did not before.
fn newly_defended(scene: &Scene<'_>) -> Bitboard {
    let grand = scene.after.pieces(scene.side, Role::Chief) | scene.after.king_square(scene.side).bit();
    scene.newly_attacked() & scene.after.occupied_by(scene.side) & scene.before.occupied_by(scene.side) & !grand
}

/// It moves an officer before a cheaper piece can attack it and gain time.
pub(super) fn steps_aside(scene: &Scene<'_>) -> Option<Purpose> {
    let origin = scene.origin().filter(|_| scene.moves_an_officer() && !scene.before.is_check())?;
    let passed = scene.before.after_pass();
    let attack = harassment(&passed, origin).filter(|_| harassment(scene.after, scene.mover).is_none())?;
    let why = purposes::steps_aside(scene.piece(origin), NamedMove::new(&passed, attack));
    Some(Purpose::slight(Aim::Prevent, why, hints::step_aside(scene.piece(origin).anywhere())))
}

/// It puts a defended pawn on its third rank, in the way of an enemy bishop that looked into its half of the board.
pub(super) fn blunts(scene: &Scene<'_>) -> Option<Purpose> {
    let to = scene.mover.square;
    let is_firm = (facts::pawns(scene.after, scene.side) & facts::pawn_attacks(scene.after, scene.side)).contains(to)
        && to.relative_to(scene.side).rank() == 2;
    let bishops = scene.before.attackers(to, !scene.side) & scene.before.pieces(!scene.side, Role::Bishop);
    let bishop = pieces_on(scene.after, bishops.when(is_firm))
        .find(|it| (it.attacks(scene.before) & !it.attacks(scene.after) & !scene.mv.from().bit()).any())?;
    Some(Purpose::slight(Aim::Prevent, purposes::blunts(scene.piece(bishop)), hints::blunt()))
}
