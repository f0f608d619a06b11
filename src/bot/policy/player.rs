//! A rated player samples a few candidate moves from the model of people, and a short search picks the best of them. So
//! its errors come from the moves that it never considers, and its score has no noise in it.

use super::features::{Observation, ObservedMove};
use super::predict::logits;
use super::rng::{Purpose, Rng};
use super::sampling::{Sampling, hurried_rating};
use super::style::styled_chances;
use crate::board::{MAX_MOVES, Move, Role};
use crate::bot::limits::Clock;
use crate::bot::strength::Strength;
use crate::error::Result;
use crate::eval::Weights;
use crate::game::Game;
use crate::memory::{collected, reserved};
use crate::search::SearchParams;
use crate::sort::sort_short_by_key;

/// A move with a smaller chance, in millionths, would look like a mouse slip, and is never sampled.
const MIN_PPM: u32 = 300;
const _: () = assert!(MIN_PPM as usize * MAX_MOVES < 1_000_000, "some move always has that chance");
/// A shorter search gains nothing from a transposition table.
const MAX_NODES_WITHOUT_TABLE: u64 = 1_000;

/// Applies a rating, if the strength has one: moves the sampled candidates to the front, and limits the search to them
/// and to few nodes. Returns whether the search is long enough to need a transposition table.
pub(crate) fn limit_strength(
    params: &mut SearchParams,
    moves: &mut [Move],
    strength: &Strength,
    game: &Game,
    clock: Option<Clock>,
) -> Result<bool> {
    let Some(rating) = strength.played_rating()? else { return Ok(true) };
    let (shortlist, nodes) = shortlist(game, moves, hurried_rating(rating, clock), strength)?;
    sort_short_by_key(moves, |mv| !shortlist.contains(mv));
    params.shortlist = shortlist.len();
    params.max_nodes = params.max_nodes.min(nodes.into());
    // The style and the seed have already shaped the candidates, and must not change the scores too.
    (params.seed, params.weights) = (0, Weights { contempt: params.weights.contempt, ..Weights::default() });
    Ok(params.max_nodes > MAX_NODES_WITHOUT_TABLE)
}

/// The sampled moves, and the nodes with which to choose among them.
fn shortlist(game: &Game, allowed: &[Move], rating: u32, strength: &Strength) -> Result<(Vec<Move>, u32)> {
    let (position, observation) = (game.position(), &Observation::of(game)?);
    let sampling = Sampling::of(position, observation.best_score(), rating);
    let is_wanted =
        |seen: &ObservedMove| allowed.contains(&seen.mv) && !is_needless_underpromotion(seen, observation, allowed);
    let (mut moves, mut scaled) = (reserved(allowed.len())?, reserved(allowed.len())?);
    for (seen, logit) in observation.moves.iter().zip(logits(position, observation, rating)?) {
        if is_wanted(seen) {
            moves.push(*seen);
            let stalemates = seen.score == 0 && !position.after(seen.mv).has_legal_move();
            let bonus = if stalemates { sampling.stalemate_bonus } else { 0 };
            scaled.push(logit / 100 * sampling.inverse_temperature as i32 + bonus);
        }
    }
    let chances = styled_chances(&moves, &scaled, &strength.weights)?;

    let mut rng = Rng::new(strength.seed, position, Purpose::Move);
    let samples = sampling.samples / 100 + u32::from(rng.percent(sampling.samples % 100));
    let mut total = 0;
    let mut running_sum = |&chance: &u32| {
        total += if chance >= MIN_PPM { chance } else { 0 };
        total
    };
    let bounds = collected(chances.iter().map(&mut running_sum))?;
    let mut shortlist = reserved(moves.len())?;
    for _ in 0..samples {
        let pick = rng.below(total);
        let mv = moves[bounds.partition_point(|&bound| bound <= pick)].mv;
        if !shortlist.contains(&mv) {
            shortlist.push(mv);
        }
    }
    Ok((shortlist, sampling.nodes))
}

/// Whether a move underpromotes where promoting to the queen, or the army's like, is about as good.
fn is_needless_underpromotion(seen: &ObservedMove, observation: &Observation, allowed: &[Move]) -> bool {
    let is_greatest = |mv: Move| mv.promotion().is_some_and(|kind| kind.role() == Role::Chief);
    let outdoes = |other: &ObservedMove| {
        (other.mv.from(), other.mv.to()) == (seen.mv.from(), seen.mv.to())
            && is_greatest(other.mv)
            && other.score + 200 >= seen.score
            && allowed.contains(&other.mv)
    };
    seen.mv.promotion().is_some() && !is_greatest(seen.mv) && observation.moves.iter().any(outdoes)
}
