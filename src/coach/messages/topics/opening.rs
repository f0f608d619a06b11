//! The principles of the opening.

use crate::coach::messages::table::messages;

messages! {
    "opening";
    "opening-queen-chased" => queen_chased(queen: Piece, line: Line);
    "opening-early-queen" => early_queen(queen: Piece, waiting: Pieces);
    "opening-same-piece" => same_piece(piece: Piece, waiting: Pieces);
    "opening-centre-pawn-blocked" => centre_pawn_blocked(piece: Piece, pawn: Piece, bishop: Piece);
    "opening-knight-square-taken" => knight_square_taken(square: Square, knight: Piece);
    "opening-pawn-grab" => pawn_grab(pawn: Piece, waiting: Pieces);
    "opening-wing-pawn" => wing_pawn(waiting: Pieces);
    "opening-undeveloped" => undeveloped(waiting: Pieces);
    "opening-timid-pawn" => timid_pawn(pawn: Piece, best: Move);
    "opening-theory-left" => theory_left();
}
