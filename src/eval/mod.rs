//! Static evaluation.

pub mod classical;
