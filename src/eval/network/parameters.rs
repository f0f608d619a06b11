//! The embedded network. `docs/network.md` says how it was made.

use super::shape::{BUCKETS, INPUTS, WIDTH};

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Row(pub [i16; WIDTH]);

/// The file as it is, with every number little-endian.
#[repr(C)]
pub(super) struct Parameters {
    pub inputs: [Row; INPUTS],
    pub biases: Row,
    /// For the mover's view, then for the other's.
    pub outputs: [[Row; 2]; BUCKETS],
    /// In centipawns. Those past the last bucket are padding.
    pub output_biases: [i16; 32],
}

// SAFETY: the struct is integers with no padding, and the compiler checks that the sizes are equal.
pub(super) static CHESS: Parameters = unsafe { std::mem::transmute(*include_bytes!("chess.bin")) };
