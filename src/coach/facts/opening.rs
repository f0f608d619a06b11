//! Development, and what the moves of an opening have done so far.

use super::pieces::minor_pieces;
use crate::board::{Bitboard, Move, Side, Square};
use crate::game::Game;
use crate::records::Openings;
use crate::rules::Position;

/// The knights and bishops that are on their first rank.
pub fn undeveloped(position: &Position, side: Side) -> Bitboard {
    minor_pieces(position, side) & Bitboard::own_rank(side, 0)
}

/// Whether a legal move brings a knight or a bishop off its first rank.
pub fn develops(position: &Position, mv: Move) -> bool {
    let side = position.side_to_move();
    mv.dropped().is_none()
        && undeveloped(position, side).contains(mv.from())
        && !Bitboard::own_rank(side, 0).contains(mv.to())
}

/// How many moves the piece on `square` has made in the game so far.
pub fn times_moved(game: &Game, mut square: Square) -> u32 {
    let mut count = 0;
    for (before, &mv) in game.positions().iter().zip(game.moves()).rev() {
        if before.landing(mv) == square {
            count += 1;
            if mv.dropped().is_some() {
                break;
            }
            square = mv.from();
        }
    }
    count
}

/// The ply of the move with which a game left the built-in openings for good, counted from 0. There is none if the
/// game is still in them, or never was. The list is short, so that move may well be a good one.
pub fn ply_leaving_theory(game: &Game) -> Option<usize> {
    let last_known = game.positions().iter().rposition(|position| Openings::built_in().contains(position))?;
    (last_known < game.ply()).then_some(last_known)
}
