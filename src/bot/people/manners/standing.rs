//! How a side stands, and how much of that is its own doing.

use crate::board::Side;
use crate::bot::choose::assess;
use crate::bot::hooks::Hooks;
use crate::bot::limits::Limits;
use crate::bot::strength::Strength;
use crate::error::Result;
use crate::game::Game;
use crate::rules::Position;

const ASSESSING_NODES: u64 = 1_000;

#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// The score of a short search.
    pub score_cp: i32,
    /// The material that it is behind by, beyond any odds that it gave.
    pub lost_cp: i32,
    /// The score, except that a side which gave odds is behind by no more than it has lost since.
    pub earned_cp: i32,
}

impl Standing {
    /// The game is not over.
    pub fn of(game: &Game, side: Side) -> Result<Self> {
        let (position, start) = (game.position(), game.start());
        let plain = Strength { hash_kb: 0, ..Strength::default() };
        let best = assess(game, &plain, &Limits::nodes(ASSESSING_NODES), Hooks::default())?;
        let own = |position: &Position, movers: i32| if position.side == side { movers } else { -movers };
        let lead = |position: &Position| own(position, position.material_balance());
        // A game that is set up at a later move began level. And odds are forgotten once half the men are gone.
        let has_odds = start.plies() <= 1 && 2 * position.board.occupied().len() >= start.board.occupied().len();
        let odds = if has_odds { lead(start).min(0) } else { 0 };
        // A piece that is about to be retaken is not lost.
        let lost_cp = odds - lead(position).max(lead(&position.after(best.mv)));
        let score_cp = own(position, best.score_cp);
        Ok(Self { score_cp, lost_cp, earned_cp: if odds < 0 { score_cp.max(-lost_cp.max(0)) } else { score_cp } })
    }
}
