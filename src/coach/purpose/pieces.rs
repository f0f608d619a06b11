//! Why an officer stands better where it goes.

use super::aim::{Aim, Purpose};
use super::scene::Scene;
use crate::board::{Bitboard, Role, Side, Square, attacks};
use crate::coach::facts::{self, CENTRE};
use crate::coach::messages::NamedPiece;
use crate::coach::messages::topics::{hints, purposes};
use crate::coach::placed::{Placed, pieces_on};
use crate::rules::Position;

/// The sixteen squares from c3 to f6.
const WIDE_CENTRE: Bitboard = Bitboard(0x0000_3C3C_3C3C_0000);
const LONG_DIAGONALS: Bitboard = Bitboard(0x8142_2418_1824_4281);
/// A piece is more active if it has this many more squares to go to.
const MORE_SQUARES: u32 = 3;

/// It brings out a knight or a bishop that has not moved yet.
pub(super) fn develops(scene: &Scene<'_>) -> Option<Purpose> {
    if !facts::develops(scene.before, scene.mv)
        || scene.is_endgame()
        || facts::times_moved(scene.game, scene.mv.from()) > 0
    {
        return None;
    }
    let piece = scene.piece(scene.mover);
    let controlled = scene.mover.attacks(scene.after) & CENTRE;
    let why =
        if controlled.any() { purposes::develops_to_centre(piece, controlled) } else { purposes::develops(piece) };
    Some(Purpose::plan(Aim::Develop, why, hints::develop()))
}

/// It takes the last piece from between the rooks on the first rank.
pub(super) fn connects_rooks(scene: &Scene<'_>) -> Option<Purpose> {
    let rooks = scene.before.pieces(scene.side, Role::Rook) & Bitboard::own_rank(scene.side, 0);
    let gap = attacks::between(rooks.first()?, rooks.last()?);
    let connects =
        (gap & scene.before.occupied()).any() && (gap & scene.after.occupied()).is_empty() && !scene.castles();
    let rook = NamedPiece::of_role(scene.before, scene.side, Role::Rook);
    connects.then(|| Purpose::slight(Aim::Develop, purposes::connects_rooks(rook), hints::connect_rooks(rook)))
}

pub(super) fn takes_outpost(scene: &Scene<'_>) -> Option<Purpose> {
    let piece = scene.piece(scene.mover);
    if scene.is_endgame() && !scene.moves_a(Role::Knight) {
        return None;
    }
    let to = scene.mover.square;
    // With no pawn to defend it, it must be on the sixth rank, and the line must leave it there.
    let holds_a_hole = (facts::holes(scene.after, !scene.side) & facts::minor_pieces(scene.after, scene.side))
        .contains(to)
        && to.relative_to(scene.side).rank() == 5
        && scene.next_moves().next().is_some_and(|next| next.after.piece_at(to) == Some(scene.mover.piece));
    if holds_a_hole || scene.enters(facts::pieces_on_outposts) {
        return Some(Purpose::plan(Aim::Outpost, purposes::takes_outpost(piece), hints::outpost()).for_club_players());
    }
    let next =
        scene.next_moves().find(|next| next.mv.from() == scene.mover.square).filter(|_| scene.moves_a(Role::Knight))?;
    let outpost = next.mv.to();
    (facts::outposts(scene.after, scene.side).contains(outpost) && scene.newly_attacked().contains(outpost)).then(
        || {
            Purpose::plan(Aim::Outpost, purposes::heads_for_outpost(piece, outpost), hints::outpost())
                .for_club_players()
        },
    )
}

/// It stands in front of a passed pawn that has crossed the middle of the board.
pub(super) fn blockades(scene: &Scene<'_>) -> Option<Purpose> {
    let passers = facts::passed_pawns(scene.after, !scene.side) & Bitboard::far_half(!scene.side);
    let pawn = pieces_on(scene.after, passers & facts::step_ahead(scene.side, scene.mover.square.bit())).next()?;
    Some(Purpose::plan(Aim::Blockade, purposes::blockades(scene.piece(pawn)), hints::blockade()))
}

