//! The searches that the coach asks for.

use super::payoff::MAX_PROOF_LENGTH;
use super::play::Play;
use crate::board::Move;
use crate::bot::{Chances, Choice, Hooks, Limits, Strength, choose_with_tablebase};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::eval::MAX_EVALUATION;
use crate::game::Game;
use crate::memory::collected;

/// Who searches, and for how long each time.
#[derive(Clone, Debug)]
pub(super) struct Analyst {
    strength: Strength,
    limits: Limits,
    pub tablebase: Option<Tablebase>,
}

impl Analyst {
    /// It leaves out the root moves of the limits, which belong to one position.
    pub fn new(strength: &Strength, limits: &Limits, tablebase: Option<&Tablebase>) -> Self {
        // Hosts pass their opponent's strength. Its rating, style, contempt and seed must not bend a judgement.
        let Strength { max_depth, hash_kb, base, .. } = *strength;
        Self {
            strength: Strength { max_depth, hash_kb, base, ..Strength::default() },
            limits: Limits { root_moves: Vec::new(), ..*limits },
            tablebase: tablebase.cloned(),
        }
    }

    /// Whether the host has left the length of a search to the library.
    pub fn is_unlimited(&self) -> bool {
        let Limits { max_nodes, max_time_ms, clock, mate, .. } = self.limits;
        (max_nodes, max_time_ms, clock, mate, self.strength.max_depth) == (0, 0, None, 0, 0)
    }

    /// The same analyst, who visits no more than `nodes` in a search.
    pub fn within(&self, nodes: u64) -> Self {
        let mut analyst = self.clone();
        analyst.limits.max_nodes = if self.limits.max_nodes == 0 { nodes } else { self.limits.max_nodes.min(nodes) };
        analyst
    }

    /// The best move.
    pub fn best(&self, game: &Game) -> Result<Choice> {
        self.among(game, &[])
    }

    /// The score and the line of one move.
    pub fn only(&self, game: &Game, mv: Move) -> Result<Choice> {
        self.among(game, &[mv])
    }

    /// The best of the moves that pass a test, if any does.
    pub fn best_where(&self, game: &Game, is_wanted: impl Fn(Move) -> bool) -> Result<Option<Choice>> {
        let moves = collected(game.position().legal_moves().iter().copied().filter(|&mv| is_wanted(mv)))?;
        (!moves.is_empty()).then(|| self.among(game, &moves)).transpose()
    }

    /// The best answer to a move that leaves the opponent one.
    pub fn answer(&self, game: &Game, mv: Move) -> Result<Choice> {
        let mut later = game.try_clone()?;
        // A finished game takes no more moves, but its last position can still be studied.
        if later.play(mv).is_err() {
            later = Game::new(game.position().after(mv));
        }
        self.among(&later, &[])
    }

    /// A search calls a return to its first position a draw, though the better side may then choose another move. The
    /// score of a line that repeats is therefore asked for again, one ply later.
    pub fn without_false_draw(&self, game: &Game, mut choice: Choice) -> Result<Choice> {
        if choice.score_cp.abs() <= MAX_EVALUATION && Play::new(game.position(), choice.pv())?.repeats() {
            choice.score_cp = -self.answer(game, choice.mv)?.score_cp.clamp(-MAX_EVALUATION, MAX_EVALUATION);
            choice.chances = Chances::of(game.position(), choice.score_cp);
        }
        Ok(choice)
    }

    /// A choice's line played out. One that stops short of the mate that it promises is searched on.
    pub fn line(&self, game: &Game, choice: &Choice) -> Result<Play> {
        let mut play = Play::new(game.position(), choice.pv())?;
        let promised = (2 * choice.mate_in.unsigned_abs() as usize).saturating_sub(usize::from(choice.mate_in > 0));
        while play.len() < promised && promised <= MAX_PROOF_LENGTH && play.end().has_legal_move() {
            play.extend(self.best(&Game::new(*play.end()))?.pv())?;
        }
        Ok(play)
    }

    /// The best of these moves, or of all if there are none.
    pub fn among(&self, game: &Game, moves: &[Move]) -> Result<Choice> {
        let limits = Limits { root_moves: collected(moves.iter().copied())?, lines: 0, ..self.limits };
        choose_with_tablebase(game, &self.strength, &limits, Hooks::default(), self.tablebase.as_ref())
    }
}
