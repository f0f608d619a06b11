//! What a pawn's move is for. None of it is said of a fu or a soldier, which capture straight ahead.

use super::aim::{Aim, Purpose};
use super::scene::{Scene, bearing_on};
use crate::board::{Bitboard, Move, Role, Square};
use crate::coach::facts::{self, CENTRE};
use crate::coach::messages::NamedMove;
use crate::coach::messages::topics::{hints, purposes};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::variation::Step;

fn is_push(step: Step<'_>) -> bool {
    facts::pawns(step.after, step.side()).contains(step.mv.to()) && step.victim().is_none()
}

/// The enemy pawns that a pawn's advance attacks.
fn challenged(step: Step<'_>) -> Bitboard {
    (step.mover().attacks(step.after) & facts::pawns(step.after, !step.side())).when(is_push(step))
}

/// It makes a passed pawn that the line keeps, or advances one.
pub(super) fn passes(scene: &Scene<'_>) -> Option<Purpose> {
    let passed = |position| facts::passed_pawns(position, scene.side);
    let to = scene.mover.square;
    if !passed(scene.after).contains(to) || scene.step.capture_of(to).is_some_and(|ply| ply <= 3) {
        return None;
    }
    if to.relative_to(scene.side).rank() < 4 && !scene.is_endgame() {
        return None;
    }
    Some(if scene.enters(facts::passed_pawns) {
        Purpose::plan(Aim::PassedPawn, purposes::makes_passed_pawn(), hints::make_passed_pawn())
    } else {
        Purpose::plan(Aim::PassedPawn, purposes::pushes_passed_pawn(), hints::push_passed_pawn())
    })
}

/// It attacks a pawn with a pawn.
pub(super) fn breaks(scene: &Scene<'_>) -> Option<Purpose> {
    let (targets, opponent) = (challenged(scene.step), !scene.side);
    let target = |squares: Bitboard| pieces_on(scene.after, targets & squares).next().map(|it| scene.piece(it));
    let shield = facts::pawn_shield(scene.after, opponent).when(facts::is_king_on_wing(scene.after, opponent));
    let central = if CENTRE.contains(scene.mover.square) { Bitboard::FULL } else { CENTRE };
    Some(if scene.is_endgame() {
        // With few pieces left, neither the centre nor open lines are what it is for.
        target(Bitboard::FULL).map(|_| Purpose::slight(Aim::Break, None, hints::pawn_break()))?
    } else if let Some(target) = target(central) {
        Purpose::plan(Aim::Break, purposes::strikes_centre(target), hints::strike_centre())
    } else if let Some(target) = target(shield).filter(|_| scene.can_attack(scene.side)) {
        Purpose::plan(Aim::AttackKing, purposes::breaks_at_king(target, scene.royal(opponent)), hints::storm())
    } else {
        Purpose::plan(Aim::Break, purposes::breaks(target(Bitboard::FULL)?), hints::pawn_break()).for_club_players()
    })
}

/// It puts a pawn in the centre.
pub(super) fn takes_centre(scene: &Scene<'_>) -> Option<Purpose> {
    if !is_push(scene.step) || !scene.enters(facts::centre_pawns) || scene.is_endgame() {
        return None;
    }
    let why = match freed_bishop(scene) {
        Some(bishop) => purposes::takes_centre_and_frees(scene.piece(bishop)),
        None => purposes::takes_centre(),
    };
    Some(Purpose::plan(Aim::Centre, why, hints::take_centre()))
}

/// It lets out a bishop that is still at home.
pub(super) fn frees_bishop(scene: &Scene<'_>) -> Option<Purpose> {
    let bishop = freed_bishop(scene).filter(|_| !scene.is_endgame())?;
    Some(Purpose::plan(Aim::Develop, purposes::frees(scene.piece(bishop)), hints::free_piece()))
}

/// A bishop at home that had next to no moves before, or that soon takes the way which the move opens.
fn freed_bishop(scene: &Scene<'_>) -> Option<Placed> {
    let at_home = facts::undeveloped(scene.after, scene.side) & scene.before.pieces(scene.side, Role::Bishop);
    pieces_on(scene.after, at_home).find(|bishop| {
        let (old, new) = (facts::reach(scene.before, bishop.square), facts::reach(scene.after, bishop.square));
        let is_used = |next: Step<'_>| next.mv.from() == bishop.square && (new & !old).contains(next.mv.to());
        !old.several() && new.len() >= old.len() + 2 || scene.next_moves().any(is_used)
    })
}

