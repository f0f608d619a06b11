//! The C interface.

mod game;
mod pgn;
mod sanki;
