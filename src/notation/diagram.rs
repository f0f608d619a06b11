//! A board as text, for logs.
