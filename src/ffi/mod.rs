//! The C interface. It only checks and converts; its doc comments become `include/chess.h`.
//!
//! Each file is a section of the header, under its `//!` title and with its items in their order. The sections follow
//! the `mod` lines, so those are in the order that a newcomer needs. `bindings/generate` writes it.
//!
//! The types of [`c`] say what each value means, and the wrappers are generated from those. No comment decides anything.
//!
//! Pointers to single values are taken as `Option`s of references, which have the same representation. The safety
//! contract of every export is the header's preface, `preface.h`.

#![allow(clippy::missing_safety_doc)]
// Many constants are read by cbindgen alone.
#![allow(dead_code)]

mod status;
mod board;
mod rules;
mod notation;
mod game;
mod bot;
mod coach;
mod records;
mod endgames;
mod version;
mod support;
mod c;
