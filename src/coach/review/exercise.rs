//! Mistakes as exercises: the player tries the position again, and any good move is right.

use super::line::ReviewedLine;
use super::{Marks, MoveClass, Review, Verdict};
use crate::board::Move;
use crate::coach::expectation::WINNING_CP;
use crate::coach::learner::Learner;
use crate::coach::messages::topics::story;
use crate::coach::messages::{Argument, Message, NamedMove};
use crate::coach::purpose::purposes;
use crate::coach::reason::Reason;
use crate::coach::searches::{Resumable, Searches};
use crate::coach::variation::Variation;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::rules::Position;

impl Review {
    /// The plies of the mistakes and blunders that have a clear answer: the coach can say what was wrong, and a good
    /// move would not have left the game lost. An answer that is missed twice running counts once.
    ///
    /// They are the learner's, if a side is named.
    pub fn exercises(&self) -> impl Iterator<Item = usize> {
        let has_answer = |verdict: &Verdict| {
            verdict.class >= MoveClass::Mistake && verdict.reason.is_some() && verdict.best.score_cp > -WINNING_CP
        };
        (0..self.verdicts.len()).filter(move |&ply| {
            let (verdict, last) = (&self.verdicts[ply], ply.checked_sub(2).map(|ply| &self.verdicts[ply]));
            let is_learners = |side| self.line.position(ply).is_ok_and(|position| position.side == side);
            has_answer(verdict)
                && !last.is_some_and(|last| has_answer(last) && last.best.mv == verdict.best.mv)
                && self.learner.side.is_none_or(is_learners)
        })
    }

    /// The position in which the move of a ply is played, or the final position for the ply after the last.
    pub fn position(&self, ply: usize) -> Result<&Position> {
        if ply > self.line.len() {
            return Err(Error::new(ErrorKind::NoSuchPly, format!("the reviewed game has no ply {ply}")));
        }
        self.line.position(ply)
    }

    /// Prepares to judge a move in place of the reviewed one at a ply, as a review of that one move with this one's
    /// settings. The move is right if its class is [`MoveClass::Good`] or better. The comment on a wrong one says why,
    /// and does not give the answer away.
    ///
    /// ```
    /// use chess::{Limits, MoveClass, Review, Strength};
    ///
    /// let record = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#".parse()?;
    /// let mut review = Review::from_record(&record, &Strength::default(), &Limits::nodes(5_000))?;
    /// while !review.step()? {}
    /// let ply = review.exercises().next().expect("Nf6 allows mate");
    /// let mut attempt = review.retry(ply, review.position(ply)?.parse_move("Qe7")?)?;
    /// while !attempt.step()? {}
    /// assert!(attempt.verdicts()[0].class <= MoveClass::Good);
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn retry(&self, ply: usize, mv: Move) -> Result<Self> {
        let verdict = self.verdicts.get(ply).filter(|verdict| verdict.played.mv != Move::NONE);
        let verdict =
            verdict.ok_or_else(|| Error::new(ErrorKind::NoSuchPly, format!("ply {ply} has no reviewed move")))?;
        let game = self.line.game_at(ply)?;
        if let Some(illegality) = game.position().diagnose_move(mv) {
            return Err(illegality.into());
        }
        Ok(Self {
            step_nodes: self.step_nodes,
            learner: Learner { side: Some(game.position().side), ..self.learner },
            catalogue: self.catalogue.clone(),
            retried: Some(verdict.clone()),
            ..Self::of_line(ReviewedLine::of_move(&game, mv)?, || self.searches.with_same_settings())?
        })
    }
}

impl Verdict {
    /// The verdict on a move that is tried in place of this one. The review's own two moves are not searched again,
    /// so that an exercise never contradicts its review.
    pub(super) fn of_retry(&self, searches: &mut Searches, game: &Game, mv: Move, learner: Learner) -> Resumable<Self> {
        let tried = match mv {
            _ if mv == self.played.mv => self.clone(),
            _ if mv == self.best.mv => {
                let (class, marks) = (MoveClass::Best, Marks::default());
                Self { played: self.best, loss_cp: 0, loss_permille: 0, class, marks, reason: None, ..self.clone() }
            }
            // Against one rival alone, nothing shows that it is an only move.
            _ => Self { marks: Marks::default(), ..Self::new(searches, game, (mv, None), &[self.best.mv], learner)? },
        };
        if tried.class > MoveClass::Good {
            let verdict = if mv == self.played.mv { story::retry_as_played() } else { story::retry_wrong() };
            let reason = tried.reason.filter(|reason| !gives_away(reason, self.best.mv));
            return Ok(Self { reason, advice: vec![verdict], ..tried });
        }
        let line = Variation::new(game.position(), tried.played.pv())?;
        let purpose = line.step(0).and_then(|first| purposes(game, first, learner).into_iter().next()?.why);
        let coachs_choice =
            (mv != self.best.mv).then(|| story::retry_best(NamedMove::new(game.position(), self.best.mv)));
        Ok(Self { advice: [story::retry_right()].into_iter().chain(purpose).chain(coachs_choice).collect(), ..tried })
    }
}

fn gives_away(reason: &Reason, answer: Move) -> bool {
    let names_it = |message: &Message| {
        message.arguments().any(|(_, argument)| match argument {
            Argument::Move(named) => named.mv == answer,
            Argument::Line(line) => line.first().is_some_and(|named| named.mv == answer),
            _ => false,
        })
    };
    reason.is_missed() || reason.messages.iter().any(names_it)
}
