//! History, endings, and what a board widget asks.

mod clock;
mod endings;
mod history;
mod illegal;
mod program;
mod python_chess;
mod random_games;
mod referee;
#[path = "../support/mod.rs"]
mod support;
mod time_control;
mod widget;
