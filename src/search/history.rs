//! How well moves have done so far, which orders them and tells how deeply to search them.

use super::constants as tuned;
use super::ply::{DESTINATIONS, Ply, destination};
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
    (tuned::bonus_per_ply() * depth - tuned::bonus_offset()).clamp(0, tuned::bonus_most())
}

pub(super) fn malus(depth: i32) -> i32 {
    (tuned::malus_per_ply() * depth - tuned::malus_offset()).clamp(0, tuned::malus_most())
}

/// For a quiet move that raised the evaluation by `gain`. The offset makes up for the tempo that every move gives away.
pub(super) fn bonus_for_gain(gain: i32) -> i32 {
    (gain + 15).clamp(-70, 70) * tuned::gain_bonus_per_centipawn()
}

pub(super) struct History {
    /// Quiet moves by their squares, for each side and for whether the enemy attacks each of the two.
    quiet: Zeroed<[[i16; 128]; 128]>,
    /// Captures and promotions by destination and victim.
    noisy: Zeroed<[i16; Role::COUNT + 1]>,
    /// Quiet moves by an earlier move's destination and their own. A short search folds the rows together.
    continuations: Zeroed<[i16; DESTINATIONS]>,
    /// Quiet moves by the foot soldiers' formation and their destination.
    formations: Zeroed<[i16; DESTINATIONS]>,
}

impl History {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        let rows = (expected_nodes / 128).clamp(16, DESTINATIONS as u64).next_power_of_two();
        Ok(Self {
            quiet: Zeroed::new(2)?,
            noisy: Zeroed::new(DESTINATIONS)?,
            continuations: Zeroed::new(rows as usize)?,
            formations: Zeroed::new(rows as usize / 4)?,
        })
    }

    pub fn clear(&mut self) {
        self.quiet.as_flattened_mut().as_flattened_mut().fill(0);
        self.noisy.as_flattened_mut().fill(0);
        self.continuations.as_flattened_mut().fill(0);
        self.formations.as_flattened_mut().fill(0);
    }

    /// What squares were good a move ago is less sure now.
    pub fn fade(&mut self) {
        self.quiet.as_flattened_mut().as_flattened_mut().iter_mut().for_each(|statistic| *statistic -= *statistic / 4);
    }

    #[inline(always)]
    fn rows(&self, ply: &Ply) -> [usize; 2] {
        [ply.recent[0], ply.recent[1]].map(|earlier| usize::from(earlier) & (self.continuations.len() - 1))
    }

    #[inline(always)]
    fn formation_row(&self, ply: &Ply) -> usize {
        usize::from(ply.formation()) & (self.formations.len() - 1)
    }

    /// Starts to fetch the answers to the last move. The other rows were used a ply or two ago.
    #[inline(always)]
    pub fn prefetch(&self, ply: &Ply) {
        let answers = movers_part(&self.continuations[self.rows(ply)[0]], ply.position.side);
        answers[..=Role::Royal as usize].as_flattened().iter().step_by(32).for_each(prefetch);
    }

    /// Scores the quiet moves of one position.
    #[inline(always)]
    pub fn quiet_scorer(&self, ply: &Ply) -> impl Fn(Candidate) -> i32 {
        let (rows, side, threats) = (self.rows(ply), ply.position.side, ply.threats);
        let answers = |row: usize| movers_part(&self.continuations[row], side);
        let (last, second_last) = (answers(rows[0]), answers(rows[1]));
        let formation = movers_part(&self.formations[self.formation_row(ply)], side);
        let quiet = &self.quiet[side as usize];
        #[inline(always)]
        move |Candidate { mv, role, .. }| {
            let answer = |row: &[[i16; 64]; Role::COUNT]| i32::from(row[role as usize][mv.to().index()]);
            let squares = i32::from(quiet[marked(mv.from(), threats)][marked(mv.to(), threats)]);
            let weighted = squares * tuned::squares_weight()
                + answer(last) * tuned::last_move_weight()
                + answer(second_last) * tuned::second_last_move_weight()
                + answer(formation) * tuned::formation_weight();
            weighted >> 6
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
        if candidate.is_noisy() {
            let to = destination(ply.position.side, candidate);
            return nudge(&mut self.noisy[to][victim_index(candidate)], bonus, LIMIT);
        }
        self.reward_placement(ply, candidate, bonus);
        self.reward_answer(ply, candidate, bonus);
    }

    /// Rewards a quiet move whatever led up to it.
    #[inline(always)]
    pub fn reward_placement(&mut self, ply: &Ply, candidate: Candidate, bonus: i32) {
        let (from, to) = (marked(candidate.mv.from(), ply.threats), marked(candidate.mv.to(), ply.threats));
        nudge(&mut self.quiet[ply.position.side as usize][from][to], bonus, LIMIT);
        let row = self.formation_row(ply);
        nudge(&mut self.formations[row][destination(ply.position.side, candidate)], bonus, LIMIT);
    }

    /// Rewards a quiet move after the last two. The two rows are held back by their sum, so each learns only what
    /// the other does not know.
    #[inline(always)]
    pub fn reward_answer(&mut self, ply: &Ply, candidate: Candidate, bonus: i32) {
        let (rows, to) = (self.rows(ply), destination(ply.position.side, candidate));
        let known = i32::from(self.continuations[rows[0]][to]) + i32::from(self.continuations[rows[1]][to]);
        let change = bonus - known * 5 / 4 * bonus.abs() / LIMIT;
        for row in rows {
            let statistic = &mut self.continuations[row][to];
            *statistic = (i32::from(*statistic) + change).clamp(-LIMIT, LIMIT) as i16;
        }
    }
}

/// The mover's part of a row, by role and square.
#[inline(always)]
fn movers_part(row: &[i16; DESTINATIONS], side: Side) -> &[[i16; 64]; Role::COUNT] {
    let first = destination(side, Candidate { role: Role::Foot, ..Candidate::NONE });
    row[first..].as_chunks().0.first_chunk().expect("a row has every destination")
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