pub(super) fn takes_seventh_rank(scene: &Scene<'_>) -> Option<Purpose> {
    let why = purposes::takes_seventh_rank(scene.piece(scene.mover));
    scene.enters(facts::rooks_on_seventh).then(|| Purpose::plan(Aim::SeventhRank, why, hints::seventh_rank()))
}

/// It puts a rook on a file that its own foot soldiers do not block, or a second heavy piece behind the first.
pub(super) fn takes_file(scene: &Scene<'_>) -> Option<Purpose> {
    let (to, piece) = (scene.mover.square, scene.piece(scene.mover));
    if !scene.moves_a(Role::Rook) || scene.origin().is_some_and(|origin| origin.square.file() == to.file()) {
        return None;
    }
    let ahead = scene.mover.attacks(scene.after) & Bitboard::file(to.file());
    let (open, half_open) = (facts::open_files(scene.after), facts::half_open_files(scene.after, scene.side));
    // One open file is worth nothing more than another, and nothing at all once half of them are open.
    let is_plentiful = (open & Bitboard::rank(0)).len() >= 4;
    let gains_nothing = is_plentiful || scene.origin().is_some_and(|origin| open.contains(origin.square));
    let (why, hint) = if (ahead & scene.after.pieces(scene.side, Role::Rook)).any() && (open | half_open).contains(to) {
        (purposes::doubles_rooks(piece), hints::double_rooks())
    } else if open.contains(to) && !gains_nothing && (ahead & scene.after.pieces(!scene.side, Role::Rook)).any() {
        (purposes::contests_file(piece), hints::open_file())
    } else if open.contains(to) && !gains_nothing {
        (purposes::takes_open_file(piece), hints::open_file())
    } else if half_open.contains(to) && !gains_nothing && !scene.is_endgame() {
        (purposes::takes_half_open_file(piece), hints::half_open_file())
    } else {
        return None;
    };
    Some(Purpose::plan(Aim::File, why, hint))
}

/// It puts a rook on the file of the enemy queen or king, or brings it from the side to a middle file.
pub(super) fn improves_rook(scene: &Scene<'_>) -> Option<Purpose> {
    let (from, to) = (scene.origin()?.square, scene.mover.square);
    if !scene.moves_a(Role::Rook) || from.file() == to.file() || scene.is_endgame() {
        return None;
    }
    let grand = scene.after.pieces(!scene.side, Role::Chief) | scene.after.king_square(!scene.side).bit();
    let is_near = |it: &Placed| (attacks::between(to, it.square) & scene.after.occupied()).len() <= 2;
    if let Some(target) = pieces_on(scene.after, grand & Bitboard::file(to.file())).find(is_near) {
        let why = purposes::faces(scene.piece(scene.mover), scene.piece(target));
        return Some(Purpose::slight(Aim::File, why, hints::face(scene.piece(target).anywhere())).for_club_players());
    }
    let is_central = |file| (3..=4).contains(&file);
    let why = purposes::centralises_rook(scene.piece(scene.mover));
    (is_central(to.file()) && !is_central(from.file())).then(|| Purpose::slight(Aim::File, why, hints::central_file()))
}

/// It takes a knight or the queen to the middle of the board, or a bishop to a long diagonal.
pub(super) fn centralises(scene: &Scene<'_>) -> Option<Purpose> {
    let (from, to, piece) = (scene.origin()?.square, scene.mover.square, scene.piece(scene.mover));
    let enters = |squares: Bitboard| squares.contains(to) && !squares.contains(from);
    let is_central = match scene.mover.role() {
        Role::Knight => (enters(CENTRE) || enters(WIDE_CENTRE)) && !facts::develops(scene.before, scene.mv),
        Role::Chief => enters(CENTRE),
        Role::Bishop if enters(LONG_DIAGONALS) && (scene.mover.attacks(scene.after) & CENTRE).any() => {
            return Some(Purpose::slight(Aim::Activity, purposes::takes_long_diagonal(piece), hints::diagonal()));
        }
        _ => false,
    };
    is_central.then(|| Purpose::slight(Aim::Activity, purposes::centralises(piece), hints::centralise()))
}

