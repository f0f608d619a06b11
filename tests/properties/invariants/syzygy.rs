//! What must hold for any input.

pub fn syzygy(_bytes: &[u8]) {}
