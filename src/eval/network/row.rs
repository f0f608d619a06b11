//! A number for each neuron, aligned for the widest vectors.

use super::shape::WIDTH;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Row(pub [i16; WIDTH]);

/// An input's weights. Bytes take half the file, and half the cache.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct ByteRow(pub [i8; WIDTH]);
