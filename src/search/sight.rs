//! The faults of perception that a level gives the search.

use super::path::Ply;
use crate::board::{Role, Side};
use crate::rules::exchange::Candidate;
use crate::rules::{Position, mix};

/// A player keeps its whims for this many plies, so that it does not take a move back for the next whim.
const WHIM_PLIES: u32 = 12;

/// The default sees everything as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sight {
    pub seed: u64,
    /// The most by which a piece's square is misjudged, in centipawns.
    pub noise: i32,
    /// The chance that a move of average difficulty goes unnoticed, in 1,024ths.
    pub inattention: u32,
}

impl Sight {
    /// What is added to the evaluation of a position: the whims about the squares that differ from the root's.
    #[inline(always)]
    pub(super) fn misjudgement(&self, root: &Ply, here: &Ply) -> i32 {
        if self.noise == 0 { 0 } else { self.sum_of_whims(&root.position, &here.position) }
    }

    fn sum_of_whims(&self, root: &Position, here: &Position) -> i32 {
        let seed = mix(12, self.seed, (root.plies() / WHIM_PLIES).into());
        let whims = |side: Side, position: &Position, other: &Position| -> i32 {
            let squares = position.occupied_by(side) & !other.occupied_by(side);
            let whim = |square: crate::board::Square| {
                let role = position.board.role_on(square);
                let random = mix(14, seed, ((side as usize * 8 + role as usize) * 64 + square.index()) as u64);
                // No whim moves a king, and few move a rook, because those moves look aimless.
                let share = match role {
                    Role::Royal => 0,
                    Role::Rook => 1,
                    _ => 2,
                };
                (i32::from(random as u16) - i32::from((random >> 16) as u16)) * self.noise * share / (2 << 16)
            };
            squares.into_iter().map(whim).sum()
        };
        let gain = |side| whims(side, here, root) - whims(side, root, here);
        gain(here.side) - gain(!here.side)
    }

    /// Whether a move after the root goes unnoticed. Within one search the same move always does or never does.
    ///
    /// A recapture and a way out of check are always seen. Long moves and quiet ones are missed most.
    #[inline(always)]
    pub(super) fn overlooks(&self, root: &Ply, here: &Ply, candidate: Candidate) -> bool {
        if self.inattention == 0 || here.in_check {
            return false;
        }
        let mv = candidate.mv;
        let difficulty = match (mv.to() == here.arrival.mv.to(), here.arrival.is_noisy()) {
            (true, true) => 0,
            (true, false) => u32::from(mv.from().distance(mv.to())),
            (false, _) => 1 + u32::from(!candidate.is_noisy()) + u32::from(mv.from().distance(mv.to())),
        };
        (mix(13, self.seed ^ root.key, mv.pack().into()) % 1024) < (self.inattention * difficulty / 4).into()
    }
}
