static void try_bot(void) {
    TRY(chess_strength_init(WITH_SIZE(ChessStrength)));
    TRY(chess_limits_init(WITH_SIZE(ChessLimits)));
    TRY(chess_choose(GAME, SEARCH, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_assess(GAME, SEARCH, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_best_move(POSITION, 1, OUT));
    TRY(chess_evaluate(POSITION, strength(), OUT));
    TRY(chess_engine_new(0, NEW(engine)));
    TRY(chess_engine_clear(ENGINE));
    TRY(chess_engine_resize(ENGINE, 0));
    TRY(chess_engine_set_threads(ENGINE, RANGE(2, 1, CHESS_MAX_THREADS)));
    TRY(chess_engine_set_tablebase(ENGINE, NULL));
    TRY(chess_engine_set_book(ENGINE, NULL));
    TRY(chess_engine_search(ENGINE, GAME, SEARCH, NULL, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_begin(ENGINE, GAME, SEARCH));
    TRY(chess_engine_step(ENGINE, UINT64_MAX, OUT));
    TRY(chess_engine_finish(ENGINE, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_line(ENGINE, number(0, 0, 0, CHESS_ERR_NOT_FOUND), SIZED_OUT(ChessChoice)));
    TRY(chess_engine_progress(ENGINE, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_stop(ENGINE));
    TRY(chess_engine_ponder_hit(ENGINE));
    TRY(chess_engine_withdraw_stop(ENGINE));
}
