//! Standard algebraic notation: canonical when written, forgiving when read.

mod plain;
mod read;
mod spelling;
mod write;
