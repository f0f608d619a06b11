//! How well moves have done so far, which orders them and tells how deeply to search them.

use super::path::{DESTINATIONS, Ply, destination};
use crate::board::{Bitboard, Role, Side, Square};
use crate::error::Result;
use crate::memory::{Zeroed, prefetch};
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
    quiet: Zeroed<[[i16; 128]; 128]>,
    /// Captures and promotions by destination and victim.
    noisy: Zeroed<[i16; Role::COUNT + 1]>,
    /// Quiet moves by an earlier move's destination and their own. A short search folds the rows together.
    continuations: Zeroed<[i16; DESTINATIONS]>,
}

impl History {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        let rows = (expected_nodes / 128).clamp(16, DESTINATIONS as u64).next_power_of_two();
        Ok(Self {
            quiet: Zeroed::new(2)?,
            noisy: Zeroed::new(DESTINATIONS)?,
            continuations: Zeroed::new(rows as usize)?,
        })
    }

    pub fn clear(&mut self) {
        self.quiet.as_flattened_mut().as_flattened_mut().fill(0);
        self.noisy.as_flattened_mut().fill(0);
        self.continuations.as_flattened_mut().fill(0);
    }

    #[inline(always)]
    fn rows(&self, ply: &Ply) -> [usize; 3] {
        let [last, second_last, _, fourth_last] = ply.recent;
        [last, second_last, fourth_last].map(|earlier| usize::from(earlier) & (self.continuations.len() - 1))
    }

    /// The mover's part of a row of continuations, by role and square.
    #[inline(always)]
    fn answers(&self, row: usize, side: Side) -> &[[i16; 64]; Role::COUNT] {
        let first = destination(side, Candidate { role: Role::Foot, ..Candidate::NONE });
        self.continuations[row][first..].as_chunks().0.first_chunk().expect("a row has every destination")
    }

    /// Starts to fetch the answers to the last move. The other rows were used a ply or two ago.
    #[inline(always)]
    pub fn prefetch(&self, ply: &Ply) {
        let answers = self.answers(self.rows(ply)[0], ply.position.side);
        answers[..=Role::Royal as usize].as_flattened().iter().step_by(32).for_each(prefetch);
    }

    /// Scores the quiet moves of one position.
    #[inline(always)]
    pub fn quiet_scorer(&self, ply: &Ply) -> impl Fn(Candidate) -> i32 {
        let (rows, side, threats) = (self.rows(ply), ply.position.side, ply.threats);
        let (last, second_last) = (self.answers(rows[0], side), self.answers(rows[1], side));
        let (fourth_last, quiet) = (self.answers(rows[2], side), &self.quiet[side as usize]);
        #[inline(always)]
        move |Candidate { mv, role, .. }| {
            let answer = |row: &[[i16; 64]; Role::COUNT]| i32::from(row[role as usize][mv.to().index()]);
            let recent = answer(last) + answer(second_last) + answer(fourth_last) / 2;
            i32::from(quiet[marked(mv.from(), threats)][marked(mv.to(), threats)]) + recent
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
        let squares = [candidate.mv.from(), candidate.mv.to()].map(|square| marked(square, ply.threats));
        nudge(&mut self.quiet[ply.position.side as usize][squares[0]][squares[1]], bonus, LIMIT);
        for row in self.rows(ply) {
            nudge(&mut self.continuations[row][to], bonus, LIMIT);
        }
    }
}

/// A square and whether it is attacked, as a number below 128.
#[inline(always)]
fn marked(square: Square, threats: Bitboard) -> usize {
    2 * square.index() + usize::from(threats.contains(square))
}

#[inline(always)]
fn victim_index(candidate: Candidate) -> usize {
    candidate.victim.map_or(Role::COUNT, |role| role as usize)
}
