//! What a move changes on the board.

use crate::coach::messages::table::messages;

messages! {
    "facts";

    "fact-shield-loosened" => shield_loosened(king: Piece, square: Square);
    "fact-shield-broken" => shield_broken(king: Piece, file: Square, line: Line);
    "fact-colour-weakened" => colour_weakened(king: Piece, square: Square);
    "fact-diagonal-opened" => diagonal_opened(king: Piece, end: Square);
    "fact-kingside-weakened" => kingside_weakened(king: Piece);
    "fact-castling-lost" => castling_lost(king: Piece, line: Line);
    "fact-king-in-centre" => king_in_centre(king: Piece);
    "fact-king-on-open-file" => king_on_open_file(king: Piece);
    "fact-centre-opened" => centre_opened(king: Piece);
    "fact-castles-to-open-file" => castles_to_open_file(king: Piece, file: Square);
    "fact-castles-into-storm" => castles_into_storm(king: Piece, advance: Move);
    "fact-king-exposed" => king_exposed(king: Piece);
    "fact-line-to-king-opened" => line_to_king_opened(king: Piece, reply: Move);
    "fact-king-on-open-line" => king_on_open_line(king: Piece, reply: Move);
    "fact-king-bishop-traded" => king_bishop_traded(bishop: Piece, king: Piece);
    "fact-defender-traded" => defender_traded(piece: Piece, king: Piece);
    "fact-attack-allowed" => attack_allowed(side: Side, piece: Piece, reply: Move, king: Piece);
    "fact-queen-strays" => queen_strays(pawn: Piece, queen: Piece, king: Piece, reply: Move);

    "fact-doubled-pawns" => doubled_pawns(side: Side, square: Square, line: Line);
    "fact-doubled-isolated-pawns" => doubled_isolated_pawns(side: Side, square: Square, line: Line);
    "fact-isolated-pawn" => isolated_pawn(side: Side, square: Square, line: Line);
    "fact-backward-pawn" => backward_pawn(side: Side, square: Square);
    "fact-passed-pawn-allowed" => passed_pawn_allowed(side: Side, square: Square, line: Line);
    "fact-passed-pawn-runs" => passed_pawn_runs(square: Square, line: Line);
    "fact-pawns-mended" => pawns_mended(side: Side, reply: Move);
    "fact-hole" => hole(square: Square, piece: Piece);
    "fact-pawn-overextended" => pawn_overextended(pawn: Piece);
    "fact-centre-given-up" => centre_given_up(side: Side, pawn: Piece, reply: Move);
    "fact-tension-released" => tension_released(pawn: Piece, target: Piece);
    "fact-centre-allowed" => centre_allowed(side: Side, reply: Move);
    "fact-break-allowed" => break_allowed(side: Side, reply: Move, pawn: Piece);
    "fact-pawn-target" => pawn_target(side: Side, reply: Move, pawn: Piece);

    "fact-chased" => chased(piece: Piece, side: Side, reply: Move);
    "fact-driven-back" => driven_back(side: Side, reply: Move, piece: Piece);
    "fact-undefended-taken" => undefended_taken(piece: Piece, side: Side, reply: Move);
    "fact-undefended-attacked" => undefended_attacked(piece: Piece, side: Side, reply: Move);
    "fact-bishop-blocked" => bishop_blocked(piece: Piece, bishop: Piece);
    "fact-pawn-blocked" => pawn_blocked(piece: Piece, pawn: Piece);
    "fact-knight-on-rim" => knight_on_rim(knight: Piece);
    "fact-passive-retreat" => passive_retreat(piece: Piece);
    "fact-out-of-play" => out_of_play(piece: Piece);
    "fact-goes-back" => goes_back(piece: Piece, reply: Move, square: Square);
    "fact-outpost-allowed" => outpost_allowed(knight: Piece, reply: Move);
    "fact-seventh-rank-allowed" => seventh_rank_allowed(rook: Piece, line: Line);
    "fact-open-file-ceded" => open_file_ceded(side: Side, file: Square, line: Line);
    "fact-pinned" => pinned(piece: Piece, shielded: Piece, line: Line);
    "fact-check-develops" => check_develops(side: Side, reply: Move);
    "fact-check-blocked" => check_blocked(reply: Move, piece: Piece);
    "fact-check-helps-king" => check_helps_king(reply: Move, king: Piece);

    "fact-trade-develops" => trade_develops(side: Side, reply: Move, piece: Piece);
    "fact-trade-activates" => trade_activates(side: Side, reply: Move, piece: Piece);
    "fact-trade-frees" => trade_frees(reply: Move, piece: Piece);
    "fact-trade-wastes-time" => trade_wastes_time(piece: Piece, target: Piece);
    "fact-two-pieces-for-rook" => two_pieces_for_rook(pawns: Number, line: Line);
    "fact-trade-when-behind" => trade_when_behind(side: Side);
    "fact-trade-allowed-when-behind" => trade_allowed_when_behind(side: Side, line: Line);
    "fact-attacker-traded" => attacker_traded(king: Piece);
    "fact-bishop-pair-given" => bishop_pair_given(side: Side);
    "fact-bishop-pair-lost" => bishop_pair_lost(side: Side, line: Line);
}
