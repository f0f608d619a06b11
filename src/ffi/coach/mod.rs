//! The coach.

mod catalogues;
mod messages;
mod stakes;
mod motifs;
mod hints;
mod verdict;
mod review;
mod exercises;
mod report;
mod gaps;
mod puzzles;
mod explain;
mod fields;
