//! A verdict on every move of a game.

mod annotate;
mod class;
mod comment;
mod exercise;
mod figures;
mod lesson;
mod line;
mod marks;
mod puzzles;
mod scores;
mod stored;
mod story;
mod verdict;

pub use class::MoveClass;
pub use figures::Oversight;
pub(super) use figures::counted_loss;
pub(super) use lesson::theme;
use line::ReviewedLine;
pub use marks::Marks;
pub use verdict::{Verdict, review_move, review_move_with_tablebase};

use super::learner::Learner;
use super::messages::{Catalogue, Message};
use super::puzzle::Puzzle;
use super::searches::Searches;
use crate::board::{Move, Side};
use crate::bot::people::Rater;
use crate::bot::{Limits, Strength};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::game::{Ending, Game};
use crate::memory::reserved;
use crate::records::Opening;
use crate::records::pgn::Record;

/// A game under review. The host calls [`Self::step`] until it is complete, and so can show progress or stop at any
/// time. A step reviews one move, or [a budget of nodes](Self::set_step_nodes).
///
/// ```
/// use chess::{Game, Limits, MoveClass, Position, Review, Strength};
///
/// let mut game = Game::new(Position::start());
/// for mv in ["f2f3", "e7e5", "g2g4", "d8h4"] {
///     game.play(mv.parse()?)?;
/// }
/// let mut review = Review::new(&game, &Strength::default(), &Limits::nodes(5_000))?;
/// while !review.step()? {}
/// assert_eq!(review.verdicts()[2].class, MoveClass::Blunder);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Debug)]
pub struct Review {
    line: ReviewedLine,
    searches: Searches,
    step_nodes: u64,
    learner: Learner,
    catalogue: Catalogue,
    verdicts: Vec<Verdict>,
    raters: [Rater; 2],
    /// In the review of a retry, the verdict on the move of the game.
    retried: Option<Verdict>,
    /// Puzzles have searches of their own, so that looking for them changes no verdict.
    puzzle_searches: Searches,
    puzzles: Vec<Option<Puzzle>>,
}

impl Review {
    /// Prepares to review the moves that lead to the game's current position. The limits are as in [`review_move`].
    pub fn new(game: &Game, strength: &Strength, limits: &Limits) -> Result<Self> {
        Self::of_line(ReviewedLine::of_game(game)?, || Searches::new(strength, limits, None))
    }

    /// Prepares to review one legal move in the game's current position, as ply 0. The mover is the learner.
    ///
    /// It gives what [`review_move`] does, with a review's choice of learner and language, and in steps.
    pub fn from_move(game: &Game, mv: Move, strength: &Strength, limits: &Limits) -> Result<Self> {
        let mut review = Self::of_line(ReviewedLine::of_move(game, mv)?, || Searches::new(strength, limits, None))?;
        review.learner.side = Some(game.position().side);
        Ok(review)
    }

    /// Prepares to review a record's main line, and begins with the verdicts that [`Self::annotate`] has left in it,
    /// as far as they go. So a finished review is read back with no search, and one that was broken off goes on.
    ///
    /// A null move gets a verdict with no move and no loss, and counts in no figure.
    ///
    /// ```
    /// use chess::{Limits, MoveClass, Review, Strength, pgn::Record};
    ///
    /// let (strength, limits) = (Strength::default(), Limits::nodes(5_000));
    /// let mut record: Record = "1. f3 e5 2. g4 Qh4# 0-1".parse()?;
    /// let mut review = Review::from_record(&record, &strength, &limits)?;
    /// while !review.step()? {}
    /// review.annotate(&mut record)?;
    ///
    /// let saved: Record = record.to_string().parse()?;
    /// assert_eq!(Review::from_record(&saved, &strength, &limits)?.verdicts()[2].class, MoveClass::Blunder);
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn from_record(record: &Record, strength: &Strength, limits: &Limits) -> Result<Self> {
        let mut review = Self::recalled(record, strength, limits)?;
        for ply in 0..review.verdicts.len() {
            rate_move(&mut review.raters, review.line.go_to(ply)?)?;
        }
        Ok(review)
    }

