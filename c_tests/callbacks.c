/* Callbacks that call back into the library. */
#include "check.h"

typedef struct {
    ChessEngine *engine;
    ChessGame *game;
    int calls;
} Host;

static const ChessLimits SHORT = {.size = sizeof SHORT, .max_nodes = 3000};

static Host host_with_threads(uint32_t threads) {
    Host host = {NULL, game_of(KIWIPETE_FEN, ""), 0};
    CHECK_OK(chess_engine_new(64, &host.engine));
    CHECK_OK(chess_engine_set_threads(host.engine, threads));
    return host;
}

static int32_t use_the_engine(void *user) {
    Host *host = user;
    ChessChoice choice = {.size = sizeof choice};
    int32_t is_over = 0;
    CHECK_STATUS(chess_engine_clear(host->engine), CHESS_ERR_BUSY);
    CHECK_STATUS(chess_engine_resize(host->engine, 1), CHESS_ERR_BUSY);
    CHECK_STATUS(chess_engine_set_threads(host->engine, 2), CHESS_ERR_BUSY);
    CHECK_STATUS(chess_engine_search(host->engine, host->game, NULL, &SHORT, NULL, NULL, NULL, &choice), CHESS_ERR_BUSY);
    CHECK_STATUS(chess_engine_begin(host->engine, host->game, NULL, &SHORT), CHESS_ERR_BUSY);
    CHECK_STATUS(chess_engine_step(host->engine, 1, &is_over), CHESS_ERR_BUSY);
    CHECK_STATUS(chess_engine_finish(host->engine, &choice), CHESS_ERR_BUSY);
    CHECK_STATUS(chess_engine_line(host->engine, 0, &choice), CHESS_ERR_BUSY);
    CHECK_OK(chess_engine_progress(host->engine, &choice));
    CHECK_OK(chess_choose(host->game, NULL, &SHORT, NULL, NULL, &choice));
    host->calls++;
    return 0;
}

static void use_the_engine_on_progress(void *user, const ChessChoice *line) {
    CHECK(line->pv_length > 0);
    use_the_engine(user);
}

static void a_busy_engine_refuses_and_searches_on(void) {
    Host host = host_with_threads(1);
    ChessChoice alone = {.size = sizeof alone}, disturbed = {.size = sizeof disturbed};
    CHECK_OK(chess_engine_search(host.engine, host.game, NULL, &SHORT, NULL, NULL, NULL, &alone));
    CHECK_OK(chess_engine_clear(host.engine));
    CHECK_OK(chess_engine_search(host.engine, host.game, NULL, &SHORT, use_the_engine, use_the_engine_on_progress, &host,
                                 &disturbed));
    CHECK(host.calls > 2 && disturbed.nodes == alone.nodes && disturbed.score_cp == alone.score_cp);
    chess_engine_free(host.engine);
    chess_game_free(host.game);
}

/* As a host does that leaves its scene in the middle of a search. */
static int32_t change_and_then_free_everything(void *user) {
    Host *host = user;
    if (++host->calls == 1) {
        play_all(host->game, "e1g1 e8g8");
    } else if (host->calls == 2) {
        chess_game_free(host->game);
        chess_engine_free(host->engine);
    }
    return 0;
}

static void check_is_for_kiwipete(ChessMove move) {
    ChessGame *game = game_of(KIWIPETE_FEN, "");
    CHECK_OK(chess_game_play(game, move));
    chess_game_free(game);
}

static void a_callback_may_free_the_game_and_the_engine(void) {
    ChessChoice choice = {.size = sizeof choice};
    Host host = host_with_threads(2);
    /* It has no limit, so it returns only because freeing the engine stops it. */
    CHECK_OK(chess_engine_search(host.engine, host.game, NULL, NULL, change_and_then_free_everything, NULL, &host, &choice));
    check_is_for_kiwipete(choice.move);
    host = host_with_threads(1);
    CHECK_OK(chess_choose(host.game, NULL, &SHORT, change_and_then_free_everything, &host, &choice));
    check_is_for_kiwipete(choice.move);
    CHECK(host.calls > 2);
}

static void a_search_that_nothing_could_stop_keeps_the_default_budget(void) {
    ChessLimits limits = {.size = sizeof limits, .infinite = 1};
    ChessChoice choice = {.size = sizeof choice};
    ChessGame *game = game_of(START_FEN, "");
    CHECK_OK(chess_choose(game, NULL, &limits, NULL, NULL, &choice));
    CHECK(choice.nodes < CHESS_DEFAULT_NODES + 1024);
    chess_game_free(game);
}

static int32_t cancel_at_zero(void *user) {
    return --*(int *)user == 0;
}

static void a_verdict_and_a_puzzle_can_be_cancelled(void) {
    int left = 3;
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 100000000, .should_cancel = cancel_at_zero, .user = &left};
    ChessVerdict verdict = {.size = sizeof verdict};
    ChessPuzzle puzzle = {.size = sizeof puzzle};
    ChessAttempt attempt = {.size = sizeof attempt};
    ChessGame *game = game_of(KIWIPETE_FEN, "");
    CHECK_STATUS(chess_review_move(game, move_of("a2a3"), NULL, &limits, &verdict), CHESS_ERR_CANCELLED);
    CHECK(left == 0);
    left = 1;
    CHECK_STATUS(chess_game_find_puzzle(game, NULL, &limits, NULL, &puzzle), CHESS_ERR_CANCELLED);
    chess_game_free(game);

    const ChessMove ladder[] = {move_of("b1b7"), move_of("h8g8"), move_of("a2a8")};
    ChessPosition *rooks = position_of("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1");
    left = 1;
    CHECK_STATUS(chess_position_check_solution(rooks, ladder, 3, move_of("a2a7"), &limits, &attempt), CHESS_ERR_CANCELLED);
    chess_position_free(rooks);
}

static void a_cancel_that_never_comes_changes_no_verdict(void) {
    int left = -1;
    ChessLimits watched = {.size = sizeof watched, .should_cancel = cancel_at_zero, .user = &left};
    ChessVerdict alone = {.size = sizeof alone}, asked = {.size = sizeof asked};
    ChessGame *game = game_of(KIWIPETE_FEN, "");
    CHECK_OK(chess_review_move(game, move_of("a2a3"), NULL, NULL, &alone));
    CHECK_OK(chess_review_move(game, move_of("a2a3"), NULL, &watched, &asked));
    CHECK(left < -10 && asked.best_score_cp == alone.best_score_cp && asked.played_score_cp == alone.played_score_cp);
    CHECK_TEXT(asked.text, alone.text);
    chess_game_free(game);
}

int main(void) {
    a_busy_engine_refuses_and_searches_on();
    a_callback_may_free_the_game_and_the_engine();
    a_search_that_nothing_could_stop_keeps_the_default_budget();
    a_verdict_and_a_puzzle_can_be_cancelled();
    a_cancel_that_never_comes_changes_no_verdict();
    return 0;
}
