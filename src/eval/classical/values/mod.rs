//! The value of each parameter in the opening and in the ending.

#[rustfmt::skip]
mod chess;
#[rustfmt::skip]
mod ogi;
#[rustfmt::skip]
mod xiongqi;

use super::parameters::{COUNT, Tapered};

/// One army's values against one army, in the order of [`GROUPS`](super::parameters::GROUPS).
pub type Table = [Tapered; COUNT];

/// By a side's army, then by its enemy's.
pub static VALUES: [[Table; 3]; 3] = [chess::VALUES, ogi::VALUES, xiongqi::VALUES];

const fn t(opening: i32, ending: i32) -> Tapered {
    Tapered::new(opening, ending)
}
