//! The history heuristics: signed scores that rise when a move causes a cutoff, and fall when it fails to. They order
//! moves, and steer pruning and reductions.

use super::constants as tuned;
use super::ply::{PIECE_TO_COUNT, Ply, piece_to};
use crate::board::{Bitboard, Role, Side, Square};
use crate::error::Result;
use crate::memory::{Zeroed, prefetch};
use crate::rules::exchange::Candidate;

const LIMIT: i32 = 16_384;

/// The history gravity formula: adds `bonus`, scaled down as the statistic nears `limit`, so that it never passes it.
#[inline(always)]
pub(super) fn apply_gravity(statistic: &mut i16, bonus: i32, limit: i32) {
    let old = i32::from(*statistic);
    *statistic = (old + bonus - old * bonus.abs() / limit) as i16;
}

/// What the best move of a node gains.
pub(super) fn bonus(depth: i32) -> i32 {
    (tuned::bonus_per_ply() * depth - tuned::bonus_offset()).clamp(0, tuned::bonus_max())
}

/// What each move that was tried before it loses.
pub(super) fn malus(depth: i32) -> i32 {
    (tuned::malus_per_ply() * depth - tuned::malus_offset()).clamp(0, tuned::malus_max())
}

/// The bonus for a quiet move that raised the static evaluation by `gain`. Any move hands the opponent the tempo, which
/// the offset makes up for.
pub(super) fn bonus_for_gain(gain: i32) -> i32 {
    (gain + 15).clamp(-70, 70) * tuned::gain_bonus_per_centipawn()
}

pub(super) struct History {
    /// Butterfly history of quiet moves: by side, from-square and to-square, and by whether the enemy attacks each
    /// square.
    butterfly: Zeroed<[[i16; 128]; 128]>,
    /// Capture history, for promotions too: by piece, to-square and victim.
    capture: Zeroed<[i16; Role::COUNT + 1]>,
    /// Continuation history of quiet moves: a row for the piece and to-square of an earlier move, and a column for this
    /// move's. A short search has fewer rows, which several earlier moves then share.
    continuation: Zeroed<[i16; PIECE_TO_COUNT]>,
    /// Pawn history of quiet moves: by the pawn structure, piece and to-square.
    pawn: Zeroed<[i16; PIECE_TO_COUNT]>,
}

