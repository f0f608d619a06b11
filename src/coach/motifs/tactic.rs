//! One use of a motif, with its pieces.

use super::names::Motif;
use crate::board::Move;
use crate::coach::placed::Placed;

/// One use of a motif. Its pieces are where they stand after its move, or where that move captured them.
///
/// Each [`Motif`] says what the actor and the targets are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tactic {
    /// The idea.
    pub motif: Motif,
    /// The place of its move in the line, from 0.
    pub ply: usize,
    /// The move that plays it.
    pub mv: Move,
    /// The piece that carries it out.
    pub actor: Placed,
    /// The enemy piece that it is aimed at.
    pub target: Option<Placed>,
    /// The other piece that it concerns.
    pub second: Option<Placed>,
}

/// A tactic's actor, target and second piece.
pub(super) type TacticPieces = (Placed, Option<Placed>, Option<Placed>);
