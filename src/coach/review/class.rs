//! What a loss is called.

use std::fmt;

use crate::board::Role;
use crate::bot::chances::logistic;
use crate::coach::payoff::Spoils;
use crate::coach::reason::Case;
use crate::eval::MAX_EVALUATION;

/// The centipawns that double the odds between people, who convert less surely than the engine does.
const DOUBLING_CP: i32 = 190;
/// From this score on, a person expects to win.
pub(in crate::coach) const WINNING_CP: i32 = 300;
/// A piece that costs less than this in the score was not given for nothing.
const GIFT_CP: i32 = 150;
/// A sacrifice that mates this many moves later than the best move is still a way to win.
const MATING_SLACK: i32 = 2;

/// A move's class, by the thousandths of a point that it loses. They are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MoveClass {
    /// No move scores more.
    Best,
    /// It loses less than 50.
    Good,
    /// It loses 50 or more.
    Inaccuracy,
    /// It loses 100 or more. Or, at any score, it misses a mate in 1, allows a mate in 1 or 2, or gives a piece away.
    Mistake,
    /// It loses 200 or more.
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

/// The thousandths of a point between the results that two scores expect.
pub(in crate::coach) fn loss_permille(best_cp: i32, played_cp: i32) -> u32 {
    logistic(best_cp, DOUBLING_CP).saturating_sub(logistic(played_cp, DOUBLING_CP))
}

/// The class of a move that the search did not choose.
pub(super) fn classify(case: &Case<'_>) -> MoveClass {
    let by_score = match loss_permille(case.best.score_cp, case.played.score_cp) {
        _ if case.played.score_cp >= case.best.score_cp => MoveClass::Best,
        ..50 => MoveClass::Good,
        50..100 => MoveClass::Inaccuracy,
        100..200 => MoveClass::Mistake,
        _ => MoveClass::Blunder,
    };
    if passes_over_mate(case) || walks_into_mate(case) || gives_a_piece_away(case) {
        by_score.max(MoveClass::Mistake)
    } else if simplifies_a_win(case) {
        by_score.min(MoveClass::Good)
    } else {
        by_score
    }
}

fn passes_over_mate(case: &Case<'_>) -> bool {
    case.best.mate_in == 1 && case.played.mate_in != 1
}

fn walks_into_mate(case: &Case<'_>) -> bool {
    (-2..0).contains(&case.played.mate_in) && case.best.mate_in >= 0
}

/// Whether an officer goes within two moves for no more than a foot soldier, with nothing to show for it.
fn gives_a_piece_away(case: &Case<'_>) -> bool {
    let (best, played) = (case.best, case.played);
    let mates_anyway = played.mate_in > 0 && (best.mate_in == 0 || played.mate_in <= best.mate_in + MATING_SLACK);
    // A mate or a table's win scores the same with a piece less.
    let is_costly = best.score_cp - played.score_cp >= GIFT_CP || best.score_cp > MAX_EVALUATION;
    let Some(loss) = case.loss().filter(|_| is_costly && !mates_anyway && best.mate_in >= 0) else { return false };
    let Spoils { won, given, .. } = Spoils::of(&loss.proof, loss.winner);
    let is_officer = |role| role != Role::Foot;
    let ends_all_resistance = !given.is_empty() && !loss.proof.end().occupied_by(loss.winner).several();
    loss.prize().is_some_and(|prize| prize.ply <= 3)
        && won.iter().any(|it| is_officer(it.role()))
        && given.len() <= 1
        && !given.iter().any(|it| is_officer(it.role()))
        && !ends_all_resistance
}

/// Whether it trades off the opponent's last officer, and still wins.
fn simplifies_a_win(case: &Case<'_>) -> bool {
    let trade = case.played_line.step(0).filter(|step| step.is_taken());
    let takes_the_last = trade.is_some_and(|step| {
        step.before.officers_of(!case.side()).any() && step.after.officers_of(!case.side()).is_empty()
    });
    takes_the_last && case.played.score_cp >= WINNING_CP
}
