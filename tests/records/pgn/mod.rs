//! Reading, editing and writing PGN.

mod editing;
mod limits;
mod peers;
mod program;
mod reading;
mod support;
