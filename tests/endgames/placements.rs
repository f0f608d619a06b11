//! The positions of an ending.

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