impl History {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        let rows = (expected_nodes / 128).clamp(16, PIECE_TO_COUNT as u64).next_power_of_two();
        Ok(Self {
            butterfly: Zeroed::new(2)?,
            capture: Zeroed::new(PIECE_TO_COUNT)?,
            continuation: Zeroed::new(rows as usize)?,
            pawn: Zeroed::new(rows as usize / 4)?,
        })
    }

    pub fn clear(&mut self) {
        self.butterfly.as_flattened_mut().as_flattened_mut().fill(0);
        self.capture.as_flattened_mut().fill(0);
        self.continuation.as_flattened_mut().fill(0);
        self.pawn.as_flattened_mut().fill(0);
    }

    /// Shrinks the butterfly history between searches, since the position has changed.
    pub fn decay(&mut self) {
        // Row by row, since a build for size vectorises only loops of a known length.
        for row in self.butterfly.as_flattened_mut() {
            for statistic in row {
                *statistic -= *statistic / 4;
            }
        }
    }

    /// The rows for the opponent's last move (countermove history) and the mover's own (follow-up history).
    #[inline(always)]
    fn continuation_rows(&self, ply: &Ply) -> [usize; 2] {
        [ply.recent_moves[0], ply.recent_moves[1]].map(|earlier| usize::from(earlier) & (self.continuation.len() - 1))
    }

    #[inline(always)]
    fn pawn_row(&self, ply: &Ply) -> usize {
        usize::from(ply.pawn_key()) & (self.pawn.len() - 1)
    }

    /// Prefetches the countermove row. The other rows were used a ply or two ago, so they are still cached.
    #[inline(always)]
    pub fn prefetch(&self, ply: &Ply) {
        let replies = movers_part(&self.continuation[self.continuation_rows(ply)[0]], ply.position.side);
        replies[..=Role::Royal as usize].as_flattened().iter().step_by(32).for_each(prefetch);
    }

    /// Scores the quiet moves of one position.
    #[inline(always)]
    pub fn quiet_scorer(&self, ply: &Ply) -> impl Fn(Candidate) -> i32 {
        let (rows, side, threats) = (self.continuation_rows(ply), ply.position.side, ply.threats);
        let replies = |row: usize| movers_part(&self.continuation[row], side);
        let (countermove, follow_up) = (replies(rows[0]), replies(rows[1]));
        let pawn = movers_part(&self.pawn[self.pawn_row(ply)], side);
        let butterfly = &self.butterfly[side as usize];
        #[inline(always)]
        move |Candidate { mv, role, .. }| {
            let lookup = |row: &[[i16; 64]; Role::COUNT]| i32::from(row[role as usize][mv.to().index()]);
            let squares = i32::from(butterfly[threat_index(mv.from(), threats)][threat_index(mv.to(), threats)]);
            let weighted = squares * tuned::butterfly_weight()
                + lookup(countermove) * tuned::countermove_weight()
                + lookup(follow_up) * tuned::follow_up_weight()
                + lookup(pawn) * tuned::pawn_history_weight();
            weighted >> 6
        }
    }

    #[inline(always)]
    pub fn capture_score(&self, ply: &Ply, candidate: Candidate) -> i32 {
        self.capture[piece_to(ply.position.side, candidate)][victim_index(candidate)].into()
    }

    #[inline(always)]
    pub fn score(&self, ply: &Ply, candidate: Candidate) -> i32 {
        if candidate.is_noisy() { self.capture_score(ply, candidate) } else { self.quiet_scorer(ply)(candidate) }
    }

    pub fn update(&mut self, ply: &Ply, candidate: Candidate, bonus: i32) {
        if candidate.is_noisy() {
            let to = piece_to(ply.position.side, candidate);
            return apply_gravity(&mut self.capture[to][victim_index(candidate)], bonus, LIMIT);
        }
        self.update_butterfly_and_pawn(ply, candidate, bonus);
        self.update_continuation(ply, candidate, bonus);
    }

    /// Updates the histories of a quiet move that do not depend on earlier moves.
    #[inline(always)]
    pub fn update_butterfly_and_pawn(&mut self, ply: &Ply, candidate: Candidate, bonus: i32) {
        let (from, to) = (threat_index(candidate.mv.from(), ply.threats), threat_index(candidate.mv.to(), ply.threats));
        apply_gravity(&mut self.butterfly[ply.position.side as usize][from][to], bonus, LIMIT);
        let row = self.pawn_row(ply);
        apply_gravity(&mut self.pawn[row][piece_to(ply.position.side, candidate)], bonus, LIMIT);
    }

    /// Updates both continuation rows of a quiet move. Gravity acts on their sum, so each row learns only what the
    /// other does not already predict.
    #[inline(always)]
    pub fn update_continuation(&mut self, ply: &Ply, candidate: Candidate, bonus: i32) {
        let (rows, to) = (self.continuation_rows(ply), piece_to(ply.position.side, candidate));
        let known = i32::from(self.continuation[rows[0]][to]) + i32::from(self.continuation[rows[1]][to]);
        // With 5/4 of the usual gravity, the sum levels off at 4/5 of `LIMIT`.
        let change = bonus - known * 5 / 4 * bonus.abs() / LIMIT;
        for row in rows {
            let statistic = &mut self.continuation[row][to];
            *statistic = (i32::from(*statistic) + change).clamp(-LIMIT, LIMIT) as i16;
        }
    }
}

/// The mover's part of a row, by role and square.
#[inline(always)]
fn movers_part(row: &[i16; PIECE_TO_COUNT], side: Side) -> &[[i16; 64]; Role::COUNT] {
    let first = piece_to(side, Candidate { role: Role::Foot, ..Candidate::NONE });
    row[first..].as_chunks().0.first_chunk().expect("a row has every destination")
}

/// A square and whether it is attacked, as a number below 128.
#[inline(always)]
fn threat_index(square: Square, threats: Bitboard) -> usize {
    2 * square.index() + usize::from(threats.contains(square))
}

#[inline(always)]
fn victim_index(candidate: Candidate) -> usize {
    candidate.victim.map_or(Role::COUNT, |role| role as usize)
}
