//! What holds on a board, in the terms that a learner can check by eye. Reasons, purposes and hints are made of these.
//!
//! Each fact is a small function of a position, which searches nothing and does not care whose move it is. A fact that
//! makes no sense for an army of Sanki, such as an isolated fu, never holds for it.

mod king;
mod opening;
mod pawns;
mod pieces;

pub(super) use king::*;
pub(super) use opening::*;
pub(super) use pawns::*;
pub(super) use pieces::*;
