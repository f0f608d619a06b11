//! Reading, editing and writing PGN.

mod commands;
mod editing;
mod encodings;
mod endings;
mod letters;
mod limits;
mod merging;
mod modes;
mod peer_edits;
mod peers;
mod program;
mod reading;
mod results;
mod resuming;
mod spellings;
mod support;
mod tree_edits;
