static ChessRater *the_rater;

static void make_rater(void) {
    CHECK_OK(chess_rater_new(&the_rater));
}

static void free_rater(void) {
    chess_rater_free(the_rater);
}

static void describe_rater(char *text) {
    ChessEstimate estimate = {.size = sizeof estimate};
    CHECK_OK(chess_rater_estimate(the_rater, &estimate));
    sprintf(text + strlen(text), " %u %u", (unsigned)estimate.rating, (unsigned)estimate.moves);
}

static void try_people(void) {
    static const OwnFixture rater = {make_rater, free_rater, describe_rater};
    TRY(chess_style_weights(RANGE(1, 0, CHESS_STYLE_ACTIVE), OUT));
    TRY(chess_level_elo(RANGE(1, 1, CHESS_MAX_LEVEL), OUT));
    TRY(chess_predict_moves(GAME, UINT32_MAX, LIST(ChessPrediction)));
    TRY(chess_advise(GAME, SIDE, strength(), limits(0), SIZED_OUT(ChessManners)));
    use_fixture(&rater);
    TRY(chess_rater_new(NEW_OTHER(chess_rater_free)));
    TRY(chess_rater_add_move(required(the_rater), GAME, MOVE));
    TRY(chess_rater_add_game(required(the_rater), GAME, SIDE));
    TRY(chess_rater_estimate(required(the_rater), SIZED_OUT(ChessEstimate)));
    SURVIVE(chess_rater_free(NULL));
    use_fixture(NULL);
}
