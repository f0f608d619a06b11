//! Why a move was bad.

mod find;
mod positional;
mod sentence;

pub(super) use find::Case;

use super::motifs::Tactic;
use super::play::{Placed, Play};
use super::proof::Proof;
use crate::board::Move;
use crate::rules::Position;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// It lets the opponent mate or win material.
    Allows,
    /// It does not stop a mate or a win of material that the opponent already threatened.
    IgnoresThreat,
    /// It passes over a mate or a win of material.
    Misses,
    /// It does not take back on the square where the opponent has just captured.
    MissesRecapture,
    /// It leads to stalemate.
    Stalemate,
    /// It lets the opponent draw by checking for ever.
    PerpetualCheck,
    /// It passes over such a draw, and is worse.
    MissesPerpetualCheck,
    /// No tactic explains it, but the term for where the pieces stand falls.
    Placement,
    /// The same, for the safety of the kings and generals.
    RoyalSafety,
    /// The same, for the foot soldiers' formation.
    Structure,
    /// The same, for the pieces' freedom and threats.
    Mobility,
}

/// Why a move was bad, as data. It prints as one or two English sentences.
///
/// ```
/// use chess::{Game, Limits, Position, Strength, review_move};
///
/// let game = Game::new(Position::from_fen("4k3/6p1/8/1r1N4/8/8/4P1P1/4K3 w - - 0 1")?);
/// let verdict = review_move(&game, "e2e4".parse()?, &Strength::default(), &Limits::nodes(20_000))?;
/// let reason = verdict.reason.expect("Nc7+ wins the rook");
/// assert!(reason.to_string().starts_with("You missed a fork of the king and the rook."));
/// assert_eq!((reason.material_cp, reason.line()[0]), (500, "d5c7".parse()?));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What is wrong.
    pub kind: ReasonKind,
    /// The moves to the mate that is allowed or missed, or 0.
    pub mate_in: u32,
    /// The material that is lost or missed by the end of the line, in centipawns, or 0.
    pub material_cp: i32,
    /// The greatest piece of that material, where the line captures it.
    pub victim: Option<Placed>,
    /// The tactic that wins the material or gives the mate. Its ply counts in [`Self::line`].
    pub tactic: Option<Tactic>,
    position: Position,
    line: Proof,
}

impl Reason {
    /// The line that shows it, from the position before the move. It starts with the best move if something was
    /// missed, and otherwise with the played one.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Whether it is the line of the best move.
    pub(super) fn is_missed(&self) -> bool {
        matches!(self.kind, ReasonKind::Misses | ReasonKind::MissesRecapture | ReasonKind::MissesPerpetualCheck)
    }

    fn new(kind: ReasonKind, play: &Play) -> Self {
        let (position, line) = (*play.position(0), Proof::new(play.moves()));
        Self { kind, mate_in: 0, material_cp: 0, victim: None, tactic: None, position, line }
    }
}
