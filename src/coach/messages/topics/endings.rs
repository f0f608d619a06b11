//! Endings and their methods. An id with `hint` in it speaks to the mover, and gives no move away.

use crate::coach::messages::table::messages;

messages! {
    "endings";

    // What a move does to the result.
    "ending-win-to-draw" => win_to_draw();
    "ending-win-to-loss" => win_to_loss();
    "ending-draw-to-loss" => draw_to_loss();

    // King and pawn against king. `king` is the king that the sentence names, and `keys` are the pawn's key squares.
    "ending-key-square" => key_square(keys: Squares);
    "ending-towards-key-squares" => towards_key_squares(keys: Squares);
    "ending-king-guards-path" => king_guards_path(pawn: Square);
    "ending-escorted-push" => escorted_push();
    "ending-wins-last-pawn" => wins_last_pawn(pawn: Square);
    "ending-stays-in-front" => stays_in_front();
    "ending-guards-key-squares" => guards_key_squares(king: Piece, keys: Squares);
    "ending-pawn-too-soon" => pawn_too_soon(keys: Squares);
    "ending-loses-key-squares" => loses_key_squares(king: Piece, keys: Squares);
    "ending-pawn-falls" => pawn_falls(king: Piece, pawn: Square);
    "ending-seventh-with-check" => seventh_with_check(reply: Move);
    "ending-allows-key-square" => allows_key_square(king: Piece, reply: Move, keys: Squares);
    "ending-concedes-key-squares" => concedes_key_squares(king: Piece, keys: Squares);
    "ending-pawn-gets-through" => pawn_gets_through(reply: Move);
    "ending-hint-key-square" => hint_key_square();
    "ending-hint-escorted-push" => hint_escorted_push();
    "ending-hint-stay-in-front" => hint_stay_in_front();
    "ending-hint-guard-key-squares" => hint_guard_key_squares();

    // Pawn endings. `moves` and `rival_moves` are what two pawns still need to promote.
    "ending-opposition" => opposition(king: Piece);
    "ending-distant-opposition" => distant_opposition(king: Piece);
    "ending-spare-move" => spare_move(king: Piece);
    "ending-outruns-king" => outruns_king(king: Piece);
    "ending-enters-square" => enters_square(pawn: Square);
    "ending-race" => race(moves: Number, rival: Square, rival_moves: Number);
    "ending-breakthrough" => breakthrough();
    "ending-good-trade" => good_trade(result: Keyword["won", "drawn", "ahead"]);
    "ending-bad-trade" => bad_trade(result: Keyword["lost", "drawn"], line: Line);
    "ending-missed-trade" => missed_trade(result: Keyword["won", "drawn"], line: Line);
    "ending-gives-opposition" => gives_opposition(king: Piece, reply: Move);
    "ending-wastes-spare-move" => wastes_spare_move(king: Piece, reply: Move);
    "ending-last-spare-move" => last_spare_move(king: Piece);
    "ending-outside-square" => outside_square(king: Piece, pawn: Square);
    "ending-lets-king-into-square" => lets_king_into_square(king: Piece, reply: Move, pawn: Square);
    "ending-slow-in-race" => slow_in_race(pawn: Square, moves: Number, rival: Square, rival_moves: Number);
    "ending-allows-breakthrough" => allows_breakthrough(reply: Move);
    "ending-hint-opposition" => hint_opposition();
    "ending-hint-spare-move" => hint_spare_move();
    "ending-hint-outrun-king" => hint_outrun_king();
    "ending-hint-enter-square" => hint_enter_square();
    "ending-hint-race" => hint_race();
    "ending-hint-breakthrough" => hint_breakthrough();
    "ending-hint-trade" => hint_trade();

    // The active king.
    "ending-king-stops-passer" => king_stops_passer(pawn: Square);
    "ending-king-attacks-pawn" => king_attacks_pawn(pawn: Square);
    "ending-king-heads-for-pawn" => king_heads_for_pawn(pawn: Square);
    "ending-king-escorts" => king_escorts(pawn: Square);
    "ending-king-makes-way" => king_makes_way(pawn: Square);
    "ending-king-bars-king" => king_bars_king(king: Piece, squares: Squares);
    "ending-king-centralises" => king_centralises();
    "ending-king-invades" => king_invades();
    "ending-opens-way-for-king" => opens_way_for_king(square: Square);
    "ending-lets-king-in" => lets_king_in(king: Piece, reply: Move);
    "ending-king-breaks-in" => king_breaks_in(king: Piece, line: Line);
    "ending-king-could-break-in" => king_could_break_in(side: Side, line: Line);
    "ending-king-leaves-passer" => king_leaves_passer(pawn: Square);
    "ending-hint-active-king" => hint_active_king();
    "ending-hint-way-for-king" => hint_way_for_king();
    "ending-hint-king-attacks" => hint_king_attacks();
    "ending-hint-king-escorts" => hint_king_escorts();
    "ending-hint-bar-king" => hint_bar_king();

    // Passed pawns. `moves` is what the pawn still needs to promote.
    "ending-underpromotes" => underpromotes();
    "ending-supports-passer" => supports_passer(square: Square, pawn: Square);
    "ending-stops-passer" => stops_passer(square: Square, pawn: Square);
    "ending-queen-against-pawn" => queen_against_pawn(king: Piece);
    "ending-gains-step" => gains_step();
    "ending-lifts-blockade" => lifts_blockade(pawn: Square);
    "ending-hint-underpromote" => hint_underpromote();
    "ending-hint-support-passer" => hint_support_passer();
    "ending-hint-stop-passer" => hint_stop_passer();
    "ending-hint-queen-against-pawn" => hint_queen_against_pawn();

    // Rook endings.
    "ending-rook-behind-passer" => rook_behind_passer(pawn: Square);
    "ending-rook-behind-own-passer" => rook_behind_own_passer(pawn: Square);
    "ending-cuts-off-king" => cuts_off_king(king: Piece, pawn: Square);
    "ending-checking-distance" => checking_distance(king: Piece);
    "ending-lucena-check" => lucena_check(king: Piece);
    "ending-lucena-bridge" => lucena_bridge();
    "ending-lucena-walk" => lucena_walk();
    "ending-lucena-block" => lucena_block();
    "ending-philidor-rank" => philidor_rank(king: Piece);
    "ending-philidor-checks" => philidor_checks(king: Piece);
    "ending-frees-king" => frees_king(king: Piece, pawn: Square);
    "ending-rook-leaves-passer" => rook_leaves_passer(pawn: Square);
    "ending-leaves-third-rank" => leaves_third_rank(king: Piece, reply: Move);
    "ending-hint-rook-behind" => hint_rook_behind();
    "ending-hint-cut-off" => hint_cut_off();
    "ending-hint-checking-distance" => hint_checking_distance();
    "ending-hint-lucena" => hint_lucena(stage: Keyword["check", "bridge", "walk", "block"]);
    "ending-hint-philidor" => hint_philidor(stage: Keyword["rank", "checks"]);

    // A lead that cannot win. `corner` is where a rook's pawn promotes, and `left` is all that a side
    // has beside its king.
    "ending-rook-pawn-corner" => rook_pawn_corner(corner: Square);
    "ending-wrong-bishop-corner" => wrong_bishop_corner(corner: Square);
    "ending-leaves-wrong-bishop" => leaves_wrong_bishop(corner: Square);
    "ending-leaves-rook-file" => leaves_rook_file(corner: Square);
    "ending-bars-corner" => bars_corner(king: Piece, corner: Square);
    "ending-wrong-bishop" => wrong_bishop(king: Piece, corner: Square);
    "ending-only-rook-pawn" => only_rook_pawn(king: Piece, corner: Square);
    "ending-takes-last-pawn" => takes_last_pawn(left: Keyword["bishop", "knight", "knights"]);
    "ending-loses-last-pawn" => loses_last_pawn(line: Line, left: Keyword["bishop", "knight", "knights"]);
    "ending-hint-rook-pawn-corner" => hint_rook_pawn_corner();
    "ending-hint-wrong-bishop" => hint_wrong_bishop();
    "ending-hint-avoid-wrong-bishop" => hint_avoid_wrong_bishop();
    "ending-hint-last-pawn" => hint_last_pawn();

    // The basic mates. A method serves as a hint, and as the purpose of a move that does nothing plainer.
    "ending-drives-back" => drives_back();
    "ending-shrinks-box" => shrinks_box(squares: Number);
    "ending-king-approaches" => king_approaches();
    "ending-rook-keeps-away" => rook_keeps_away();
    "ending-waiting-move" => waiting_move();
    "ending-method-queen" => method_queen(stage: Keyword["centre", "edge"]);
    "ending-method-rook" => method_rook(stage: Keyword["centre", "edge"]);
    "ending-method-ladder" => method_ladder();
    "ending-method-bishops" => method_bishops(stage: Keyword["centre", "edge"]);
    "ending-method-bishop-knight" => method_bishop_knight(stage: Keyword["centre", "edge", "corner"], corners: Squares);
    "ending-hold-out-in-centre" => hold_out_in_centre();
    "ending-hold-out-in-corner" => hold_out_in_corner(corners: Squares);
    "ending-hint-check-in-opposition" => hint_check_in_opposition();
    "ending-hint-drive-back" => hint_drive_back();
    "ending-hint-knights-move" => hint_knights_move();
    "ending-hint-shrink-box" => hint_shrink_box();
    "ending-hint-bring-king" => hint_bring_king(stage: Keyword["centre", "edge"]);
    "ending-hint-rook-keeps-away" => hint_rook_keeps_away();
    "ending-hint-waiting-move" => hint_waiting_move();

    // Zugzwang. `side` is the one that has to move.
    "ending-zugzwang" => zugzwang(side: Side);
    "ending-allows-zugzwang" => allows_zugzwang(reply: Move, side: Side);
    "ending-hint-zugzwang" => hint_zugzwang();
}
