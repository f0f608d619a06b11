//! How aggressive, cautious or greedy a move is. Styles read these features, and the network does not.

use super::attack_maps::{CHIEF, FOOT, ROYAL};
use super::move_facts::MoveFacts;
use super::position_facts::PositionFacts;
use crate::board::{Bitboard, Square, attacks};

/// How much a move has of each quality, on a scale where 10 is a clear case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StyleFeatures {
    /// It goes for the enemy's royal.
    pub aggression: i32,
    /// It keeps things safe and in order.
    pub caution: i32,
    /// It takes material, or hunts it.
    pub greed: i32,
    /// It frees the pieces and moves them forward.
    pub activity: i32,
    /// It heads for the centre.
    pub centrality: i32,
    /// It brings a draw nearer.
    pub peace: i32,
}

fn points(holds: bool, points: i32) -> i32 {
    if holds { points } else { 0 }
}

impl StyleFeatures {
    pub(super) fn of(root: &PositionFacts<'_>, it: &MoveFacts) -> Self {
        let (us, from, to) = (root.position.side, it.mv.from(), it.to);
        let (own_royal, their_royal) = (root.position.royals[us], root.position.royals[!us]);
        let rank = |square: Square| i32::from(square.relative_to(us).rank());
        let steps = |origin: Square, target| i32::from(origin.distance(target));
        let from_the_edge = |at: Square| i32::from(at.file().min(7 - at.file()) + at.rank().min(7 - at.rank()));
        let zone = |reach: Bitboard| (reach & attacks::king(their_royal)).len() as i32;
        let (is_foot, is_officer) = (it.class == FOOT, ![FOOT, ROYAL].contains(&it.class));
        let pushes_towards = |royal: Square| is_foot && to.file().abs_diff(royal.file()) <= 1;
        let (is_trade, retreats) = (it.is_capture() && it.exchange == 2, rank(to) < rank(from));
        let threatens = (it.maps.their_risks & !root.maps.their_risks).any();
        let more_reach = it.maps.ours.once.len() as i32 - root.maps.ours.once.len() as i32;
        Self {
            aggression: points(it.checkers.any() || it.threatens_mate, 7)
                + points(is_officer, 3 * (steps(from, their_royal) - steps(to, their_royal)).clamp(-2, 2))
                + 3 * (zone(it.attacks) - zone(it.old_attacks)).clamp(-2, 2)
                + points(pushes_towards(their_royal) && rank(to) >= 3, 6)
                - points(is_trade && it.class == CHIEF, 10),
            caution: points(it.castle.is_some(), 10)
                + points(!it.is_capture(), 3 * (3 - rank(to)).clamp(-2, 1))
                + points(it.maps.ours.attacks[FOOT].contains(to), 3)
                + points(is_trade, 4)
                - points(pushes_towards(own_royal) && !(3..=4).contains(&own_royal.file()), 7),
            greed: points(it.is_capture() && !is_trade, 16) + 14 * (it.gain / 80).clamp(-1, 1) + points(threatens, 6),
            activity: (3 * more_reach / 2).clamp(-9, 9) + points(is_officer && rank(from) == 0 && rank(to) > 0, 4)
                - points(retreats, 5),
            centrality: points(it.class != ROYAL, 2 * (from_the_edge(to) - from_the_edge(from))),
            peace: points(is_trade, 10) + points(it.times_seen > 0, 10),
        }
    }
}
