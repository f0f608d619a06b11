//! Moves as text.

mod move_text;
