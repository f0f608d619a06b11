//! Moves as text, in a position.
