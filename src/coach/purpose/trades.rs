//! What a trade achieves, or the offer of one.

use super::aim::{Aim, Purpose};
use super::scene::Scene;
use crate::board::{Bitboard, Role};
use crate::coach::facts::{self, CENTRE};
use crate::coach::messages::NamedMove;
use crate::coach::messages::topics::{hints, purposes};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::variation::Step;

/// What is captured, and the reply that takes back, if the move is an even trade.
fn even_trade<'a>(scene: &Scene<'a>) -> Option<(Placed, Step<'a>)> {
    let victim = scene.step.victim().filter(|victim| victim.worth(scene.before) == scene.mover.worth(scene.after))?;
    scene.step.reply().filter(|_| scene.step.is_taken()).map(|reply| (victim, reply))
}

/// It captures and is not captured, though the line does not prove that the gain lasts.
pub(super) fn takes(scene: &Scene<'_>) -> Option<Purpose> {
    let keeps_a_pawn = scene.before.captured_role(scene.mv) == Some(Role::Foot)
        && scene.step.reply().is_some()
        && scene.early_gain(scene.side) > 0;
    let is_gain = scene.before.exchanged(scene.mv) > 0 || keeps_a_pawn;
    let victim = scene.step.victim().filter(|_| is_gain && scene.stays())?;
    Some(Purpose::forcing(Aim::Capture, purposes::takes(scene.piece(victim)), hints::capture()))
}

/// Any other capture.
pub(super) fn captures(scene: &Scene<'_>) -> Option<Purpose> {
    scene.step.victim().map(|_| Purpose::slight(Aim::Trade, None, hints::capture()))
}

/// It trades an officer, or offers to, for a reason that lies in the pieces.
pub(super) fn trades_officers(scene: &Scene<'_>) -> Option<Purpose> {
    let (target, is_offer) = match even_trade(scene) {
        Some((victim, _)) => (victim, false),
        None => (offered(scene)?, true),
    };
    let (piece, how) = (scene.piece(target), if is_offer { "offer" } else { "trade" });
    let attackers = facts::king_attackers(scene.before, scene.side);
    let (why, hint) = if target.role() == Role::Foot {
        return None;
    } else if scene.is_ahead(scene.side) && !scene.before.can_drop(!scene.side) && facts::has_chess_armies(scene.before)
    {
        let why = purposes::trades_when_ahead(how, piece, scene.side);
        return Some(Purpose::plan(Aim::TradeDown, why, hints::trade_when_ahead()));
    } else if attackers.several()
        && attackers.contains(target.square)
        && (attackers.len() > 2 || target.square.distance(scene.before.king_square(scene.side)) <= 4)
        && scene.before.pieces(!scene.side, Role::Chief).any()
    {
        (purposes::trades_attacker(how, piece, scene.royal(scene.side)), hints::trade_attacker())
    } else if (Bitboard::far_half(!scene.side) & !Bitboard::file(0) & !Bitboard::file(7)).contains(target.square) {
        (purposes::trades_intruder(how, piece, scene.side), hints::trade_intruder())
    } else if is_offer {
        return Some(Purpose::slight(Aim::Trade, None, hints::offer_trade()));
    } else {
        return None;
    };
    Some(Purpose::plan(Aim::Trade, why, hint))
}

/// The officer that a quiet move offers to trade for its own, if the line soon makes that trade.
fn offered(scene: &Scene<'_>) -> Option<Placed> {
    if scene.step.victim().is_some() || !scene.moves_an_officer() || scene.before.exchanged(scene.mv) < 0 {
        return None;
    }
    let is_equal = |it: &Placed| it.worth(scene.after) == scene.mover.worth(scene.after);
    let is_traded = |it: &Placed| {
        let faces = it.attacks(scene.after).contains(scene.mover.square);
        let mut captures =
            scene.step.variation.steps().take(3).filter(|step| step.is_taken() && step.victim().is_some());
        let pair = it.square.bit() | scene.mover.square.bit();
        faces && it.role() == Role::Chief || captures.any(|step| step.mv.from().bit() | step.mv.to().bit() == pair)
    };
    let facing = scene.newly_attacked() | scene.after.attackers(scene.mover.square, !scene.side);
    pieces_on(scene.after, facing & scene.after.officers_of(!scene.side)).filter(is_equal).find(is_traded)
}

/// It declines a trade of queens, being behind in material.
pub(super) fn keeps_queens(scene: &Scene<'_>) -> Option<Purpose> {
    let faces = |position, queen: Placed| (queen.attacks(position) & position.pieces(!scene.side, Role::Chief)).any();
    let declines =
        scene.moves_a(Role::Chief) && faces(scene.before, scene.origin()?) && !faces(scene.after, scene.mover);
    (declines && scene.step.victim().is_none() && facts::has_chess_armies(scene.before) && scene.is_ahead(!scene.side))
        .then(|| Purpose::plan(Aim::KeepPieces, purposes::keeps_queens(scene.side), hints::keep_pieces()))
}

/// The recapture leaves the opponent's pawns worse, and no piece could make it.
pub(super) fn damages_pawns(scene: &Scene<'_>) -> Option<Purpose> {
    let ((_, reply), opponent) = (even_trade(scene)?, !scene.side);
    let is_forced = (scene.after.attackers(scene.mv.to(), opponent) & scene.after.officers_of(opponent)).is_empty();
    let damage = damage(reply).filter(|_| is_forced && !scene.is_endgame())?;
    let why = purposes::damages_pawns(NamedMove::line(reply.before, &[reply.mv]), opponent, damage);
    Some(Purpose::plan(Aim::DamagePawns, why, hints::damage_pawns()).for_club_players())
}

