#define NEW_RATER "libchess-rater 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"

static ChessRater *the_rater;

static void make_rater(void) {
    CHECK_OK(chess_rater_new(&the_rater));
}

static void free_rater(void) {
    chess_rater_free(the_rater);
}

static void describe_rater(char *text) {
    CHECK_OK(chess_rater_to_text(the_rater, text + strlen(text), CHESS_RATER_TEXT_SIZE, NULL));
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
    TRY(chess_rater_add_result(required(the_rater), SIDE, RANGE(CHESS_RESULT_DRAW, CHESS_RESULT_WHITE_WINS, CHESS_RESULT_DRAW),
                               RANGE(300, CHESS_MIN_RATING, CHESS_MAX_RATING)));
    TRY(chess_rater_fade(required(the_rater), UINT32_MAX));
    TRY(chess_rater_to_text(required(the_rater), TEXT_BUFFER));
    TRY(chess_rater_from_text(TEXT(NEW_RATER), NEW_OTHER(chess_rater_free), ERROR));
    TRY(chess_rater_estimate(required(the_rater), SIZED_OUT(ChessEstimate)));
    SURVIVE(chess_rater_free(NULL));
    use_fixture(NULL);
}
