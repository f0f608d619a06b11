//! The moves under review.

use crate::board::Move;
use crate::coach::facts::ply_leaving_theory;
use crate::error::Result;
use crate::game::{Ending, Game};
use crate::memory::collected;
use crate::records::pgn::{Node, Record};
use crate::records::{Opening, Openings};
use crate::rules::Position;

/// A record's main line may have null moves, which a game cannot hold. So it is the games between them, each with the
/// ply at which it begins.
#[derive(Debug)]
pub(super) struct ReviewedLine {
    games: Vec<(usize, Game)>,
    length: usize,
    /// The plies before ply 0, which are history and are not reviewed.
    skipped: usize,
    pub ending: Option<Ending>,
    pub opening: Option<Opening<'static>>,
    /// The ply of the move that left the built-in openings.
    pub left_theory: Option<usize>,
}

impl ReviewedLine {
    /// The moves that lead to the game's current position.
    pub fn of_game(game: &Game) -> Result<Self> {
        Ok(Self::new(vec![(0, game.try_clone()?)], game.ply()))
    }

    /// One move in the game's current position.
    pub fn of_move(game: &Game, mv: Move) -> Result<Self> {
        let mut played = game.try_clone()?;
        played.play(mv)?;
        Ok(Self { skipped: game.ply(), left_theory: None, ..Self::new(vec![(0, played)], 1) })
    }

    pub fn of_record(record: &Record) -> Result<Self> {
        let nodes = collected([record.root()].into_iter().chain(record.main_line()))?;
        let ends_game = |node: Node<'_>| node.next().is_none_or(|next| next.played() == Some(Move::NONE));
        let mut games = Vec::new();
        for (ply, node) in nodes.iter().enumerate().filter(|&(_, &node)| ends_game(node)) {
            let game = record.to_analysis_game(node.id())?;
            games.try_reserve(1)?;
            games.push((ply - game.ply(), game));
        }
        let mut line = Self::new(games, nodes.len() - 1);
        line.ending = line.ending.or_else(|| record.likely_ending(line.games.last()?.1.status()));
        Ok(line)
    }

    /// Each game is at its last move.
    fn new(games: Vec<(usize, Game)>, length: usize) -> Self {
        let (first, last) = (&games[0].1, &games[games.len() - 1].1);
        let ending = last.outcome().map(|outcome| Ending { status: last.status(), outcome: Some(outcome) });
        let (opening, left_theory) = (Openings::built_in().of_game(first), ply_leaving_theory(first));
        Self { games, length, skipped: 0, ending, opening, left_theory }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// The position in which the move of this ply is played.
    pub fn position(&self, ply: usize) -> Result<&Position> {
        let (first_ply, game) = &self.games[self.index(ply)];
        game.position_at(self.skipped + ply - first_ply)
    }

    /// The game as it stood at a ply, and the move that was played there, which is [`Move::NONE`] for a null move.
    pub fn go_to(&mut self, ply: usize) -> Result<(&Game, Move)> {
        let index = self.index(ply);
        let (first_ply, game) = &mut self.games[index];
        game.go_to(self.skipped + ply - *first_ply)?;
        Ok((game, game.undone_moves().first().copied().unwrap_or(Move::NONE)))
    }

    /// A copy of the game as it stood at a ply.
    pub fn game_at(&self, ply: usize) -> Result<Game> {
        let (first_ply, game) = &self.games[self.index(ply)];
        let mut game = game.try_clone()?;
        game.go_to(self.skipped + ply - first_ply)?;
        Ok(game)
    }

    /// The move of a ply, which is [`Move::NONE`] for a null move.
    pub fn played(&self, ply: usize) -> Move {
        let (first_ply, game) = &self.games[self.index(ply)];
        game.moves()
            .iter()
            .chain(game.undone_moves())
            .nth(self.skipped + ply - first_ply)
            .copied()
            .unwrap_or(Move::NONE)
    }

    fn index(&self, ply: usize) -> usize {
        self.games.partition_point(|&(first_ply, _)| first_ply <= ply) - 1
    }
}
