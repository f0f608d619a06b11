/* A game as a server runs it: clocks, offers, claims, an arbiter and strict play. */
#include "check.h"

#define SHUFFLE "b1c3 b8c6 c3b1 c6b8 "
#define LOCKED "8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w"

/* Frees the game. */
static void check_ending(ChessGame *game, const char *name, int32_t result) {
    int32_t status = -1, actual = -1;
    CHECK_OK(chess_game_status(game, &status));
    CHECK_OK(chess_game_result(game, &actual));
    CHECK_TEXT(chess_game_status_name(status), name);
    CHECK(actual == result);
    chess_game_free(game);
}

static ChessClock clock_of(const ChessGame *game, int32_t side, uint64_t spent_ms) {
    ChessClock clock = {.size = sizeof clock};
    CHECK_OK(chess_game_clock(game, side, spent_ms, &clock));
    return clock;
}

static int32_t in_time(ChessGame *game, const char *uci, uint64_t spent_ms) {
    int32_t answer = -1;
    CHECK_OK(chess_game_play_timed(game, move_of(uci), spent_ms, &answer));
    return answer;
}

static int32_t is_offering(const ChessGame *game, int32_t side) {
    int32_t answer = -1;
    CHECK_OK(chess_game_is_offering_draw(game, side, &answer));
    return answer;
}

static void a_clock_runs_until_a_flag_falls(void) {
    ChessGame *game = game_of(START_FEN, "");
    ChessClock clock = {.size = sizeof clock};
    ChessError error;
    char text[CHESS_TIME_CONTROL_SIZE];
    CHECK_STATUS(chess_game_clock(game, CHESS_WHITE, 0, &clock), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_game_time_control(game, text, sizeof text, NULL));
    CHECK_TEXT(text, "-");
    CHECK_OK(chess_game_set_time_control(game, "2/60+2 : 30d5", NULL));
    CHECK_STATUS(chess_game_set_time_control(game, "5 rounds", &error), CHESS_ERR_TIME_CONTROL);
    CHECK(strstr(error.message, "seconds") != NULL);
    CHECK_OK(chess_game_time_control(game, text, sizeof text, NULL));
    CHECK_TEXT(text, "2/60+2:30d5");

    clock = clock_of(game, CHESS_WHITE, 1500);
    CHECK(clock.remaining_ms == 58500 && clock.increment_ms == 2000 && clock.moves_to_go == 2 && clock.delay_ms == 0);
    CHECK(in_time(game, "e2e4", 1500) && in_time(game, "e7e5", 0) && in_time(game, "g1f3", 500));
    clock = clock_of(game, CHESS_WHITE, 9000);
    CHECK(clock.remaining_ms == 92000 && clock.moves_to_go == 0 && clock.delay_ms == 5000);
    CHECK_OK(chess_game_set_time_left(game, CHESS_BLACK, 1000));
    CHECK(in_time(game, "b8c6", 1000) == 0);
    check_ending(game, "timeout_loss", CHESS_RESULT_WHITE_WINS);
}

static void an_offer_stands_until_it_is_answered(void) {
    ChessGame *game = game_of(START_FEN, "");
    CHECK_OK(chess_game_offer_draw(game, CHESS_WHITE));
    play_all(game, "e2e4");
    CHECK(is_offering(game, CHESS_WHITE) && !is_offering(game, CHESS_BLACK));
    play_all(game, "e7e5");
    CHECK_STATUS(chess_game_accept_draw(game, CHESS_BLACK), CHESS_ERR_INVALID_CLAIM);
    CHECK_OK(chess_game_offer_draw(game, CHESS_BLACK));
    CHECK_OK(chess_game_decline_draw(game, CHESS_WHITE));
    CHECK(!is_offering(game, CHESS_BLACK));
    CHECK_OK(chess_game_offer_draw(game, CHESS_BLACK));
    CHECK_OK(chess_game_accept_draw(game, CHESS_WHITE));
    check_ending(game, "agreement", CHESS_RESULT_DRAW);
}

static void a_claim_may_name_its_move(void) {
    ChessGame *game = game_of(START_FEN, SHUFFLE "b1c3 b8c6 c3b1");
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count = 0;
    CHECK_OK(chess_game_claiming_moves(game, moves, COUNT_OF(moves), &count));
    CHECK(count == 1);
    CHECK_TEXT(uci_of(moves[0]), "c6b8");
    CHECK_STATUS(chess_game_claim_draw_with_move(game, move_of("c6e5")), CHESS_ERR_INVALID_CLAIM);
    CHECK_OK(chess_game_claim_draw_with_move(game, moves[0]));
    check_ending(game, "threefold_claimed", CHESS_RESULT_DRAW);
}

static void an_arbiter_aborts_or_adjudicates(void) {
    ChessGame *aborted = game_of(START_FEN, "e2e4"), *forfeited = game_of(START_FEN, "");
    CHECK_OK(chess_game_abort(aborted));
    CHECK_STATUS(chess_game_play(aborted, move_of("e7e5")), CHESS_ERR_GAME_OVER);
    check_ending(aborted, "aborted", CHESS_RESULT_NONE);
    CHECK_OK(chess_game_adjudicate(forfeited, CHESS_RESULT_BLACK_WINS));
    check_ending(forfeited, "adjudication", CHESS_RESULT_BLACK_WINS);
}

static void a_strict_game_stops_at_a_draw_by_rule(void) {
    ChessGame *repeated = game_of(START_FEN, SHUFFLE SHUFFLE SHUFFLE SHUFFLE), *locked = game_of(LOCKED, "");
    int32_t is_strict = -1;
    CHECK_OK(chess_game_set_strict(repeated, 2));
    CHECK_OK(chess_game_is_strict(repeated, &is_strict));
    CHECK(is_strict == 1);
    CHECK_STATUS(chess_game_play(repeated, move_of("e2e4")), CHESS_ERR_GAME_OVER);
    check_ending(repeated, "fivefold_repetition", CHESS_RESULT_DRAW);
    CHECK_OK(chess_game_set_strict(locked, 1));
    check_ending(locked, "dead_position", CHESS_RESULT_DRAW);
}

static void a_side_that_cannot_mate_cannot_win(void) {
    ChessGame *locked = game_of(LOCKED, ""), *resigned = game_of("7k/8/8/8/8/8/Q7/K7 w", "");
    int32_t is_dead = -1, may_mate = -1;
    CHECK_OK(chess_position_is_dead(current_of(locked), &is_dead));
    CHECK_OK(chess_position_may_mate(current_of(resigned), CHESS_WHITE, &may_mate));
    CHECK(is_dead == 1 && may_mate == 1);
    CHECK_OK(chess_game_time_out(locked, CHESS_WHITE));
    check_ending(locked, "timeout_draw", CHESS_RESULT_DRAW);
    CHECK_OK(chess_game_resign(resigned, CHESS_WHITE));
    check_ending(resigned, "resignation", CHESS_RESULT_DRAW);
}

int main(void) {
    a_clock_runs_until_a_flag_falls();
    an_offer_stands_until_it_is_answered();
    a_claim_may_name_its_move();
    an_arbiter_aborts_or_adjudicates();
    a_strict_game_stops_at_a_draw_by_rule();
    a_side_that_cannot_mate_cannot_win();
    return 0;
}