/// It defends a pawn in the centre with a pawn.
pub(super) fn supports_centre(scene: &Scene<'_>) -> Option<Purpose> {
    let unsupported = facts::centre_pawns(scene.after, scene.side) & !facts::pawn_attacks(scene.before, scene.side);
    let pawn = pieces_on(scene.after, scene.newly_attacked() & unsupported).next().filter(|_| is_push(scene.step))?;
    Some(Purpose::plan(Aim::Support, purposes::supports_pawn(scene.piece(pawn)), hints::support_centre()))
}

/// It backs up or unblocks another pawn's advance in the centre or against a pawn, which the line goes on to make.
pub(super) fn prepares_advance(scene: &Scene<'_>) -> Option<Purpose> {
    let is_prepared = |next: &Step<'_>| {
        let (from, to) = (next.mv.from(), next.mv.to());
        let backers = |position| bearing_on(position, to, scene.side).len();
        let stands_behind = facts::major_pieces(scene.after, scene.side).contains(scene.mover.square)
            && scene.mover.square.file() == to.file()
            && scene.newly_attacked().contains(from);
        let unblocks = scene.origin().is_some_and(|it| facts::step_ahead(scene.side, from.bit()).contains(it.square));
        let is_contested = bearing_on(scene.before, to, !scene.side).any();
        is_push(*next)
            && from != scene.mover.square
            && (challenged(*next).any() || CENTRE.contains(to))
            && (unblocks || is_contested && (stands_behind || backers(scene.after) > backers(scene.before)))
    };
    let next = scene.next_moves().find(is_prepared)?;
    let why = purposes::prepares_advance(NamedMove::new(next.before, next.mv));
    Some(Purpose::plan(Aim::Prepare, why, hints::prepare_advance()).for_club_players())
}

/// It takes a square in its own half from a knight or a bishop that could have gone there.
pub(super) fn keeps_out(scene: &Scene<'_>) -> Option<Purpose> {
    if !is_push(scene.step) || scene.before.is_check() {
        return None;
    }
    let passed = scene.before.after_pass();
    let intruder = |square: Square| {
        let minors = passed.attackers(square, !scene.side) & facts::minor_pieces(&passed, !scene.side);
        let mv = Move::new((minors & passed.pieces(!scene.side, Role::Bishop)).first().or(minors.first())?, square);
        (passed.is_legal(mv) && passed.exchanged(mv) == 0).then(|| (Placed::on(&passed, mv.from()), square))
    };
    let guarded = scene.newly_attacked() & Bitboard::far_half(!scene.side) & !scene.after.occupied();
    let (piece, square) = guarded.into_iter().find_map(intruder)?;
    Some(Purpose::slight(Aim::Prevent, purposes::keeps_out(scene.piece(piece), square), hints::keep_out()))
}

/// It advances a pawn to the middle of the board or beyond.
pub(super) fn gains_space(scene: &Scene<'_>) -> Option<Purpose> {
    let to = scene.mover.square;
    let part = match to.file() {
        ..=2 => "queenside",
        3..=4 => "centre",
        _ => "kingside",
    };
    (is_push(scene.step) && to.relative_to(scene.side).rank() >= 3)
        .then(|| Purpose::slight(Aim::Space, purposes::gains_space(part), hints::gain_space(part)))
}

/// It gives a pawn the support of another.
pub(super) fn links_pawns(scene: &Scene<'_>) -> Option<Purpose> {
    let unsupported = facts::pawns(scene.after, scene.side) & !facts::pawn_attacks(scene.before, scene.side);
    let pawn = pieces_on(scene.after, scene.newly_attacked() & unsupported).next().filter(|_| is_push(scene.step))?;
    Some(Purpose::slight(Aim::Support, purposes::supports_pawn(scene.piece(pawn)), hints::support_pawn()))
}

/// A rook's pawn guards the square from which a knight or a bishop could harass its side, such as g4 for White.
pub(super) fn guards_flank(scene: &Scene<'_>) -> Option<Purpose> {
    let is_small_step =
        is_push(scene.step) && [Square::A3, Square::H3].contains(&scene.mv.to().relative_to(scene.side));
    let square =
        (scene.newly_attacked() & !scene.after.occupied() & !facts::pawn_attacks(scene.before, scene.side)).first()?;
    (is_small_step && !scene.is_endgame() && facts::minor_pieces(scene.after, !scene.side).several())
        .then(|| Purpose::slight(Aim::Prevent, purposes::guards(square), hints::keep_out()))
}
