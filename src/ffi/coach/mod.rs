//! The coach.

mod catalogues;
mod messages;
mod stakes;
mod motifs;
mod hints;
mod verdict;
mod review;
mod puzzles;
mod explain;
mod fields;
