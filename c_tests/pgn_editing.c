/* What an analysis board does with a record: edits, notes as data, other letters, and endings. */
#include "check.h"

static char text[1024];

static ChessPgn *pgn_of(const char *bytes) {
    ChessPgn *pgn;
    CHECK_OK(chess_pgn_from_bytes(bytes, strlen(bytes), &pgn, NULL));
    return pgn;
}

static const char *moves_of(const ChessPgn *pgn) {
    CHECK_OK(chess_pgn_to_text(pgn, text, sizeof text, NULL));
    return strstr(text, "\n\n") + 2;
}

static void edits_the_tree(void) {
    enum { E4 = 1, D4, D5, C4, E5 };
    ChessPgn *pgn = pgn_of("1. e4 ({Better is} 1. d4 d5) (1. c4) e5 *"), *copy;
    CHECK_OK(chess_pgn_clone(pgn, &copy));
    CHECK_OK(chess_pgn_promote_node(pgn, D4));
    CHECK_TEXT(moves_of(pgn), "{ Better is } 1. d4 (1. e4 e5) (1. c4) 1... d5 *\n\n");
    CHECK_OK(chess_pgn_demote_node(pgn, E4));
    CHECK_OK(chess_pgn_remove_node(pgn, D4));
    CHECK_TEXT(moves_of(pgn), "1. c4 (1. e4 e5) *\n\n");
    CHECK_STATUS(chess_pgn_remove_node(pgn, D5), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_pgn_make_main_line(pgn, E5));
    CHECK_OK(chess_pgn_truncate(pgn, E4));
    CHECK_OK(chess_pgn_merge(pgn, pgn));
    CHECK_TEXT(moves_of(pgn), "1. e4 (1. c4) *\n\n");
    CHECK_OK(chess_pgn_merge(pgn, copy));
    CHECK_TEXT(moves_of(pgn), "1. e4 (1. c4) ({ Better is } 1. d4 d5) 1... e5 *\n\n");
    chess_pgn_free(copy);
    chess_pgn_free(pgn);
}

static void keeps_notes_as_data(void) {
    ChessPgn *pgn = pgn_of("1. e4 {[%csl Rd5] sharp [%clk 0:01:00]} *");
    ChessPgnEvaluation evaluation = {.size = sizeof evaluation};
    ChessArrow arrows[2] = {{0, 0, 0}, {6, 21, CHESS_COLOR_BLUE}};
    size_t count;
    uint64_t elapsed;
    CHECK_OK(chess_pgn_arrows(pgn, 1, arrows, 1, &count));
    CHECK(arrows[0].from == square_of("d5") && arrows[0].to == arrows[0].from && arrows[0].color == CHESS_COLOR_RED);
    CHECK_OK(chess_pgn_comment_text(pgn, 1, text, sizeof text, NULL));
    CHECK_TEXT(text, "sharp");
    CHECK_STATUS(chess_pgn_evaluation(pgn, 1, &evaluation), CHESS_ERR_NOT_FOUND);

    CHECK_OK(chess_pgn_set_arrows(pgn, 1, arrows, 2));
    CHECK_OK(chess_pgn_set_evaluation(pgn, 1, -35, 0, 18));
    CHECK_OK(chess_pgn_set_elapsed(pgn, 1, 2500));
    CHECK_OK(chess_pgn_set_comment_text(pgn, 1, "calm", NULL));
    CHECK_OK(chess_pgn_remove_command(pgn, 1, "clk", NULL));
    CHECK_OK(chess_pgn_comment(pgn, 1, text, sizeof text, NULL));
    CHECK_TEXT(text, "[%emt 0:00:02.5] [%eval -0.35,18] [%csl Rd5] [%cal Bg1f3] calm");
    CHECK_OK(chess_pgn_evaluation(pgn, 1, &evaluation));
    CHECK_OK(chess_pgn_elapsed(pgn, 1, &elapsed));
    CHECK(evaluation.score_cp == -35 && evaluation.mate_in == 0 && evaluation.depth == 18 && elapsed == 2500);

    arrows[1].to = 64;
    CHECK_STATUS(chess_pgn_set_arrows(pgn, 1, arrows, 2), CHESS_ERR_INVALID_ARGUMENT);
    chess_pgn_free(pgn);
}

static void speaks_other_languages(void) {
    ChessPgn *pgn = pgn_of("1. Nf3 *");
    ChessPosition *start;
    ChessMove line[2];
    CHECK_OK(chess_pgn_position(pgn, CHESS_PGN_ROOT, &start));
    CHECK_OK(chess_parse_move_with_letters(start, "Cc3", "RDTFC", &line[0], NULL));
    CHECK_OK(chess_format_move_with_letters(start, line[0], "♔♕♖♗♘", text, CHESS_MOVE_TEXT_SIZE, NULL, NULL));
    CHECK_TEXT(text, "♘c3");
    line[1] = move_of("g8f6");
    CHECK_OK(chess_format_line(start, line, 2, "", text, sizeof text, NULL, NULL));
    CHECK_TEXT(text, "1. Nc3 Nf6");
    CHECK_OK(chess_pgn_to_text_with_letters(pgn, "KDTLS", text, sizeof text, NULL, NULL));
    CHECK(strstr(text, "1. Sf3 *"));
    CHECK_STATUS(chess_format_line(start, line, 2, "KDT", text, sizeof text, NULL, NULL), CHESS_ERR_INVALID_ARGUMENT);
    chess_position_free(start);
    chess_pgn_free(pgn);
}

static int32_t status_before_freeing(ChessGame *game) {
    int32_t status;
    CHECK_OK(chess_game_status(game, &status));
    chess_game_free(game);
    return status;
}

static void gives_games_with_their_endings(void) {
    ChessGame *game = game_of(START_FEN, "e2e4");
    ChessPgn *saved, *loaded, *foreign = pgn_of("[Termination \"Time forfeit\"] 1. e4 (1. -- e5) 1-0");
    CHECK_OK(chess_game_resign(game, CHESS_BLACK));
    CHECK_OK(chess_pgn_from_game(game, &saved));
    chess_game_free(game);
    CHECK_OK(chess_pgn_to_text(saved, text, sizeof text, NULL));
    loaded = pgn_of(text);
    CHECK_OK(chess_pgn_to_game(loaded, 1, &game));
    CHECK(status_before_freeing(game) == CHESS_GAME_RESIGNATION);

    CHECK_OK(chess_pgn_to_game(foreign, 1, &game));
    CHECK(status_before_freeing(game) == CHESS_GAME_ONGOING);
    CHECK_OK(chess_pgn_to_finished_game(foreign, &game));
    CHECK(status_before_freeing(game) == CHESS_GAME_TIMEOUT_LOSS);
    CHECK_OK(chess_pgn_to_analysis_game(foreign, 3, &game));
    CHECK_TEXT(fen_of(current_of(game)), "rnbqkbnr/pppp1ppp/8/4p3/8/8/PPPPPPPP/RNBQKBNR w KQkq e6 0 2");
    chess_game_free(game);
    chess_pgn_free(foreign);
    chess_pgn_free(loaded);
    chess_pgn_free(saved);
}

int main(void) {
    edits_the_tree();
    keeps_notes_as_data();
    speaks_other_languages();
    gives_games_with_their_endings();
    return 0;
}
