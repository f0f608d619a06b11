//! Opponents that play like people.

mod manners;
mod opponents;
mod predictions;
mod rater;
