//! Why a move is illegal.

use crate::coach::messages::table::messages;

messages! {
    "illegal";
    "illegal-no-piece" => no_piece(square: Square);
    "illegal-wrong-side" => wrong_side(side: Side, piece: Piece);
    "illegal-same-square" => same_square();
    "illegal-unreachable" => unreachable(piece: Piece, to: Square);
    "illegal-blocked" => blocked(piece: Piece, blockers: Pieces);
    "illegal-own-piece" => own_piece(piece: Piece);
    "illegal-pinned" => pinned(piece: Piece, king: Piece, attackers: Pieces);
    "illegal-en-passant-exposes" => en_passant_exposes(king: Piece, attackers: Pieces);
    "illegal-still-in-check" => still_in_check(king: Piece, attackers: Pieces);
    "illegal-into-check" => into_check(king: Piece, square: Square, attackers: Pieces);
    "illegal-castling-right" => castling_right(king: Piece, rook: Piece);
    "illegal-castling-blocked" => castling_blocked(blockers: Pieces);
    "illegal-castling-in-check" => castling_in_check(king: Piece, attackers: Pieces);
    "illegal-castling-through-check" => castling_through_check(king: Piece, square: Square, attackers: Pieces);
    "illegal-castling-form" => castling_form(from: Square, to: Square);
    "illegal-no-promotion" => no_promotion(pawn: Piece);
    "illegal-promotion-choice" => promotion_choice(pawn: Piece, choices: Pieces);
    "illegal-drop-army" => drop_army();
    "illegal-drop-not-in-hand" => drop_not_in_hand(side: Side, piece: Piece);
    "illegal-drop-occupied" => drop_occupied(square: Square);
    "illegal-drop-last-rank" => drop_last_rank();
    "illegal-nifu" => nifu(side: Side, square: Square);
    "illegal-uchifuzume" => uchifuzume();
}
