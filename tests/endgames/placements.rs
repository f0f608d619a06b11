//! The positions of an ending.

// The fuzz target and the tests each use a part.
#![allow(dead_code)]

use chess::{Army, Piece, Position, Rules, Setup, Side};

/// The men with these FEN letters on these squares, if that is a legal position.
pub fn place(letters: &str, squares: &[usize], side_to_move: Side) -> Option<Position> {
    let mut setup = Setup::empty(Rules::Fide, [Army::Chess; 2]);
    setup.side_to_move = side_to_move;
    for (letter, &square) in letters.chars().zip(squares) {
        if setup.squares[square].replace(Piece::from_letter(letter).unwrap()).is_some() {
            return None;
        }
    }
    setup.build().ok()
}

/// Endless seeded positions of the men with these FEN letters, with either side to move.
pub fn random_positions(letters: &str, seed: u64) -> impl Iterator<Item = Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let attempt = move || {
        let squares: Vec<usize> = letters.chars().map(|_| random.usize(..64)).collect();
        place(letters, &squares, Side::ALL[random.usize(..2)])
    };
    std::iter::repeat_with(attempt).flatten()
}

/// The positions of these men that have the first of them on one of these squares: all of them for a step of 1.
pub fn spaced_positions(letters: &str, firsts: &[usize], step: usize) -> impl Iterator<Item = Position> {
    let others = 1 << (6 * (letters.len() - 1));
    (0..firsts.len() * others * 2).step_by(step).filter_map(move |number| {
        let (side, number) = (Side::ALL[number % 2], number / 2);
        let mut squares = [0, 0, 1, 2, 3].map(|man| number >> (6 * man) & 63);
        squares[0] = firsts[number / others];
        place(letters, &squares, side)
    })
}
