//! Passed pawns.

use crate::board::{Bitboard, Side};

/// The squares in front of these, as `side` moves.
fn fronts(side: Side, squares: Bitboard) -> Bitboard {
    let ahead = |squares: Bitboard, ranks: i8| squares.offset_by(0, ranks * side.forward() as i8);
    [1, 2, 4].into_iter().fold(ahead(squares, 1), |front, ranks| front | ahead(front, ranks))
}

/// Those of a side's `own` pawns that no `enemy` pawn can stop.
pub(super) fn passed(side: Side, own: Bitboard, enemy: Bitboard) -> Bitboard {
    own & !fronts(!side, enemy | enemy.beside())
}

/// The squares that a side's foremost passed pawn has yet to cross.
pub(super) fn foremost_path(side: Side, own: Bitboard, enemy: Bitboard) -> Bitboard {
    let foremost = passed(side, own, enemy).into_iter().max_by_key(|pawn| pawn.relative_to(side).index());
    foremost.map_or(Bitboard::EMPTY, |pawn| fronts(side, pawn.bit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(names: &str) -> Bitboard {
        names.split_whitespace().map(|name| name.parse().unwrap()).collect()
    }

    #[test]
    fn a_pawn_is_passed_if_no_enemy_is_ahead_on_its_file_or_the_next() {
        let (white, black) = (squares("a2 d5 f4 h2"), squares("b7 e5 f6"));
        assert_eq!(passed(Side::White, white, black), squares("d5 h2"));
        assert_eq!(foremost_path(Side::White, white, black), squares("d6 d7 d8"));
        assert_eq!(foremost_path(Side::Black, black, white), squares(""));
        assert_eq!(foremost_path(Side::Black, black, squares("f4")), squares("b6 b5 b4 b3 b2 b1"));
    }
}
