//! Moves for the safety of one's own king, or against the other.

use super::aim::{Aim, Purpose};
use super::scene::Scene;
use crate::board::{Bitboard, Role, attacks};
use crate::coach::facts;
use crate::coach::material::PAWN_CP;
use crate::coach::messages::NamedPiece;
use crate::coach::messages::topics::{hints, purposes};
use crate::coach::motifs::Motif;
use crate::rules::Position;

pub(super) fn castles(scene: &Scene<'_>) -> Option<Purpose> {
    let is_sheltered = facts::pawn_shield(scene.after, scene.side).several() && !scene.is_endgame();
    let rook = NamedPiece::of_role(scene.before, scene.side, Role::Rook);
    let why = is_sheltered.then(|| purposes::castles(scene.royal(scene.side), rook));
    scene.castles().then(|| Purpose::plan(Aim::Castle, why, hints::king_to_safety(scene.royal(scene.side).anywhere())))
}

/// It clears the last square between the king and a rook, and the line castles there.
pub(super) fn prepares_castling(scene: &Scene<'_>) -> Option<Purpose> {
    let castle = scene.next_moves().find_map(|next| next.before.effect(next.mv).castle)?;
    if scene.origin()?.square.bit() != castle.clearance() & scene.before.occupied() {
        return None;
    }
    Some(Purpose::plan(Aim::Castle, purposes::prepares_castling(scene.piece(scene.mover)), hints::prepare_castling()))
}

/// The king walks to where more pawns cover it, or out of the centre.
pub(super) fn shelters(scene: &Scene<'_>) -> Option<Purpose> {
    if !scene.moves_a(Role::Royal) || scene.castles() || scene.before.is_check() || !scene.can_attack(!scene.side) {
        return None;
    }
    let cover = |position: &Position| {
        let file = Bitboard::file(position.king_square(scene.side).file());
        let is_open = (facts::open_files_at_king(position, scene.side) & file).any();
        (!is_open, facts::is_king_on_wing(position, scene.side))
    };
    let (royal, (was_closed, was_on_wing), (is_closed, is_on_wing)) =
        (scene.royal(scene.side), cover(scene.before), cover(scene.after));
    let why = match () {
        () if is_closed && !was_closed => purposes::leaves_open_file(royal),
        () if is_on_wing && !was_on_wing => purposes::leaves_centre(royal),
        () if is_on_wing && is_closed => {
            return Some(Purpose::slight(Aim::GuardKing, None, hints::king_to_safety(royal.anywhere())));
        }
        () => return None,
    };
    Some(Purpose::plan(Aim::GuardKing, why, hints::king_to_safety(royal.anywhere())))
}

/// It gives a king that was shut in on its back rank a square to flee to, while a rook or a queen could get at it.
pub(super) fn makes_luft(scene: &Scene<'_>) -> Option<Purpose> {
    let (king, home) = (scene.before.king_square(scene.side), Bitboard::own_rank(scene.side, 0));
    let flights = |position: &Position| {
        attacks::king(king) & !home & !position.occupied_by(scene.side) & !position.attacked_by(!scene.side)
    };
    let is_in_danger = facts::major_pieces(scene.before, !scene.side).any() && facts::open_files(scene.before).any();
    let opens = flights(scene.before).is_empty() && flights(scene.after).any();
    let is_small_step =
        scene.moves_a(Role::Foot) && facts::is_king_on_wing(scene.before, scene.side) && home.contains(king);
    (is_small_step && opens && is_in_danger && facts::has_chess_armies(scene.before))
        .then(|| Purpose::slight(Aim::GuardKing, purposes::makes_luft(scene.royal(scene.side)), hints::luft()))
}

/// It brings one more officer to bear on the squares next to the enemy king.
pub(super) fn joins_attack(scene: &Scene<'_>) -> Option<Purpose> {
    let (opponent, king) = (!scene.side, scene.after.king_square(!scene.side));
    let attackers = |position| facts::king_attackers(position, opponent);
    let joins = attackers(scene.after).len() > attackers(scene.before).len()
        && scene.enters(|it, _| facts::king_attackers(it, opponent));
    let is_near =
        (scene.mover.attacks(scene.after) & attacks::king(king)).any() || scene.mover.square.distance(king) <= 3;
    let why = purposes::joins_attack(scene.piece(scene.mover), scene.royal(opponent));
    (joins && is_near && attackers(scene.after).several() && scene.can_attack(scene.side) && !scene.is_endgame())
        .then(|| Purpose::plan(Aim::AttackKing, why, hints::attack_king(scene.royal(opponent).anywhere())))
}

/// It brings an officer next to a king that several pieces attack.
pub(super) fn joins_defence(scene: &Scene<'_>) -> Option<Purpose> {
    let ring = attacks::king(scene.after.king_square(scene.side));
    let attacked = ring & scene.before.attacked_by(!scene.side);
    let guards = |position: &Position, side| {
        let officers = facts::king_defenders(position, side).into_iter();
        officers
            .filter(|&it| attacked.into_iter().any(|square| position.attackers(square, side).contains(it)))
            .collect()
    };
    let is_attacked = facts::king_attackers(scene.before, scene.side).several() && scene.can_attack(!scene.side);
    let why = purposes::joins_defence(scene.piece(scene.mover), scene.royal(scene.side));
    (is_attacked && scene.enters(guards))
        .then(|| Purpose::plan(Aim::GuardKing, why, hints::guard_king(scene.royal(scene.side).anywhere())))
}

/// A pawn advances on the enemy king, with its own king on the other side of the board.
pub(super) fn storms(scene: &Scene<'_>) -> Option<Purpose> {
    let (to, opponent) = (scene.mover.square, !scene.side);
    let files_from = |side| scene.after.king_square(side).file().abs_diff(to.file());
    let advances = facts::pawns(scene.after, scene.side).contains(to) && to.relative_to(scene.side).rank() >= 3;
    let is_aimed =
        files_from(opponent) <= 1 && files_from(scene.side) >= 3 && facts::is_king_on_wing(scene.after, opponent);
    let why = purposes::storms(scene.royal(opponent));
    (advances && is_aimed && scene.step.victim().is_none() && scene.can_attack(scene.side))
        .then(|| Purpose::plan(Aim::AttackKing, why, hints::storm()))
}

/// It gives an officer for a pawn in front of the king, and the attack goes on with check.
pub(super) fn sacrifices(scene: &Scene<'_>) -> Option<Purpose> {
    if scene.stays() || scene.before.exchanged(scene.mv) > -2 * PAWN_CP {
        return None;
    }
    let opponent = !scene.side;
    let opens = scene.step.victim().is_some_and(|it| facts::pawn_shield(scene.before, opponent).contains(it.square));
    let goes_on = scene.step.variation.steps().take(5).skip(2).step_by(2).any(|next| next.gives_check());
    let why = (opens && goes_on).then(|| purposes::opens_king(scene.piece(scene.mover), scene.royal(opponent)));
    // With no attack and nothing won back, it only puts off the end.
    (goes_on || scene.is_calm()).then(|| Purpose::forcing(Aim::Sacrifice, why, hints::tactic(Motif::Sacrifice.name())))
}
