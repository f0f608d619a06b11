/* What is too large for the address space fails with a status, as under `ulimit -v`. */
#include <sys/resource.h>

#include "../check.h"

enum { MB = 1024 * 1024, GIGABYTE_IN_KB = 1024 * 1024 };

static void *ballast[4096];
static size_t ballast_count;

/* Takes all the memory but about this much. */
static void leave_free(size_t megabytes) {
    while (ballast_count < COUNT_OF(ballast) && (ballast[ballast_count] = malloc(MB))) ballast_count++;
    CHECK(ballast_count > megabytes && ballast_count < COUNT_OF(ballast));
    while (megabytes--) free(ballast[--ballast_count]);
}

static void drop_ballast(void) {
    while (ballast_count) free(ballast[--ballast_count]);
}

static int32_t stop_at_once(void *user) {
    return user == NULL;
}

static void tables_and_threads(ChessGame *game) {
    ChessEngine *engine = NULL;
    ChessStrength strength;
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 2000};
    ChessChoice choice = {.size = sizeof choice};
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    strength.hash_kb = UINT32_MAX;
    CHECK_STATUS(chess_choose(game, &strength, NULL, stop_at_once, NULL, &choice), CHESS_ERR_OUT_OF_MEMORY);
    CHECK_STATUS(chess_engine_new(GIGABYTE_IN_KB, &engine), CHESS_ERR_OUT_OF_MEMORY);
    CHECK_OK(chess_engine_new(1024, &engine));
    CHECK_STATUS(chess_engine_resize(engine, UINT32_MAX), CHESS_ERR_OUT_OF_MEMORY);
    CHECK_OK(chess_engine_set_threads(engine, 16));
    leave_free(2);
    CHECK_STATUS(chess_engine_set_threads(engine, CHESS_MAX_THREADS), CHESS_ERR_OUT_OF_MEMORY);
    /* There is no room for most of the threads' stacks, and the rest search without them. */
    CHECK_OK(chess_engine_search(engine, game, NULL, &limits, NULL, NULL, NULL, &choice));
    CHECK_OK(chess_game_play(game, choice.move));
    CHECK_OK(chess_game_undo(game));
    drop_ballast();
    chess_engine_free(engine);
}

static void long_games_and_files(ChessGame *game) {
    static const char *const to_and_fro[] = {"g1f3", "g8f6", "f3g1", "f6g8"};
    static char file[16 * MB];
    ChessGame *copy = NULL;
    ChessBook *book = NULL;
    ChessPgn *pgn = NULL;
    ChessPgnReader *reader = NULL;
    ChessReview *review = NULL;
    ChessStatus status = CHESS_OK;
    size_t ply = 0;
    CHECK_OK(chess_pgn_reader_new(&reader));
    leave_free(2);
    CHECK_STATUS(chess_book_from_bytes(file, sizeof file, &book, NULL), CHESS_ERR_OUT_OF_MEMORY);
    memset(file, ' ', sizeof file);
    CHECK_STATUS(chess_pgn_reader_feed(reader, file, sizeof file), CHESS_ERR_OUT_OF_MEMORY);
    while ((status = chess_game_play(game, move_of(to_and_fro[ply % 4]))) == CHESS_OK) ply++;
    CHECK_STATUS(status, CHESS_ERR_OUT_OF_MEMORY);
    drop_ballast();
    for (; ply < CHESS_MAX_GAME_PLIES; ply++) CHECK_OK(chess_game_play(game, move_of(to_and_fro[ply % 4])));
    leave_free(2);
    CHECK_STATUS(chess_game_clone(game, &copy), CHESS_ERR_OUT_OF_MEMORY);
    CHECK_STATUS(chess_pgn_from_game(game, &pgn), CHESS_ERR_OUT_OF_MEMORY);
    CHECK_STATUS(chess_review_new(game, NULL, NULL, &review), CHESS_ERR_OUT_OF_MEMORY);
    drop_ballast();
    chess_pgn_reader_free(reader);
}

static void annotating_a_large_record(void) {
    static char comment[CHESS_PGN_MAX_COMMENT_LENGTH + 1];
    ChessGame *game = game_of(START_FEN, "e2e4");
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 100};
    ChessMove replies[CHESS_MAX_MOVES];
    ChessReview *review = NULL;
    ChessPgn *pgn = NULL;
    size_t count = 0;
    int32_t first = 0, node = 0;
    memset(comment, 'a', sizeof comment - 1);
    CHECK_OK(chess_review_new(game, NULL, &limits, &review));
    CHECK_OK(chess_review_step(review, &count));
    CHECK_OK(chess_pgn_from_game(game, &pgn));
    CHECK_OK(chess_pgn_last_node(pgn, &first));
    CHECK_OK(chess_legal_moves(current_of(game), replies, COUNT_OF(replies), &count));
    for (size_t index = 0; index * sizeof comment < 3 * MB; index++) {
        CHECK_OK(chess_pgn_add_move(pgn, first, replies[index % count], &node));
        CHECK_OK(chess_pgn_set_comment(pgn, node, comment, NULL));
    }
    leave_free(1);
    CHECK_STATUS(chess_review_annotate(review, pgn), CHESS_ERR_OUT_OF_MEMORY);
    drop_ballast();
    CHECK_OK(chess_review_annotate(review, pgn));
    chess_review_free(review);
    chess_pgn_free(pgn);
    chess_game_free(game);
}

int main(void) {
    const struct rlimit limit = {256 * MB, 256 * MB};
    ChessGame *game = game_of(START_FEN, "");
    CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
    tables_and_threads(game);
    annotating_a_large_record();
    long_games_and_files(game);
    chess_game_free(game);
    return 0;
}
