//! Classifies a move, from best to blunder.

use std::fmt;

use crate::board::Role;
use crate::coach::expectation::{WINNING_CP, loss_permille};
use crate::coach::net_captures::NetCaptures;
use crate::coach::placed::Placed;
use crate::coach::reason::Comparison;
use crate::eval::MAX_EVALUATION;

/// If the score falls by less than this, a piece that the move gives up is a sacrifice with compensation.
const COSTLY_CP: i32 = 150;
/// Giving up a piece is no mistake if the move still mates, at most this many moves later than the best one.
const MATING_SLACK: i32 = 2;
/// A side that is this far behind loses its pieces whatever it plays.
const HOPELESS_CP: i32 = 900;

/// A move's class, by the thousandths of a point that it loses. They are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MoveClass {
    /// No move scores more.
    Best,
    /// It loses less than 50 thousandths of a point.
    Good,
    /// It loses 50 thousandths of a point or more.
    Inaccuracy,
    /// It loses 100 thousandths of a point or more, misses a mate in 1, allows a mate in 1 or 2, or gives a piece away.
    Mistake,
    /// It loses 200 thousandths of a point or more.
    Blunder,
}

impl MoveClass {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
        match self {
            Self::Best => c"best",
            Self::Good => c"good",
            Self::Inaccuracy => c"inaccuracy",
            Self::Mistake => c"mistake",
            Self::Blunder => c"blunder",
        }
    }
}

impl fmt::Display for MoveClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The class of a move that the search did not choose.
pub(super) fn classify(comparison: &Comparison<'_>) -> MoveClass {
    let by_score = match loss_permille(comparison.best.score_cp, comparison.played.score_cp) {
        _ if comparison.played.score_cp >= comparison.best.score_cp => MoveClass::Best,
        ..50 => MoveClass::Good,
        50..100 => MoveClass::Inaccuracy,
        100..200 => MoveClass::Mistake,
        _ => MoveClass::Blunder,
    };
    if misses_mate_in_one(comparison) || walks_into_mate(comparison) || gives_a_piece_away(comparison) {
        by_score.max(MoveClass::Mistake)
    } else if simplifies_a_win(comparison) {
        by_score.min(MoveClass::Good)
    } else {
        by_score
    }
}

fn misses_mate_in_one(comparison: &Comparison<'_>) -> bool {
    comparison.best.mate_in == 1 && comparison.played.mate_in != 1
}

fn walks_into_mate(comparison: &Comparison<'_>) -> bool {
    (-2..0).contains(&comparison.played.mate_in) && comparison.best.mate_in >= 0
}

/// Whether the move loses a piece within two moves for no more than a pawn, or the queen for one lesser piece, with no
/// compensation.
fn gives_a_piece_away(comparison: &Comparison<'_>) -> bool {
    let (best, played) = (comparison.best, comparison.played);
    let mates_anyway = played.mate_in > 0 && (best.mate_in == 0 || played.mate_in <= best.mate_in + MATING_SLACK);
    // In a lost position the scores grow little with the material, and nothing is compensation.
    let costly_cp =
        if played.score_cp <= -WINNING_CP && best.score_cp > -HOPELESS_CP { COSTLY_CP / 3 } else { COSTLY_CP };
    // A mate or a tablebase win scores about the same with a piece less, so there the scores cannot show the cost.
    let is_costly = best.score_cp - played.score_cp >= costly_cp || best.score_cp > MAX_EVALUATION;
    if !is_costly || mates_anyway || best.mate_in < 0 {
        return false;
    }
    let Some(loss) = comparison.loss() else { return false };
    let NetCaptures { won, given, .. } = loss.captures();
    let is_officer = |piece: &Placed| piece.role() != Role::Foot;
    let is_cheap = !given.iter().any(is_officer) || won.iter().any(|it| it.role() == Role::Chief);
    let ends_all_resistance = !given.is_empty() && !loss.proof.end().occupied_by(loss.winner).several();
    loss.key_move().is_some_and(|key_move| key_move.ply <= 3)
        && won.iter().any(is_officer)
        && given.len() <= 1
        && is_cheap
        && !ends_all_resistance
}

/// Whether it trades off the opponent's last officer, and still wins.
fn simplifies_a_win(comparison: &Comparison<'_>) -> bool {
    let trade = comparison.played_line.step(0).filter(|step| step.is_taken());
    let takes_the_last = trade.is_some_and(|step| {
        step.before.officers_of(!comparison.side()).any() && step.after.officers_of(!comparison.side()).is_empty()
    });
    takes_the_last && comparison.played.score_cp >= WINNING_CP
}
