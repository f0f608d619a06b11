//! Tests of the public Rust interface, in one binary so that they link once.

mod perft;
