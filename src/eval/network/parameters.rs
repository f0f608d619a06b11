//! The embedded network. `docs/maintainers/models.md` says how it was made.

use super::head::Head;
use super::row::{ByteRow, Row};
use super::shape::{HEADER, INPUTS, KING_BUCKETS, OUTPUT_BUCKETS};
use crate::eval::embedded::{Embedded, embed};

/// The file after its header, with every number little-endian.
#[repr(C)]
pub(super) struct Parameters {
    pub inputs: [[ByteRow; INPUTS]; KING_BUCKETS],
    pub biases: Row,
    /// For the mover's perspective and then for the other's, the weights of the first sums and of the second.
    pub outputs: [[[Row; 2]; 2]; OUTPUT_BUCKETS],
    pub heads: [Head; OUTPUT_BUCKETS],
}

// SAFETY: the struct is integers with no padding.
pub(super) static CHESS: Embedded<Parameters> = unsafe { embed!("chess.bin", HEADER) };
