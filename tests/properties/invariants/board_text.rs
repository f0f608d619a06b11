//! What must hold for any input.

pub fn board_text(_bytes: &[u8]) {}
