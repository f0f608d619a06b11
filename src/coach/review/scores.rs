//! The searches that score a played move and its best rival.

use std::ops::Range;

use super::class::{MoveClass, classify};
use crate::board::Move;
use crate::bot::Choice;
use crate::coach::analyst::{Analyst, QUICK_NODES, continued};
use crate::coach::expectation::loss_permille;
use crate::coach::reason::Comparison;
use crate::coach::searches::Resumable;
use crate::coach::variation::Variation;
use crate::error::Result;
use crate::game::Game;

/// A difference of this many thousandths of a point may turn out to be an inaccuracy.
const SUSPECT_LOSS: u32 = 35;
/// With this lead after either move, such losses may be errors of the search.
const DECIDED_CP: i32 = 250;
const DOUBTFUL_LOSS: Range<u32> = 50..75;

/// A played move, and the best of the others.
#[derive(Clone, Copy)]
pub(super) struct Scores {
    pub played: Choice,
    /// There is none if the played move is the one legal move.
    pub rival: Option<Choice>,
    /// Whether the search of the position chose the played move.
    was_chosen: bool,
}

impl Scores {
    /// The played move is scored by the search of the position after it. In a review that is also the next move's
    /// first search, so the two verdicts agree. `reply` is that next move.
    pub fn search(
        analyst: &mut Analyst<'_>,
        game: &Game,
        (mv, reply): (Move, Option<Move>),
        root_moves: &[Move],
    ) -> Resumable<Self> {
        let first = analyst.best_among(game, root_moves)?;
        let played = score_played(analyst, game, mv, reply)?;
        let was_chosen = first.mv == mv;
        let rival = match was_chosen {
            true => analyst.best_except(game, mv)?,
            // The search scores a return to its root as a draw, although the better side could then play otherwise.
            false if Variation::new(game.position(), first.pv())?.repeats() => {
                Some(analyst.score_by_reply(game, first.mv)?)
            }
            false => Some(first),
        };
        Ok(Self { played, rival, was_chosen })
    }

    pub fn of(played: Choice, best: Choice) -> Self {
        Self { played, rival: (best.mv != played.mv).then_some(best), was_chosen: false }
    }

    /// The rival, if it is better. A move that the search chose is not overruled by a hair.
    pub fn better(&self) -> Option<&Choice> {
        let is_better = |rival: &&Choice| rival.score_cp > self.played.score_cp;
        self.rival.as_ref().filter(is_better).filter(|_| !self.was_chosen || self.is_suspect())
    }

    pub fn class(&self, game: &Game) -> Result<MoveClass> {
        let Some(better) = self.better() else { return Ok(MoveClass::Best) };
        Ok(classify(&Comparison::of_lines(game, &self.played, better)?))
    }

    pub fn is_suspect(&self) -> bool {
        self.rival.is_some_and(|rival| loss_permille(rival.score_cp, self.played.score_cp) >= SUSPECT_LOSS)
    }

    /// Whether it is a narrow inaccuracy in a game that is decided either way. Large scores are rough, and a longer search
    /// often overturns it.
    pub fn is_doubtful(&self) -> bool {
        self.better().is_some_and(|best| {
            let (best_cp, played_cp) = (best.score_cp, self.played.score_cp);
            let is_decided = played_cp >= DECIDED_CP || best_cp <= -DECIDED_CP;
            is_decided
                && best.mate_in == 0
                && self.played.mate_in == 0
                && DOUBTFUL_LOSS.contains(&loss_permille(best_cp, played_cp))
        })
    }

    /// Scores both moves again.
    pub fn repeat(&mut self, analyst: &mut Analyst<'_>, game: &Game) -> Resumable<()> {
        self.played = analyst.score_by_reply(game, self.played.mv)?;
        self.check_rival(analyst, game)
    }

    /// Scores the rival as the played move was, so that its line too has the best defence.
    pub fn check_rival(&mut self, analyst: &mut Analyst<'_>, game: &Game) -> Resumable<()> {
        if let Some(rival) = self.rival.as_mut().filter(|rival| rival.mate_in == 0) {
            *rival = analyst.score_by_reply(game, rival.mv)?;
        }
        Ok(())
    }
}

/// Whether the search of a position and that of the position after a move are far apart, either way. Then the move is
/// bad, or one of them has overlooked something.
pub(super) fn is_surprise(analyst: &mut Analyst<'_>, game: &Game, mv: Move) -> Resumable<bool> {
    let (before, after) = (analyst.best(game)?.score_cp, analyst.score_by_reply(game, mv)?.score_cp);
    Ok(loss_permille(before.max(after), before.min(after)) >= SUSPECT_LOSS)
}

/// Scores a move by the best reply. That is the one that was played, if it proves much better than the search's.
fn score_played(analyst: &mut Analyst<'_>, game: &Game, mv: Move, reply: Option<Move>) -> Resumable<Choice> {
    let played = analyst.score_by_reply(game, mv)?;
    let (Some(reply), Some(later)) = (reply, continued(game, mv)?) else { return Ok(played) };
    let is_worse = |other: &Choice| loss_permille(played.score_cp, other.score_cp) >= SUSPECT_LOSS;
    if !is_worse(&analyst.within(QUICK_NODES).score_by_reply(&later, reply)?.preceded_by(mv)) {
        return Ok(played);
    }
    Ok(Some(analyst.score_by_reply(&later, reply)?.preceded_by(mv)).filter(is_worse).unwrap_or(played))
}
