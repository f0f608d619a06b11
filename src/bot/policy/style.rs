//! Shifts a rated player's probabilities towards the moves that suit its style, without making it stronger or weaker.

use super::features::ObservedMove;
use super::model::NAT;
use super::predict::{MILLION, chances};
use crate::error::Result;
use crate::eval::Weights;
use crate::memory::collected;

/// These losses in centipawns divide the moves into buckets. A style shifts probability only within a bucket.
const LOSS_BOUNDS: [i32; 3] = [55, 140, 300];
/// A move's points are each style feature times its weight's distance from 100. So many add one nat to its logit.
const POINTS_PER_NAT: i32 = 520;
/// A weight's distance from 100 is clamped to this.
const MAX_OFFSET: i32 = 300;

/// What the weights add to a move's logit.
fn style_bonus(weights: &Weights, seen: &ObservedMove) -> i32 {
    let offset = |weight: i32| weight.saturating_sub(100).clamp(-MAX_OFFSET, MAX_OFFSET);
    let points = offset(weights.royal_safety) * seen.style.aggression
        + offset(weights.structure) * seen.style.caution
        + offset(weights.material) * seen.style.greed
        + offset(weights.mobility) * seen.style.activity
        + offset(weights.placement) * seen.style.centrality
        - 2 * weights.contempt.clamp(-100, 100) * seen.style.peace;
    points * (NAT / POINTS_PER_NAT)
}

/// The chances that go with the moves' logits, for a player with these weights.
pub(super) fn styled_chances(moves: &[ObservedMove], logits: &[i32], weights: &Weights) -> Result<Vec<u32>> {
    let mut shares = chances(logits)?;
    if *weights == Weights::default() {
        return Ok(shares);
    }
    let best = moves.iter().map(|seen| seen.score).max().unwrap_or(0);
    let bucket = |seen: &ObservedMove| LOSS_BOUNDS.iter().filter(|&&bound| best - seen.score >= bound).count();
    for wanted in 0..=LOSS_BOUNDS.len() {
        let members = collected((0..moves.len()).filter(|&index| bucket(&moves[index]) == wanted))?;
        let whole: u64 = members.iter().map(|&index| u64::from(shares[index])).sum();
        let styled = collected(members.iter().map(|&index| logits[index] + style_bonus(weights, &moves[index])))?;
        for (&index, part) in members.iter().zip(chances(&styled)?) {
            shares[index] = 1 + (whole * u64::from(part) / u64::from(MILLION)) as u32;
        }
    }
    Ok(shares)
}
