/* Long games, clocks, and endings that need a search. */

static void make_long_game(void) {
    large.game = wandering_game(300, 1);
    CHECK_OK(chess_game_set_time_control(large.game, "40/600+1:60+1", NULL));
    for (int count = 0; count < 512; count++) CHECK_OK(chess_game_add_earlier_position(large.game, the.position, 1));
    CHECK_OK(chess_game_offer_draw(large.game, CHESS_WHITE));
    large.game = full_game(large.game);
}

/* f6g8 would repeat the position for the third time. */
static void make_nearly_drawn_game(void) {
    large.game = game_of(START_FEN, "a2a4 a7a5 b2b4 b7b5 c2c4 c7c5 d2d4 d7d5 e2e4 e7e5 g2g4 g7g5 h2h4 h7h5 "
                                    "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
    CHECK_OK(chess_game_set_time_control(large.game, "60", NULL));
    large.game = full_game(large.game);
}

/* Only a search shows that neither side can mate. */
static void make_long_proof(void) {
    int32_t may_mate = 1, status = 0;
    large.game = game_of("k7/Pp5p/1P6/8/8/8/7P/K7 b", "");
    CHECK_OK(chess_game_set_time_control(large.game, "60", NULL));
    CHECK_OK(chess_position_may_mate(current_of(large.game), CHESS_BLACK, &may_mate));
    CHECK_OK(chess_game_status(large.game, &status));
    CHECK(!may_mate && status == CHESS_GAME_ONGOING);
}

static uint8_t packed[8192];
static size_t packed_length;

static void make_packed_game(void) {
    large.position = position_of(START_FEN);
    large.game = to_and_fro_game(3000);
    for (int round = 0; round < 400; round++) play_all(large.game, "b1c3 b8c6 c3b1 c6b8");
    CHECK_OK(chess_game_pack_moves(large.game, packed, sizeof packed, &packed_length));
}

static void try_long_games(void) {
    int32_t either_answer = 0;
    use_large(make_long_game);
    ChessMove next = first_legal_move(current_of(large.game));
    TRY(chess_game_clone(large.game, NEW(game)));
    TRY(chess_game_play(large.game, next));
    TRY(chess_game_play_timed(large.game, next, 1000, OUT));
    TRY(chess_game_add_earlier_position(large.game, current_of(large.game), 1));
    TRY(chess_game_set_time_control(large.game, "300d5", ERROR));
    TRY(chess_game_go_to(large.game, 0));
    TRY(chess_game_accept_draw(large.game, CHESS_BLACK));
    TRY(chess_game_captured_by(large.game, CHESS_WHITE, LIST(ChessPiece)));
    TRY(chess_game_claiming_moves(large.game, LIST(ChessMove)));
    TRY(chess_pgn_from_game(large.game, NEW(pgn)));

    use_large(make_nearly_drawn_game);
    TRY(chess_game_claim_draw_with_move(large.game, move_of("f6g8")));
    TRY(chess_game_claim_draw_timed(large.game, move_of("f6g8"), 1000, OUT));

    use_large(make_long_proof);
    TRY(chess_game_resign(large.game, CHESS_WHITE));
    TRY(chess_game_time_out(large.game, CHESS_WHITE));
    TRY(chess_game_play_timed(large.game, first_legal_move(current_of(large.game)), 61000, OUT));
    TRY(chess_game_status(large.game, OUT));
    /* With no memory for a proof, these two say that they have found none. */
    TRY(chess_position_may_mate(current_of(large.game), CHESS_BLACK, &either_answer));
    TRY(chess_position_is_dead(current_of(large.game), &either_answer));

    use_large(make_packed_game);
    TRY(chess_game_moves(large.game, LIST(ChessMove)));
    TRY(chess_game_pack_moves(large.game, BYTE_BUFFER));
    TRY(chess_game_from_packed_moves(large.position, packed, packed_length, NEW(game), ERROR));
    TRY(chess_unpack_moves(large.position, packed, packed_length, LIST(ChessMove), ERROR));
    TRY(chess_format_line(large.position, to_and_fro(3000), 3000, "KDTLS", TEXT_BUFFER, ERROR));
}
