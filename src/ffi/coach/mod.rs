//! The coach.

mod stakes;
mod motifs;
mod hints;
mod verdict;
mod review;
mod puzzles;
mod explain;
mod fields;
