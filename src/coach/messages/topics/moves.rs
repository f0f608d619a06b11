//! A move in words, for a screen reader. These are phrases, with no capital and no full stop.

use crate::coach::messages::table::messages;

messages! {
    "moves";
    "move-piece" => piece(
        piece: Piece,
        origin: Keyword["plain", "ambiguous"],
        action: Keyword["moves", "takes", "takes-en-passant"],
        to: Square,
        check: Keyword["none", "check", "mate"],
    );
    "move-promotion" => promotion(
        piece: Piece,
        origin: Keyword["plain", "ambiguous"],
        action: Keyword["moves", "takes"],
        to: Square,
        promoted: Piece,
        check: Keyword["none", "check", "mate"],
    );
    "move-castling" => castling(wing: Keyword["kingside", "queenside"], check: Keyword["none", "check", "mate"]);
    "move-drop" => drop(piece: Piece, to: Square, check: Keyword["none", "check", "mate"]);
}
