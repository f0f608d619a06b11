/* The fixture's position on a clock, with Black's offer standing, and another where a move allows a claim. */
static ChessGame *timed, *nearly_drawn;

static void make_refereed(void) {
    CHECK_OK(chess_game_new(the.position, &timed));
    CHECK_OK(chess_game_set_time_control(timed, "60+1", NULL));
    CHECK_OK(chess_game_offer_draw(timed, CHESS_BLACK));
    nearly_drawn = game_of("8/1R2k3/8/8/8/8/8/4K3 b - - 98 80", "e7e6");
}

static void release_refereed(void) {
    chess_game_free(timed);
    chess_game_free(nearly_drawn);
}

static void describe_refereed(char *text) {
    ChessClock clock = {.size = sizeof clock};
    int32_t offer = 0, status = 0, is_strict = 0;
    CHECK_OK(chess_game_clock(timed, CHESS_WHITE, 0, &clock));
    CHECK_OK(chess_game_is_offering_draw(timed, CHESS_BLACK, &offer));
    CHECK_OK(chess_game_is_strict(timed, &is_strict));
    CHECK_OK(chess_game_status(nearly_drawn, &status));
    sprintf(text + strlen(text), "%d %d %d %d %s", (int)clock.remaining_ms, offer, is_strict, status, fen_of(current_of(timed)));
}

#define TIMED required(timed)

static void try_referee(void) {
    static const OwnFixture fixture = {make_refereed, release_refereed, describe_refereed};
    use_fixture(&fixture);
    TRY(chess_game_set_strict(TIMED, INT32_MIN));
    TRY(chess_game_is_strict(TIMED, OUT));
    TRY(chess_game_abort(TIMED));
    TRY(chess_game_adjudicate(TIMED, RANGE(CHESS_RESULT_DRAW, CHESS_RESULT_WHITE_WINS, CHESS_RESULT_DRAW)));
    TRY(chess_game_offer_draw(TIMED, SIDE));
    TRY(chess_game_is_offering_draw(TIMED, SIDE, OUT));
    TRY(chess_game_accept_draw(TIMED, SIDE));
    TRY(chess_game_decline_draw(TIMED, SIDE));
    TRY(chess_game_claim_draw_with_move(required(nearly_drawn), move_of("b7b8")));
    CHECK_STATUS(chess_game_claim_draw_with_move(nearly_drawn, move_of("b7c8")), CHESS_ERR_ILLEGAL_MOVE);
    TRY(chess_game_claim_draw_timed(required(nearly_drawn), move_of("b7b8"), 1000, OUT));
    TRY(chess_game_claiming_moves(required(nearly_drawn), LIST(ChessMove)));
    TRY(chess_game_set_time_control(TIMED, TEXT("40/5400+30:1800+30"), ERROR));
    TRY(chess_game_time_control(TIMED, TEXT_BUFFER));
    TRY(chess_game_play_timed(TIMED, MOVE, 1000, OUT));
    TRY(chess_game_clock(TIMED, SIDE, UINT64_MAX, SIZED_OUT(ChessClock)));
    TRY(chess_game_set_time_left(TIMED, SIDE, UINT64_MAX));
    use_fixture(NULL);
}

static void try_game(void) {
    try_referee();
    TRY(chess_diagnose_move(POSITION, ANY_MOVE, OUT, optional(output.bytes + 8)));
    TRY(chess_explain_move(POSITION, ANY_MOVE, TEXT_BUFFER));
    TRY(chess_describe_move(POSITION, MOVE, SIZED_OUT(ChessMoveEffect)));
    TRY(chess_drag_targets(POSITION, SQUARE("b7"), OUT));
    TRY(chess_drop_targets(POSITION, KIND, OUT));
    TRY(chess_premove_targets(POSITION, SQUARE("e7"), OUT));
    TRY(chess_premove_drop_targets(POSITION, KIND, OUT));
    TRY(chess_promotion_choices(POSITION, SQUARE("b7"), SQUARE("b8"), LIST(ChessPiece)));
    TRY(chess_drag_move(POSITION, SQUARE("b7"), SQUARE("b8"), RANGE(CHESS_PIECE_ROOK, 0, CHESS_PIECE_GENERAL), OUT, ERROR));
    TRY(chess_game_new(POSITION, NEW(game)));
    TRY(chess_game_clone(GAME, NEW(game)));
    TRY(chess_game_play(GAME, MOVE));
    TRY(chess_game_undo(GAME));
    TRY(chess_game_redo(GAME));
    TRY(chess_game_go_to(GAME, PLY(3)));
    TRY(chess_game_add_earlier_position(GAME, POSITION, UINT32_MAX));
    TRY(chess_game_resign(GAME, SIDE));
    TRY(chess_game_time_out(GAME, SIDE));
    TRY(chess_game_agree_draw(GAME));
    TRY(chess_game_claim_draw(required(the.claimable)));
    TRY(chess_game_position(GAME, NEW(position)));
    TRY(chess_game_position_at(GAME, PLY(3), NEW(position)));
    TRY(chess_game_peek_position(GAME, OUT));
    TRY(chess_game_ply(GAME, OUT));
    TRY(chess_game_repetitions(GAME, OUT));
    TRY(chess_game_status(GAME, OUT));
    TRY(chess_game_result(GAME, OUT));
    TRY(chess_game_legal_moves(GAME, LIST(ChessMove)));
    TRY(chess_game_moves(GAME, LIST(ChessMove)));
    TRY(chess_game_history(GAME, RANGE(CHESS_NOTATION_SAN, 0, CHESS_NOTATION_SANKI_ARRAY), TEXT_BUFFER));
    TRY(chess_game_to_fen(GAME, TEXT_BUFFER));
    TRY(chess_game_undone_moves(GAME, LIST(ChessMove)));
    TRY(chess_game_captured_by(GAME, SIDE, LIST(ChessPiece)));
}
