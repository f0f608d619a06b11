//! What the tools share.

pub mod journal;
pub mod labelled;
pub mod openings;
pub mod pairing;
pub mod self_play;
pub mod workers;
