/* Searches, the coach and the model of people, on long games, long lines and positions with the most moves. */

static const ChessLimits FEW_NODES = {.size = sizeof FEW_NODES, .max_nodes = 50};
static const ChessLimits MANY_LINES = {.size = sizeof MANY_LINES, .max_nodes = 50, .lines = 100};

static const ChessStrength *player(uint32_t level, uint32_t rating) {
    static ChessStrength strength;
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    strength.hash_kb = 16, strength.level = level, strength.rating = rating;
    return &strength;
}

static void make_players(void) {
    CHECK_OK(chess_engine_new(16, &large.engine));
    CHECK_OK(chess_rater_new(&large.rater));
}

static void make_long_history(void) {
    large.game = to_and_fro_game(600);
    make_players();
}

static void make_crowded_board(void) {
    large.game = game_of(CROWDED_FEN, "");
    make_players();
}

static void make_full_hands(void) {
    CHECK_OK(chess_position_from_feen(FULL_HANDS_FEEN, &large.position, NULL));
    CHECK_OK(chess_game_new(large.position, &large.game));
    make_players();
}

static void try_players_on(void (*make)(void)) {
    static ChessMove roots[3000];
    use_large(make);
    const ChessPosition *position = current_of(large.game);
    const ChessMove move = first_legal_move(position);
    const ChessLimits many_roots = {.size = sizeof many_roots, .max_nodes = 50, .root_moves = roots,
                                    .root_move_count = COUNT_OF(roots)};
    for (size_t at = 0; at < COUNT_OF(roots); at++) roots[at] = move;
    TRY(chess_choose(large.game, player(3, 0), &FEW_NODES, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_choose(large.game, player(0, 1500), &FEW_NODES, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_search(large.engine, large.game, NULL, &MANY_LINES, NULL, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_begin(large.engine, large.game, player(0, 1500), &many_roots));
    TRY(chess_predict_moves(large.game, 1500, LIST(ChessPrediction)));
    TRY(chess_advise(large.game, CHESS_WHITE, player(0, 1500), &FEW_NODES, SIZED_OUT(ChessManners)));
    TRY(chess_rater_add_move(large.rater, large.game, move));
    TRY(chess_review_from_move(large.game, move, NULL, &FEW_NODES, NEW(review)));
    TRY(chess_review_move(large.game, move, player(0, 0), &FEW_NODES, SIZED_OUT(ChessVerdict)));
    TRY(chess_game_puzzle_rating(large.game, &move, 1, OUT));
    TRY(chess_position_move_risk(position, move, SIZED_OUT(ChessRisk)));
    TRY(chess_perft_divide(position, 2, LIST(ChessPerftEntry)));
    TRY(chess_game_claiming_moves(large.game, LIST(ChessMove)));
}

static void make_short_game(void) {
    large.game = wandering_game(24, 2);
    make_players();
}

/* 2. g4 is a blunder with a long comment, and is the next move to be reviewed. */
static void make_half_done_review(void) {
    size_t remaining = 0;
    large.pgn = pgn_of(repeated("1. f3 e5 2. g4 {", "words ", 2000, "} Qh4# 0-1"));
    CHECK_OK(chess_review_from_pgn(large.pgn, player(0, 0), &FEW_NODES, &large.review));
    while (remaining != 2) CHECK_OK(chess_review_step(large.review, &remaining));
}

static void make_paused_review(void) {
    size_t remaining = 0;
    make_half_done_review();
    CHECK_OK(chess_review_set_step_nodes(large.review, 1));
    CHECK_OK(chess_review_step(large.review, &remaining));
    CHECK_OK(chess_review_set_step_nodes(large.review, 0));
}

static void make_finished_review(void) {
    size_t remaining = 1;
    make_half_done_review();
    while (remaining) CHECK_OK(chess_review_step(large.review, &remaining));
}

static void make_annotated_record(void) {
    make_finished_review();
    CHECK_OK(chess_review_annotate(large.review, large.pgn));
    large.pgn = full_pgn(large.pgn);
}

static void make_begun_long_review(void) {
    size_t remaining = 0;
    make_long_game();
    CHECK_OK(chess_review_new(large.game, NULL, &FEW_NODES, &large.review));
    CHECK_OK(chess_review_step(large.review, &remaining));
}

static void try_reviews(void) {
    ChessVerdict first = {.size = sizeof first};
    use_large(make_begun_long_review);
    CHECK_OK(chess_review_verdict(large.review, 0, &first));
    TRY(chess_review_retry(large.review, 0, first.played, NEW(review)));
    use_large(make_deep_records);
    TRY(chess_review_from_pgn(large.pgn, NULL, &FEW_NODES, NEW(review)));
    use_large(make_long_game);
    TRY(chess_review_new(large.game, NULL, &FEW_NODES, NEW(review)));
    use_large(make_half_done_review);
    TRY(chess_review_step(large.review, OUT));
    TRY(chess_review_step_puzzles(large.review, OUT));
    use_large(make_paused_review);
    TRY(chess_review_step(large.review, OUT));
    use_large(make_finished_review);
    TRY(chess_review_annotate(large.review, large.pgn));
    use_large(make_annotated_record);
    TRY(chess_review_annotate(large.review, large.pgn));
    TRY(chess_review_from_pgn(large.pgn, NULL, &FEW_NODES, NEW(review)));
    TRY(chess_pgn_remove_review(large.pgn));
    TRY(chess_pgn_set_comment_text(large.pgn, 3, "my own", ERROR));
    TRY(chess_review_story(large.review, TEXT_BUFFER));
    TRY(chess_review_turning_points(large.review, LIST(uint32_t)));
    TRY(chess_review_oversights(large.review, CHESS_WHITE, LIST(ChessOversight)));
}

static void make_threaded_engine(void) {
    make_short_game();
    CHECK_OK(chess_engine_set_threads(large.engine, 2));
}

static void make_mate_in_two(void) {
    large.position = position_of("k7/8/2K5/8/8/8/8/7R w");
}

static void try_players(void) {
    try_players_on(make_long_history);
    try_players_on(make_crowded_board);
    try_players_on(make_full_hands);
    use_large(make_long_history);
    const ChessMove *line = to_and_fro(CHESS_MAX_LINE_LENGTH);
    TRY(chess_line_motifs(current_of(large.game), line, CHESS_MAX_LINE_LENGTH, OUT));
    TRY(chess_line_tactics(current_of(large.game), line, CHESS_MAX_LINE_LENGTH, LIST(ChessTactic)));
    TRY(chess_game_hint_messages(large.game, line, CHESS_MAX_LINE_LENGTH, CHESS_HINT_IDEA, 0,
                                 NEW_OTHER(chess_messages_free)));
    TRY(chess_game_hint(large.game, line, CHESS_MAX_LINE_LENGTH, CHESS_HINT_IDEA, SIZED_OUT(ChessHint)));
    TRY(chess_threat(large.game, player(0, 0), &FEW_NODES, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_new(16, NEW(engine)));
    TRY(chess_engine_resize(large.engine, 64));
    use_large(make_mate_in_two);
    const ChessMove solution[] = {move_of("c6b6"), move_of("a8b8"), move_of("h1h8")};
    TRY(chess_position_check_solution(large.position, solution, 3, move_of("c6c7"), &FEW_NODES, SIZED_OUT(ChessAttempt)));
    use_large(make_short_game);
    TRY(chess_rater_add_game(large.rater, large.game, CHESS_WHITE));
    use_large(make_threaded_engine);
    TRY(chess_engine_set_threads(large.engine, 4));
    try_reviews();
}
