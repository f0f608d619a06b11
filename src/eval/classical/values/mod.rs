//! The value of each parameter in the opening and in the ending.

#[rustfmt::skip]
mod chess;
#[rustfmt::skip]
mod ogi;
#[rustfmt::skip]
mod xiongqi;

use super::parameters::Table;

/// By a side's army, then by its enemy's.
pub static VALUES: [[Table; 3]; 3] = [chess::VALUES, ogi::VALUES, xiongqi::VALUES];
