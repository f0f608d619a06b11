//! What must hold for any input.

pub fn time_control(_bytes: &[u8]) {}
