//! One of the player's mistakes, kept to train with.

use crate::coach::messages::topics::report;
use crate::coach::messages::{Message, NamedMove};
use crate::coach::review::Review;

#[derive(Clone, Debug)]
pub(super) struct Example {
    pub game: u32,
    pub ply: usize,
    pub loss: u32,
    pub message: Message,
}

impl Example {
    pub fn new(review: &Review, game: u32, ply: usize, loss: u32) -> Option<Self> {
        let (position, verdict) = (review.position(ply).ok()?, review.verdicts().get(ply)?);
        let [played, best] = [verdict.played.mv, verdict.best.mv].map(|mv| NamedMove::new(position, mv));
        let message = report::position(game.to_string(), position.fullmove_number() as i32, played, best);
        Some(Self { game, ply, loss, message })
    }
}
