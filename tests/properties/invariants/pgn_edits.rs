//! What must hold for any input.

pub fn pgn_edits(_bytes: &[u8]) {}
