//! Opponents that play like people.
