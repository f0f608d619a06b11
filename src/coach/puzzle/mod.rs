//! Puzzles: positions with one clearly best line, how hard they are, and whether a solver is right.

mod attempt;
mod difficulty;

pub use attempt::check_solution;
pub use difficulty::puzzle_rating;

use super::analyst::Analyst;
use super::expectation::{WINNING_CP, loss_permille};
use super::material::MaterialGain;
use super::motifs::{Motifs, line_motifs};
use super::searches::{Resumable, Searches};
use super::short_line::ShortLine;
use super::variation::{Variation, is_recapture};
use crate::board::Move;
use crate::bot::{Choice, Limits, Strength};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::game::Game;

/// Searches of this length rule out nearly every position, so that few need the full limits.
const QUICK_NODES: u64 = 8_000;
/// The scores of those quick searches are allowed this much error.
const QUICK_SLACK_CP: i32 = 100;
/// The second-best first move may score no more than this, and must lose `MARGIN` thousandths of a point or more.
const NO_WIN_CP: i32 = 70;
const MARGIN: u32 = 280;
/// Each of the solver's later moves must beat the second best by this many thousandths of a point.
const LATER_MARGIN: u32 = 150;
/// The least that a solution wins, short of mate.
const LEAST_GAIN_CP: i32 = 200;
/// The longest solution: five of the solver's moves.
const MOST_PLIES: usize = 9;

/// A position in which one line wins and nothing else does.
///
/// ```
/// use chess::coach::{Motif, Puzzle, check_solution};
/// use chess::{Game, Limits, Position, Strength};
///
/// let game = Game::new(Position::from_fen("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w - - 0 1")?);
/// let puzzle = Puzzle::find(&game, &Strength::default(), &Limits::nodes(20_000), None)?.expect("Nc7+ wins the rook");
/// assert!(puzzle.motifs.contains(Motif::Fork));
/// let rest = check_solution(game.position(), puzzle.solution(), "d5c7".parse()?, &Limits::default())?;
/// assert_eq!(rest.as_deref(), Some(&puzzle.solution()[1..]));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The motifs of the solution.
    pub motifs: Motifs,
    /// The moves to mate, or 0 if the solution wins material.
    pub mate_in: u32,
    /// Its difficulty, as [`puzzle_rating`] gives it.
    pub rating: u32,
    solution: ShortLine,
}

impl Puzzle {
    /// The puzzle in the game's current position, if there is one. Most positions take two very short searches, and
    /// the rest two more for each of the solver's moves, each within the limits.
    pub fn find(
        game: &Game,
        strength: &Strength,
        limits: &Limits,
        tablebase: Option<&Tablebase>,
    ) -> Result<Option<Self>> {
        Searches::new(strength, limits, tablebase).run(|searches| Self::search(searches, game))
    }

    pub(super) fn search(searches: &mut Searches, game: &Game) -> Resumable<Option<Self>> {
        let mut analyst = Analyst::new(searches);
        if game.outcome().is_some()
            || game.position().legal_moves().len() < 2
            || only_winning_move(&mut analyst.within(QUICK_NODES), game, QUICK_SLACK_CP)?.is_none()
        {
            return Ok(None);
        }
        let Some(best) = only_winning_move(&mut analyst, game, 0)? else { return Ok(None) };
        let Some(solution) = solution(&mut analyst, &Game::new(*game.position()), &best)? else { return Ok(None) };
        Ok(Some(Self {
            motifs: line_motifs(game.position(), solution.moves())?,
            mate_in: if solution.end().is_checkmate() { solution.len().div_ceil(2) as u32 } else { 0 },
            rating: puzzle_rating(game, solution.moves())?,
            solution: ShortLine::new(solution.moves()),
        }))
    }

    /// The solver's moves and the replies. It ends with one of the solver's.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }
}

/// The best move, if it wins and no other does. Taking back is no puzzle, unless it mates.
fn only_winning_move(analyst: &mut Analyst<'_>, game: &Game, slack_cp: i32) -> Resumable<Option<Choice>> {
    // The solver is shown only the position, so a move must not be ruled out because it repeats one of the game's.
    let shown = Game::new(*game.position());
    let best = analyst.best(&shown)?;
    if best.score_cp + slack_cp < WINNING_CP || best.mate_in == 0 && is_recapture(game, best.mv) {
        return Ok(None);
    }
    let is_no_win = |rival: Choice| {
        let rival_cp = rival.score_cp - slack_cp;
        rival_cp <= NO_WIN_CP && loss_permille(best.score_cp + slack_cp, rival_cp) >= MARGIN
    };
    Ok(analyst.best_except(&shown, best.mv)?.is_some_and(is_no_win).then_some(best))
}

/// The best line up to its mate or the move that wins the material, if each of the solver's moves is the only good one.
fn solution(analyst: &mut Analyst<'_>, game: &Game, best: &Choice) -> Resumable<Option<Variation>> {
    let (mut line, solver) = (analyst.line(game, best)?, game.position().side);
    if best.mate_in > 0 {
        // A mate need not be unique, since `check_solution` accepts any that is as quick.
        return Ok((line.is_mate_by(solver) && line.len() <= MOST_PLIES).then_some(line));
    }
    let won_material = MaterialGain::of(&line, solver).filter(|won_material| won_material.material_cp >= LEAST_GAIN_CP);
    let last = won_material.and_then(|won_material| Some(won_material.key_move()?.ply));
    let Some(last) = last.filter(|&last| last < MOST_PLIES) else { return Ok(None) };
    line.truncate(last + 1);
    for step in line.steps().step_by(2).skip(1) {
        let later = Game::new(*step.before);
        let Some(rival) = analyst.best_except(&later, step.mv)? else { continue };
        if loss_permille(analyst.score_move(&later, step.mv)?.score_cp, rival.score_cp) < LATER_MARGIN {
            return Ok(None);
        }
    }
    Ok(Some(line))
}
