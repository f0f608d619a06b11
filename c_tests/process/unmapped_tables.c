/* A callback that frees its engine may take back the tables that were lent to it. A later probe would crash. */
#define _DEFAULT_SOURCE
#include <sys/mman.h>

#include "../check.h"
#include "../rook_tables.h"

/* Rxd5 leads into the table. Its bytes are first read at depth 2, just after the first callback. */
#define NEAR_THE_TABLE "8/8/k7/3n4/8/8/3R4/4K3 w - - 0 1"

typedef struct {
    ChessEngine *engine;
    void *table;
    int calls_left;
} Host;

static int32_t leave(void *user) {
    Host *host = user;
    if (--host->calls_left == 0) {
        chess_engine_free(host->engine);
        CHECK(mprotect(host->table, sizeof ROOK_WDL, PROT_NONE) == 0);
    }
    return 0;
}

static uint64_t hits_of_a_search_that_is_left(uint32_t threads, int calls) {
    Host host = {NULL, mmap(NULL, sizeof ROOK_WDL, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), calls};
    ChessGame *game = game_of(NEAR_THE_TABLE, "");
    ChessChoice choice = {.size = sizeof choice};
    ChessTablebase *tablebase;
    CHECK(host.table != MAP_FAILED);
    memcpy(host.table, ROOK_WDL, sizeof ROOK_WDL);
    CHECK_OK(chess_tablebase_new(&tablebase));
    CHECK_OK(chess_tablebase_lend(tablebase, "KRvK.rtbw", host.table, sizeof ROOK_WDL, NULL));
    CHECK_OK(chess_engine_new(64, &host.engine));
    CHECK_OK(chess_engine_set_threads(host.engine, threads));
    CHECK_OK(chess_engine_set_tablebase(host.engine, tablebase));
    chess_tablebase_free(tablebase);

    CHECK_OK(chess_engine_search(host.engine, game, NULL, NULL, leave, NULL, &host, &choice));
    CHECK(host.calls_left == 0 && munmap(host.table, sizeof ROOK_WDL) == 0);
    chess_game_free(game);
    return choice.tablebase_hits;
}

int main(void) {
    uint64_t hits = 0;
    for (int calls = 1; calls < 10; calls++) {
        hits += hits_of_a_search_that_is_left(1, calls) + hits_of_a_search_that_is_left(4, calls);
    }
    CHECK(hits > 0);
    return 0;
}
