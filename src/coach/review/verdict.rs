//! How good one move was.

use super::class::MoveClass;
use super::comment::Occasion;
use super::marks::Marks;
use super::scores::{Scores, is_surprise};
use crate::board::Move;
use crate::bot::{Choice, Limits, Strength};
use crate::coach::analyst::{Analyst, QUICK_NODES, continued};
use crate::coach::expectation::loss_permille;
use crate::coach::learner::Learner;
use crate::coach::messages::topics::verdicts;
use crate::coach::messages::{Message, NamedMove};
use crate::coach::phase::Phase;
use crate::coach::purpose;
use crate::coach::reason::{Comparison, Reason};
use crate::coach::searches::{Resumable, Searches};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::game::Game;
use crate::rules::Position;

/// With no limits, a move that seems bad or very good is judged again by searches of this length.
const DEEP_NODES: u64 = 90_000;
/// The better move is then searched for this long, with the table that those have filled.
const RIVAL_NODES: u64 = 30_000;
/// Both are searched for this long if the verdict is still in doubt.
const DOUBT_NODES: u64 = 180_000;

/// A played move against the best one. Scores are from the side that played it.
///
/// ```
/// use chess::{Game, Limits, MoveClass, Position, Strength, review_move};
///
/// let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 1")?);
/// let verdict = review_move(&game, "h2h3".parse()?, &Strength::default(), &Limits::nodes(5_000))?;
/// assert_eq!((verdict.class, verdict.best.mate_in), (MoveClass::Mistake, 1));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The played move, with its score and the line that answers it.
    pub played: Choice,
    /// The best move, which is the played one if none scores more.
    pub best: Choice,
    /// The difference of their scores.
    pub loss_cp: u32,
    /// The difference of their expected results, in thousandths of a point.
    /// A score of `s` expects `1 / (1 + 2^(-s / 190))`.
    pub loss_permille: u32,
    /// What that loss is called.
    pub class: MoveClass,
    /// What else is to be said of the move.
    pub marks: Marks,
    /// The phase of the game that it was played in.
    pub phase: Phase,
    /// Why it is an inaccuracy or worse, unless the lines show no clear cause.
    pub reason: Option<Reason>,
    /// What follows the reason: the better move and what it is for. For a good move it is the praise, if any.
    pub advice: Vec<Message>,
}

impl Verdict {
    /// Judges a move, given with the reply that was played if that is known. The best move is sought among
    /// `root_moves`, or among all if there are none.
    pub(super) fn new(
        searches: &mut Searches,
        game: &Game,
        moves: (Move, Option<Move>),
        root_moves: &[Move],
        learner: Learner,
    ) -> Resumable<Self> {
        game.position().require_legal(moves.0)?;
        let (is_unlimited, mut analyst) = (searches.is_unlimited(), Analyst::new(searches));
        let mut scores = match is_unlimited {
            true => Self::scores_by_default(&mut analyst, game, moves, root_moves)?,
            false => Scores::search(&mut analyst, game, moves, root_moves)?,
        };
        let rival_nodes = if is_unlimited { RIVAL_NODES } else { u64::MAX };
        if scores.class(game)? > MoveClass::Good {
            scores.check_rival(&mut analyst.within(rival_nodes), game)?;
        }
        let verdict = Self::of_scores(&mut analyst.within(rival_nodes), game, &scores, learner)?;
        let is_proved = verdict.reason.as_ref().is_some_and(Reason::is_proved);
        if !is_unlimited || verdict.class != MoveClass::Inaccuracy || is_proved || !scores.is_doubtful() {
            return Ok(verdict);
        }
        scores.repeat(&mut analyst.within(DOUBT_NODES), game)?;
        Self::of_scores(&mut analyst.within(rival_nodes), game, &scores, learner)
    }

    /// The verdict that the scores give, with the short searches that its comment needs.
    fn of_scores(analyst: &mut Analyst<'_>, game: &Game, scores: &Scores, learner: Learner) -> Resumable<Self> {
        let verdict = Self::uncommented(game, scores)?;
        let better = scores.better().filter(|_| verdict.class > MoveClass::Good);
        let comparison = better.map(|best| Comparison::new(analyst, game, &scores.played, best)).transpose()?;
        let comparison = comparison
            .map(|it| it.with_plainest_reply(analyst)?.with_answers(analyst)?.with_threats(analyst))
            .transpose()?;
        let tablebase = analyst.tablebase();
        Ok(verdict.commented(&Occasion { game, rival: scores.rival.as_ref(), comparison, learner, tablebase })?)
    }

    /// The verdict that two lines and their scores give, with no search.
    #[doc(hidden)]
    pub fn from_lines(game: &Game, played: (&[Move], i32), rival: (&[Move], i32), learner: Learner) -> Result<Self> {
        let [played, rival] = [played, rival].map(|(line, score_cp)| Choice::recalled(game.position(), line, score_cp));
        game.position().require_legal(played.mv).and(game.position().require_legal(rival.mv))?;
        let verdict = Self::uncommented(game, &Scores::of(played, rival))?;
        let comparison = Some(Comparison::of_lines(game, &played, &rival)?).filter(|_| verdict.class > MoveClass::Good);
        verdict.commented(&Occasion { game, rival: Some(&rival), comparison, learner, tablebase: None })
    }

