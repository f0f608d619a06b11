//! What must hold for any input.

pub fn packed(_bytes: &[u8]) {}
