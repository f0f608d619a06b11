//! Reading, editing and writing PGN.

mod commands;
mod editing;
mod endings;
mod letters;
mod limits;
mod modes;
mod peer_edits;
mod peers;
mod program;
mod reading;
mod spellings;
mod support;
mod tree_edits;