/// It gives the piece, or a bishop or a rook that it stood in the way of, many more squares.
pub(super) fn activates(scene: &Scene<'_>) -> Option<Purpose> {
    let origin = scene.origin()?;
    let moves = |position: &Position, it: Placed| (it.attacks(position) & !position.occupied_by(scene.side)).len();
    let gains = |old: Placed, new: Placed| {
        facts::reach(scene.after, new.square).len() >= facts::reach(scene.before, old.square).len() + MORE_SQUARES
            && moves(scene.after, new) >= moves(scene.before, old) + MORE_SQUARES
    };
    if scene.moves_an_officer() && gains(origin, scene.mover) {
        let [old, new] = [moves(scene.before, origin), moves(scene.after, scene.mover)].map(|count| count as i32);
        let why = purposes::activates(scene.piece(scene.mover), new, old);
        return Some(Purpose::slight(Aim::Activity, why, hints::activate(scene.piece(scene.mover).anywhere())));
    }
    let sliders =
        |position: &Position, side: Side| position.pieces(side, Role::Bishop) | position.pieces(side, Role::Rook);
    let freed = pieces_on(scene.after, sliders(scene.after, scene.side) & sliders(scene.before, scene.side))
        .find(|&it| gains(it, it))?;
    Some(Purpose::slight(Aim::Activity, purposes::frees(scene.piece(freed)), hints::free_piece()))
}

/// It is the first step of a piece that the line takes on to a square in the middle or in the enemy's half.
pub(super) fn reroutes(scene: &Scene<'_>) -> Option<Purpose> {
    let next =
        scene.next_moves().find(|next| next.mv.from() == scene.mover.square).filter(|_| scene.moves_an_officer())?;
    let goal = next.mv.to();
    let is_better =
        (WIDE_CENTRE | Bitboard::far_half(scene.side)).contains(goal) && scene.newly_attacked().contains(goal);
    let why = purposes::reroutes(scene.piece(scene.mover), goal);
    (is_better && scene.origin()?.square != goal)
        .then(|| Purpose::slight(Aim::Activity, why, hints::reroute(scene.piece(scene.mover).anywhere())))
}

/// It leaves a square to a knight or a bishop that goes there next.
pub(super) fn frees_square(scene: &Scene<'_>) -> Option<Purpose> {
    let square = scene.origin().filter(|_| !scene.is_flight())?.square;
    let next = scene.step.follow_up().filter(|next| next.mv.to() == square && next.mv.from() != scene.mover.square)?;
    let piece = next.origin().filter(|it| facts::minor_pieces(scene.before, scene.side).contains(it.square))?;
    let (why, hint) = (purposes::frees_square(square, scene.piece(piece)), hints::free_piece());
    Some(Purpose::plan(Aim::Activity, why, hint).for_club_players())
}

/// It bears on an empty square of the centre that the opponent also claims.
pub(super) fn contests_centre(scene: &Scene<'_>) -> Option<Purpose> {
    let lost = scene.origin()?.attacks(scene.before) & CENTRE & !scene.mover.attacks(scene.after);
    let squares = scene.newly_attacked() & CENTRE & !scene.after.occupied() & scene.after.attacked_by(!scene.side);
    (squares.len() > lost.len() && !scene.moves_a(Role::Royal) && !scene.is_endgame())
        .then(|| Purpose::slight(Aim::Centre, purposes::contests_centre(squares), hints::contest_centre()))
}

/// It brings a rook that has not moved yet out of its corner.
pub(super) fn wakes_rook(scene: &Scene<'_>) -> Option<Purpose> {
    let from = scene.origin().filter(|it| it.role() == Role::Rook)?.square;
    let was_idle =
        [Square::A1, Square::H1].contains(&from.relative_to(scene.side)) && facts::times_moved(scene.game, from) == 0;
    let (rook, is_in_play) = (scene.piece(scene.mover), (2..=5).contains(&scene.mover.square.file()));
    (was_idle && is_in_play)
        .then(|| Purpose::slight(Aim::Activity, purposes::leaves_corner(rook), hints::leave_corner()))
}
