//! FEN, with the X-FEN and Shredder-FEN castling fields of Chess960.

mod board;
mod castling;
mod read;
mod write;
