//! What a move loses, in the eyes of another engine.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use chess::{Move, Position};
use libchess_tools::uci::Client;

/// No lead counts for more, as in Lichess's figures.
const MAX_CP: i32 = 1000;

pub struct Judge {
    engine: Client,
    depth: u32,
    known: HashMap<u64, i32>,
}

impl Judge {
    pub fn start(program: &Path, depth: u32) -> Result<Self> {
        let engine = Client::start(&mut Command::new(program));
        let mut engine = engine.with_context(|| format!("cannot start {}", program.display()))?;
        engine.set_option("Hash", 1)?;
        Ok(Self { engine, depth, known: HashMap::new() })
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
        // A running clock would shrink the scores.
        let (fen, mut score) = (position.with_counters(0, 0)?.to_fen()?, None);
        self.engine
            .search(fen, &[], format!("depth {}", self.depth), Duration::MAX, |info| score = info.score.or(score))?;
        let score = score.context("the judge gave no score")?.centipawns();
        Ok(*self.known.entry(position.key()).or_insert(score.clamp(-MAX_CP, MAX_CP)))
    }
}
