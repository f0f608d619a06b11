//! Where games begin.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use chess::records::Epd;
use chess::{Game, Position};
use fastrand::Rng;

/// The random numbers of one piece of a job. They do not depend on which other pieces have been done.
pub fn rng_for(seed: u64, index: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(Rng::with_seed(seed).u64(..).wrapping_add(index)).u64(..))
}

/// A game that is still going after `plies` random moves from `start`.
pub fn random(start: Position, plies: u32, rng: &mut Rng) -> Result<Game> {
    const ATTEMPTS: u32 = 1000;
    for _ in 0..ATTEMPTS {
        let mut game = Game::new(start);
        while game.ply() < plies as usize && !game.status().is_over() {
            let moves = game.position().legal_moves();
            game.play(moves[rng.u32(..moves.len() as u32) as usize])?;
        }
        if !game.status().is_over() {
            return Ok(game);
        }
    }
    bail!("no game from {start:?} is still going after {plies} random plies")
}

/// The positions of a file with a FEN, an EPD record or a FEEN on each line. Blank lines and `#` lines are skipped.
pub fn read(path: &Path) -> Result<Vec<Position>> {
    let name = path.display();
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let mut positions = Vec::new();
    for (line, number) in String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').lines().zip(1..) {
        if !line.trim().is_empty() && !line.trim().starts_with('#') {
            positions.push(*line.parse::<Epd>().with_context(|| format!("{name}:{number}"))?.position());
        }
    }
    ensure!(!positions.is_empty(), "{name} holds no position");
    Ok(positions)
}
