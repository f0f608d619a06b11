//! What a person would do around the move: think, resign, offer a draw or accept one.

mod standing;

use super::thinking::think_ms;
use crate::board::Side;
use crate::bot::levels::MAX_RATING;
use crate::bot::limits::Clock;
use crate::bot::policy::rng::{Purpose, Rng};
use crate::bot::policy::sampling::interpolated;
use crate::bot::strength::Strength;
use crate::error::Result;
use crate::game::Game;
use crate::rules::Position;
use standing::Standing;

/// Deficits in centipawns. The last stands for a mate that is coming.
const DEFICITS: [u32; 6] = [300, 450, 600, 800, 1100, 2000];
/// For each rating, the percentage of people who have resigned by the time that they are so far behind, from
/// `people measure resigning`. The few who resign at the first deficit are put off, and the lowest row is not measured.
const RESIGNED: [(u32, [u32; DEFICITS.len()]); 6] = [
    (400, [0, 0, 0, 0, 0, 0]),
    (850, [0, 3, 7, 14, 26, 38]),
    (1250, [0, 8, 14, 32, 43, 56]),
    (1650, [0, 12, 25, 47, 60, 72]),
    (2050, [0, 17, 38, 57, 65, 76]),
    (2450, [0, 29, 49, 67, 69, 82]),
];
/// A player below this rating is left to play the mate, which is both the lesson and the fun.
const BEGINNER_RATING: u32 = 1000;
/// Before this ply it takes a draw only if it has lost a piece, or there is no play left.
const EARLY_PLIES: u32 = 20;
const PAWN_CP: i32 = 100;
const PIECE_CP: i32 = 300;
/// A lead of this many rating points feels like a centipawn.
const POINTS_PER_CP: i32 = 2;
/// No opponent, however strong, makes it feel worse by more than this. So it never gives up a won game.
const MOST_RESPECT_CP: i32 = 160;
/// Either feeling fades over this many plies without a capture or a pawn move.
const HOPEFUL_PLIES: u32 = 60;
/// A score within this of 0 is level.
const LEVEL_CP: i32 = 40;
const WORSE_CP: i32 = -120;

/// Advice to the host on how its opponent should behave now. The host may ignore any of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Manners {
    /// How long to wait before showing the move. It is 0 if the other side is to move.
    pub think_ms: u64,
    /// Whether to resign in place of moving.
    pub resigns: bool,
    /// Whether to offer a draw with the move.
    pub offers_draw: bool,
    /// Whether to accept a draw, if one is on offer.
    pub accepts_draw: bool,
}

/// How a person of this strength would behave as `side`, with this clock. A finished game gets no advice.
///
/// The strength's rating, opponent's rating, seed and contempt decide it. Full strength behaves as the highest rating does.
///
/// ```
/// use chess::{Game, Position, Side, Strength, bot::people::advise};
///
/// let game = Game::new(Position::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 60")?);
/// assert!(advise(&game, Side::Black, &Strength::rated(1200), None)?.accepts_draw);
/// assert!(!advise(&game, Side::White, &Strength::rated(1200), None)?.accepts_draw);
/// # Ok::<(), chess::Error>(())
/// ```
pub fn advise(game: &Game, side: Side, strength: &Strength, clock: Option<Clock>) -> Result<Manners> {
    let (rating, position) = (strength.played_rating()?.unwrap_or(MAX_RATING), game.position());
    let mut manners = Manners { think_ms: 0, resigns: false, offers_draw: false, accepts_draw: false };
    if game.outcome().is_some() {
        return Ok(manners);
    }
    let standing = Standing::of(game, side)?;
    let opponent = (strength.opponent_rating != 0).then_some(strength.opponent_rating.min(MAX_RATING));
    let hope = HOPEFUL_PLIES.saturating_sub(position.halfmove_clock()) as i32;
    let edge = (rating as i32 - opponent.unwrap_or(rating) as i32) / POINTS_PER_CP * hope / HOPEFUL_PLIES as i32;
    // With contempt, or against a weaker player, it feels better off than it is, and plays on.
    let felt = (standing.earned_cp + edge.max(-MOST_RESPECT_CP)).saturating_add(strength.weights.contempt);
    let is_played_out = felt <= LEVEL_CP && (is_drawish(position) || game.repetitions() > 1);
    let is_worse = felt <= WORSE_CP && (position.plies() >= EARLY_PLIES || standing.lost_cp >= PIECE_CP);
    manners.accepts_draw = is_worse || is_played_out || !position.has_mating_material(side);
    if side == position.side {
        manners.resigns = position.has_mating_material(!side) && resigns(standing, rating, opponent, strength.seed);
        // It is rude to offer a draw when losing, or at every move.
        let is_due = u64::from(position.fullmove_number()) % 10 == strength.seed % 10;
        manners.offers_draw = is_played_out && standing.score_cp >= -LEVEL_CP && is_due;
        manners.think_ms = think_ms(game, rating, strength, clock)?;
    }
    Ok(manners)
}

/// Each seed is as stubborn as some person: one gives up for a piece, and another plays on to the mate.
fn resigns(standing: Standing, rating: u32, opponent: Option<u32>, seed: u64) -> bool {
    if standing.lost_cp <= PAWN_CP || opponent.is_some_and(|opponent| opponent < BEGINNER_RATING) {
        return false;
    }
    // People resign when they trust the opponent to win, so against a weaker one it holds on as that one's peers do.
    let shares = interpolated(&RESIGNED, rating.min(opponent.unwrap_or(rating)));
    let by_deficit: [_; DEFICITS.len()] = std::array::from_fn(|at| (DEFICITS[at], [shares[at]]));
    let [share] = interpolated(&by_deficit, standing.earned_cp.min(0).unsigned_abs());
    Rng::lasting(seed, Purpose::Resigning, 0).percent(share)
}

/// Whether the game has long had no capture or pawn move, or has had none for a while and few pieces are left.
fn is_drawish(position: &Position) -> bool {
    let officers = (position.board.occupied() & !position.board.foot).len() - 2;
    position.halfmove_clock() >= 24 || officers <= 4 && position.halfmove_clock() >= 10
}
