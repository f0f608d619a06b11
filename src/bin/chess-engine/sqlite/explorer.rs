//! A position's moves in all the games.

use std::cmp::Reverse;

use anyhow::Result;
use chess::{Move, Notation, Position};
use rusqlite::Connection;

use super::index::{self, Moves};
use super::search::{Found, Target};
use super::stored::{StoredGame, Tally};

pub struct ExploredMove {
    /// With its SAN. There is none for the games that ended in the position.
    pub played: Option<(Move, String)>,
    pub tally: Tally,
}

/// The commonest comes first.
pub fn explore(db: &Connection, position: &Position) -> Result<Vec<ExploredMove>> {
    let (target, key, mut found) = (Target::position(position), position.stable_key(), Moves::default());
    let mut next = index::block_from(db, 0)?;
    while let Some(block) = next {
        let counted = index::counted_moves(db, block, key)?;
        counted.iter().for_each(|&(mv, tally)| found.add(mv, tally));
        let mut count = |Found { played, .. }, game: StoredGame| {
            found.add(played.unwrap_or(Move::NONE), game.tallies()?[position.side_to_move()]);
            Ok(())
        };
        if counted.is_empty() {
            target.search_indexed(db, block, &mut count)?;
        }
        target.search(db, block.unindexed(), &mut count)?;
        next = index::block_from(db, block.number + 1)?;
    }

    let mut moves = Moves::default();
    for (mv, tally) in found.0 {
        moves.add(under_rules_of(position, mv)?, tally);
    }
    let mut explored = Vec::new();
    for (mv, tally) in moves.0 {
        let played = (mv != Move::NONE).then(|| position.format_move(mv, Notation::San).map(|san| (mv, san)));
        explored.push(ExploredMove { played: played.transpose()?, tally });
    }
    explored.sort_by_cached_key(|it| (Reverse(it.tally.games), it.played.clone().map(|(_, san)| san)));
    Ok(explored)
}

/// Standard chess and Chess960 share positions, but give castling different squares.
fn under_rules_of(position: &Position, mv: Move) -> chess::Result<Move> {
    if mv == Move::NONE || position.is_legal(mv) {
        return Ok(mv);
    }
    position.parse_move(if mv.to().index() > mv.from().index() { "O-O" } else { "O-O-O" })
}
