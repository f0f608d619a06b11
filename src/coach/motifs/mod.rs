//! The tactical ideas in a line.

mod attacks;
mod defenders;
mod endings;
mod lines;
mod names;
mod tactic;

pub use names::{Motif, Motifs};
pub use tactic::Tactic;
use tactic::TacticPieces;

use super::variation::{Step, Variation};
use crate::board::Move;
use crate::error::Result;
use crate::memory::collected;
use crate::rules::Position;

fn detect(motif: Motif, step: Step<'_>) -> Option<TacticPieces> {
    match motif {
        Motif::Fork => attacks::fork(step),
        Motif::Pin => lines::pin(step),
        Motif::Skewer => lines::skewer(step),
        Motif::DiscoveredAttack => lines::discovered_attack(step),
        Motif::DoubleCheck => lines::double_check(step),
        Motif::HangingPiece => attacks::hanging_piece(step),
        Motif::TrappedPiece => attacks::trapped_piece(step),
        Motif::Deflection => defenders::deflection(step),
        Motif::Attraction => defenders::attraction(step),
        Motif::Sacrifice => defenders::sacrifice(step),
        Motif::BackRankMate => endings::back_rank_mate(step),
        Motif::SmotheredMate => endings::smothered_mate(step),
        Motif::Promotion => endings::promotion(step),
        Motif::CapturingDefender => defenders::capturing_defender(step),
    }
}

/// The tactics of one move.
pub(super) fn tactics_of(step: Step<'_>) -> impl Iterator<Item = Tactic> {
    Motif::ALL.into_iter().filter_map(move |motif| {
        let (actor, target, second) = detect(motif, step)?;
        Some(Tactic { motif, ply: step.ply, mv: step.mv, actor, target, second })
    })
}

/// The tactics that the side to move uses in a line of at most [`MAX_LINE_LENGTH`](crate::bot::MAX_LINE_LENGTH) legal
/// moves, in the order of their plies. A tactic counts only if the line goes on far enough to show that it works.
///
/// ```
/// use chess::Position;
/// use chess::coach::{Motif, line_tactics};
///
/// let position = Position::from_fen("r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1")?;
/// let line = ["d5c7".parse()?, "e8d7".parse()?, "c7a8".parse()?];
/// let fork = line_tactics(&position, &line)?[0];
/// assert_eq!((fork.motif, fork.ply, fork.actor.square), (Motif::Fork, 0, "c7".parse()?));
/// # Ok::<(), chess::Error>(())
/// ```
pub fn line_tactics(position: &Position, line: &[Move]) -> Result<Vec<Tactic>> {
    collected(Variation::new(position, line)?.steps().step_by(2).flat_map(tactics_of))
}

/// The motifs of [`line_tactics`].
pub fn line_motifs(position: &Position, line: &[Move]) -> Result<Motifs> {
    Ok(line_tactics(position, line)?.iter().map(|tactic| tactic.motif).collect())
}
