static void make_long_repertoire(void) {
    large.pgn = pgn_of(repeated("1. ", "Nf3 (b3) Nf6 (b6) Ng1 (b3) Ng8 (b6) ", 170, "*"));
    large.game = wandering_game(300, 1);
    CHECK_OK(chess_pgn_from_game(large.game, &large.other_pgn));
    CHECK_OK(chess_repertoire_new(CHESS_WHITE, &large.repertoire));
    CHECK_OK(chess_repertoire_add_pgn(large.repertoire, large.pgn));
}

static void make_repertoire_to_follow(void) {
    make_long_repertoire();
    CHECK_OK(chess_repertoire_add_pgn(large.repertoire, large.other_pgn));
    CHECK_OK(chess_game_go_to(large.game, 100));
}

/* A move with its verdict, as a part for `repeated`. */
#define BEST(move) move " {[%%libchess_review 1 class=best played=" move " score=0 added]} "

static void make_report_and_long_game(void) {
    const char *round = BEST("g1f3") BEST("g8f6") BEST("f3g1") BEST("f6g8");
    large.pgn = pgn_of(repeated("1. ", round, 50, "*"));
    CHECK_OK(chess_report_new(1500, &large.report));
}

static void try_large_training(void) {
    use_large(make_long_repertoire);
    TRY(chess_repertoire_add_pgn(large.repertoire, large.other_pgn));
    use_large(make_repertoire_to_follow);
    TRY(chess_repertoire_gaps(large.repertoire, large.game, 1500, 150, LIST(ChessGap)));
    use_large(make_report_and_long_game);
    TRY(chess_report_add_pgn(large.report, large.pgn, CHESS_WHITE, 1));
}
