//! The scale of scores: centipawns up to `MAX_EVALUATION`, then wins by the tablebase, then mates.

use crate::eval::MAX_EVALUATION;

/// The score of a side that has won. A mate that is some plies away scores that much less.
pub const MATE_SCORE: i32 = 32_000;
/// The score of a position that the tablebase gives as won. One that is some plies away scores that much less.
pub const TABLEBASE_WIN_SCORE: i32 = 31_000;
pub(super) const INFINITE: i32 = MATE_SCORE + 1;

pub(super) const fn is_win(score: i32) -> bool {
    score > MAX_EVALUATION
}

pub(super) const fn is_loss(score: i32) -> bool {
    score < -MAX_EVALUATION
}

/// Whether the score is a mate or a tablebase result, which counts plies and not centipawns.
pub(super) const fn is_decisive(score: i32) -> bool {
    is_win(score) || is_loss(score)
}

pub(super) const fn is_mate(score: i32) -> bool {
    score.abs() > TABLEBASE_WIN_SCORE
}

pub(super) const fn tablebase_win_at(ply: usize) -> i32 {
    TABLEBASE_WIN_SCORE - ply as i32
}

pub(super) const fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE_SCORE
}

pub(super) const fn plies_to_mate(score: i32) -> i32 {
    MATE_SCORE - score.abs()
}

/// The moves to mate: negative when the mover is mated, and 0 for any other score.
pub(crate) const fn mate_in(score: i32) -> i32 {
    if is_mate(score) { (plies_to_mate(score) + 1) / 2 * score.signum() } else { 0 }
}

/// Keeps a score in centipawns from looking like a decisive one.
pub(super) fn clamp_to_eval_range(score: i32) -> i32 {
    score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

/// A score, with a note of any repetition that it rests on. Such a score holds only for this path (the graph history
/// interaction problem), so it must stay out of the transposition table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub score: i32,
    /// If the score comes from a draw by repetition, the earliest ply whose position was repeated.
    pub repeated_ply: i32,
}

impl Value {
    /// The `repeated_ply` of a score that holds on every path.
    pub const NO_REPETITION: i32 = i32::MAX;
    /// The `repeated_ply` of a draw that rests on the game before the root: a repetition, or the move limit.
    pub const BEFORE_ROOT: i32 = -1;

    /// A score that holds however its position was reached.
    pub const fn of(score: i32) -> Self {
        Self { score, repeated_ply: Self::NO_REPETITION }
    }

    /// Whether the score rests on a position before `ply`.
    pub const fn depends_on_path_to(self, ply: usize) -> bool {
        self.repeated_ply < ply as i32
    }

    /// The higher of the two. If they are equal, the result keeps the earlier repetition.
    pub fn max(self, other: Self) -> Self {
        match self.score.cmp(&other.score) {
            std::cmp::Ordering::Less => other,
            std::cmp::Ordering::Equal => Self { repeated_ply: self.repeated_ply.min(other.repeated_ply), ..self },
            std::cmp::Ordering::Greater => self,
        }
    }
}

impl std::ops::Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { score: -self.score, ..self }
    }
}
