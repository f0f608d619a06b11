//! The SQLite extension, and `chess-engine db`. `bindings/sqlite/test` loads the extension into other programs.

#![cfg(feature = "cli")]

mod edits;
mod files;
mod fixture;
mod frozen;
mod interruptions;
mod program;
mod python_chess;
mod search;
#[path = "../support/mod.rs"]
mod support;
mod texts;
