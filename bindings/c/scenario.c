/* Two rated players play on the clock. The game is reviewed, edited, saved and read back.
 * Each wrapper has the same program, and must print the same. */
#include <chess.h>
#include <stdio.h>
#include <stdlib.h>

#define MUST(call) must(call, __LINE__)

static void must(ChessStatus status, int line) {
    if (status == CHESS_OK) return;
    fprintf(stderr, "line %d: %s\n", line, chess_status_name(status));
    exit(1);
}

static void play(ChessGame *game) {
    MUST(chess_game_set_time_control(game, "180+2", NULL));
    for (int32_t ply = 0, result = CHESS_RESULT_NONE; ply < 40 && result == CHESS_RESULT_NONE; ply++) {
        int32_t side = ply % 2, is_in_time;
        ChessClock clock = {.size = sizeof clock};
        MUST(chess_game_clock(game, side, 0, &clock));

        ChessStrength player;
        MUST(chess_strength_init(&player, sizeof player));
        player.rating = side == CHESS_WHITE ? 1500 : 600;
        player.seed = 7;
        ChessLimits limits = {.size = sizeof limits, .remaining_ms = clock.remaining_ms, .increment_ms = clock.increment_ms};
        ChessChoice choice = {.size = sizeof choice};
        ChessManners manners = {.size = sizeof manners};
        MUST(chess_choose(game, &player, &limits, NULL, NULL, &choice));
        MUST(chess_advise(game, side, &player, &limits, &manners));
        MUST(chess_game_play_timed(game, choice.move, manners.think_ms, &is_in_time));
        MUST(chess_game_result(game, &result));

        char move[CHESS_MOVE_TEXT_SIZE];
        MUST(chess_move_to_uci(choice.move, move, sizeof move, NULL));
        printf("%s %d\n", move, (int)clock.remaining_ms);
    }
}

static void review(const ChessGame *game, ChessPgn *pgn) {
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 2000};
    ChessReview *review;
    MUST(chess_review_new(game, NULL, &limits, &review));
    for (size_t ply = 0, remaining = 1; remaining > 0; ply++) {
        ChessVerdict verdict = {.size = sizeof verdict};
        MUST(chess_review_step(review, &remaining));
        MUST(chess_review_verdict(review, ply, &verdict));
        if (verdict.reason != CHESS_REASON_NONE) printf("reason %d %d: %s\n", (int)ply, (int)verdict.line_length, verdict.text);
    }
    MUST(chess_review_annotate(review, pgn));
    chess_review_free(review);
}

/* Adds two other first moves, removes one, and makes the other the main line. */
static void edit(ChessPgn *pgn) {
    ChessMove move;
    int32_t removed, kept;
    MUST(chess_move_from_uci("h2h4", &move, NULL));
    MUST(chess_pgn_add_move(pgn, CHESS_PGN_ROOT, move, &removed));
    MUST(chess_move_from_uci("a2a3", &move, NULL));
    MUST(chess_pgn_add_move(pgn, CHESS_PGN_ROOT, move, &kept));
    MUST(chess_pgn_remove_node(pgn, removed));
    MUST(chess_pgn_set_comment_text(pgn, kept, "Anderssen's move \xE2\x99\x99", NULL));
    MUST(chess_pgn_set_arrows(pgn, kept, &(ChessArrow){.from = 9, .to = 25, .color = CHESS_COLOR_BLUE}, 1));
    MUST(chess_pgn_make_main_line(pgn, kept));
}

static char text[1 << 16];

static ChessPgn *saved_and_read(const ChessPgn *pgn) {
    size_t length;
    MUST(chess_pgn_to_text(pgn, text, sizeof text, &length));
    FILE *file = fopen("scenario.pgn", "w+b");
    if (!file || fwrite(text, 1, length, file) != length) exit(1);
    rewind(file);
    length = fread(text, 1, sizeof text, file);
    fclose(file);
    ChessPgn *again;
    MUST(chess_pgn_from_bytes(text, length, &again, NULL));
    return again;
}

int main(void) {
    ChessPosition *start;
    ChessGame *game;
    ChessPgn *pgn;
    MUST(chess_position_start(&start));
    MUST(chess_game_new(start, &game));
    play(game);
    MUST(chess_pgn_from_game(game, &pgn));
    review(game, pgn);
    edit(pgn);
    ChessPgn *again = saved_and_read(pgn);
    MUST(chess_pgn_to_text(again, text, sizeof text, NULL));
    fputs(text, stdout);

    chess_pgn_free(again);
    chess_pgn_free(pgn);
    chess_game_free(game);
    chess_position_free(start);
}
