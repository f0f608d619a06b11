//! Finding the games that reached a position or a material.

use std::ops::RangeInclusive;

use anyhow::Result;
use chess::records::{GameFilter, Material};
use chess::{Bitboard, Move, Piece, PieceKind, Position, Rules, Side};
use rusqlite::Connection;

use super::index::{self, Block};
use super::stored::{Games, StoredGame};

/// Reading through this many games is quicker than seeking the next.
const SHORT_GAP: i64 = 4;

/// What a game is to have reached.
pub struct Target {
    goal: Goal,
    filter: GameFilter,
}

enum Goal {
    Position { key: u64, occupied: Bitboard, unmoved_pawns: Bitboard },
    Material(Material),
}

/// Where a game first reached the target.
pub struct Found {
    pub game: i64,
    pub ply: i64,
    pub position: Position,
    pub played: Option<Move>,
}

pub type Visitor<'a> = dyn FnMut(Found, StoredGame) -> Result<()> + 'a;

impl Target {
    pub fn position(position: &Position) -> Self {
        let (key, occupied) = (position.stable_key(), position.occupied());
        let goal = Goal::Position { key, occupied, unmoved_pawns: unmoved_pawns(position) };
        Self { goal, filter: GameFilter::of_position(position) }
    }

    pub fn material(material: Material) -> Self {
        Self { goal: Goal::Material(material), filter: GameFilter::of_material(material) }
    }

    /// Searches the games of a block that its index covers.
    pub fn search_indexed(&self, db: &Connection, block: Block, visit: &mut Visitor) -> Result<()> {
        let mut games = Games::new(db)?;
        for run in index::candidates(db, block, &self.filter)?.chunk_by(|id, next| next - id <= SHORT_GAP) {
            games.visit(run[0]..=run[run.len() - 1], &mut |game| match run.binary_search(&game.id()?) {
                Ok(_) => self.replay(game, visit),
                Err(_) => Ok(()),
            })?;
        }
        Ok(())
    }

    /// Searches these games with no index.
    pub fn search(&self, db: &Connection, ids: RangeInclusive<i64>, visit: &mut Visitor) -> Result<()> {
        Games::new(db)?.visit(ids, &mut |game| self.replay(game, visit))
    }

    fn replay(&self, game: StoredGame, visit: &mut Visitor) -> Result<()> {
        let (mut replay, mut ply) = (game.replay()?, 0);
        while !self.is_reached(replay.position()) {
            if self.is_out_of_reach(replay.position()) || replay.next().transpose()?.is_none() {
                return Ok(());
            }
            ply += 1;
        }
        let position = *replay.position();
        visit(Found { game: game.id()?, ply, position, played: replay.next().transpose()? }, game)
    }

    fn is_reached(&self, position: &Position) -> bool {
        match self.goal {
            Goal::Position { key, occupied, .. } => position.occupied() == occupied && position.stable_key() == key,
            Goal::Material(material) => Material::of(position) == material,
        }
    }

    /// In chess no piece comes back, and no pawn goes back. In Sanki either may be dropped.
    fn is_out_of_reach(&self, position: &Position) -> bool {
        let Goal::Position { occupied, unmoved_pawns: pawns, .. } = self.goal else { return false };
        position.rules() != Rules::Sanki
            && (position.occupied().len() < occupied.len() || !(pawns - unmoved_pawns(position)).is_empty())
    }
}

fn unmoved_pawns(position: &Position) -> Bitboard {
    const SECOND_RANK: Bitboard = Bitboard(0xFF << 8);
    const SEVENTH_RANK: Bitboard = Bitboard(0xFF << 48);
    let pawns = |side| position.pieces_of(Piece::new(side, PieceKind::Pawn));
    pawns(Side::White) & SECOND_RANK | pawns(Side::Black) & SEVENTH_RANK
}
