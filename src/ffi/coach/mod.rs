//! The coach.

mod review;
mod explain;
