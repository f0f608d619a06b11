//! The coach.

mod catalogues;
mod messages;
mod stakes;
mod motifs;
mod hints;
mod verdict;
mod review;
mod exercises;
mod puzzles;
mod explain;
mod fields;
