//! Whether a solver's move is right.

use crate::board::Move;
use crate::bot::{DEFAULT_NODES, Limits, Strength};
use crate::coach::analyst::Analyst;
use crate::coach::material::MAX_PROOF_LENGTH;
use crate::coach::searches::Searches;
use crate::coach::variation::Variation;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::rules::Position;

/// Checks a legal move against what is left of a solution in this position: from 1 to [`MAX_PROOF_LENGTH`] moves.
///
/// A right move gives what is left after it, the opponent's reply first, which is empty once the puzzle is solved. Any
/// mate that is as quick as the solution's is right too, and gives its own line. Finding one takes up to two searches
/// within the limits. With none, that is enough to prove every mate in 3, and nearly every longer one.
pub fn check_solution(position: &Position, solution: &[Move], mv: Move, limits: &Limits) -> Result<Option<Vec<Move>>> {
    if solution.is_empty() || solution.len() > MAX_PROOF_LENGTH {
        let message = format!("a solution has 1 to {MAX_PROOF_LENGTH} moves, not {}", solution.len());
        return Err(Error::new(ErrorKind::InvalidArgument, message));
    }
    let (line, after) = (Variation::new(position, solution)?, position.play(mv)?);
    if after.is_checkmate() {
        return Ok(Some(Vec::new()));
    }
    if mv == solution[0] {
        return Ok(Some(solution[1..].to_vec()));
    }
    let moves = solution.len().div_ceil(2) as u32;
    if !line.is_mate_by(position.side) || moves == 1 {
        return Ok(None);
    }
    let game = Game::new(*position);
    let max_nodes = if limits.max_nodes == 0 && limits.max_time_ms == 0 { DEFAULT_NODES } else { limits.max_nodes };
    // First a mate search, which prunes nothing and so misses no short mate. Then a normal one, which reaches long
    // ones.
    for (mate, depth) in [(moves, 0), (0, 4 * moves)] {
        let (max_time_ms, cancel) = (limits.max_time_ms, limits.cancel.clone());
        let limits = Limits { mate, max_nodes, max_time_ms, cancel, ..Limits::default() };
        let (choice, line) = Searches::new(&Strength::depth(depth), &limits, None).run(|searches| {
            let mut analyst = Analyst::new(searches);
            let choice = analyst.score_move(&game, mv)?;
            let mates_in_time = (1..=moves as i32).contains(&choice.mate_in);
            Ok((choice, mates_in_time.then(|| analyst.line(&game, &choice)).transpose()?))
        })?;
        if let Some(line) = line {
            return Ok(Some(line.moves()[1..].to_vec()));
        }
        // A search that reached the depth of the mate has settled the question.
        if choice.depth >= 2 * moves - 1 {
            break;
        }
    }
    Ok(None)
}
