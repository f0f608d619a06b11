//! The C interface. It only checks and converts; its doc comments become `include/chess.h`.
//!
//! Pointers to single values are taken as `Option`s of references, which have the same representation. The safety
//! contract of every export is the header's preface, `preface.h`.

#![allow(clippy::missing_safety_doc)]
// Many constants are read by cbindgen alone.
#![allow(dead_code)]

mod board;
mod bot;
mod coach;
mod endgames;
mod game;
mod notation;
mod records;
mod rules;
mod status;
mod support;
mod version;
