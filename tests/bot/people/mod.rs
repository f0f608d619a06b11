//! Opponents that play like people.

mod characters;
mod manners;
mod opponents;
mod predictions;
mod rater;
