/* A game in which White allows a fork, with its verdict as a review leaves it. */
#define FORKED_PGN \
    "[Round \"%d\"] 1. f3 {[%%libchess_review 1 class=blunder played=f2f3 score=-400 best=e2e4 best_score=0 loss=300 " \
    "reason=allows line=f2f3 motif=fork ply=0 actor=nc2 added]} 0-1"
enum { FORKED_GAMES = 10 };

static ChessRepertoire *the_repertoire;
static ChessReport *the_report;
static ChessPgn *the_reviewed_pgn;
/* It has left the repertoire. */
static ChessGame *the_other_game;

static ChessPgn *forked_pgn(int round) {
    char text[256];
    ChessPgn *pgn = NULL;
    snprintf(text, sizeof text, FORKED_PGN, round);
    CHECK_OK(chess_pgn_from_bytes(text, strlen(text), &pgn, NULL));
    return pgn;
}

static void make_training(void) {
    ChessPgn *promotion = NULL;
    CHECK_OK(chess_repertoire_new(CHESS_WHITE, &the_repertoire));
    CHECK_OK(chess_pgn_from_game(the.game, &promotion));
    CHECK_OK(chess_pgn_add_move(promotion, LAST_NODE, move_of(PROMOTION), &(int32_t){0}));
    CHECK_OK(chess_repertoire_add_pgn(the_repertoire, promotion));
    chess_pgn_free(promotion);
    the_other_game = game_of(START_FEN, "e2e4");

    CHECK_OK(chess_report_new(1500, &the_report));
    for (int round = 0; round < FORKED_GAMES; round++) {
        ChessPgn *pgn = forked_pgn(round);
        CHECK_OK(chess_report_add_pgn(the_report, pgn, CHESS_WHITE, 1));
        chess_pgn_free(pgn);
    }
    the_reviewed_pgn = forked_pgn(FORKED_GAMES);
}

static void free_training(void) {
    chess_repertoire_free(the_repertoire);
    chess_report_free(the_report);
    chess_pgn_free(the_reviewed_pgn);
    chess_game_free(the_other_game);
}

static void describe_training(char *text) {
    ChessMessages *messages = NULL;
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count = 0;
    ChessPosition *after_capture = position_of("4k3/1P6/8/8/8/8/8/4K3 b");
    CHECK_OK(chess_repertoire_moves(the_repertoire, after_capture, moves, COUNT_OF(moves), &count));
    sprintf(text + strlen(text), " %d ", (int)count);
    CHECK_OK(chess_report_messages(the_report, &messages));
    CHECK_OK(chess_messages_text_at(messages, 0, NULL, text + strlen(text), 1024, NULL));
    chess_messages_free(messages);
    chess_position_free(after_capture);
}

static void try_training(void) {
    static const OwnFixture training = {make_training, free_training, describe_training};
    use_fixture(&training);
    TRY(chess_repertoire_new(SIDE, NEW_OTHER(chess_repertoire_free)));
    TRY(chess_repertoire_add_pgn(required(the_repertoire), PGN));
    TRY(chess_repertoire_moves(required(the_repertoire), POSITION, LIST(ChessMove)));
    TRY(chess_repertoire_departure(required(the_repertoire), required(the_other_game), OUT));
    TRY(chess_repertoire_gaps(required(the_repertoire), GAME, UINT32_MAX, 3, LIST(ChessGap)));
    SURVIVE(chess_repertoire_free(NULL));
    TRY(chess_report_new(RANGE(300, CHESS_MIN_RATING, CHESS_MAX_RATING), NEW_OTHER(chess_report_free)));
    TRY(chess_report_add_pgn(required(the_report), required(the_reviewed_pgn), SIDE, UINT32_MAX));
    TRY(chess_report_messages(required(the_report), NEW_OTHER(chess_messages_free)));
    TRY(chess_report_exercises(required(the_report), LIST(ChessReportExercise)));
    SURVIVE(chess_report_free(NULL));
    use_fixture(NULL);
}
