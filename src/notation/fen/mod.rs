//! FEN, with the X-FEN and Shredder-FEN castling fields of Chess960.

mod board;
mod castling;
mod counters;
mod pasted;
mod read;
mod write;
