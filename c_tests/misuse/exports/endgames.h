#include "../../rook_tables.h"

#define TABLEBASE required(tablebase)
#define ROOK_ENDING required(rook_ending)

static ChessTablebase *tablebase;
static ChessPosition *rook_ending;

static void make_tablebase(void) {
    rook_ending = position_of("k7/8/1K6/8/8/8/8/7R w");
    CHECK_OK(chess_tablebase_new(&tablebase));
    CHECK_OK(chess_tablebase_lend(tablebase, "KRvK.rtbw", ROOK_WDL, sizeof ROOK_WDL, NULL));
    CHECK_OK(chess_tablebase_lend(tablebase, "KRvK.rtbz", ROOK_DTZ, sizeof ROOK_DTZ, NULL));
}

static void release_tablebase(void) {
    chess_tablebase_free(tablebase);
    chess_position_free(rook_ending);
}

static void describe_tablebase(char *text) {
    ChessProbe probe = {.size = sizeof probe};
    CHECK_OK(chess_tablebase_probe(tablebase, rook_ending, &probe, NULL));
    sprintf(text + strlen(text), " %d %d", (int)probe.wdl, (int)probe.dtz);
}

static const OwnFixture tablebase_fixture = {make_tablebase, release_tablebase, describe_tablebase};

static void try_endgames(void) {
    use_fixture(&tablebase_fixture);
    TRY(chess_position_known_wdl(ROOK_ENDING, OUT));
    TRY(chess_tablebase_new(NEW_OTHER(chess_tablebase_free)));
    SURVIVE(chess_tablebase_free(NULL));
    TRY(chess_tablebase_add(TABLEBASE, TEXT("KRvK.rtbw"), ARRAY(ROOK_WDL, sizeof ROOK_WDL), ERROR));
    TRY(chess_tablebase_lend(TABLEBASE, TEXT("KQvK.rtbw"), ARRAY(ROOK_WDL, sizeof ROOK_WDL), ERROR));
    TRY(chess_tablebase_max_pieces(TABLEBASE, OUT));
    TRY(chess_tablebase_wdl(TABLEBASE, ROOK_ENDING, OUT, ERROR));
    TRY(chess_tablebase_probe(TABLEBASE, ROOK_ENDING, SIZED_OUT(ChessProbe), ERROR));
    TRY(chess_tablebase_best_move(TABLEBASE, ROOK_ENDING, OUT, ERROR));
    TRY(chess_tablebase_rank_moves(TABLEBASE, ROOK_ENDING, LIST(ChessRankedMove), ERROR));
    use_fixture(NULL);
}
