//! Levels: how much less than everything the player sees.

use crate::error::{Error, ErrorKind, Result};
use crate::rules::Position;
use crate::search::{Plan, Sight};

/// The strongest level below full strength.
pub const MAX_LEVEL: u32 = LEVELS.len() as u32;

/// From this level on, the player knows how to finish a won game: it then looks this far, with no fault of sight.
const FIRST_FINISHER: u32 = 3;
const FINISHING_NODES: u64 = 2_000;
const FINISHING_DEPTH: u32 = 8;

struct Level {
    elo: u32,
    nodes: u64,
    depth: u32,
    noise: i32,
    inattention: u32,
}

const fn level(elo: u32, nodes: u64, depth: u32, noise: i32, inattention: u32) -> Level {
    Level { elo, nodes, depth, noise, inattention }
}

const LEVELS: [Level; 20] = [
    level(400, 100, 1, 190, 900),
    level(500, 100, 1, 150, 800),
    level(600, 100, 1, 120, 700),
    level(700, 150, 2, 100, 600),
    level(800, 150, 2, 85, 500),
    level(900, 200, 2, 72, 400),
    level(1000, 200, 2, 62, 320),
    level(1100, 300, 3, 54, 250),
    level(1200, 300, 3, 46, 190),
    level(1300, 400, 3, 40, 140),
    level(1400, 500, 4, 34, 100),
    level(1500, 600, 4, 29, 70),
    level(1600, 800, 5, 24, 50),
    level(1700, 1000, 6, 20, 30),
    level(1800, 1400, 7, 16, 15),
    level(1900, 2000, 8, 13, 0),
    level(2000, 3000, 10, 10, 0),
    level(2100, 4500, 12, 8, 0),
    level(2200, 7000, 14, 6, 0),
    level(2300, 11000, 16, 4, 0),
];

fn find(level: u32) -> Result<&'static Level> {
    LEVELS
        .get(level.wrapping_sub(1) as usize)
        .ok_or_else(|| Error::new(ErrorKind::InvalidArgument, format!("the levels are 1 to {MAX_LEVEL}, not {level}")))
}

/// An estimate of a level's strength in chess, on the scale of Stockfish 15.1's `UCI_Elo`. It is no human rating.
pub fn level_elo(level: u32) -> Result<u32> {
    Ok(find(level)?.elo)
}

/// The level whose estimate is nearest.
pub fn level_for_elo(elo: u32) -> u32 {
    (1..).zip(&LEVELS).min_by_key(|(_, level)| level.elo.abs_diff(elo)).map_or(1, |(number, _)| number)
}

/// Narrows a plan to what a level sees.
pub(super) fn handicap(plan: &mut Plan, level: u32, position: &Position) -> Result<()> {
    if level == 0 {
        return Ok(());
    }
    let &Level { mut nodes, mut depth, mut noise, mut inattention, .. } = find(level)?;
    if level >= FIRST_FINISHER && is_won(position) {
        (nodes, depth, noise, inattention) = (nodes.max(FINISHING_NODES), depth.max(FINISHING_DEPTH), 0, 0);
    }
    plan.max_nodes = plan.max_nodes.min(nodes);
    plan.max_depth = plan.max_depth.min(depth);
    plan.sight = Sight { seed: std::mem::take(&mut plan.seed), noise, inattention };
    Ok(())
}

/// The opponent has no officer left, and is behind by about a rook.
fn is_won(position: &Position) -> bool {
    let officers = position.occupied_by(!position.side) & !position.board.foot;
    !officers.several() && position.material_balance() >= 400
}
