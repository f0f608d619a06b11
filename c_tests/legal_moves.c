/* Listing and making moves, and their UCI text. */
#include "check.h"

#define CASTLING_FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
#define PROMOTION_FEN "8/P7/8/7k/8/8/8/K7 w - - 0 1"

/* How many of the legal moves have UCI text that begins with `prefix`. */
static size_t count_moves(const char *fen, const char *prefix) {
    ChessPosition *position = position_of(fen);
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count = 0, matches = 0;
    CHECK_OK(chess_legal_moves(position, moves, COUNT_OF(moves), &count));
    for (size_t index = 0; index < count; index++) {
        matches += strncmp(uci_of(moves[index]), prefix, strlen(prefix)) == 0;
    }
    chess_position_free(position);
    return matches;
}

static void check_move(const char *fen, const char *uci, const char *expected) {
    ChessPosition *position = position_of(fen), *next = NULL;
    ChessMove parsed, move = move_of(uci);
    CHECK(count_moves(fen, uci) == 1);
    CHECK_OK(chess_parse_move(position, uci, &parsed, NULL));
    CHECK(memcmp(&parsed, &move, sizeof move) == 0);
    CHECK_OK(chess_make_move(position, move, &next));
    chess_position_free(position);
    CHECK_TEXT(fen_of(next), expected);
    chess_position_free(next);
}

static void check_refused(const char *fen, const char *uci, ChessStatus status) {
    ChessPosition *position = position_of(fen), *next = NULL;
    ChessMove parsed;
    CHECK_STATUS(chess_make_move(position, move_of(uci), &next), status);
    CHECK_STATUS(chess_parse_move(position, uci, &parsed, NULL), status);
    CHECK(next == NULL);
    chess_position_free(position);
}

static void check_illegal(const char *fen, const char *uci) {
    CHECK(count_moves(fen, uci) == 0);
    check_refused(fen, uci, CHESS_ERR_ILLEGAL_MOVE);
}

