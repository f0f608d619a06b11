//! The questions that the coach asks the engine. [`searches`](super::searches) says how they pause and resume.

use super::material::MAX_PROOF_LENGTH;
use super::searches::{Resumable, Searches};
use super::variation::Variation;
use crate::board::Move;
use crate::bot::Choice;
use crate::endgames::Tablebase;
use crate::error::{ErrorKind, Result};
use crate::game::Game;
use crate::memory::collected;

/// The search that every position of a review gets, when the host sets no limit.
pub(super) const QUICK_NODES: u64 = 15_000;
/// A shorter line shows nothing of what comes of its move.
const LEAST_PLIES: usize = 4;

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

    /// The score and the line of a move, by the search of the position after it.
    pub fn score_by_reply(&mut self, game: &Game, mv: Move) -> Resumable<Choice> {
        // A position in the tables gets their score only when a search moves into it.
        let is_in_tables =
            |later: &Game| self.tablebase().is_some_and(|it| later.position().occupied().len() <= it.max_pieces());
        match continued(game, mv)?.filter(|later| !is_in_tables(later)) {
            Some(later) => Ok(self.best(&later)?.preceded_by(mv)),
            None => self.score_move(game, mv),
        }
    }

    /// The Syzygy tables that the searches use.
    pub fn tablebase(&self) -> Option<&Tablebase> {
        self.searches.tablebase()
    }

    /// A choice's principal variation. If it stops short of the mate that its score announces, or the limit has cut it
    /// off, more searches complete it.
    pub fn line(&mut self, game: &Game, choice: &Choice) -> Resumable<Variation> {
        let mut variation = Variation::new(game.position(), choice.pv())?;
        let mate_plies = (2 * choice.mate_in.unsigned_abs() as usize).saturating_sub(usize::from(choice.mate_in > 0));
        while variation.len() < mate_plies && mate_plies <= MAX_PROOF_LENGTH && variation.end().has_legal_move() {
            variation.extend(self.best(&Game::new(*variation.end()))?.pv())?;
        }
        let is_cut_off = choice.mate_in == 0 && choice.score_cp != 0 && variation.len() < LEAST_PLIES;
        if is_cut_off && variation.end().has_legal_move() {
            let rest = self.within(QUICK_NODES).best(&Game::new(*variation.end()))?;
            variation.extend(&rest.pv()[..rest.pv().len().min(MAX_PROOF_LENGTH)])?;
        }
        Ok(variation)
    }
}

/// The game after a legal move, unless that move ends it or lets a draw be claimed. Only a search of the move itself
/// scores those rightly.
pub(super) fn continued(game: &Game, mv: Move) -> Result<Option<Game>> {
    let mut later = game.try_clone()?;
    match later.play(mv) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => return Err(error),
        // A finished game takes no more moves, but the position after one can still be searched.
        Err(_) => later = Game::new(game.position().with_move(mv)),
        Ok(()) => {}
    }
    let is_open = later.outcome().is_none() && later.repetitions() < 3 && later.position().halfmove_clock() < 100;
    Ok(is_open.then_some(later))
}
