//! The searches that the coach asks for.

use super::payoff::MAX_PROOF_LENGTH;
use super::play::Play;
use crate::board::Move;
use crate::bot::{Chances, Choice, Hooks, Limits, Strength, choose_with_tablebase};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::eval::MAX_EVALUATION;
use crate::game::Game;

/// Who searches, and for how long each time.
#[derive(Clone, Debug)]
pub(super) struct Analyst {
    strength: Strength,
    limits: Limits,
    pub tablebase: Option<Tablebase>,
}

impl Analyst {
    pub fn new(strength: &Strength, limits: &Limits, tablebase: Option<&Tablebase>) -> Self {
        // A level or a rating would judge as badly as it plays.
        Self {
            strength: Strength { level: 0, rating: 0, ..*strength },
            limits: limits.clone(),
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

    /// The best of the moves that the limits allow.
    pub fn best(&self, game: &Game) -> Result<Choice> {
        self.among(game, self.limits.root_moves.clone())
    }

    /// The score and the line of one move.
    pub fn only(&self, game: &Game, mv: Move) -> Result<Choice> {
        self.among(game, vec![mv])
    }

    /// The best of the moves that pass a test, if any does.
    pub fn best_where(&self, game: &Game, is_wanted: impl Fn(Move) -> bool) -> Result<Option<Choice>> {
        let moves: Vec<Move> = game.position().legal_moves().iter().copied().filter(|&mv| is_wanted(mv)).collect();
        (!moves.is_empty()).then(|| self.among(game, moves)).transpose()
    }

    /// The best answer to a move that leaves the opponent one.
    pub fn answer(&self, game: &Game, mv: Move) -> Result<Choice> {
        let mut later = game.try_clone()?;
        // A finished game takes no more moves, but its last position can still be studied.
        if later.play(mv).is_err() {
            later = Game::new(game.position().after(mv));
        }
        self.among(&later, Vec::new())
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
            self.among(&Game::new(*play.end()), Vec::new())?.pv().iter().for_each(|&mv| play.push(mv));
        }
        Ok(play)
    }

    fn among(&self, game: &Game, root_moves: Vec<Move>) -> Result<Choice> {
        let limits = Limits { root_moves, lines: 0, ..self.limits.clone() };
        choose_with_tablebase(game, &self.strength, &limits, Hooks::default(), self.tablebase.as_ref())
    }
}
