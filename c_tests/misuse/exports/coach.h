#define LINE line_of_one_move(), array_length(1)

static const ChessMove *line_of_one_move(void) {
    ChessMove only = MOVE;
    return required(exact_copy(&only, sizeof only));
}

/* Black, a queen up, has just left the back rank open. */
static ChessGame *blunder;
static ChessReview *blunder_review, *puzzle_review, *promotion_review;
static ChessTablebase *no_tables;

static void make_blunder(void) {
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 300};
    size_t remaining = 0;
    blunder = game_of("1q4k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "b8a7");
    CHECK_OK(chess_review_new(blunder, NULL, &limits, &blunder_review));
    CHECK_OK(chess_review_step(blunder_review, &remaining));
    ChessGame *mate = game_of("6k1/q4ppp/8/8/8/8/5PPP/4R1K1 w", "");
    CHECK_OK(chess_review_new(mate, NULL, &limits, &puzzle_review));
    CHECK_OK(chess_review_step_puzzles(puzzle_review, &remaining));
    chess_game_free(mate);
    CHECK_OK(chess_review_from_move(the.game, move_of(PROMOTION), NULL, &limits, &promotion_review));
    CHECK_OK(chess_review_step(promotion_review, &remaining));
    CHECK_OK(chess_tablebase_new(&no_tables));
}

static void release_blunder(void) {
    chess_game_free(blunder);
    chess_review_free(blunder_review);
    chess_review_free(puzzle_review);
    chess_review_free(promotion_review);
    chess_tablebase_free(no_tables);
}

static void describe_blunder(char *text) {
    CHECK_OK(chess_review_story(blunder_review, text + strlen(text), 512, NULL));
}

static const OwnFixture blunder_fixture = {make_blunder, release_blunder, describe_blunder};

/* Ten moves of each side, which is enough for every figure. */
static ChessReview *long_review;

static void make_long_review(void) {
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 1};
    ChessGame *game = game_of(START_FEN, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 "
                                         "f1e1 b7b5 a4b3 d7d6 c2c3 e8g8 h2h3 c6a5 b3c2 c7c5");
    CHECK_OK(chess_review_new(game, NULL, &limits, &long_review));
    for (size_t remaining = 1; remaining > 0;) CHECK_OK(chess_review_step(long_review, &remaining));
    chess_game_free(game);
}

static void release_long_review(void) { chess_review_free(long_review); }

static void describe_long_review(char *text) {
    CHECK_OK(chess_review_story(long_review, text + strlen(text), 512, NULL));
}

static const OwnFixture long_review_fixture = {make_long_review, release_long_review, describe_long_review};

static void try_coach(void) {
    TRY(chess_threat(GAME, strength(), limits(0), NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_evaluate_terms(POSITION, strength(), SIZED_OUT(ChessBreakdown)));
    TRY(chess_review_move(GAME, MOVE, SEARCH, SIZED_OUT(ChessVerdict)));
    TRY(chess_review_new(GAME, strength(), limits(0), NEW(review)));
    TRY(chess_review_set_step_nodes(REVIEW, 0));
    TRY(chess_review_from_pgn(PGN, strength(), limits(0), NEW(review)));
    TRY(chess_review_step(REVIEW, OUT));
    TRY(chess_review_step_puzzles(REVIEW, OUT));
    TRY(chess_review_verdict(REVIEW, PLY(0), SIZED_OUT(ChessVerdict)));
    TRY(chess_review_accuracy(REVIEW, SIDE, OUT));
    TRY(chess_review_annotate(REVIEW, PGN));
    TRY(chess_review_story(REVIEW, TEXT_BUFFER));
    TRY(chess_position_exchange_value(POSITION, MOVE, OUT));
    TRY(chess_position_hanging(POSITION, SIDE, OUT));
    TRY(chess_position_move_risk(POSITION, MOVE, SIZED_OUT(ChessRisk)));
    TRY(chess_line_motifs(POSITION, LINE, OUT));
    TRY(chess_line_tactics(POSITION, LINE, LIST(ChessTactic)));
    SURVIVE(chess_motif_name(INT32_MIN));
    TRY(chess_game_hint(GAME, LINE, RANGE(CHESS_HINT_IDEA, CHESS_HINT_IDEA, CHESS_HINT_MOVE), SIZED_OUT(ChessHint)));
    TRY(chess_game_hint_messages(GAME, LINE, RANGE(CHESS_HINT_IDEA, CHESS_HINT_IDEA, CHESS_HINT_MOVE), UINT32_MAX,
                                 NEW_OTHER(chess_messages_free)));
    TRY(chess_game_puzzle_rating(GAME, LINE, OUT));
    TRY(chess_position_check_solution(POSITION, LINE, MOVE, limits(0), SIZED_OUT(ChessAttempt)));

    use_fixture(&blunder_fixture);
    TRY(chess_review_turning_points(required(blunder_review), LIST(uint32_t)));
    TRY(chess_review_exercises(required(blunder_review), LIST(uint32_t)));
    TRY(chess_review_position(required(promotion_review), PLY(1), NEW(position)));
    TRY(chess_review_retry(required(promotion_review), PLY(0), MOVE, NEW(review)));
    TRY(chess_review_oversights(required(blunder_review), RANGE(CHESS_BLACK, CHESS_WHITE, CHESS_BLACK), LIST(ChessOversight)));
    TRY(chess_review_set_tablebase(required(blunder_review), optional(no_tables)));
    TRY(chess_review_puzzle(required(puzzle_review), PLY(0), SIZED_OUT(ChessPuzzle)));
    TRY(chess_tablebase_review_move(required(no_tables), GAME, MOVE, SEARCH, SIZED_OUT(ChessVerdict)));
    TRY(chess_game_find_puzzle(required(blunder), strength(), limits(0), optional(no_tables), SIZED_OUT(ChessPuzzle)));

    use_fixture(&long_review_fixture);
    TRY(chess_review_phase_accuracy(required(long_review), SIDE, RANGE(CHESS_PHASE_OPENING, CHESS_PHASE_OPENING, CHESS_PHASE_ENDGAME), OUT));
    TRY(chess_review_rating(required(long_review), SIDE, OUT));
    use_fixture(NULL);
}
