//! The embedded network. `docs/network.md` says how it was made.

use super::head::Head;
use super::shape::{BUCKETS, HEADER, INPUTS, WIDTH, ZONES};
use crate::eval::embedded::{Embedded, embed};

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Row(pub [i16; WIDTH]);

/// An input's weights. Bytes take half the file, and half the cache.
#[repr(C, align(64))]
pub(super) struct ByteRow(pub [i8; WIDTH]);

/// The file after its header, with every number little-endian.
#[repr(C)]
pub(super) struct Parameters {
    pub inputs: [[ByteRow; INPUTS]; ZONES],
    pub biases: Row,
    /// For the mover's view and then for the other's, the weights of the first sums and of the second.
    pub outputs: [[[Row; 2]; 2]; BUCKETS],
    pub heads: [Head; BUCKETS],
}

// SAFETY: the struct is integers with no padding.
pub(super) static CHESS: Embedded<Parameters> = unsafe { embed!("chess.bin", HEADER) };
