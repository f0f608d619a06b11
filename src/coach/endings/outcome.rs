//! Whether a move wins, draws or loses an ending, where that is beyond doubt.

use crate::bot::Choice;
use crate::coach::messages::Message;
use crate::coach::messages::topics::endings as say;
use crate::coach::reason::Comparison;
use crate::coach::variation::Variation;
use crate::endgames::wrong_bishop::wrong_corner;
use crate::endgames::{Tablebase, Wdl, known_wdl};
use crate::eval::MAX_EVALUATION;
use crate::rules::Position;

/// A score of this much wins an ending, unless the material is known to be deceptive.
const WON_CP: i32 = 400;
/// A score within this of 0 is a draw, if at most `DRAWN_MEN` are on the board. With more it only means a level game.
const DRAWN_CP: i32 = 15;
const DRAWN_MEN: u32 = 8;

/// The result of best play, for the side that moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Lost,
    Drawn,
    Won,
}

/// The outcomes of the played move and of the best one.
#[derive(Clone, Copy)]
pub(super) struct Outcomes {
    pub played: Option<Outcome>,
    pub best: Option<Outcome>,
}

impl Outcomes {
    pub fn of(comparison: &Comparison<'_>, tablebase: Option<&Tablebase>) -> Self {
        Self {
            played: outcome(comparison.played, &comparison.played_line, tablebase),
            best: outcome(comparison.best, &comparison.best_line, tablebase),
        }
    }

    /// That the move changes the result, if it surely does.
    pub fn change(self) -> Option<Message> {
        match (self.best?, self.played?) {
            (Outcome::Won, Outcome::Drawn) => Some(say::win_to_draw()),
            (Outcome::Won, Outcome::Lost) => Some(say::win_to_loss()),
            (Outcome::Drawn, Outcome::Lost) => Some(say::draw_to_loss()),
            _ => None,
        }
    }
}

fn outcome(choice: &Choice, line: &Variation, tablebase: Option<&Tablebase>) -> Option<Outcome> {
    let after = line.position(1);
    match known_wdl(after).or_else(|| tablebase?.try_wdl(after)).map(|result| -result) {
        // The tables know nothing of repetitions and the fifty-move rule, for which the search scores 0.
        Some(Wdl::Win) => (choice.score_cp > 0).then_some(Outcome::Won),
        Some(Wdl::Loss) => (choice.score_cp < 0).then_some(Outcome::Lost),
        Some(_) => Some(Outcome::Drawn),
        None => by_score(choice.score_cp, line),
    }
}

fn by_score(score_cp: i32, line: &Variation) -> Option<Outcome> {
    let (side, end) = (line.position(0).side, line.end());
    let (leader, outcome) = if score_cp > 0 { (side, Outcome::Won) } else { (!side, Outcome::Lost) };
    let is_simple = |position: &Position| position.occupied().len() <= DRAWN_MEN;
    match score_cp.abs() {
        size if size <= DRAWN_CP => is_simple(line.position(1)).then_some(Outcome::Drawn),
        size if size < WON_CP => None,
        // The score counts a bishop and a pawn in full until the search sees the king reach their corner.
        size if size <= MAX_EVALUATION => wrong_corner(end, leader).is_none().then_some(outcome),
        _ => Some(outcome),
    }
}
