//! What a person should learn from a position or a game.
//!
//! Everything here is data first: a kind, squares and pieces. English comes from `Display`, or from a `text` method.

mod analyst;
mod explain;
mod hint;
mod motifs;
mod payoff;
mod play;
mod proof;
mod puzzle;
mod reason;
mod review;
mod stakes;
mod words;

pub use explain::{Breakdown, evaluate_terms, threat};
pub use hint::{Hint, HintStep, Idea};
pub use motifs::{Motif, Motifs, Tactic, line_motifs, line_tactics};
pub use payoff::MAX_PROOF_LENGTH;
pub use play::Placed;
pub use puzzle::{Puzzle, check_solution, puzzle_rating};
pub use reason::{Reason, ReasonKind};
pub use review::{Marks, MoveClass, Oversight, Phase, Review, Verdict, review_move, review_move_with_tablebase};
pub use stakes::{Risk, move_risk};
