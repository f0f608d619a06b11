//! Opponents that play like people.

mod predict;
mod manners;
mod rater;
