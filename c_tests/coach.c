/* The coach: stakes, motifs, hints, reasons, a game's story and puzzles. */
#include "check.h"

#define FORK_FEN "r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w - - 0 1"

static const ChessLimits LIMITS = {.size = sizeof LIMITS, .max_nodes = 10000};

static void stakes(void) {
    ChessPosition *position = position_of("6k1/5pp1/7p/3n4/8/8/5PPP/3RQ1K1 w");
    ChessRisk risk = {.size = sizeof risk};
    uint64_t hanging = 0;
    int32_t value = 0;
    CHECK_OK(chess_position_exchange_value(position, move_of("d1d5"), &value));
    CHECK(value == 300);
    CHECK_OK(chess_position_hanging(position, CHESS_BLACK, &hanging));
    CHECK(hanging == set_of("d5"));
    CHECK_OK(chess_position_move_risk(position, move_of("e1e6"), &risk));
    CHECK(risk.is_risky && !risk.is_mate && risk.victim_square == square_of("e6"));
    CHECK_TEXT(risk.text, "Black can take the queen on e6 with fxe6.");
    CHECK_OK(chess_position_move_risk(position, move_of("d1d5"), &risk));
    CHECK(!risk.is_risky && risk.victim_square == CHESS_SQUARE_NONE && risk.text[0] == 0);
    chess_position_free(position);
}

static void motifs_and_hints(void) {
    ChessGame *game = game_of(FORK_FEN, "");
    const ChessMove line[] = {move_of("d5c7"), move_of("e8d7"), move_of("c7a8")};
    const char *const steps[] = {"Look for a fork.", "Move the knight on d5.", "Play Nc7+."};
    ChessMove endless[CHESS_MAX_LINE_LENGTH + 1] = {{0, 0, 0, 0}};
    ChessHint hint = {.size = sizeof hint};
    ChessTactic fork;
    uint64_t motifs = 0;
    size_t count = 0;
    CHECK_OK(chess_line_motifs(current_of(game), line, 3, &motifs));
    CHECK(motifs == UINT64_C(1) << CHESS_MOTIF_FORK);
    CHECK_OK(chess_line_motifs(current_of(game), NULL, 0, &motifs));
    CHECK(motifs == 0);
    CHECK_STATUS(chess_line_motifs(current_of(game), endless, COUNT_OF(endless), &motifs), CHESS_ERR_LIMIT_EXCEEDED);
    CHECK_TEXT(chess_motif_name(CHESS_MOTIF_BACK_RANK_MATE), "back_rank_mate");
    CHECK(chess_motif_name(CHESS_MOTIF_NONE) == NULL && chess_motif_name(63) == NULL);

    CHECK_OK(chess_line_tactics(current_of(game), line, 3, &fork, 1, &count));
    CHECK(count == 1 && fork.ply == 0 && fork.actor_square == square_of("c7") && fork.actor_piece == CHESS_PIECE_KNIGHT);
    CHECK(fork.target_square == square_of("e8") && fork.target_piece == CHESS_PIECE_KING);
    CHECK(fork.second_square == square_of("a8") && fork.second_piece == CHESS_PIECE_ROOK);

    for (int32_t step = CHESS_HINT_IDEA; step <= CHESS_HINT_MOVE; step++) {
        CHECK_OK(chess_game_hint(game, line, 3, step, &hint));
        CHECK_TEXT(hint.text, steps[step]);
    }
    CHECK(hint.idea == CHESS_IDEA_WIN_MATERIAL && hint.square == square_of("d5") && hint.piece == CHESS_PIECE_KNIGHT);
    CHECK_STATUS(chess_game_hint(game, line, 0, CHESS_HINT_IDEA, &hint), CHESS_ERR_INVALID_ARGUMENT);
    chess_game_free(game);
}

