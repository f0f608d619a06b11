/* Opening names, built in and loaded. */
#include "check.h"

static void check_opening(const ChessOpenings *openings, const char *moves, const char *eco, const char *name, size_t ply) {
    char found_eco[CHESS_ECO_SIZE], found_name[CHESS_OPENING_NAME_SIZE];
    size_t found_ply = 0;
    ChessGame *game = game_of(START_FEN, moves);
    CHECK_OK(chess_openings_eco(openings, game, found_eco, sizeof found_eco, NULL));
    CHECK_OK(chess_openings_name(openings, game, found_name, sizeof found_name, NULL));
    CHECK_OK(chess_openings_ply(openings, game, &found_ply));
    CHECK_TEXT(found_eco, eco);
    CHECK_TEXT(found_name, name);
    CHECK(found_ply == ply);
    chess_game_free(game);
}

static void the_built_in_list_knows_transpositions(void) {
    ChessOpenings *openings = NULL;
    CHECK_OK(chess_openings_built_in(&openings));
    check_opening(openings, "e2e4 c7c6", "B10", "Caro-Kann Defense", 2);
    check_opening(openings, "g1f3 b8c6 e2e4 e7e5 f1b5 h7h5", "C60", "Ruy Lopez", 5);
    chess_openings_free(openings);
}

static void a_host_loads_its_own_list(void) {
    const char *list = "eco\tname\tpgn\nC00\tFranzösisch\t1. e4 e6\n", *bad = "B01\tNordisch\t1. e4 d5\nB01\tFalsch\t1. e5\n";
    ChessOpenings *openings = NULL;
    ChessGame *game = game_of(START_FEN, "e2e4");
    ChessError error;
    size_t ply = 0;
    int32_t known = 0;
    CHECK_OK(chess_openings_new(&openings));
    CHECK_OK(chess_openings_add_list(openings, list, strlen(list), &error));
    check_opening(openings, "e2e4 e7e6 d2d4", "C00", "Französisch", 2);
    CHECK_STATUS(chess_openings_ply(openings, game, &ply), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_openings_contains(openings, current_of(game), &known));
    CHECK(known == 1);

    CHECK_STATUS(chess_openings_add_list(openings, bad, strlen(bad), &error), CHESS_ERR_OPENING_LIST);
    CHECK_TEXT(error.message, "line 2: \"e5\" is an illegal move for White");
    play_all(game, "d7d5");
    CHECK_OK(chess_openings_contains(openings, current_of(game), &known));
    CHECK(known == 0);
    chess_game_free(game);
    chess_openings_free(openings);
}

int main(void) {
    the_built_in_list_knows_transpositions();
    a_host_loads_its_own_list();
    return 0;
}
