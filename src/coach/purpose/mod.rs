//! What a move is for. Hints, praise and the advice after a bad move all come from it.
//!
//! Each purpose is a small function of the move and its line. None uses the engine, so a fixed line has fixed purposes.

mod advice;
mod aim;
mod attack;
mod capturer;
mod defence;
mod ending;
mod king;
mod pawns;
mod pieces;
mod praise;
mod reply;
mod scene;
mod sequel;
mod threat;
mod trades;
mod winning;

pub(super) use advice::{advice, better_idea};
pub(super) use aim::{Aim, Purpose};
pub(super) use praise::praise;
pub(super) use reply::allowed_idea;
pub(super) use threat::Threat;

use std::cmp::Reverse;

use super::learner::Learner;
use super::material::PAWN_CP;
use super::variation::Step;
use crate::game::Game;
use crate::sort::sort_short_by_key;
use aim::Weight;
use scene::Scene;

type Detector = fn(&Scene<'_>) -> Option<Purpose>;

/// What a move forces or is forced by, the most telling first.
const FORCING: &[Detector] = &[
    winning::mates,
    winning::recaptures,
    ending::follows_theory,
    winning::checks_forever,
    winning::wins_material,
    winning::forks,
    defence::answers_check,
    defence::meets_threat,
    king::sacrifices,
    trades::takes,
    attack::threatens,
];

/// What a move does if its piece may be taken: a trade, or the offer of one.
const TRADES: &[Detector] = &[
    king::castles,
    trades::trades_officers,
    trades::damages_pawns,
    trades::takes_bishop_pair,
    trades::trades_pawns,
    pawns::breaks,
];

/// What a piece does from its new square, the most telling first.
const PLANS: &[Detector] = &[
    attack::checks,
    pawns::passes,
    attack::pins,
    defence::unpins,
    pawns::takes_centre,
    king::prepares_castling,
    pieces::develops,
    pieces::takes_seventh_rank,
    pieces::takes_outpost,
    pieces::blockades,
    trades::keeps_queens,
    trades::avoids_trade,
    trades::hunts_bishop,
    king::joins_attack,
    king::storms,
    pieces::takes_file,
    king::shelters,
    attack::adds_pressure,
    pawns::supports_centre,
    pawns::frees_bishop,
    defence::supports,
    pawns::prepares_advance,
    pieces::frees_square,
    king::joins_defence,
    defence::leaves_line,
    pawns::keeps_out,
    king::makes_luft,
    pieces::connects_rooks,
    pieces::centralises,
    pieces::improves_rook,
    attack::aims_at_weak_pawn,
    pieces::activates,
    pieces::reroutes,
    defence::blunts,
    pawns::gains_space,
    pawns::links_pawns,
    pieces::contests_centre,
    pawns::guards_flank,
    pieces::wakes_rook,
    defence::steps_aside,
    defence::protects,
];

/// What is left to say.
const LAST: &[Detector] = &[trades::captures];

/// The purposes of a line's first move, the most telling first. Of two that are alike in kind, one within the
/// learner's reach comes first.
pub(super) fn purposes(game: &Game, first: Step<'_>, learner: Learner) -> Vec<Purpose> {
    let scene = Scene::new(game, first);
    let is_sound = scene.before.exchanged(scene.mv) >= -PAWN_CP;
    let is_placed = scene.stays() && scene.step.victim().is_none();
    let groups = [(FORCING, true), (TRADES, is_sound), (PLANS, is_placed), (LAST, true)];
    let detectors = groups.into_iter().filter(|group| group.1).flat_map(|group| group.0);
    let mut found: Vec<Purpose> = ending::plans(&scene).chain(detectors.filter_map(|detect| detect(&scene))).collect();
    // If material changes hands, or the move checks or flees, a plan may point the way, but is not why it is good.
    let is_calm = scene.is_calm();
    if !is_calm || scene.is_flight() || first.gives_check() {
        let is_still_the_point = |aim| match aim {
            Aim::Ending(_) => is_calm,
            Aim::Develop | Aim::File => is_calm && first.gives_check(),
            _ => matches!(
                aim,
                Aim::Threaten | Aim::Check | Aim::Trade | Aim::TradeDown | Aim::DamagePawns | Aim::BishopPair
            ),
        };
        for plan in found.iter_mut().filter(|it| it.weight != Weight::Forcing && !is_still_the_point(it.aim)) {
            (plan.weight, plan.why) = (Weight::Slight, None);
        }
    }
    sort_short_by_key(&mut found, |it| {
        (it.weight != Weight::Forcing, !it.is_within_reach(learner), Reverse((it.weight, it.stake_cp)))
    });
    found
}
