//! Tests of games and of what a GUI needs around the board, in one binary so that they link once.

mod book;
mod chess960;
mod diagram;
mod endings;
mod fen;
mod history;
mod illegal;
mod perft_suites;
mod program;
mod python_chess;
mod random_games;
mod support;
mod widget;
