//! The [techniques of the endgame](crate::coach::endings) as purposes.

use super::aim::{Aim, Purpose};
use super::scene::Scene;
use crate::coach::endings::{self, Technique};

/// Theory is the point of a move even beside the promotion that it leads to, which is worth less than this.
const THEORY_CP: i32 = 1000;

pub(super) fn follows_theory(scene: &Scene<'_>) -> Option<Purpose> {
    let Technique { why, hint } = endings::theory(scene.step)?;
    Some(Purpose::forcing(Aim::Ending(why.id()), why, hint).worth(THEORY_CP))
}

pub(super) fn plans(scene: &Scene<'_>) -> impl Iterator<Item = Purpose> {
    endings::plans(scene.step).map(|Technique { why, hint }| Purpose::plan(Aim::Ending(why.id()), why, hint))
}
