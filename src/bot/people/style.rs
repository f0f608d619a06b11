//! Bends a person's choice towards a style, without making it better or worse.

use super::features::Seen;
use super::model::NAT;
use super::predict::{MILLION, chances};
use crate::error::Result;
use crate::eval::Weights;
use crate::memory::collected;

/// Moves whose losses lie between the same two bounds are about as good. A style moves chances only among such moves.
const LOSS_BOUNDS: [i32; 3] = [55, 140, 300];
/// A quality of 10 under a weight of 200 makes 1,000 points.
const POINTS_PER_NAT: i32 = 520;
/// No weight counts as further from 100.
const MAX_BEND: i32 = 300;

/// How much the weights like a move, as a logit.
fn liking(weights: &Weights, seen: &Seen) -> i32 {
    let bend = |weight: i32| weight.saturating_sub(100).clamp(-MAX_BEND, MAX_BEND);
    let points = bend(weights.royal_safety) * seen.flavour.aggression
        + bend(weights.structure) * seen.flavour.caution
        + bend(weights.material) * seen.flavour.greed
        + bend(weights.mobility) * seen.flavour.activity
        + bend(weights.placement) * seen.flavour.centrality
        - 2 * weights.contempt.clamp(-100, 100) * seen.flavour.peace;
    points * (NAT / POINTS_PER_NAT)
}

/// The chances that go with the moves' logits, for a player with these weights.
pub(super) fn styled_chances(moves: &[Seen], logits: &[i32], weights: &Weights) -> Result<Vec<u32>> {
    let mut shares = chances(logits)?;
    if *weights == Weights::default() {
        return Ok(shares);
    }
    let best = moves.iter().map(|seen| seen.score).max().unwrap_or(0);
    let band = |seen: &Seen| LOSS_BOUNDS.iter().filter(|&&bound| best - seen.score >= bound).count();
    for wanted in 0..=LOSS_BOUNDS.len() {
        let members = collected((0..moves.len()).filter(|&index| band(&moves[index]) == wanted))?;
        let whole: u64 = members.iter().map(|&index| u64::from(shares[index])).sum();
        let bent = collected(members.iter().map(|&index| logits[index] + liking(weights, &moves[index])))?;
        for (&index, part) in members.iter().zip(chances(&bent)?) {
            shares[index] = 1 + (whole * u64::from(part) / u64::from(MILLION)) as u32;
        }
    }
    Ok(shares)
}
