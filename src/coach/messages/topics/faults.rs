//! What is wrong with a board in the editor.

use crate::coach::messages::table::messages;

messages! {
    "faults";
    "fault-army" => army();
    "fault-foreign-piece" => foreign_piece(piece: Piece);
    "fault-kings" => kings(side: Side, king: Piece, count: Number);
    "fault-pawn-rank" => pawn_rank(pawn: Piece);
    "fault-hand-rules" => hand_rules();
    "fault-hand" => hand(side: Side);
    "fault-castling" => castling(side: Side, square: Square);
    "fault-en-passant" => en_passant(square: Square);
    "fault-opponent-in-check" => opponent_in_check(king: Piece, attackers: Pieces);
    "fault-counter" => counter();
    "fault-too-many-pawns" => too_many_pawns(side: Side, pawn: Piece, count: Number);
    "fault-too-many-pieces" => too_many_pieces(side: Side);
    "fault-pawn-files" => pawn_files(pawn: Piece);
    "fault-doubled-fu" => doubled_fu(side: Side, square: Square);
    "fault-stranded-bishop" => stranded_bishop(bishop: Piece);
    "fault-impossible-check" => impossible_check(king: Piece, attackers: Pieces);
}
