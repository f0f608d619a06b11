//! Sanki's rules and notations, against the vectors and against the reference crate `sashite-sanki-engine`.

mod endings;
mod feen;
mod move_text;
mod random_games;
mod reference;
mod support;
mod vectors;
mod wild_material;
