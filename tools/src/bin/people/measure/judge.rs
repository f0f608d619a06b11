//! What a move loses, in the eyes of another engine.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use chess::{Move, Position};
use libchess_tools::oracle::{Oracle, score};

/// No lead counts for more, as in Lichess's figures.
const MAX_CP: i32 = 1000;

pub struct Judge {
    oracle: Oracle,
    depth: u32,
    known: HashMap<u64, i32>,
}

impl Judge {
    pub fn start(program: &Path, depth: u32) -> Result<Self> {
        Ok(Self { oracle: Oracle::start(program)?, depth, known: HashMap::new() })
    }

    /// In centipawns, and never below 0.
    pub fn loss(&mut self, position: &Position, mv: Move) -> Result<i32> {
        Ok((self.score(position)? + self.score(&position.play(mv)?)?).max(0))
    }

    fn score(&mut self, position: &Position) -> Result<i32> {
        if !position.has_legal_move() {
            return Ok(if position.is_check() { -MAX_CP } else { 0 });
        }
        if let Some(&score) = self.known.get(&position.key()) {
            return Ok(score);
        }
        let read = |info: &str| score(info, "cp").or_else(|| Some(score(info, "mate")?.signum() * MAX_CP));
        let score = self.oracle.search(position, self.depth, read)?.pop().context("the judge gave no score")?;
        Ok(*self.known.entry(position.key()).or_insert(score.clamp(-MAX_CP, MAX_CP)))
    }
}
