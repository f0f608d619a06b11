/* An engine that shares a tablebase. */
#include "check.h"
#include "rook_tables.h"

static ChessChoice search(ChessEngine *engine, const char *fen) {
    ChessGame *game = game_of(fen, "");
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 2000};
    ChessChoice choice = {.size = sizeof choice};
    CHECK_OK(chess_engine_search(engine, game, NULL, &limits, NULL, NULL, NULL, &choice));
    chess_game_free(game);
    return choice;
}

int main(void) {
    const char *before_the_tables = "7k/8/8/8/n7/8/8/R3K3 w - - 0 1";
    ChessTablebase *tablebase;
    ChessEngine *engine;
    ChessChoice choice;
    CHECK_OK(chess_tablebase_new(&tablebase));
    CHECK_OK(chess_tablebase_lend(tablebase, "KRvK.rtbw", ROOK_WDL, sizeof ROOK_WDL, NULL));
    CHECK_OK(chess_engine_new(64, &engine));
    CHECK_OK(chess_engine_set_tablebase(engine, tablebase));
    chess_tablebase_free(tablebase);

    choice = search(engine, before_the_tables);
    CHECK_TEXT(uci_of(choice.move), "a1a4");
    CHECK(choice.score_cp == CHESS_TABLEBASE_WIN_SCORE - 1 && choice.mate_in == 0 && choice.tablebase_hits > 0);
    choice = search(engine, "k7/8/1K6/8/8/8/8/7R w - - 0 1");
    CHECK(choice.mate_in == 1 && choice.win_permille == 1000);

    CHECK_OK(chess_engine_set_tablebase(engine, NULL));
    choice = search(engine, before_the_tables);
    CHECK(choice.score_cp <= CHESS_MAX_EVALUATION && choice.tablebase_hits == 0);
    chess_engine_free(engine);
    return 0;
}
