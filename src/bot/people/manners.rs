//! What a person would do around the move: think, resign, offer a draw or accept one.

use crate::board::Side;
use crate::bot::choose::assess;
use crate::bot::hooks::Hooks;
use crate::bot::levels::MAX_RATING;
use crate::bot::limits::{Clock, Limits};
use crate::bot::policy::predict::{MILLION, predict_moves};
use crate::bot::policy::rng::{Purpose, Rng};
use crate::bot::policy::sampling::interpolated;
use crate::bot::strength::Strength;
use crate::error::Result;
use crate::game::Game;
use crate::rules::Position;

const ASSESSING_NODES: u64 = 1_000;
/// With no clock, a person thinks as with this one.
const CASUAL_CLOCK: Clock = Clock { remaining_ms: 300_000, increment_ms: 0, moves_to_go: 0 };
const PLANNED_MOVES: u64 = 37;
const QUICKEST_MS: u64 = 400;
/// Each thinking time is scaled by one of these percentages, drawn at random. People's times have a long tail.
const TIME_SCALES: [u64; 10] = [30, 45, 58, 70, 85, 102, 125, 155, 205, 330];
/// For each rating, the deficit in centipawns that feels hopeless, and the chance in percent of resigning at each move.
const RESIGNING: [(u32, [u32; 2]); 5] =
    [(100, [1500, 0]), (800, [750, 6]), (1400, [550, 15]), (2000, [480, 20]), (MAX_RATING, [450, 30])];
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
/// The strength's rating, seed and contempt decide it. Full strength behaves as the highest rating does.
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
    let plain = Strength { hash_kb: 0, ..Strength::default() };
    let movers_score = assess(game, &plain, &Limits::nodes(ASSESSING_NODES), Hooks::default())?.score_cp;
    let score = if side == position.side { movers_score } else { -movers_score };
    // With contempt a player feels better off than it is, and plays on.
    let felt = score.saturating_add(strength.weights.contempt);
    let is_played_out = felt <= LEVEL_CP && (is_drawish(position) || game.repetitions() > 1);
    manners.accepts_draw = felt <= WORSE_CP || is_played_out || !position.has_mating_material(side);
    if side == position.side {
        let mut rng = Rng::new(strength.seed, position, Purpose::Manners);
        let [hopeless, resign_percent] = interpolated(&RESIGNING, rating);
        let can_lose = position.has_mating_material(!side);
        manners.resigns = rng.percent(resign_percent) && score <= -(hopeless as i32) && can_lose;
        // It is rude to offer a draw when losing, or at every move.
        let is_due = u64::from(position.fullmove_number()) % 10 == strength.seed % 10;
        manners.offers_draw = is_played_out && score >= -LEVEL_CP && is_due;
        let scale = TIME_SCALES[rng.below(TIME_SCALES.len() as u32) as usize];
        manners.think_ms = think_ms(game, rating, clock.unwrap_or(CASUAL_CLOCK), scale)?;
    }
    Ok(manners)
}

/// Whether the game has long had no capture or pawn move, or has had none for a while and few pieces are left.
fn is_drawish(position: &Position) -> bool {
    let officers = (position.board.occupied() & !position.board.foot).len() - 2;
    position.halfmove_clock() >= 24 || officers <= 4 && position.halfmove_clock() >= 10
}

/// An even share of the clock, which is cut in the opening, and stretched when the model sees no obvious move.
fn think_ms(game: &Game, rating: u32, clock: Clock, scale: u64) -> Result<u64> {
    let moves_left =
        if clock.moves_to_go == 0 { PLANNED_MOVES } else { (u64::from(clock.moves_to_go) + 1).min(PLANNED_MOVES) };
    let share = (clock.remaining_ms / moves_left).saturating_add(clock.increment_ms / 2).min(u32::MAX.into());
    let other_moves_ppm = u64::from(MILLION - predict_moves(game, rating)?[0].ppm);
    let difficulty = 35 + 125 * other_moves_ppm / u64::from(MILLION);
    let opening_percent = (12 + 4 * u64::from(game.position().plies())).min(100);
    Ok((share * difficulty * opening_percent * scale / 1_000_000).max(QUICKEST_MS).min(clock.remaining_ms / 5))
}
