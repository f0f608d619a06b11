//! The moves that come to a rated player's mind. A search then picks among them, and gives an honest score.

use super::dice::{Dice, Purpose};
use super::features::{Observation, Seen};
use super::predict::logits;
use super::style::styled_chances;
use super::temperament::Temperament;
use crate::board::{Move, Role};
use crate::bot::Strength;
use crate::error::Result;
use crate::eval::Weights;
use crate::game::Game;
use crate::memory::{collected, reserved};
use crate::rules::{Position, Rules};
use crate::search::SearchParams;

/// A move with a smaller chance, in millionths, would look like a slip of the hand. A player that draws more often
/// allows rarer moves, since it has the means to judge them.
const STRANGE_PPM: u32 = 8_000;
/// Through these plies the draws rise from one to the rating's number, so that the openings are people's, and vary.
const OPENING_PLIES: u32 = 16;
const TASTE_PLIES: u32 = 4;
const WON_CP: i32 = 400;
/// A shorter search gains nothing from a transposition table.
const MAX_NODES_WITHOUT_TABLE: u64 = 1_000;

/// Narrows a plan to a rated player, whose moves it puts first, and says whether the search needs a table.
pub(crate) fn handicap(plan: &mut SearchParams, moves: &mut [Move], strength: &Strength, game: &Game) -> Result<bool> {
    let Some(rating) = strength.played_rating()? else { return Ok(true) };
    let temperament = Temperament::at(rating);
    let shortlist = shortlist(game, moves, rating, temperament, strength)?;
    moves.sort_by_key(|mv| !shortlist.contains(mv));
    plan.shortlist = shortlist.len();
    plan.max_nodes = plan.max_nodes.min(temperament.nodes.into());
    // The style and the seed have had their say.
    (plan.seed, plan.weights) = (0, Weights { contempt: plan.weights.contempt, ..Weights::default() });
    Ok(plan.max_nodes > MAX_NODES_WITHOUT_TABLE)
}

fn shortlist(
    game: &Game,
    allowed: &[Move],
    rating: u32,
    temperament: Temperament,
    strength: &Strength,
) -> Result<Vec<Move>> {
    let (position, observation) = (game.position(), Observation::of(game)?);
    let is_wanted =
        |seen: &Seen| allowed.contains(&seen.mv) && !is_needless_underpromotion(seen, &observation, allowed);
    // The first moves are a matter of taste, and hold no errors to make up for.
    let is_first = is_opening(position) && position.plies() < TASTE_PLIES;
    let sharpness = if is_first { 100 } else { temperament.sharpness };
    let (mut moves, mut sharpened) = (reserved(allowed.len())?, reserved(allowed.len())?);
    for (seen, logit) in observation.moves.iter().zip(logits(position, &observation, rating)?) {
        if is_wanted(seen) {
            moves.push(*seen);
            sharpened.push(logit / 100 * sharpness as i32);
        }
    }
    let chances = styled_chances(&moves, &sharpened, &strength.weights)?;

    let mut dice = Dice::new(strength.seed, position, Purpose::Move);
    let hundredths = draws(position, observation.best_score(), temperament);
    let draws = hundredths / 100 + u32::from(dice.percent(hundredths % 100));
    let least = (STRANGE_PPM / draws).min(chances.iter().copied().max().unwrap_or(0) / 8);
    let mut total = 0;
    let mut running_sum = |&chance: &u32| {
        total += if chance >= least { chance } else { 0 };
        total
    };
    let bounds = collected(chances.iter().map(&mut running_sum))?;
    let mut shortlist = reserved(moves.len())?;
    for _ in 0..draws {
        let throw = dice.below(total);
        let mv = moves[bounds.partition_point(|&bound| bound <= throw)].mv;
        if !shortlist.contains(&mv) {
            shortlist.push(mv);
        }
    }
    Ok(shortlist)
}

fn is_opening(position: &Position) -> bool {
    // A position that was set up may claim to be at ply 0.
    position.plies() < OPENING_PLIES && position.rules() == Rules::Fide && position.board.occupied().len() >= 28
}

/// How many times the player draws a move here, in hundredths.
fn draws(position: &Position, score: i32, temperament: Temperament) -> u32 {
    let plies = position.plies();
    if is_opening(position) && score.abs() < 150 {
        return 100 + (temperament.draws - 100) * plies.pow(3) / OPENING_PLIES.pow(3);
    }
    // A person who is winning has a plan, which moves that are drawn one at a time lack.
    let idle_plies = if score >= WON_CP { position.halfmove_clock().min(40) } else { 0 };
    temperament.draws + temperament.resolve * idle_plies
}

/// Whether a move promotes to a lesser piece, where the greatest would lose nothing.
fn is_needless_underpromotion(seen: &Seen, observation: &Observation, allowed: &[Move]) -> bool {
    let is_greatest = |mv: Move| mv.promotion().is_some_and(|kind| kind.role() == Role::Chief);
    let outdoes = |other: &Seen| {
        (other.mv.from(), other.mv.to()) == (seen.mv.from(), seen.mv.to())
            && is_greatest(other.mv)
            && other.score + 200 >= seen.score
            && allowed.contains(&other.mv)
    };
    seen.mv.promotion().is_some() && !is_greatest(seen.mv) && observation.moves.iter().any(outdoes)
}
