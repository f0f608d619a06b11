//! A record made from a [`Game`], and a game made from a record.

use super::marks::{Fields, Mark};
use super::{Node, NodeId, Record};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Ending, Game};
use crate::memory::collected;
use crate::records::pgn::results::result_text;

/// In the root's mark.
const STRICT: &str = "strict";
/// In the mark of the position where an offer of a draw stands: who made it.
const OFFER: &str = "offer";

impl Record {
    /// The moves of `game` up to its current position, and all that [`Self::to_game`] needs to resume it: how it ended,
    /// its clocks, a standing offer, and whether it is strict.
    ///
    /// A timed game gives its `TimeControl`, and a `[%clk]` for each move whose time was measured.
    pub fn from_game(game: &Game) -> Result<Self> {
        let mut record = Self::new(*game.start())?;
        for (&mv, after) in game.moves().iter().zip(&game.positions()[1..]) {
            record.push(record.last, mv, after)?;
        }
        record.store_tag(b"Result", result_text(game.outcome()).as_bytes())?;
        if let Some(timing) = &game.timing {
            record.write_clocks(game, timing)?;
        }
        record.write_status(game.status())?;
        if game.is_strict() {
            record.add_game_fields(NodeId::ROOT, STRICT)?;
        }
        if let Some(side) = game.draw_offer() {
            record.add_game_fields(record.last, &format!("{OFFER}={}", side.to_string().to_lowercase()))?;
        }
        Ok(record)
    }

    /// The game that leads to a node. A line with a null move is refused, since a [`Game`] has only legal moves.
    ///
    /// A game that [`Self::from_game`] recorded is resumed as it was, with its ending at the end of the main line.
    /// Another program's record gives its clocks if it has a `TimeControl` and `[%clk]` or `[%emt]`. Its result is not
    /// applied, so its game can be played on.
    pub fn to_game(&self, id: NodeId) -> Result<Game> {
        self.resume(id, false)
    }

    /// The game of the main line, ended with the record's result, whoever wrote the record.
    ///
    /// The status is that of the rules if they have ended the game, or else the likeliest by the `Termination` tag.
    /// With no result the game goes on.
    pub fn to_finished_game(&self) -> Result<Game> {
        self.resume(self.last, true)
    }

    /// A game at any node, to be searched or played on. It begins after the last null move on the way, if there is one.
    pub fn to_analysis_game(&self, id: NodeId) -> Result<Game> {
        let last = self.node(id)?;
        let moves = collected(way_back(last).take_while(|&node| !is_null_move(node)).filter_map(Node::played))?;
        let start = way_back(last).nth(moves.len()).unwrap_or(self.root());
        let mut game = Game::new(*start.position());
        moves.into_iter().rev().try_for_each(|mv| game.play(mv))?;
        Ok(game)
    }

    fn resume(&self, id: NodeId, applies_any_result: bool) -> Result<Game> {
        let node = self.node(id)?;
        if way_back(node).any(is_null_move) {
            return Err(Error::new(ErrorKind::Unsupported, "the line has a null move, which a game cannot hold"));
        }
        let mut game = self.to_analysis_game(id)?;
        // An ending counts for nothing if the rules give it anyway, or the result has been edited to contradict it.
        if let Some(status) = self.named_status().filter(|&status| id == self.last && status != game.status()) {
            game.restore_ending(Ending { status, outcome: self.outcome() }).ok();
        }
        if applies_any_result && let Some(ending) = self.likely_ending(game.status()) {
            game.restore_ending(ending)?;
        }
        let mut line = collected(way_back(node))?;
        line.reverse();
        game.timing = self.read_clocks(&game, &line)?;
        game.set_strict(self.root().game_fields().has(STRICT));
        if let Some(side) = node.game_fields().parse(OFFER).filter(|_| !game.status().is_over()) {
            game.offer_draw(side)?;
        }
        Ok(game)
    }

    pub(super) fn add_game_fields(&mut self, id: NodeId, fields: &str) -> Result<()> {
        if fields.is_empty() {
            return Ok(());
        }
        self.store_mark(id, Mark::Game, &format!("{} {}", self.node(id)?.game_fields().0, fields.trim_start()))
    }
}

impl<'a> Node<'a> {
    pub(super) fn game_fields(self) -> Fields<'a> {
        self.mark(Mark::Game).unwrap_or_default()
    }
}

fn way_back(last: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(last), |node| node.parent())
}

fn is_null_move(node: Node<'_>) -> bool {
    node.played() == Some(Move::NONE)
}
