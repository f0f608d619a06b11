/* chess_choose and its relatives. */
#include <stddef.h>

#include "check.h"

#define MATE_IN_ONE "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1"

static int32_t stop_on_third_call(void *calls) {
    return ++*(int *)calls >= 3;
}

static void finds_a_mate_in_one(void) {
    ChessGame *game = game_of(MATE_IN_ONE, "");
    ChessChoice choice = {.size = sizeof choice};
    ChessMove move;
    CHECK_OK(chess_choose(game, NULL, NULL, NULL, NULL, &choice));
    CHECK_TEXT(uci_of(choice.move), "a1a8");
    CHECK_TEXT(uci_of(choice.pv[0]), "a1a8");
    CHECK(choice.mate_in == 1 && choice.score_cp == CHESS_MATE_SCORE - 1 && choice.pv_length == 1);
    CHECK(choice.win_permille == 1000);
    CHECK_OK(chess_best_move(current_of(game), 2, &move));
    CHECK_TEXT(uci_of(move), "a1a8");

    CHECK_OK(chess_game_play(game, move));
    CHECK_STATUS(chess_choose(game, NULL, NULL, NULL, NULL, &choice), CHESS_ERR_NO_LEGAL_MOVE);
    CHECK(choice.mate_in == 1);
    CHECK_OK(chess_assess(game, NULL, NULL, NULL, NULL, &choice));
    CHECK(choice.score_cp == -CHESS_MATE_SCORE && choice.pv_length == 0 && choice.loss_permille == 1000);
    chess_game_free(game);
}

static void heeds_the_callback_and_the_limits(void) {
    ChessGame *game = game_of(KIWIPETE_FEN, "");
    ChessChoice choice = {.size = sizeof choice};
    ChessStrength strength;
    ChessLimits limits;
    ChessMove only = move_of("a2a3");
    int calls = 0;
    CHECK_OK(chess_choose(game, NULL, NULL, stop_on_third_call, &calls, &choice));
    CHECK(calls == 3 && choice.depth >= 1 && choice.nodes < 4096);

    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    CHECK_OK(chess_limits_init(&limits, sizeof limits));
    strength.max_depth = 3;
    limits.root_moves = &only;
    limits.root_move_count = 1;
    CHECK_OK(chess_choose(game, &strength, &limits, NULL, NULL, &choice));
    CHECK_TEXT(uci_of(choice.move), "a2a3");
    CHECK(choice.depth == 3);
    only = move_of("a2a5");
    CHECK_STATUS(chess_choose(game, &strength, &limits, NULL, NULL, &choice), CHESS_ERR_ILLEGAL_MOVE);
    limits.root_moves = NULL;
    CHECK_NULL_REFUSED(chess_choose(game, &strength, &limits, NULL, NULL, &choice));
    strength.base = 7;
    CHECK_STATUS(chess_choose(game, &strength, NULL, NULL, NULL, &choice), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_NULL_REFUSED(chess_choose(NULL, NULL, NULL, NULL, NULL, &choice));
    CHECK_NULL_REFUSED(chess_choose(game, NULL, NULL, NULL, NULL, NULL));
    chess_game_free(game);
}

static void uses_no_more_of_a_struct_than_its_size(void) {
    ChessGame *game = game_of(START_FEN, "");
    ChessStrength older;
    ChessChoice choice;
    struct {
        ChessLimits limits;
        uint64_t later_field;
    } newer;
    memset(&older, 0x55, sizeof older);
    memset(&choice, 0x55, sizeof choice);
    memset(&newer, 0x55, sizeof newer);
    CHECK_OK(chess_strength_init(&older, offsetof(ChessStrength, hash_kb)));
    CHECK_OK(chess_limits_init(&newer.limits, sizeof newer));
    older.max_depth = 2;
    choice.size = offsetof(ChessChoice, selective_depth);
    CHECK_OK(chess_choose(game, &older, &newer.limits, NULL, NULL, &choice));
    CHECK(choice.depth == 2 && choice.selective_depth == 0x55555555 && older.level == 0x55555555);
    CHECK(newer.later_field == 0);
    choice.size = 0;
    CHECK_STATUS(chess_choose(game, NULL, NULL, NULL, NULL, &choice), CHESS_ERR_STRUCT_SIZE);
    chess_game_free(game);
}

static void evaluates_by_the_weights(void) {
    ChessPosition *position = position_of("4k3/4p3/8/8/8/8/4P3/3QK3 b - - 0 1");
    ChessStrength strength;
    ChessBreakdown parts = {.size = sizeof parts};
    int32_t score, without_material;
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    CHECK_OK(chess_evaluate(position, NULL, &score));
    CHECK_OK(chess_evaluate_terms(position, &strength, &parts));
    strength.weights.material = 0;
    CHECK_OK(chess_evaluate(position, &strength, &without_material));
    CHECK(score < -400 && parts.total == score && without_material == score - parts.material);

    CHECK_OK(chess_style_weights(CHESS_STYLE_MATERIALIST, &strength.weights));
    CHECK(strength.weights.material > 100);
    CHECK_TEXT(chess_style_name(CHESS_STYLE_SOLID), "solid");
    chess_position_free(position);
}

int main(void) {
    finds_a_mate_in_one();
    heeds_the_callback_and_the_limits();
    uses_no_more_of_a_struct_than_its_size();
    evaluates_by_the_weights();
    return 0;
}
