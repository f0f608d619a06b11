//! Standard algebraic notation: canonical when written, forgiving when read.

mod read;
mod spelling;
mod write;
