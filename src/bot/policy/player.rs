//! A rated player samples a few candidate moves from the model of people, and a short search picks the best of them. So
//! its errors come from the moves that it never considers, and its score has no noise in it.

use super::features::{Observation, ObservedMove};
use super::predict::logits;
use super::rng::{Purpose, Rng};
use super::sampling::Sampling;
use super::style::styled_chances;
use crate::board::{Move, Role};
use crate::bot::strength::Strength;
use crate::error::Result;
use crate::eval::Weights;
use crate::game::Game;
use crate::memory::{collected, reserved};
use crate::rules::{Position, Rules};
use crate::search::SearchParams;
use crate::sort::sort_short_by_key;

/// A move with a smaller chance, in millionths, would look like a mouse slip, and is never sampled. This is divided by
/// the number of samples: higher ratings take more, so they can afford rarer moves, since the search discards the bad.
const MIN_PPM: u32 = 8_000;
/// Over these plies the samples rise from one to the rating's number, so that openings vary as people's do.
const OPENING_PLIES: u32 = 16;
/// In these first plies the temperature is 1, since people make no errors there that it would have to restore.
const FIRST_PLIES: u32 = 4;
const WON_CP: i32 = 400;
/// A shorter search gains nothing from a transposition table.
const MAX_NODES_WITHOUT_TABLE: u64 = 1_000;

/// Applies a rating, if the strength has one: moves the sampled candidates to the front, and limits the search to them
/// and to few nodes. Returns whether the search is long enough to need a transposition table.
pub(crate) fn limit_strength(
    params: &mut SearchParams,
    moves: &mut [Move],
    strength: &Strength,
    game: &Game,
) -> Result<bool> {
    let Some(rating) = strength.played_rating()? else { return Ok(true) };
    let sampling = Sampling::at(rating);
    let shortlist = shortlist(game, moves, rating, sampling, strength)?;
    sort_short_by_key(moves, |mv| !shortlist.contains(mv));
    params.shortlist = shortlist.len();
    params.max_nodes = params.max_nodes.min(sampling.nodes.into());
    // The style and the seed have already shaped the candidates, and must not change the scores too.
    (params.seed, params.weights) = (0, Weights { contempt: params.weights.contempt, ..Weights::default() });
    Ok(params.max_nodes > MAX_NODES_WITHOUT_TABLE)
}

fn shortlist(game: &Game, allowed: &[Move], rating: u32, sampling: Sampling, strength: &Strength) -> Result<Vec<Move>> {
    let (position, observation) = (game.position(), Observation::of(game)?);
    let is_wanted =
        |seen: &ObservedMove| allowed.contains(&seen.mv) && !is_needless_underpromotion(seen, &observation, allowed);
    let is_first = is_opening(position) && position.plies() < FIRST_PLIES;
    let inverse_temperature = if is_first { 100 } else { sampling.inverse_temperature };
    let (mut moves, mut scaled) = (reserved(allowed.len())?, reserved(allowed.len())?);
    for (seen, logit) in observation.moves.iter().zip(logits(position, &observation, rating)?) {
        if is_wanted(seen) {
            moves.push(*seen);
            scaled.push(logit / 100 * inverse_temperature as i32);
        }
    }
    let chances = styled_chances(&moves, &scaled, &strength.weights)?;

    let mut rng = Rng::new(strength.seed, position, Purpose::Move);
    let hundredths = samples(position, observation.best_score(), sampling);
    let samples = hundredths / 100 + u32::from(rng.percent(hundredths % 100));
    let least = (MIN_PPM / samples).min(chances.iter().copied().max().unwrap_or(0) / 8);
    let mut total = 0;
    let mut running_sum = |&chance: &u32| {
        total += if chance >= least { chance } else { 0 };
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
    Ok(shortlist)
}

fn is_opening(position: &Position) -> bool {
    // The pieces are counted because a FEN of an endgame may give move number 1.
    position.plies() < OPENING_PLIES && position.rules() == Rules::Fide && position.board.occupied().len() >= 28
}

/// How many moves the player samples here, in hundredths.
fn samples(position: &Position, score: i32, sampling: Sampling) -> u32 {
    let plies = position.plies();
    if is_opening(position) && score.abs() < 150 {
        return 100 + (sampling.samples - 100) * plies.pow(3) / OPENING_PLIES.pow(3);
    }
    // A person who is winning follows a plan, but sampled moves drift. More samples let the search make the progress.
    let idle_plies = if score >= WON_CP { position.halfmove_clock().min(40) } else { 0 };
    sampling.samples + sampling.samples_per_idle_ply * idle_plies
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
