//! What must hold for any input.

pub fn epd(_bytes: &[u8]) {}
