/* Engines, slices and reviews. */
#include "check.h"

typedef struct {
    ChessEngine *engine;
    uint32_t lines;
} Watch;

static void stop_at_depth_four(void *user, const ChessChoice *line) {
    Watch *watch = user;
    ChessChoice polled = {.size = sizeof polled};
    watch->lines++;
    CHECK_OK(chess_engine_progress(watch->engine, &polled));
    CHECK_STATUS(chess_engine_clear(watch->engine), CHESS_ERR_BUSY);
    if (line->depth == 4) {
        CHECK_OK(chess_engine_stop(watch->engine));
    }
}

static void searches_with_progress(ChessEngine *engine, const ChessGame *game) {
    ChessChoice choice = {.size = sizeof choice}, second = {.size = sizeof second};
    ChessLimits limits = {.size = sizeof limits, .lines = 2, .infinite = 1};
    Watch watch = {engine, 0};
    CHECK_OK(chess_engine_search(engine, game, NULL, &limits, NULL, stop_at_depth_four, &watch, &choice));
    CHECK(choice.depth == 4 && watch.lines == 8);
    CHECK_OK(chess_engine_line(engine, 1, &second));
    CHECK(second.rank == 1 && second.score_cp <= choice.score_cp);
    CHECK_STATUS(chess_engine_line(engine, 2, &second), CHESS_ERR_NOT_FOUND);
}

static void slices_agree_with_one_call(ChessEngine *engine, const ChessGame *game) {
    ChessChoice whole = {.size = sizeof whole}, sliced = {.size = sizeof sliced};
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 10000};
    int32_t is_over = 0, steps = 0;
    CHECK_OK(chess_engine_clear(engine));
    CHECK_STATUS(chess_engine_step(engine, 500, &is_over), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_engine_stop(engine));
    CHECK_OK(chess_engine_withdraw_stop(engine));
    CHECK_OK(chess_engine_search(engine, game, NULL, &limits, NULL, NULL, NULL, &whole));
    CHECK_OK(chess_engine_clear(engine));
    CHECK_OK(chess_engine_begin(engine, game, NULL, &limits));
    for (; !is_over; steps++) {
        CHECK_OK(chess_engine_step(engine, 500, &is_over));
    }
    CHECK_OK(chess_engine_finish(engine, &sliced));
    CHECK(steps >= 10 && memcmp(&whole, &sliced, sizeof whole) == 0);
}

static void reviews_a_game(void) {
    ChessGame *game = game_of(START_FEN, "f2f3 e7e5 g2g4 d8h4");
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 2000};
    ChessVerdict verdict = {.size = sizeof verdict};
    ChessChoice threat = {.size = sizeof threat};
    ChessReview *review;
    size_t remaining;
    uint32_t accuracy;
    CHECK_OK(chess_review_new(game, NULL, &limits, &review));
    CHECK_OK(chess_review_step(review, &remaining));
    CHECK(remaining == 3);
    CHECK_STATUS(chess_review_verdict(review, 2, &verdict), CHESS_ERR_NO_SUCH_PLY);
    while (remaining > 0) {
        CHECK_OK(chess_review_step(review, &remaining));
    }
    CHECK_OK(chess_review_verdict(review, 2, &verdict));
    CHECK_TEXT(chess_move_class_name(verdict.move_class), "blunder");
    CHECK_TEXT(uci_of(verdict.reply), "d8h4");
    CHECK_OK(chess_review_accuracy(review, CHESS_WHITE, &accuracy));
    CHECK(accuracy < 700);
    chess_review_free(review);
    chess_game_free(game);

    game = game_of(START_FEN, "e2e4 e7e5 f1c4 b8c6 d1h5");
    CHECK_OK(chess_threat(game, NULL, &limits, NULL, NULL, &threat));
    CHECK_TEXT(uci_of(threat.move), "h5f7");
    CHECK_OK(chess_review_move(game, move_of("g8f6"), NULL, &limits, &verdict));
    CHECK(verdict.move_class == CHESS_CLASS_BLUNDER && verdict.played_mate_in == -1);
    chess_game_free(game);
}

int main(void) {
    ChessGame *game = game_of(KIWIPETE_FEN, "");
    ChessEngine *engine;
    CHECK_OK(chess_engine_new(1024, &engine));
    CHECK_STATUS(chess_engine_set_threads(engine, 0), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_OK(chess_engine_resize(engine, 512));
    searches_with_progress(engine, game);
    slices_agree_with_one_call(engine, game);
    reviews_a_game();
    chess_engine_free(engine);
    chess_engine_free(NULL);
    chess_game_free(game);
    return 0;
}
