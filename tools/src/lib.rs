//! What the tools share.

pub mod labelled;
