//! What the tools share.

pub mod adam;
pub mod files;
pub mod journal;
pub mod labelled;
pub mod openings;
pub mod pairing;
pub mod process;
pub mod rated_games;
pub mod self_play;
pub mod uci;
pub mod workers;