    /// Quick searches, and deep ones if the move seems bad or very good.
    fn scores_by_default(
        analyst: &mut Analyst<'_>,
        game: &Game,
        moves @ (played, reply): (Move, Option<Move>),
        root_moves: &[Move],
    ) -> Resumable<Scores> {
        // This position's search comes first, so that it fills the table for those of the next.
        if root_moves.is_empty() {
            analyst.within(QUICK_NODES).best(game)?;
        }
        // If the next move will need a deep search, it is made now, so that this verdict knows what it finds.
        if let (Some(reply), Some(later)) = (reply, continued(game, played)?)
            && is_surprise(&mut analyst.within(QUICK_NODES), &later, reply)?
        {
            analyst.within(DEEP_NODES).best(&later)?;
        }
        let scores = Scores::search(&mut analyst.within(QUICK_NODES), game, moves, root_moves)?;
        let quick = Self::uncommented(game, &scores)?;
        if scores.is_suspect() || quick.class > MoveClass::Good || quick.is_praiseworthy(game.position()) {
            return Scores::search(&mut analyst.within(DEEP_NODES), game, moves, root_moves);
        }
        Ok(scores)
    }

    fn uncommented(game: &Game, scores: &Scores) -> Result<Self> {
        let (played, class) = (scores.played, scores.class(game)?);
        let best = *scores.better().unwrap_or(&played);
        Ok(Self {
            played,
            best,
            loss_cp: (best.score_cp - played.score_cp).max(0) as u32,
            loss_permille: loss_permille(best.score_cp, played.score_cp),
            class,
            marks: Marks::new(game, &played, scores.rival.as_ref(), class)?,
            phase: Phase::of(game.position()),
            reason: None,
            advice: Vec::new(),
        })
    }

    fn commented(mut self, occasion: &Occasion<'_>) -> Result<Self> {
        let (game, learner) = (occasion.game, occasion.learner);
        if let Some(comparison) = &occasion.comparison {
            let better = self.better_move(game.position());
            self.reason = occasion
                .reason()?
                .or_else(|| purpose::better_idea(comparison, better.clone(), learner))
                .or_else(|| occasion.last_resort());
            self.advice = purpose::advice(comparison, self.reason.as_ref(), better, learner)?;
        } else if let Some(rival) = occasion.rival.filter(|_| self.class == MoveClass::Best) {
            self.advice = purpose::praise(game, &self.played, rival, self.acclaim(game.position()), learner)?;
        }
        Ok(self)
    }

    /// The whole comment on the move: its class if it is bad, the reason, and the advice. Most good moves have none.
    pub fn messages(&self) -> Vec<Message> {
        let class = match self.class {
            MoveClass::Inaccuracy => Some(verdicts::inaccuracy()),
            MoveClass::Mistake => Some(verdicts::mistake()),
            MoveClass::Blunder => Some(verdicts::blunder()),
            _ => None,
        };
        let rest = self.reason.iter().flat_map(|reason| &reason.messages).chain(&self.advice);
        class.into_iter().chain(rest.cloned()).collect()
    }

    /// The sentence that names the better move.
    fn better_move(&self, before: &Position) -> Message {
        let better = if self.marks.is_missed_win { verdicts::winning } else { verdicts::best };
        better(NamedMove::new(before, self.best.mv))
    }

    /// The sentence for a brilliant or an only move.
    fn acclaim(&self, before: &Position) -> Option<Message> {
        self.is_praiseworthy(before).then(if self.marks.is_brilliant {
            verdicts::brilliant
        } else {
            verdicts::only_move
        })
    }

    /// What stands in a review for a move that nobody played.
    pub(super) fn of_null_move(position: &Position) -> Self {
        let (none, phase) = (Choice::recalled(position, &[], 0), Phase::of(position));
        let (class, marks) = (MoveClass::Best, Marks::default());
        Self {
            played: none,
            best: none,
            loss_cp: 0,
            loss_permille: 0,
            class,
            marks,
            phase,
            reason: None,
            advice: Vec::new(),
        }
    }

    /// Whether it is brilliant, or an only move that is more than a capture or a way out of check.
    fn is_praiseworthy(&self, before: &Position) -> bool {
        let is_obvious = || before.is_check() || before.exchanged(self.played.mv) > 0 || self.played.mate_in == 1;
        self.marks.is_brilliant || self.marks.is_only_move && !is_obvious()
    }
}

/// Judges a legal move in the game's current position by a few searches, each within the limits. With no limit of any
/// kind the searches are short, and are repeated longer if the move seems bad or very good.
pub fn review_move(game: &Game, played: Move, strength: &Strength, limits: &Limits) -> Result<Verdict> {
    Searches::new(strength, limits, None)
        .run(|searches| Verdict::new(searches, game, (played, None), &limits.root_moves, Learner::default()))
}

/// As [`review_move`], with Syzygy tables for the endings that they cover.
pub fn review_move_with_tablebase(
    game: &Game,
    played: Move,
    strength: &Strength,
    limits: &Limits,
    tablebase: &Tablebase,
) -> Result<Verdict> {
    let searches = Searches::new(strength, limits, Some(tablebase));
    searches.run(|searches| Verdict::new(searches, game, (played, None), &limits.root_moves, Learner::default()))
}
