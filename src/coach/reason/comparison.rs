//! A played move beside a better one.

use crate::board::Side;
use crate::bot::Choice;
use crate::coach::analyst::Analyst;
use crate::coach::material::{LEAST_CP, MaterialGain};
use crate::coach::searches::Resumable;
use crate::coach::variation::Variation;
use crate::game::Game;

/// A played move and a better one, with their lines.
pub(in crate::coach) struct Comparison<'a> {
    pub game: &'a Game,
    pub played: &'a Choice,
    pub best: &'a Choice,
    pub played_line: Variation,
    pub best_line: Variation,
}

impl<'a> Comparison<'a> {
    pub fn new(analyst: &mut Analyst<'_>, game: &'a Game, played: &'a Choice, best: &'a Choice) -> Resumable<Self> {
        Ok(Self { game, played, best, played_line: analyst.line(game, played)?, best_line: analyst.line(game, best)? })
    }

    /// The side that played the move.
    pub fn side(&self) -> Side {
        self.game.position().side
    }

    /// What the move loses that the best one keeps.
    pub fn loss(&self) -> Option<MaterialGain> {
        let anyway = MaterialGain::of(&self.best_line, !self.side()).map_or(0, |won_material| won_material.material_cp);
        MaterialGain::of(&self.played_line, !self.side())
            .filter(|won_material| won_material.material_cp - anyway >= LEAST_CP)
    }
}
