/* Built-in endings, and Syzygy tables that are copied and lent. */
#include "check.h"
#include "rook_tables.h"

static void check_known(const char *fen, ChessStatus status, int32_t expected) {
    ChessPosition *position = position_of(fen);
    int32_t wdl = 99;
    CHECK_STATUS(chess_position_known_wdl(position, &wdl), status);
    CHECK(wdl == expected);
    chess_position_free(position);
}

static void check_refused(const ChessTablebase *tablebase, const char *fen, ChessStatus status, const char *words) {
    ChessPosition *position = position_of(fen);
    ChessProbe probe = {.size = sizeof probe};
    ChessError error;
    CHECK_STATUS(chess_tablebase_probe(tablebase, position, &probe, &error), status);
    CHECK(strstr(error.message, words));
    chess_position_free(position);
}

static void check_answers(const ChessTablebase *tablebase) {
    ChessPosition *mating = position_of("k7/8/1K6/8/8/8/8/7R w");
    ChessPosition *late = position_of("8/8/8/3k4/8/8/8/R3K3 b - - 99 80");
    ChessProbe probe = {.size = sizeof probe};
    ChessRankedMove moves[CHESS_MAX_MOVES], best;
    size_t count = 0;
    int32_t wdl = 0;
    CHECK_OK(chess_tablebase_wdl(tablebase, mating, &wdl, NULL));
    CHECK(wdl == CHESS_WDL_WIN);
    CHECK_OK(chess_tablebase_probe(tablebase, late, &probe, NULL));
    CHECK(probe.wdl == CHESS_WDL_LOSS && probe.result == CHESS_WDL_BLESSED_LOSS && probe.dtz == -2);
    CHECK_OK(chess_tablebase_rank_moves(tablebase, mating, moves, COUNT_OF(moves), &count, NULL));
    CHECK(count == 20 && moves[0].result == CHESS_WDL_WIN && moves[0].dtz == 1);
    CHECK_TEXT(uci_of(moves[0].move), "h1h8");
    CHECK_OK(chess_tablebase_best_move(tablebase, mating, &best, NULL));
    CHECK_TEXT(uci_of(best.move), "h1h8");
    chess_position_free(mating);
    chess_position_free(late);
}

int main(void) {
    ChessTablebase *tablebase = NULL;
    uint8_t bytes[sizeof ROOK_WDL];
    uint32_t pieces = 99;

    check_known("8/8/8/8/8/6k1/6P1/7K w", CHESS_OK, CHESS_WDL_DRAW);
    check_known("8/4k3/8/4K3/4P3/8/8/8 b", CHESS_OK, CHESS_WDL_LOSS);
    check_known(START_FEN, CHESS_ERR_NOT_FOUND, 99);

    CHECK_OK(chess_tablebase_new(&tablebase));
    CHECK_STATUS(chess_tablebase_add(tablebase, "KRvK.txt", ROOK_WDL, 80, NULL), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_tablebase_lend(tablebase, "KRvK.rtbw", ROOK_WDL, 79, NULL), CHESS_ERR_TABLE_FORMAT);
    CHECK_OK(chess_tablebase_max_pieces(tablebase, &pieces));
    CHECK(pieces == 0);

    /* A copy does not need the caller's bytes again. */
    memcpy(bytes, ROOK_WDL, sizeof bytes);
    CHECK_OK(chess_tablebase_add(tablebase, "tables/KRvK.rtbw", bytes, sizeof bytes, NULL));
    memset(bytes, 0, sizeof bytes);
    CHECK_OK(chess_tablebase_max_pieces(tablebase, &pieces));
    CHECK(pieces == 3);
    check_refused(tablebase, "k7/8/1K6/8/8/8/8/7R w", CHESS_ERR_MISSING_TABLE, "KRvK.rtbz");
    check_refused(tablebase, "k7/8/1K6/8/8/8/8/6q1 w", CHESS_ERR_MISSING_TABLE, "KQvK.rtbw");
    check_refused(tablebase, "k7/8/8/8/8/8/8/4K2R w K", CHESS_ERR_UNSUPPORTED, "castle");

    /* Damage shows when a probe reads the table, and a repeat of the name mends it. */
    CHECK_OK(chess_tablebase_lend(tablebase, "KRvK.rtbz", bytes, sizeof bytes, NULL));
    check_refused(tablebase, "k7/8/1K6/8/8/8/8/7R w", CHESS_ERR_TABLE_FORMAT, "KRvK.rtbz");
    CHECK_OK(chess_tablebase_lend(tablebase, "KRvK.rtbz", ROOK_DTZ, sizeof ROOK_DTZ, NULL));
    check_answers(tablebase);
    chess_tablebase_free(tablebase);
    return 0;
}
