/* A game's history, and how it ends. */
#include "check.h"

#define SHUFFLE "b1c3 b8c6 c3b1 c6b8 "
#define CLOCK_99_FEN "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 99 90"
#define AFTER_E4_FEN "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"

static size_t ply_of(const ChessGame *game) {
    size_t ply = 0;
    CHECK_OK(chess_game_ply(game, &ply));
    return ply;
}

static void check_ending(const ChessGame *game, int32_t expected, const char *name, int32_t expected_result) {
    int32_t status = -1, result = -1;
    CHECK_OK(chess_game_status(game, &status));
    CHECK_OK(chess_game_result(game, &result));
    CHECK_TEXT(chess_game_status_name(status), name);
    CHECK(status == expected && result == expected_result);
}

static void moves_are_undone_and_redone(void) {
    ChessGame *game = game_of(START_FEN, "e2e4 e7e5 g1f3");
    ChessMove moves[3];
    size_t count = 0;
    CHECK_STATUS(chess_game_redo(game), CHESS_ERR_NO_SUCH_PLY);
    CHECK_OK(chess_game_undo(game));
    CHECK_OK(chess_game_undo(game));
    CHECK_STATUS(chess_game_play(game, move_of("e7e4")), CHESS_ERR_ILLEGAL_MOVE);
    CHECK_TEXT(fen_of(current_of(game)), AFTER_E4_FEN);
    CHECK_OK(chess_game_moves(game, moves, COUNT_OF(moves), &count));
    CHECK(count == 1 && ply_of(game) == 1);
    CHECK_TEXT(uci_of(moves[0]), "e2e4");
    CHECK_OK(chess_game_undone_moves(game, moves, COUNT_OF(moves), &count));
    CHECK(count == 2);
    CHECK_TEXT(uci_of(moves[0]), "e7e5");
    CHECK_OK(chess_game_redo(game));
    play_all(game, "b1c3");
    CHECK_OK(chess_game_undone_moves(game, NULL, 0, &count));
    CHECK(count == 0 && ply_of(game) == 3);
    chess_game_free(game);
}

