//! A record made from a [`Game`], and a game made from a record, with its ending.

use std::time::Duration;

use super::{Node, NodeId, Record};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Ending, Game, Outcome, Status};
use crate::memory::reserved;

/// The standard's `Termination` is "normal" for most endings, so this tag of our own names the status.
const ENDING: &str = "Ending";

impl Record {
    /// The moves of `game` up to its current position, its result and how it ended. A timed game also gives its
    /// `TimeControl`, and a `[%clk]` for each move.
    pub fn from_game(game: &Game) -> Result<Self> {
        let (mut record, mut last) = (Self::new(*game.start())?, NodeId::ROOT);
        for (index, (&mv, after)) in game.moves().iter().zip(&game.positions()[1..]).enumerate() {
            last = record.push(last, mv, after)?;
            if let Some(time) = game.time_after_move_ms(index) {
                record.set_clock(last, Duration::from_millis(time))?;
            }
        }
        record.set_outcome(game.outcome())?;
        if let Some(control) = game.time_control() {
            record.set_tag("TimeControl", control.to_string())?;
        }
        if let Some(Ending { status, .. }) = game.declared_ending() {
            record.set_tag("Termination", termination(status))?;
            record.set_tag(ENDING, status.name())?;
        }
        Ok(record)
    }

    /// The game that leads to a node. A line with a null move is refused, since a [`Game`] has only legal moves.
    ///
    /// At the end of the main line, an ending that [`Self::from_game`] recorded is declared again. The result of any
    /// other record is not applied, so its game can be played on.
    pub fn to_game(&self, id: NodeId) -> Result<Game> {
        if way_back(self.node(id)?).any(is_null_move) {
            return Err(Error::new(ErrorKind::Unsupported, "the line has a null move, which a game cannot hold"));
        }
        let mut game = self.to_analysis_game(id)?;
        if let Some(status) = self.tag(ENDING).and_then(|name| str::from_utf8(name).ok()?.parse().ok())
            && self.last().id() == id
        {
            // The tag counts for nothing if the moves or the result have been edited so as to contradict it.
            game.restore_ending(Ending { status, outcome: self.outcome() }).ok();
        }
        Ok(game)
    }

    /// The game of the main line, ended with the record's result, whoever wrote the record.
    ///
    /// The status is that of the rules if they have ended the game, or else the likeliest by the `Termination` tag.
    /// With no result the game goes on.
    pub fn to_finished_game(&self) -> Result<Game> {
        let mut game = self.to_game(self.last().id())?;
        if let Some(outcome) = self.outcome().filter(|_| !game.status().is_over()) {
            let termination = self.tag("Termination").unwrap_or_default();
            let status = likely_ending(termination, outcome, game.status());
            game.restore_ending(Ending { status, outcome: Some(outcome) })?;
        }
        Ok(game)
    }

    /// A game at any node, to be searched or played on. It begins after the last null move on the way, if there is one.
    pub fn to_analysis_game(&self, id: NodeId) -> Result<Game> {
        let last = self.node(id)?;
        let mut moves = reserved(last.entry().ply as usize)?;
        moves.extend(way_back(last).take_while(|&node| !is_null_move(node)).filter_map(Node::played));
        let start = way_back(last).nth(moves.len()).unwrap_or(self.root());
        let mut game = Game::new(*start.position());
        moves.into_iter().rev().try_for_each(|mv| game.play(mv))?;
        Ok(game)
    }
}

fn way_back(last: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(last), |node| node.parent())
}

fn is_null_move(node: Node<'_>) -> bool {
    node.played() == Some(Move::NONE)
}

/// The standard's word for a declared ending.
fn termination(status: Status) -> &'static str {
    match status {
        Status::TimeoutLoss | Status::TimeoutDraw => "time forfeit",
        Status::Adjudication => "adjudication",
        Status::Aborted => "abandoned",
        _ => "normal",
    }
}

/// `termination` is a word of the standard, or a sentence such as "Ann won on time", which may have a name in it.
fn likely_ending(termination: &[u8], outcome: Outcome, on_the_board: Status) -> Status {
    const ON_TIME: [&str; 4] = ["time forfeit", " on time", "timeout", "time out"];
    const BY_ARBITER: [&str; 7] =
        ["adjudicat", "abandon", "infraction", "illegal move", "stalled", "emergency", "forfeit"];
    let termination = String::from_utf8_lossy(termination).to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| termination.contains(phrase));
    let is_on_time = says(&ON_TIME) || termination == "time";
    match (outcome, on_the_board) {
        (Outcome::Win(_), _) if is_on_time => Status::TimeoutLoss,
        (Outcome::Draw, _) if is_on_time => Status::TimeoutDraw,
        _ if says(&BY_ARBITER) || termination == "death" => Status::Adjudication,
        (Outcome::Win(_), _) => Status::Resignation,
        _ if says(&["agree"]) => Status::Agreement,
        (_, Status::ThreefoldClaimable) => Status::ThreefoldClaimed,
        (_, Status::FiftyMovesClaimable) => Status::FiftyMovesClaimed,
        _ => Status::Agreement,
    }
}
