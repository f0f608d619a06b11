//! Levels: how much less than everything the player sees.

use super::Strength;
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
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

/// Each beats the one before with about 68%. `docs/levels.md` says how the estimates were measured.
const LEVELS: [Level; 20] = [
    level(70, 100, 1, 520, 2000),
    level(270, 100, 1, 428, 1175),
    level(420, 100, 1, 358, 975),
    level(510, 100, 1, 300, 840),
    level(670, 100, 1, 250, 705),
    level(790, 110, 1, 204, 580),
    level(950, 140, 2, 156, 450),
    level(1090, 180, 2, 121, 345),
    level(1230, 230, 3, 95, 250),
    level(1340, 300, 3, 74, 180),
    level(1530, 390, 4, 57, 115),
    level(1770, 520, 5, 42, 70),
    level(1840, 640, 6, 35, 45),
    level(1890, 840, 8, 28, 25),
    level(1930, 1000, 9, 25, 10),
    level(1950, 1300, 10, 21, 0),
    level(2010, 1800, 12, 18, 0),
    level(2050, 2500, 14, 15, 0),
    level(2100, 3500, 17, 12, 0),
    level(2160, 5000, 20, 10, 0),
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

/// Narrows a plan to what a level sees, and says whether its search needs a table.
pub(super) fn handicap(plan: &mut Plan, _moves: &mut Vec<Move>, strength: &Strength, game: &Game) -> Result<bool> {
    let (level, position) = (strength.level, game.position());
    if level == 0 {
        return Ok(true);
    }
    let &Level { mut nodes, mut depth, mut noise, mut inattention, .. } = find(level)?;
    if level >= FIRST_FINISHER && is_won(position) {
        (nodes, depth, noise, inattention) = (nodes.max(FINISHING_NODES), depth.max(FINISHING_DEPTH), 0, 0);
    }
    plan.max_nodes = plan.max_nodes.min(nodes);
    plan.max_depth = plan.max_depth.min(depth);
    plan.sight = Sight { seed: std::mem::take(&mut plan.seed), noise, inattention };
    Ok(true)
}

/// The opponent has no officer left, and is behind by about a rook.
fn is_won(position: &Position) -> bool {
    let officers = position.occupied_by(!position.side) & !position.board.foot;
    !officers.several() && position.material_balance() >= 400
}
