//! The faults of perception that a level gives the search.

use super::exchange::Candidate;
use super::path::Ply;
use crate::rules::mix;

/// The default sees everything as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sight {
    pub seed: u64,
    /// The most by which a position is misjudged, in centipawns.
    pub noise: i32,
    /// The chance that a move of average difficulty goes unnoticed, in 1,024ths.
    pub inattention: u32,
}

impl Sight {
    /// What is added to the evaluation of a position.
    #[inline(always)]
    pub(super) fn misjudgement(&self, here: &Ply) -> i32 {
        if self.noise == 0 {
            return 0;
        }
        let random = mix(12, self.seed, here.key);
        (i32::from(random as u16) - i32::from((random >> 16) as u16)) * self.noise / (1 << 16)
    }

    /// Whether a move after the root goes unnoticed. Within one search the same move always does or never does.
    #[inline(always)]
    pub(super) fn overlooks(&self, root: &Ply, here: &Ply, candidate: Candidate) -> bool {
        if self.inattention == 0 || here.in_check || candidate.mv.to() == here.arrival.mv.to() {
            return false;
        }
        let difficulty = 2 + u32::from(candidate.mv.from().distance(candidate.mv.to()));
        (mix(13, self.seed ^ root.key, candidate.mv.pack().into()) % 1024) < (self.inattention * difficulty / 4).into()
    }
}
