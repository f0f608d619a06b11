/* The deepest calls, on a thread with a 256 KB stack. */
#include <pthread.h>

#include "../check.h"

/* Each king can only step to and fro, so there is one sequence of any length. */
#define ONE_MOVE_EACH "k1b5/1p1p4/pPpP4/P1P5/5p1p/4pPpP/4P1P1/5B1K w"
/* With so few moves, the lines grow very long. */
#define LOCKED_PAWNS "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w"

static ChessChoice search(const char *fen, int32_t base) {
    ChessGame *game = game_of(fen, "");
    ChessStrength strength;
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 500000};
    ChessChoice choice = {.size = sizeof choice};
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    strength.base = base;
    CHECK_OK(chess_choose(game, &strength, &limits, NULL, NULL, &choice));
    chess_game_free(game);
    return choice;
}

static void search_long_captures(void) {
    ChessGame *game = game_of("k7/pp6/qqqqqqqq/QQQQQQQQ/qqqqqqqq/QQQQQQQQ/6PP/7K w", "");
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 50000, .lines = 4};
    ChessVerdict verdict = {.size = sizeof verdict};
    ChessChoice choice = {.size = sizeof choice};
    ChessEngine *engine = NULL;
    CHECK_OK(chess_engine_new(1024, &engine));
    CHECK_OK(chess_engine_set_threads(engine, 2));
    CHECK_OK(chess_engine_search(engine, game, NULL, &limits, NULL, NULL, NULL, &choice));
    CHECK_OK(chess_review_move(game, move_of("h1g1"), NULL, &limits, &verdict));
    chess_engine_free(engine);
    chess_game_free(game);
}

static void count_to_the_last_ply(void) {
    ChessPosition *position = position_of(ONE_MOVE_EACH);
    uint64_t sequences = 0;
    CHECK_OK(chess_perft(position, CHESS_MAX_PERFT_DEPTH, &sequences));
    CHECK(sequences == 1);
    chess_position_free(position);
}

static void read_and_write_the_deepest_variation(void) {
    static char text[32 * CHESS_PGN_MAX_VARIATION_DEPTH] = "e4 e5";
    ChessPgn *pgn = NULL;
    size_t length = 0;
    for (int depth = 0; depth < CHESS_PGN_MAX_VARIATION_DEPTH; depth++) {
        static const char *const replaced_and_next[] = {" (Nf6 Nc3", " (Nf3 Nc6", " (Ng8 Nc3", " (Ng1 Nc6"};
        strcat(text, replaced_and_next[depth % 4]);
    }
    memset(text + strlen(text), ')', CHESS_PGN_MAX_VARIATION_DEPTH);
    CHECK_OK(chess_pgn_from_bytes(text, strlen(text), &pgn, NULL));
    CHECK_OK(chess_pgn_to_text(pgn, text, sizeof text, &length));
    CHECK(length > 10 * CHESS_PGN_MAX_VARIATION_DEPTH);
    chess_pgn_free(pgn);
}

static void *run(void *unused) {
    CHECK(search(ONE_MOVE_EACH, CHESS_BASE_NETWORK).depth == CHESS_MAX_DEPTH);
    CHECK(search(LOCKED_PAWNS, CHESS_BASE_NETWORK).selective_depth > 30);
    CHECK(search(LOCKED_PAWNS, CHESS_BASE_CLASSICAL).selective_depth > 30);
    search_long_captures();
    count_to_the_last_ply();
    read_and_write_the_deepest_variation();
    return unused;
}

int main(void) {
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, 256 * 1024) == 0);
    CHECK(pthread_create(&thread, &attributes, run, NULL) == 0 && pthread_join(thread, NULL) == 0);
    return 0;
}
