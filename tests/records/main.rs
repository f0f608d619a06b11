//! How games are kept and looked up.

#[path = "../support/allocator.rs"]
mod allocator;
mod book;
mod book_builder;
mod book_command;
mod epd;
mod openings;
mod packed;
mod peers;
mod people;
mod pgn;
mod repertoire;
#[path = "../support/mod.rs"]
mod support;