/// The keyword for what taking back an officer or a pawn does to its own side's pawns, if that lasts.
pub(super) fn damage(recapture: Step<'_>) -> Option<&'static str> {
    let (line, side) = (recapture.variation, recapture.side());
    let capture = line.step(recapture.ply - 1).filter(|it| it.is_taken() && it.victim().is_some())?;
    let later = line.position(line.len().min(recapture.ply + 4));
    let grows = |fact: fn(_, _) -> Bitboard| {
        let old = fact(line.position(0), side).len().max(fact(capture.before, side).len());
        [recapture.after, later].iter().all(|it| fact(it, side).len() > old)
    };
    let opens_king = facts::is_king_on_wing(capture.before, side)
        && facts::pawn_shield(capture.before, side).contains(recapture.mv.from())
        && grows(facts::open_files_at_king)
        && later.pieces(!side, Role::Chief).any()
        && later.officers_of(!side).several();
    match () {
        () if recapture.mover().role() != Role::Foot || capture.before.exchanged(capture.mv) < 0 => None,
        () if opens_king && facts::has_chess_armies(later) => Some("king"),
        () if grows(facts::doubled_pawns) => Some("doubled"),
        () => grows(facts::isolated_pawns).then_some("isolated"),
    }
}

/// It gives a knight for one of a pair of bishops.
pub(super) fn takes_bishop_pair(scene: &Scene<'_>) -> Option<Purpose> {
    let ((_, reply), opponent) = (even_trade(scene)?, !scene.side);
    let splits = facts::has_bishop_pair(scene.before, opponent) && !facts::has_bishop_pair(reply.after, opponent);
    let why = purposes::takes_bishop_pair(opponent);
    (splits && scene.moves_a(Role::Knight) && facts::has_chess_armies(scene.before))
        .then(|| Purpose::plan(Aim::BishopPair, why, hints::bishop_pair()).for_club_players())
}

/// A trade of pawns opens a file for a rook, or takes a pawn from the opponent's centre.
pub(super) fn trades_pawns(scene: &Scene<'_>) -> Option<Purpose> {
    let (victim, reply) =
        even_trade(scene).filter(|(it, _)| facts::pawns(scene.before, !scene.side).contains(it.square))?;
    let file = Bitboard::file(scene.mv.from().file());
    let rook = pieces_on(reply.after, reply.after.pieces(scene.side, Role::Rook) & file).next();
    if let Some(rook) = rook.filter(|_| (facts::pawns(reply.after, scene.side) & file).is_empty()) {
        return Some(Purpose::plan(Aim::File, purposes::opens_file(scene.piece(rook)), hints::open_a_file()));
    }
    let centre = |position| facts::centre_pawns(position, !scene.side).len();
    let why = purposes::trades_centre_pawn(scene.piece(victim));
    (CENTRE.contains(victim.square) && centre(reply.after) < centre(scene.before) && !scene.is_endgame())
        .then(|| Purpose::plan(Aim::Centre, why, hints::trade_in_centre()))
}

/// It moves a knight or a bishop away from one that could have been traded for it.
pub(super) fn avoids_trade(scene: &Scene<'_>) -> Option<Purpose> {
    let origin = scene.origin().filter(|it| facts::minor_pieces(scene.before, scene.side).contains(it.square))?;
    let rivals =
        |position, square| facts::minor_pieces(position, !scene.side) & position.attackers(square, !scene.side);
    let rival = pieces_on(scene.before, rivals(scene.before, origin.square)).next()?;
    let (why, hint) = (
        purposes::avoids_trade(scene.piece(origin), scene.piece(rival)),
        hints::avoid_trade(scene.piece(origin).anywhere()),
    );
    let keeps_a_bishop = origin.role() == Role::Bishop && rival.role() == Role::Knight;
    let purpose = if keeps_a_bishop {
        Purpose::plan(Aim::KeepPieces, why, hint)
    } else {
        Purpose::slight(Aim::KeepPieces, why, hint)
    };
    rivals(scene.after, scene.mover.square).is_empty().then_some(purpose)
}

/// A knight goes after one of a pair of bishops, which the line then moves or trades.
pub(super) fn hunts_bishop(scene: &Scene<'_>) -> Option<Purpose> {
    let hunts = scene.moves_a(Role::Knight)
        && facts::has_chess_armies(scene.before)
        && facts::has_bishop_pair(scene.after, !scene.side);
    let bishops = scene.newly_attacked() & scene.after.pieces(!scene.side, Role::Bishop).when(hunts);
    let is_heeded = |it: &Placed| {
        scene.step.variation.steps().take(3).any(|step| [step.mv.from(), step.mv.to()].contains(&it.square))
    };
    let bishop = pieces_on(scene.after, bishops).find(is_heeded)?;
    // A bishop that steps back has escaped, so that cannot be why the move is good.
    let is_traded =
        scene.step.follow_up().is_none_or(|_| scene.step.capture_of(bishop.square).is_some_and(|ply| ply <= 4));
    let purpose = if is_traded { Purpose::plan } else { Purpose::slight };
    Some(purpose(Aim::BishopPair, purposes::hunts_bishop(scene.piece(bishop)), hints::bishop_pair()).for_club_players())
}
