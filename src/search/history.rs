//! How well moves have done so far, which orders them and tells how deeply to search them.

use super::path::{DESTINATIONS, Ply, destination};
use crate::board::Role;
use crate::error::Result;
use crate::memory::zeroed;
use crate::rules::exchange::Candidate;

const LIMIT: i32 = 16_384;

/// Moves a statistic by `bonus`, and the less the nearer it is to `limit`.
#[inline(always)]
pub(super) fn nudge(statistic: &mut i16, bonus: i32, limit: i32) {
    let old = i32::from(*statistic);
    *statistic = (old + bonus - old * bonus.abs() / limit) as i16;
}

pub(super) fn bonus(depth: i32) -> i32 {
    (220 * depth - 100).clamp(0, 2000)
}

pub(super) struct History {
    /// Quiet moves by their squares, for each side and for whether the enemy attacks each of the two.
    quiet: Box<[[i16; 64 * 64]]>,
    /// Captures and promotions by destination and victim.
    noisy: Box<[[i16; Role::COUNT + 1]]>,
    /// Quiet moves by an earlier move's destination and their own. A short search folds the rows together.
    continuations: Box<[[i16; DESTINATIONS]]>,
}

impl History {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        let rows = (expected_nodes / 128).clamp(16, DESTINATIONS as u64).next_power_of_two();
        Ok(Self { quiet: zeroed(8)?, noisy: zeroed(DESTINATIONS)?, continuations: zeroed(rows as usize)? })
    }

    pub fn clear(&mut self) {
        self.quiet.as_flattened_mut().fill(0);
        self.noisy.as_flattened_mut().fill(0);
        self.continuations.as_flattened_mut().fill(0);
    }

    #[inline(always)]
    fn rows(&self, ply: &Ply) -> [usize; 3] {
        let [last, second_last, _, fourth_last] = ply.recent;
        [last, second_last, fourth_last].map(|earlier| usize::from(earlier) & (self.continuations.len() - 1))
    }

    /// Scores the quiet moves of one position.
    #[inline(always)]
    pub fn quiet_scorer(&self, ply: &Ply) -> impl Fn(Candidate) -> i32 {
        let [last, second_last, fourth_last] = self.rows(ply).map(|row| &self.continuations[row]);
        move |candidate| {
            let (context, squares) = quiet_index(ply, candidate);
            let to = destination(ply.position.side, candidate);
            let recent = i32::from(last[to]) + i32::from(second_last[to]) + i32::from(fourth_last[to]) / 2;
            i32::from(self.quiet[context][squares]) + recent
        }
    }

    #[inline(always)]
    pub fn noisy(&self, ply: &Ply, candidate: Candidate) -> i32 {
        self.noisy[destination(ply.position.side, candidate)][victim_index(candidate)].into()
    }

    #[inline(always)]
    pub fn score(&self, ply: &Ply, candidate: Candidate) -> i32 {
        if candidate.is_noisy() { self.noisy(ply, candidate) } else { self.quiet_scorer(ply)(candidate) }
    }

    pub fn reward(&mut self, ply: &Ply, candidate: Candidate, bonus: i32) {
        let to = destination(ply.position.side, candidate);
        if candidate.is_noisy() {
            return nudge(&mut self.noisy[to][victim_index(candidate)], bonus, LIMIT);
        }
        let (context, squares) = quiet_index(ply, candidate);
        nudge(&mut self.quiet[context][squares], bonus, LIMIT);
        for row in self.rows(ply) {
            nudge(&mut self.continuations[row][to], bonus, LIMIT);
        }
    }
}

#[inline(always)]
fn quiet_index(ply: &Ply, candidate: Candidate) -> (usize, usize) {
    let (from, to) = (candidate.mv.from(), candidate.mv.to());
    let attacked = |square| usize::from(ply.threats.contains(square));
    (ply.position.side as usize * 4 + attacked(from) * 2 + attacked(to), from.index() * 64 + to.index())
}

#[inline(always)]
fn victim_index(candidate: Candidate) -> usize {
    candidate.victim.map_or(Role::COUNT, |role| role as usize)
}
