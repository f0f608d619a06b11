//! SAN and PGN, through the public interface.

mod editing;
mod limits;
mod peers;
mod program;
mod reading;
mod san;
mod support;
