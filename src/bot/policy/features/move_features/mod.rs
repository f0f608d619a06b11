//! The categorical features of a move. None names a square, so they carry over to every army.

mod comparison;
mod history;
mod itself;
mod landing;
mod tactics;

use super::attack_maps::{CLASSES, FOOT, ROYAL};
use super::encoding::combine;
use super::move_facts::MoveFacts;
use super::position_facts::PositionFacts;
use crate::board::Square;

/// Computes the features of the move `it`, which is one of `all` the legal moves.
pub(super) struct MoveFeatures<'a> {
    pub root: &'a PositionFacts<'a>,
    pub it: &'a MoveFacts,
    pub all: &'a [MoveFacts],
    pub best: &'a MoveFacts,
    /// The highest score of the moves other than `best`.
    pub second_score: i32,
}

/// Lists each feature's method with its number of values.
macro_rules! traits {
    ($($name:ident: $values:expr,)*) => {
        /// How many values each feature of a move has.
        pub const TRAIT_VALUES: &[usize] = &[$($values),*];

        impl MoveFeatures<'_> {
            pub fn traits(&self) -> [u8; TRAIT_VALUES.len()] {
                [$(self.$name() as u8),*]
            }
        }
    };
}

traits! {
    direction_and_distance: 6 * 30,
    capture: 6 * 7 * 5,
    special: 6,
    check: 4 * 4 * 2,
    loss: 21 * 3,
    rank: 10 * 2,
    rank_for_the_piece: 4 * 6 * 2,
    static_gain: 21 * 2,
    refutation: 4 * 6 * 4,
    material: 9 * 9,
    landing_attacker: 6 * 7 * 2,
    landing_balance: 3 * 3 * 3 * 3,
    origin_attacker: 6 * 7 * 2,
    own_risks: 7 * 7 * 2,
    threat: 6 * 3 * 2 * 2,
    targets: 64 * 2,
    old_targets: 64,
    x_rays: 7 * 7 * 2,
    defence: 7 * 7 * 2,
    nearness_to_the_last_move: 9 * 8,
    reply_to_the_last_move: 32 * 3,
    follow_up: 64 * 2,
    was_playable_before: 4 * 7 * 2,
    nearness_to_their_royal: 3 * 7 * 7,
    nearness_to_own_royal: 3 * 7 * 3,
    king_zone_attacks: 6 * 4 * 3,
    mobility: 6 * 9 * 2,
    file: 6 * 16,
    passed_pawn: 8 * 3,
    ahead_of_the_landing: 6 * 13,
    ahead_of_the_origin: 6 * 13,
    repetition: 3 * 5,
    mate: 32,
    trade: 6 * 7,
    other_piece_to_the_square: 3 * 6 * 2,
    next_move_threats: 32 * 3,
    margin: 11 * 4,
    rank_for_its_kind: 3 * 4 * 5 * 3,
    standing: 11 * 11,
    likeness_to_the_best: 64 * 3,
    gain_over_passing: 1 + 13 * 4 * 3,
    answer_to_the_threat: 1 + 6 * 5 * 8,
    hope: 1 + 7 * 7 * 4,
    cost_of_the_reply: 1 + 7 * 6 * 2 * 3,
    pins_and_pressure: 128,
    support: 6 * 7 * 3 * 2,
    their_shots: 12 * 12,
    our_shots: 12 * 12,
    flights: 6 * 4 * 5 * 2,
    their_royals_room: 6 * 6 * 3 * 2,
    space: 7 * 7 * 5,
    age: 1 + 8 * 3 * 5 * 2,
    age_of_the_squares: 1 + 6 * 6 * 6,
    after_their_piece: 1 + 6 * 2 * 6 * 3,
    after_own_piece: 1 + 6 * 3 * 6 * 2,
    nearness_to_earlier_moves: 1 + 6 * 6 * 2 * 3,
    offset_from_the_last_move: 2 + 6 * 40,
    use_of_the_last_move: 1 + 128,
    offset_from_their_royal: 6 * 40,
    offset_from_own_royal: 6 * 40,
    alignment: 6 * 3 * 3 * 4,
    sideways: 6 * 3 * 3 * 4,
    pawns_around: 128 * 2,
    pawn_structure: 81 * 3,
    heading_in_an_ending: 3 * 4,
    bias: 1,
}

/// Digits that several features share, and the one row that every move adds.
impl MoveFeatures<'_> {
    fn bias(&self) -> usize {
        0
    }

    fn class(&self) -> (usize, usize) {
        (self.it.class, CLASSES)
    }

    /// A foot soldier, an officer or the royal.
    fn piece_group(&self) -> (usize, usize) {
        (usize::from(self.it.class != FOOT) + usize::from(self.it.class == ROYAL), 3)
    }

    fn own_rank(&self, square: Square) -> i32 {
        square.relative_to(self.root.position.side).rank().into()
    }

    fn kind(&self) -> (usize, usize) {
        (self.it.kind(), 3)
    }

    /// Where it lands as seen from a square: one of 8 ranks, of which `behind` are nearer home, and one of 5 files to
    /// either side.
    fn offset_from(&self, square: Square, behind: i32) -> (usize, usize) {
        let ranks = (self.own_rank(self.it.to) - self.own_rank(square) + behind).max(0);
        (combine([(ranks as usize, 8), (self.it.to.file().abs_diff(square.file()).into(), 5)]), 40)
    }
}