static void en_passant_removes_the_pawn_unless_that_exposes_the_king(void) {
    check_move(START_FEN, "e2e4", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    check_move("4k3/8/8/1pP5/8/8/8/4K3 w - b6 0 30", "c5b6", "4k3/8/1P6/8/8/8/8/4K3 b - - 0 30");
    check_move("8/8/8/2k5/3Pp3/8/8/4K3 b - d3 0 9", "e4d3", "8/8/8/2k5/8/3p4/8/4K3 w - - 0 10");
    check_illegal("4k3/8/8/1pP5/8/8/8/4K3 w - - 0 30", "c5b6");
    check_illegal("8/8/8/K1Pp3r/8/8/8/6k1 w - d6 0 52", "c5d6");
    check_illegal("2r1k3/8/8/2Pp4/8/8/8/2K5 w - d6 0 52", "c5d6");
}

static void a_pawn_promotes_to_each_of_four_pieces(void) {
    CHECK(count_moves(PROMOTION_FEN, "a7") == 4);
    check_move(PROMOTION_FEN, "a7a8q", "Q7/8/8/7k/8/8/8/K7 b - - 0 1");
    check_move(PROMOTION_FEN, "a7a8r", "R7/8/8/7k/8/8/8/K7 b - - 0 1");
    check_move(PROMOTION_FEN, "a7a8b", "B7/8/8/7k/8/8/8/K7 b - - 0 1");
    check_move(PROMOTION_FEN, "a7a8n", "N7/8/8/7k/8/8/8/K7 b - - 0 1");
    check_refused(PROMOTION_FEN, "a7a8", CHESS_ERR_PROMOTION_REQUIRED);
    check_illegal(START_FEN, "e2e4q");
}

static void castling_moves_the_rook_and_obeys_every_condition(void) {
    check_move(CASTLING_FEN, "e1g1", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1");
    check_move(CASTLING_FEN, "e1c1", "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 1");
    check_move("r3k2r/8/8/8/8/8/8/4K3 b kq - 0 1", "e8g8", "r4rk1/8/8/8/8/8/8/4K3 w - - 1 2");
    check_move("r3k2r/8/8/8/8/8/8/4K3 b kq - 0 1", "e8c8", "2kr3r/8/8/8/8/8/8/4K3 w - - 1 2");
    check_move(CASTLING_FEN, "a1a8", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
    /* The rook may be attacked, and may cross an attacked square. */
    check_move("rr2k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "e1c1", "rr2k3/8/8/8/8/8/8/2KR4 b - - 1 1");
    check_move("4k3/8/8/8/8/8/8/RK5R w HA - 0 1", "b1h1", "4k3/8/8/8/8/8/8/R4RK1 b - - 1 1");
    check_illegal("4k3/8/8/8/8/8/8/4K2R w -", "e1g1");
    check_illegal("4k3/8/8/8/8/8/8/RN2K3 w Q", "e1c1");
    check_illegal("k3r3/8/8/8/8/8/8/4K2R w K", "e1g1");
    check_illegal("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1");
    check_illegal("k5r1/8/8/8/8/8/8/4K2R w K", "e1g1");
}

static void check_standing(const char *fen, const char *moves, int32_t check, int32_t mate, int32_t stalemate) {
    ChessGame *game = game_of(fen, moves);
    ChessMove legal[CHESS_MAX_MOVES];
    int32_t is_check = -1, is_mate = -1, is_stalemate = -1;
    size_t count = 0;
    CHECK_OK(chess_position_is_check(current_of(game), &is_check));
    CHECK_OK(chess_position_is_checkmate(current_of(game), &is_mate));
    CHECK_OK(chess_position_is_stalemate(current_of(game), &is_stalemate));
    CHECK(is_check == check && is_mate == mate && is_stalemate == stalemate);
    CHECK_OK(chess_game_legal_moves(game, legal, COUNT_OF(legal), &count));
    CHECK((count == 0) == (mate || stalemate));
    chess_game_free(game);
}

static void check_mate_and_stalemate_are_told_apart(void) {
    check_standing(START_FEN, "", 0, 0, 0);
    check_standing(START_FEN, "e2e4 f7f6 d1h5", 1, 0, 0);
    check_standing(START_FEN, "f2f3 e7e5 g2g4 d8h4", 1, 1, 0);
    check_standing("7k/8/5K2/8/8/8/8/6Q1 w", "g1g6", 0, 0, 1);
}

static void a_pinned_piece_stays_on_its_line(void) {
    CHECK(count_moves("k3r3/8/8/8/8/8/4B3/4K3 w", "e2") == 0);
    CHECK(count_moves("k3r3/8/8/8/8/8/4R3/4K3 w", "e2") == 6);
    check_illegal("k3r3/8/8/8/8/8/4B3/4K3 w", "e2d3");
}

static void uci_text_needs_no_position(void) {
    static const char *const texts[] = {"e2e4", "h8a1", "a7a8q", "b2a1n", "F@e4", "0000"};
    static const char *const faults[] = {"", "e2", "e2e9", "e2e2", "a7a8k", "a7a8qq", "Nf3"};
    ChessMove move = move_of("a7a8r"), none = {0, 0, 0, 0};
    ChessError error;
    CHECK(move.from == 48 && move.to == 56 && move.promotion == CHESS_PIECE_ROOK && move.drop == 0);
    CHECK_TEXT(uci_of(none), "0000");
    CHECK_TEXT(uci_of(move_of(" E7E8Q\r\n")), "e7e8q");
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        CHECK_TEXT(uci_of(move_of(texts[index])), texts[index]);
    }
    for (size_t index = 0; index < COUNT_OF(faults); index++) {
        CHECK_STATUS(chess_move_from_uci(faults[index], &move, &error), CHESS_ERR_MOVE_SYNTAX);
        CHECK(strstr(error.message, "UCI") != NULL);
    }
}

static void a_move_with_a_wild_field_is_refused(void) {
    static const ChessMove moves[] = {{64, 28, 0, 0}, {12, 92, 0, 0}, {12, 28, 13, 0}, {0, 28, 0, 255}, {0, 28, 5, 7}};
    ChessPosition *start = position_of(START_FEN), *next = NULL;
    char text[CHESS_MOVE_TEXT_SIZE];
    for (size_t index = 0; index < COUNT_OF(moves); index++) {
        CHECK_STATUS(chess_make_move(start, moves[index], &next), CHESS_ERR_INVALID_ARGUMENT);
        CHECK_STATUS(chess_move_to_uci(moves[index], text, sizeof text, NULL), CHESS_ERR_INVALID_ARGUMENT);
    }
    CHECK_STATUS(chess_make_move(start, move_of("0000"), &next), CHESS_ERR_ILLEGAL_MOVE);
    chess_position_free(start);
}

static void material_that_no_game_reaches_works(void) {
    CHECK(count_moves("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", "") == 218);
    CHECK(count_moves("QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1", "") == 265);
    check_move("kqqqqqqq/qqqqqqqq/qqqqqqqq/8/8/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ w - - 0 1", "h3h6",
               "kqqqqqqq/qqqqqqqq/qqqqqqqQ/8/8/QQQQQQQ1/QQQQQQQQ/KQQQQQQQ b - - 0 1");
}

int main(void) {
    CHECK(count_moves(START_FEN, "") == 20);
    check_illegal(START_FEN, "e2e5");
    en_passant_removes_the_pawn_unless_that_exposes_the_king();
    a_pawn_promotes_to_each_of_four_pieces();
    castling_moves_the_rook_and_obeys_every_condition();
    check_mate_and_stalemate_are_told_apart();
    a_pinned_piece_stays_on_its_line();
    uci_text_needs_no_position();
    a_move_with_a_wild_field_is_refused();
    material_that_no_game_reaches_works();
    return 0;
}