static void any_ply_is_read_or_gone_to_and_copies_stand_alone(void) {
    ChessGame *game = game_of(START_FEN, "e2e4 e7e5 g1f3"), *copy = NULL;
    ChessPosition *first = NULL, *current = NULL;
    CHECK_OK(chess_game_go_to(game, 0));
    CHECK_STATUS(chess_game_undo(game), CHESS_ERR_NO_SUCH_PLY);
    CHECK_STATUS(chess_game_go_to(game, 4), CHESS_ERR_NO_SUCH_PLY);
    CHECK_STATUS(chess_game_position_at(game, 4, &first), CHESS_ERR_NO_SUCH_PLY);
    CHECK_OK(chess_game_position_at(game, 1, &first));
    CHECK_OK(chess_game_position(game, &current));
    CHECK_OK(chess_game_clone(game, &copy));
    play_all(game, "d2d4");
    chess_game_free(game);
    CHECK_TEXT(fen_of(first), AFTER_E4_FEN);
    CHECK_TEXT(fen_of(current), START_FEN);
    CHECK_OK(chess_game_go_to(copy, 3));
    CHECK_TEXT(fen_of(current_of(copy)), "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    chess_position_free(first);
    chess_position_free(current);
    chess_game_free(copy);
}

static void captured_pieces_are_listed(void) {
    ChessGame *game = game_of(START_FEN, "e2e4 d7d5 e4d5 d8d5 b1c3 a7a6 c3d5");
    ChessPiece pieces[64];
    size_t count = 0;
    CHECK_OK(chess_game_captured_by(game, CHESS_WHITE, pieces, COUNT_OF(pieces), &count));
    CHECK(count == 2 && chess_piece_letter(pieces[0]) == 'p' && chess_piece_letter(pieces[1]) == 'q');
    CHECK_OK(chess_game_captured_by(game, CHESS_BLACK, pieces, COUNT_OF(pieces), &count));
    CHECK(count == 1 && chess_piece_letter(pieces[0]) == 'P');
    chess_game_free(game);
}

static void a_host_supplies_earlier_positions(void) {
    ChessGame *game = game_of(START_FEN, "");
    ChessPosition *earlier = position_of("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 9 5");
    uint32_t repetitions = 0;
    CHECK_OK(chess_game_add_earlier_position(game, earlier, 2));
    chess_position_free(earlier);
    check_ending(game, CHESS_GAME_ONGOING, "ongoing", CHESS_RESULT_NONE);
    play_all(game, "g1f3");
    CHECK_OK(chess_game_repetitions(game, &repetitions));
    CHECK(repetitions == 3);
    check_ending(game, CHESS_GAME_THREEFOLD_CLAIMABLE, "threefold_claimable", CHESS_RESULT_NONE);
    chess_game_free(game);
}

static void automatic_endings_have_a_result_and_claimable_ones_do_not(void) {
    static const char there_and_back_twice[] = "d7d5 a5a4 g8g7 a4a5 g7g8 a5a4 g8g7 a4a5 g7g8";
    static const struct {
        const char *fen, *moves;
        int32_t status;
        const char *name;
        int32_t result;
    } cases[] = {
        {START_FEN, "f2f3 e7e5 g2g4 d8h4", CHESS_GAME_CHECKMATE, "checkmate", CHESS_RESULT_BLACK_WINS},
        {CLOCK_99_FEN, "b1b8", CHESS_GAME_CHECKMATE, "checkmate", CHESS_RESULT_WHITE_WINS},
        {"7k/8/5K2/8/8/8/8/6Q1 w", "g1g6", CHESS_GAME_STALEMATE, "stalemate", CHESS_RESULT_DRAW},
        {"8/8/5k2/3p4/8/2N5/8/6K1 w", "c3d5", CHESS_GAME_INSUFFICIENT_MATERIAL, "insufficient_material",
         CHESS_RESULT_DRAW},
        {START_FEN, SHUFFLE SHUFFLE SHUFFLE SHUFFLE, CHESS_GAME_FIVEFOLD_REPETITION, "fivefold_repetition",
         CHESS_RESULT_DRAW},
        {"6k1/5ppp/8/8/8/8/8/1R4K1 w - - 149 120", "b1b2", CHESS_GAME_SEVENTYFIVE_MOVES, "seventyfive_moves",
         CHESS_RESULT_DRAW},
        {CLOCK_99_FEN, "b1b2", CHESS_GAME_FIFTY_MOVES_CLAIMABLE, "fifty_moves_claimable", CHESS_RESULT_NONE},
        /* An en passant square sets a position apart only if the capture is legal. */
        {"6k1/3p4/8/K1P4r/8/8/8/8 b", there_and_back_twice, CHESS_GAME_THREEFOLD_CLAIMABLE, "threefold_claimable",
         CHESS_RESULT_NONE},
        {"6k1/3p4/8/K1P5/8/8/8/8 b", there_and_back_twice, CHESS_GAME_ONGOING, "ongoing", CHESS_RESULT_NONE},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        ChessGame *game = game_of(cases[index].fen, cases[index].moves);
        check_ending(game, cases[index].status, cases[index].name, cases[index].result);
        chess_game_free(game);
    }
    CHECK_TEXT(chess_game_status_name(-1), "unknown");
}

static void a_declared_ending_stops_play_until_it_is_undone(void) {
    ChessGame *game = game_of(START_FEN, "e2e4");
    CHECK_STATUS(chess_game_resign(game, 2), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_OK(chess_game_resign(game, CHESS_BLACK));
    CHECK_STATUS(chess_game_play(game, move_of("e7e5")), CHESS_ERR_GAME_OVER);
    CHECK_STATUS(chess_game_agree_draw(game), CHESS_ERR_GAME_OVER);
    CHECK_STATUS(chess_game_time_out(game, CHESS_WHITE), CHESS_ERR_GAME_OVER);
    check_ending(game, CHESS_GAME_RESIGNATION, "resignation", CHESS_RESULT_WHITE_WINS);
    CHECK_OK(chess_game_undo(game));
    CHECK_OK(chess_game_agree_draw(game));
    check_ending(game, CHESS_GAME_AGREEMENT, "agreement", CHESS_RESULT_DRAW);
    chess_game_free(game);
}

static void a_claim_is_refused_until_it_is_valid(void) {
    ChessGame *repeated = game_of(START_FEN, SHUFFLE), *slow = game_of(CLOCK_99_FEN, "");
    CHECK_STATUS(chess_game_claim_draw(repeated), CHESS_ERR_INVALID_CLAIM);
    CHECK_STATUS(chess_game_claim_draw(slow), CHESS_ERR_INVALID_CLAIM);
    play_all(repeated, SHUFFLE);
    play_all(slow, "b1b2");
    CHECK_OK(chess_game_claim_draw(repeated));
    CHECK_OK(chess_game_claim_draw(slow));
    check_ending(repeated, CHESS_GAME_THREEFOLD_CLAIMED, "threefold_claimed", CHESS_RESULT_DRAW);
    check_ending(slow, CHESS_GAME_FIFTY_MOVES_CLAIMED, "fifty_moves_claimed", CHESS_RESULT_DRAW);
    chess_game_free(repeated);
    chess_game_free(slow);
}

static void a_fallen_flag_loses_only_to_mating_material(void) {
    ChessGame *lost = game_of("8/8/4nk2/8/8/8/P7/6K1 w", ""), *drawn = game_of("8/8/4bk2/8/8/8/1R6/6K1 w", "");
    int32_t white_mates = -1, black_mates = -1;
    CHECK_OK(chess_position_has_mating_material(current_of(drawn), CHESS_WHITE, &white_mates));
    CHECK_OK(chess_position_has_mating_material(current_of(drawn), CHESS_BLACK, &black_mates));
    CHECK(white_mates == 1 && black_mates == 0);
    CHECK_OK(chess_game_time_out(lost, CHESS_WHITE));
    CHECK_OK(chess_game_time_out(drawn, CHESS_WHITE));
    check_ending(lost, CHESS_GAME_TIMEOUT_LOSS, "timeout_loss", CHESS_RESULT_BLACK_WINS);
    check_ending(drawn, CHESS_GAME_TIMEOUT_DRAW, "timeout_draw", CHESS_RESULT_DRAW);
    chess_game_free(lost);
    chess_game_free(drawn);
}

static void a_sanki_repetition_ends_the_game_with_no_claim(void) {
    ChessPosition *start = NULL;
    ChessGame *game = NULL;
    CHECK_OK(chess_position_start_sanki(CHESS_ARMY_OGI, CHESS_ARMY_XIONGQI, &start));
    CHECK_OK(chess_game_new(start, &game));
    play_all(game, SHUFFLE);
    CHECK_STATUS(chess_game_claim_draw(game), CHESS_ERR_INVALID_CLAIM);
    play_all(game, SHUFFLE);
    check_ending(game, CHESS_GAME_REPETITION, "repetition", CHESS_RESULT_DRAW);
    chess_position_free(start);
    chess_game_free(game);
}

static void the_fen_and_the_history_take_one_call_each(void) {
    char text[CHESS_FEN_SIZE];
    ChessGame *game = game_of(START_FEN, "");
    CHECK_OK(chess_game_history(game, CHESS_NOTATION_SAN, text, sizeof text, NULL));
    CHECK_TEXT(text, "");
    play_all(game, "f2f3 e7e5 g2g4 d8h4");
    CHECK_OK(chess_game_history(game, CHESS_NOTATION_SAN, text, sizeof text, NULL));
    CHECK_TEXT(text, "f3 e5 g4 Qh4#");
    CHECK_OK(chess_game_go_to(game, 1));
    CHECK_OK(chess_game_history(game, CHESS_NOTATION_SANKI_ARRAY, text, sizeof text, NULL));
    CHECK_TEXT(text, "[\"f2\",\"f3\",null]");
    CHECK_OK(chess_game_to_fen(game, text, sizeof text, NULL));
    CHECK_TEXT(text, "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1");
    chess_game_free(game);
}

int main(void) {
    moves_are_undone_and_redone();
    any_ply_is_read_or_gone_to_and_copies_stand_alone();
    captured_pieces_are_listed();
    a_host_supplies_earlier_positions();
    automatic_endings_have_a_result_and_claimable_ones_do_not();
    a_declared_ending_stops_play_until_it_is_undone();
    a_claim_is_refused_until_it_is_valid();
    a_fallen_flag_loses_only_to_mating_material();
    a_sanki_repetition_ends_the_game_with_no_claim();
    the_fen_and_the_history_take_one_call_each();
    return 0;
}
