//! The model of people: a policy network that gives each legal move the probability that a person of some rating plays
//! it, and the rated player that samples its moves from there. [`people`](super::people) is its public face.

pub mod features;
pub mod model;
mod player;
pub(super) mod predict;
pub(super) mod rng;
pub(super) mod sampling;
mod style;

pub(super) use player::limit_strength;
