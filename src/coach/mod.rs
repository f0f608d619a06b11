//! What a person should learn from a position or a game.
//!
//! Everything here is data first: a kind, squares and pieces. English comes from `Display`, or from a `text` method.
//!
//! Hints, motifs and risks are read off a given line or position. Verdicts, reviews and puzzles search for their lines.

// The coach spends its time in the search. Its helpers are called from so many places that copies of them would take the
// library over its limit on size, so the commonest are `#[inline(never)]`.

mod analyst;
mod endings;
mod expectation;
mod explain;
mod facts;
mod hint;
mod learner;
pub mod messages;
mod motifs;
mod net_captures;
mod material;
mod minimax;
mod phase;
mod placed;
mod variation;
mod short_line;
mod purpose;
mod puzzle;
mod reason;
mod review;
pub(crate) mod report;
mod gaps;
mod searches;
mod risk;
mod refusals;
mod spoken;

pub use explain::{Breakdown, evaluate_terms, threat};
pub use gaps::Gap;
pub use hint::{Hint, HintStep, Idea};
pub use learner::Learner;
pub use material::MAX_PROOF_LENGTH;
pub use messages::{Catalogue, Message};
pub use motifs::{Motif, Motifs, Tactic, line_motifs, line_tactics};
pub use phase::Phase;
pub use placed::Placed;
pub use puzzle::{Puzzle, check_solution, puzzle_rating};
pub use reason::{Reason, ReasonKind};
pub use refusals::{describe_faults, describe_illegal_move};
pub use report::{Report, ReportExercise};
pub use review::{Marks, MoveClass, Oversight, Review, Verdict, review_move, review_move_with_tablebase};
pub use risk::{Risk, move_risk};
pub use spoken::describe_move;
