/* Tables and threads that the address space has no room for, as under `ulimit -v`. */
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

int main(void) {
    const struct rlimit limit = {256 * MB, 256 * MB};
    ChessGame *game = game_of(START_FEN, "");
    CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
    tables_and_threads(game);
    chess_game_free(game);
    return 0;
}
