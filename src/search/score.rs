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

/// Whether it is a mate's score or the tablebase's, and so counts plies instead of centipawns.
pub(super) const fn is_decided(score: i32) -> bool {
    is_win(score) || is_loss(score)
}

pub(super) const fn is_mate(score: i32) -> bool {
    score.abs() > TABLEBASE_WIN_SCORE
}

pub(super) const fn table_win_at(ply: usize) -> i32 {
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

pub(super) fn ordinary(score: i32) -> i32 {
    score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

/// A score, and how much of the path to its position it depends on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub score: i32,
    /// The earliest ply whose position a draw behind this score repeats.
    pub anchor: i32,
}

impl Value {
    /// The anchor of a score that depends on no path.
    pub const UNANCHORED: i32 = i32::MAX;
    /// The anchor of a score that depends on the game before the root.
    pub const BEFORE_ROOT: i32 = -1;

    /// A score that holds however its position was reached.
    pub const fn of(score: i32) -> Self {
        Self { score, anchor: Self::UNANCHORED }
    }

    pub const fn depends_on_path_to(self, ply: usize) -> bool {
        self.anchor < ply as i32
    }

    /// The higher of the two. Equal scores depend on what either does.
    pub fn max(self, other: Self) -> Self {
        match self.score.cmp(&other.score) {
            std::cmp::Ordering::Less => other,
            std::cmp::Ordering::Equal => Self { anchor: self.anchor.min(other.anchor), ..self },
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