static void reasons_and_story(void) {
    ChessGame *game = game_of(START_FEN, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    ChessVerdict verdict = {.size = sizeof verdict};
    ChessReview *review = NULL;
    char story[1024];
    uint32_t turn = 0, number = 0;
    size_t count = 1;
    CHECK_OK(chess_review_new(game, NULL, &LIMITS, &review));
    while (count > 0) CHECK_OK(chess_review_step(review, &count));
    CHECK_OK(chess_review_verdict(review, 0, &verdict));
    CHECK(verdict.is_book && verdict.reason == CHESS_REASON_NONE && verdict.tactic.motif == CHESS_MOTIF_NONE);
    CHECK_OK(chess_review_verdict(review, 5, &verdict));
    CHECK(verdict.reason == CHESS_REASON_IGNORES_THREAT && verdict.reason_mate_in == 1 && verdict.line_length == 2);
    CHECK_TEXT(verdict.text, "This does not stop the threat of mate in 1 with Qxf7#.");
    CHECK_OK(chess_review_turning_points(review, &turn, 1, &count));
    CHECK(count == 1 && turn == 5);
    CHECK_OK(chess_review_phase_accuracy(review, CHESS_BLACK, CHESS_PHASE_OPENING, &number));
    CHECK(number < 750);
    CHECK_STATUS(chess_review_phase_accuracy(review, CHESS_BLACK, CHESS_PHASE_ENDGAME, &number), CHESS_ERR_NOT_FOUND);
    CHECK_STATUS(chess_review_rating(review, CHESS_BLACK, &number), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_review_story(review, story, sizeof story, NULL));
    CHECK(strstr(story, "The game turned at move 3, when Black played Nf6. White won by checkmate.") != NULL);
    chess_review_free(review);
    chess_game_free(game);
}

static void puzzles(void) {
    ChessGame *game = game_of(FORK_FEN, "");
    ChessPuzzle puzzle = {.size = sizeof puzzle};
    ChessAttempt attempt = {.size = sizeof attempt};
    uint32_t rating = 0;
    CHECK_OK(chess_game_find_puzzle(game, NULL, &LIMITS, NULL, &puzzle));
    CHECK(puzzle.solution_length == 3 && puzzle.motifs == UINT64_C(1) << CHESS_MOTIF_FORK);
    CHECK_OK(chess_game_puzzle_rating(game, puzzle.solution, 3, &rating));
    CHECK(rating == puzzle.rating && rating < 1300);
    CHECK_OK(chess_position_check_solution(current_of(game), puzzle.solution, 3, move_of("d5b6"), NULL, &attempt));
    CHECK(!attempt.is_right);
    CHECK_OK(chess_position_check_solution(current_of(game), puzzle.solution, 3, move_of("d5c7"), NULL, &attempt));
    CHECK(attempt.is_right && attempt.rest_length == 2);
    CHECK_TEXT(uci_of(attempt.rest[1]), "c7a8");
    chess_game_free(game);

    game = game_of(START_FEN, "");
    CHECK_STATUS(chess_game_find_puzzle(game, NULL, &LIMITS, NULL, &puzzle), CHESS_ERR_NOT_FOUND);
    chess_game_free(game);
}

static void a_review_in_slices(void) {
    ChessGame *game = game_of(FORK_FEN, "e2e4 e8d8");
    ChessVerdict verdicts[2] = {{.size = sizeof(ChessVerdict)}, {.size = sizeof(ChessVerdict)}};
    int steps[2] = {0, 0};
    for (int is_sliced = 0; is_sliced < 2; is_sliced++) {
        ChessReview *review;
        CHECK_OK(chess_review_new(game, NULL, &LIMITS, &review));
        CHECK_OK(chess_review_set_step_nodes(review, is_sliced ? 1000 : 0));
        for (size_t remaining = 2; remaining > 0; steps[is_sliced]++) {
            CHECK_STATUS(chess_review_verdict(review, 2 - remaining, &verdicts[is_sliced]), CHESS_ERR_NO_SUCH_PLY);
            CHECK_OK(chess_review_step(review, &remaining));
        }
        CHECK_OK(chess_review_verdict(review, 0, &verdicts[is_sliced]));
        chess_review_free(review);
    }
    /* Two moves take at least two searches of 10,000 nodes each. */
    CHECK(steps[0] == 2 && steps[1] >= 4 * 10000 / 1400);
    CHECK(verdicts[0].move_class == CHESS_CLASS_BLUNDER && verdicts[1].loss_cp == verdicts[0].loss_cp);
    CHECK_TEXT(verdicts[1].text, verdicts[0].text);
    chess_game_free(game);
}

static void puzzles_in_slices(void) {
    ChessGame *game = game_of("r2k4/6p1/8/3N4/8/8/4P1P1/4K3 b", "d8e8");
    ChessPuzzle whole = {.size = sizeof whole}, sliced = {.size = sizeof sliced};
    ChessReview *review;
    int steps = 0;
    CHECK_OK(chess_game_find_puzzle(game, NULL, &LIMITS, NULL, &whole));
    CHECK_OK(chess_review_new(game, NULL, &LIMITS, &review));
    CHECK_OK(chess_review_set_step_nodes(review, 1000));
    for (size_t remaining = 2; remaining > 0; steps++) {
        CHECK_STATUS(chess_review_puzzle(review, 1, &sliced), CHESS_ERR_NO_SUCH_PLY);
        CHECK_OK(chess_review_step_puzzles(review, &remaining));
    }
    CHECK_STATUS(chess_review_puzzle(review, 0, &sliced), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_review_puzzle(review, 1, &sliced));
    CHECK(steps > 20 && sliced.rating == whole.rating && sliced.solution_length == whole.solution_length);
    CHECK_TEXT(uci_of(sliced.solution[0]), "d5c7");
    chess_review_free(review);
    chess_game_free(game);
}

int main(void) {
    stakes();
    motifs_and_hints();
    reasons_and_story();
    puzzles();
    a_review_in_slices();
    puzzles_in_slices();
    return 0;
}
