//! The questions that the coach asks the engine. [`searches`](super::searches) says how they pause and resume.

use super::material::MAX_PROOF_LENGTH;
use super::searches::{Resumable, Searches};
use super::variation::Variation;
use crate::board::Move;
use crate::bot::{Chances, Choice};
use crate::error::ErrorKind;
use crate::eval::MAX_EVALUATION;
use crate::game::Game;
use crate::memory::collected;

/// Searches within the host's limits, and within a limit on the nodes of its own if it has one.
pub(super) struct Analyst<'a> {
    searches: &'a mut Searches,
    max_nodes: Option<u64>,
}

impl<'a> Analyst<'a> {
    pub fn new(searches: &'a mut Searches) -> Self {
        Self { searches, max_nodes: None }
    }

    /// An analyst whose searches also stop at `nodes`.
    pub fn within(&mut self, nodes: u64) -> Analyst<'_> {
        Analyst { searches: self.searches, max_nodes: Some(self.max_nodes.map_or(nodes, |own| own.min(nodes))) }
    }

    /// The best of these moves, or of all if there are none.
    pub fn best_among(&mut self, game: &Game, moves: &[Move]) -> Resumable<Choice> {
        self.searches.search(game, moves, self.max_nodes)
    }

    /// The best move.
    pub fn best(&mut self, game: &Game) -> Resumable<Choice> {
        self.best_among(game, &[])
    }

    /// The score and the line of one move.
    pub fn score_move(&mut self, game: &Game, mv: Move) -> Resumable<Choice> {
        self.best_among(game, &[mv])
    }

    /// The best move other than `excluded`, unless that is the only legal one.
    pub fn best_except(&mut self, game: &Game, excluded: Move) -> Resumable<Option<Choice>> {
        let moves = collected(game.position().legal_moves().iter().copied().filter(|&mv| mv != excluded))?;
        (!moves.is_empty()).then(|| self.best_among(game, &moves)).transpose()
    }

    /// The best reply to a move. The move must leave the opponent a legal one.
    pub fn best_reply(&mut self, game: &Game, mv: Move) -> Resumable<Choice> {
        let mut later = game.try_clone()?;
        match later.play(mv) {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(error.into()),
            // A finished game takes no more moves, but the position after one can still be searched.
            Err(_) => self.best(&Game::new(game.position().after(mv))),
            Ok(()) => self.best(&later),
        }
    }

    /// Corrects the score of a line that repeats. The search scores a return to its root as a draw, although the better
    /// side could then play something else. A search from one ply later sees that.
    pub fn without_false_draw(&mut self, game: &Game, mut choice: Choice) -> Resumable<Choice> {
        if choice.score_cp.abs() <= MAX_EVALUATION && Variation::new(game.position(), choice.pv())?.repeats() {
            choice.score_cp = -self.best_reply(game, choice.mv)?.score_cp.clamp(-MAX_EVALUATION, MAX_EVALUATION);
            choice.chances = Chances::of(game.position(), choice.score_cp);
        }
        Ok(choice)
    }

    /// A choice's principal variation. If it stops short of the mate that its score announces, more searches complete
    /// it.
    pub fn line(&mut self, game: &Game, choice: &Choice) -> Resumable<Variation> {
        let mut variation = Variation::new(game.position(), choice.pv())?;
        let mate_plies = (2 * choice.mate_in.unsigned_abs() as usize).saturating_sub(usize::from(choice.mate_in > 0));
        while variation.len() < mate_plies && mate_plies <= MAX_PROOF_LENGTH && variation.end().has_legal_move() {
            variation.extend(self.best(&Game::new(*variation.end()))?.pv())?;
        }
        Ok(variation)
    }
}
