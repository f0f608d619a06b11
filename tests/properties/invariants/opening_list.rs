//! What must hold for any input.

pub fn opening_list(_bytes: &[u8]) {}
