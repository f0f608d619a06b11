//! How a player of each rating samples the model's moves.
//!
//! `docs/maintainers/models.md` says how the numbers were fitted.

use super::model::NAT;
use crate::board::{Army, Role};
use crate::bot::levels::MIN_RATING;
use crate::bot::limits::Clock;
use crate::rules::{Position, Rules};

/// Over these plies the samples rise from one to the rating's number, so that openings vary as people's do.
const OPENING_PLIES: u32 = 16;
/// In these first plies the temperature is 1, so that the first moves are as common as people's.
const FIRST_PLIES: u32 = 4;
const WON_CP: i32 = 400;

#[derive(Clone, Copy)]
pub(super) struct Sampling {
    /// The inverse of the softmax temperature, in percent. Under 100, unlikely moves come up more often.
    pub inverse_temperature: u32,
    /// How many moves it samples, in hundredths. A search then picks the best of them.
    pub samples: u32,
    /// The node limit of that search.
    pub nodes: u32,
    /// What is added to the logit of a move that stalemates.
    pub stalemate_bonus: i32,
}

/// The rating, and then the first three fields in their order.
const SAMPLINGS: [(u32, [u32; 3]); 13] = [
    (100, [82, 100, 600]),
    (700, [96, 100, 600]),
    (1100, [99, 100, 600]),
    (1300, [99, 113, 600]),
    (1500, [98, 129, 600]),
    (1700, [96, 150, 650]),
    (1900, [93, 172, 680]),
    (2100, [92, 228, 800]),
    (2300, [88, 340, 1_300]),
    (2500, [88, 550, 2_400]),
    (2700, [87, 960, 4_600]),
    (2900, [83, 1_850, 9_200]),
    (3000, [80, 2_600, 13_000]),
];

/// A person who is winning follows a plan, but sampled moves drift. More samples let the search make the progress. These
/// are the extra ones for each rating, in hundredths, for each ply on the fifty-move counter. They are for any won game,
/// and then for each [`BasicMate`].
const TECHNIQUE: [(u32, [u32; 4]); 9] = [
    (100, [2, 0, 0, 0]),
    (700, [6, 0, 0, 0]),
    (1100, [12, 0, 1, 0]),
    (1500, [25, 0, 2, 4]),
    (1900, [55, 4, 10, 6]),
    (2300, [90, 60, 60, 20]),
    (2500, [150, 150, 150, 100]),
    (2700, [300, 300, 300, 300]),
    (3000, [1_000, 1_000, 1_000, 1_000]),
];

/// A stalemate is how beginners most often spoil a basic mate, and more often than the model expects. For each rating,
/// the hundredths of a nat that such a move gets.
const STALEMATES: [(u32, [u32; 1]); 2] = [(900, [120]), (1300, [0])];

/// For the seconds that a player has, with the increments of its next moves, the rating points that haste costs it.
const HASTE: [(u32, [u32; 1]); 4] = [(5, [900]), (15, [480]), (30, [280]), (90, [0])];
const NEXT_MOVES: u64 = 10;

/// The rating that a player has when its clock shows this.
pub(in crate::bot) fn hurried_rating(rating: u32, clock: Option<Clock>) -> u32 {
    let seconds = clock.map_or(u32::MAX, |clock| clock.seconds_for_the_game(NEXT_MOVES));
    rating.saturating_sub(interpolated(&HASTE, seconds)[0]).max(MIN_RATING)
}

impl Sampling {
    /// For a position in which the best move seems to have this score.
    pub fn of(position: &Position, score: i32, rating: u32) -> Self {
        let [mut inverse_temperature, mut samples, nodes] = interpolated(&SAMPLINGS, rating);
        let (plies, basic_mate) = (position.plies(), BasicMate::of(position));
        if is_opening(position) && plies < FIRST_PLIES {
            inverse_temperature = 100;
        }
        if is_opening(position) && score.abs() < 150 {
            samples = 100 + (samples - 100) * plies.pow(3) / OPENING_PLIES.pow(3);
        } else if basic_mate.is_some() || score >= WON_CP {
            let per_ply = interpolated(&TECHNIQUE, rating)[basic_mate.map_or(0, |mate| 1 + mate as usize)];
            samples += per_ply * position.halfmove_clock().min(40);
        }
        let [hundredths] = if basic_mate.is_some() { interpolated(&STALEMATES, rating) } else { [0] };
        Self { inverse_temperature, samples, nodes, stalemate_bonus: hundredths as i32 * NAT / 100 }
    }
}

pub(super) fn is_opening(position: &Position) -> bool {
    // The pieces are counted because a FEN of an endgame may give move number 1.
    position.plies() < OPENING_PLIES && position.rules() == Rules::Fide && position.board.occupied().len() >= 28
}

/// What the mover has against a bare king. These mates are learnt and not found, so each comes at a rating of its own.
#[derive(Clone, Copy)]
enum BasicMate {
    Queen,
    Rook,
    TwoMinorPieces,
}

impl BasicMate {
    fn of(position: &Position) -> Option<Self> {
        if position.armies != [Army::Chess; 2] || position.occupied_by(!position.side).len() > 1 {
            return None;
        }
        let count = |role| position.pieces(position.side, role).len();
        match position.board.occupied().len() {
            3 if count(Role::Chief) == 1 => Some(Self::Queen),
            3 if count(Role::Rook) == 1 => Some(Self::Rook),
            4 if count(Role::Bishop) + count(Role::Knight) == 2 => Some(Self::TwoMinorPieces),
            _ => None,
        }
    }
}

/// The numbers for a rating, interpolated linearly between the two nearest rows.
pub(in crate::bot) fn interpolated<const N: usize>(rows: &[(u32, [u32; N])], rating: u32) -> [u32; N] {
    let above = rows.partition_point(|&(own, _)| own < rating).clamp(1, rows.len() - 1);
    let ((low, lower), (high, higher)) = (rows[above - 1], rows[above]);
    let part = rating.clamp(low, high) - low;
    std::array::from_fn(|at| (lower[at] * (high - low - part) + higher[at] * part) / (high - low))
}