    /// As [`Self::from_record`], but the moves are not rated, which takes nearly all of its time.
    pub(super) fn recalled(record: &Record, strength: &Strength, limits: &Limits) -> Result<Self> {
        let mut review = Self::of_line(ReviewedLine::of_record(record)?, || Searches::new(strength, limits, None))?;
        for (ply, node) in record.main_line().enumerate() {
            let (position, mv) = (review.line.position(ply)?, node.played().unwrap_or(Move::NONE));
            let stored = || Verdict::from_fields(node.verdict()?, position, mv);
            let Some(verdict) = (mv == Move::NONE).then(|| Verdict::of_null_move(position)).or_else(stored) else {
                break;
            };
            review.verdicts.push(verdict);
        }
        Ok(review)
    }

    fn of_line(line: ReviewedLine, searches: impl Fn() -> Searches) -> Result<Self> {
        Ok(Self {
            verdicts: reserved(line.len())?,
            line,
            searches: searches(),
            step_nodes: u64::MAX,
            learner: Learner::default(),
            catalogue: Catalogue::default(),
            raters: Default::default(),
            retried: None,
            puzzle_searches: searches(),
            puzzles: Vec::new(),
        })
    }

    /// Gives the later steps Syzygy tables for the endings that they cover, or takes the tables away. A move that is
    /// partly reviewed starts again.
    pub fn set_tablebase(&mut self, tablebase: Option<&Tablebase>) {
        self.searches.set_tablebase(tablebase);
        self.puzzle_searches.set_tablebase(tablebase);
    }

    /// Names the player to speak to. Its rating counts for the moves that have no verdict yet.
    pub fn set_learner(&mut self, learner: Learner) {
        self.learner = learner;
    }

    /// Gives the words for the [story](Self::story), and for what [`Self::annotate`] writes. The default is English.
    pub fn set_catalogue(&mut self, catalogue: &Catalogue) {
        self.catalogue = catalogue.clone();
    }

    /// The side that is "you": the learner's, if one is named.
    pub fn learner_side(&self) -> Option<Side> {
        self.learner.side
    }

    pub(crate) fn text(&self, messages: &[Message]) -> String {
        self.catalogue.text(messages, self.learner.side)
    }

    /// Makes each later step return after about this many nodes, even in the middle of a move. 0, the default, is no
    /// limit. The results are the same for any budget, unless the searches are limited by time.
    ///
    /// A step may pass its budget by 400 nodes. Depth 1 of a search is never split either, which matters only for a
    /// budget of a few hundred nodes or in a wild position.
    pub fn set_step_nodes(&mut self, nodes: u64) {
        self.step_nodes = if nodes == 0 { u64::MAX } else { nodes };
    }

    /// The nodes that all steps have searched.
    #[doc(hidden)]
    pub fn nodes(&self) -> u64 {
        self.searches.nodes() + self.puzzle_searches.nodes()
    }

    /// Reviews the next move, if one is left, or as much of it as the budget allows. Returns whether the review is
    /// complete.
    pub fn step(&mut self) -> Result<bool> {
        let ply = self.verdicts.len();
        if ply < self.length() {
            let verdict = self.searches.step(self.step_nodes, |searches| {
                let has_reply = ply + 1 < self.line.len();
                let (game, mv) = self.line.go_to(ply)?;
                let reply = game.undone_moves().get(1).copied().filter(|_| has_reply);
                let verdict = match &self.retried {
                    _ if mv == Move::NONE => Verdict::of_null_move(game.position()),
                    Some(retried) => retried.of_retry(searches, game, mv, self.learner)?,
                    None => Verdict::new(searches, game, (mv, reply), &[], self.learner)?,
                };
                rate_move(&mut self.raters, (game, mv))?;
                Ok(verdict)
            })?;
            self.verdicts.extend(verdict);
        }
        if self.is_complete() {
            self.searches.reset();
        }
        Ok(self.is_complete())
    }

    fn is_complete(&self) -> bool {
        self.verdicts.len() == self.length()
    }

    /// How the game ended, once all of it has been reviewed.
    pub(super) fn ending(&self) -> Option<Ending> {
        self.line.ending.filter(|_| self.is_complete())
    }

    pub(super) fn named_opening(&self) -> Option<Opening<'static>> {
        self.line.opening
    }

    /// How many moves there are to review in all.
    pub fn length(&self) -> usize {
        self.line.len()
    }

    /// The verdicts so far, from the first move on.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }
}

fn rate_move(raters: &mut [Rater; 2], (game, mv): (&Game, Move)) -> Result<()> {
    if mv == Move::NONE { Ok(()) } else { raters[game.position().side].add_move(game, mv) }
}
