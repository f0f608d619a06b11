/* Squares, pieces, and reading what a position holds. */
#include "check.h"

static void every_square_converts_both_ways(void) {
    for (int32_t square = 0; square < 64; square++) {
        int32_t file = square % 8, rank = square / 8;
        char text[CHESS_SQUARE_TEXT_SIZE];
        CHECK(chess_square_is_valid(square) == 1 && chess_square_from_file_rank(file, rank) == square);
        CHECK(chess_square_file(square) == file && chess_square_rank(square) == rank);
        CHECK(chess_square_to_0x88(square) == 16 * rank + file && chess_square_from_0x88(16 * rank + file) == square);
        CHECK_OK(chess_square_to_text(square, text, sizeof text, NULL));
        CHECK(text[0] == 'a' + file && text[1] == '1' + rank && square_of(text) == square);
    }
    CHECK(square_of("e1") == 4 && chess_square_to_0x88(square_of("h8")) == 0x77);
}

static void what_is_off_the_board_is_no_square(void) {
    static const int32_t numbers[] = {-1, 64, 256, INT32_MIN, INT32_MAX};
    static const char *const names[] = {"", "e", "e0", "e9", "i1", "e11", "1e"};
    char text[CHESS_SQUARE_TEXT_SIZE];
    int32_t square = 0;
    for (size_t index = 0; index < COUNT_OF(numbers); index++) {
        int32_t number = numbers[index];
        CHECK(chess_square_is_valid(number) == 0 && chess_square_to_0x88(number) == -1);
        CHECK(chess_square_file(number) == -1 && chess_square_rank(number) == -1);
        CHECK(chess_square_from_file_rank(number, 0) == CHESS_SQUARE_NONE);
        CHECK(chess_square_from_file_rank(0, number) == CHESS_SQUARE_NONE);
        CHECK_STATUS(chess_square_to_text(number, text, sizeof text, NULL), CHESS_ERR_INVALID_ARGUMENT);
    }
    for (int32_t index = -300; index < 300; index++) {
        CHECK((chess_square_from_0x88(index) == CHESS_SQUARE_NONE) == ((index & ~0x77) != 0));
    }
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        CHECK_STATUS(chess_square_from_text(names[index], &square, NULL), CHESS_ERR_INVALID_ARGUMENT);
    }
}

static void the_board_is_read_whole_or_by_square(void) {
    static const char letters[] = "RNBQKBNRPPPPPPPP................................pppppppprnbqkbnr";
    ChessPosition *start = NULL;
    ChessPiece board[64], piece;
    CHECK_OK(chess_position_start(&start));
    CHECK_TEXT(fen_of(start), START_FEN);
    size_t count = 0;
    CHECK_OK(chess_position_board(start, board, COUNT_OF(board), &count));
    CHECK(count == 64);
    for (int32_t square = 0; square < 64; square++) {
        CHECK_OK(chess_position_piece_at(start, square, &piece));
        CHECK(piece.kind == board[square].kind && piece.side == board[square].side);
        CHECK(chess_piece_letter(piece) == (letters[square] == '.' ? 0 : letters[square]));
    }
    CHECK(board[4].kind == CHESS_PIECE_KING && board[4].side == CHESS_WHITE);
    CHECK(board[59].kind == CHESS_PIECE_QUEEN && board[59].side == CHESS_BLACK);
    CHECK(board[30].kind == CHESS_PIECE_NONE && board[30].side == 0);
    CHECK_STATUS(chess_position_piece_at(start, 64, &piece), CHESS_ERR_INVALID_ARGUMENT);
    chess_position_free(start);
}

static void pieces_and_statuses_have_names(void) {
    for (int32_t kind = CHESS_PIECE_PAWN; kind <= CHESS_PIECE_GENERAL; kind++) {
        ChessPiece piece = {(uint8_t)kind, CHESS_WHITE};
        CHECK(chess_piece_letter(piece) == " PNBRQKFTISEG"[kind]);
    }
    CHECK_TEXT(chess_piece_name(CHESS_PIECE_ROOK, CHESS_ARMY_CHESS), "rook");
    CHECK_TEXT(chess_piece_name(CHESS_PIECE_ROOK, CHESS_ARMY_XIONGQI), "chariot");
    CHECK_TEXT(chess_status_name(CHESS_OK), "CHESS_OK");
    CHECK_TEXT(chess_status_name(CHESS_ERR_ILLEGAL_MOVE), "CHESS_ERR_ILLEGAL_MOVE");
    CHECK_TEXT(chess_status_name(-1), "unknown");
}

static int32_t castling_rook(const ChessPosition *position, int32_t side, int32_t wing) {
    int32_t square = 0;
    CHECK_OK(chess_position_castling_rook(position, side, wing, &square));
    return square;
}

static void the_side_rights_and_counters_are_read(void) {
    ChessPosition *position = position_of("r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 5 12"), *later = NULL;
    int32_t side = 0, square = 0;
    uint32_t clock = 0, number = 0, plies = 0;
    CHECK_OK(chess_position_side_to_move(position, &side));
    CHECK_OK(chess_position_en_passant_square(position, &square));
    CHECK_OK(chess_position_halfmove_clock(position, &clock));
    CHECK_OK(chess_position_fullmove_number(position, &number));
    CHECK_OK(chess_position_plies(position, &plies));
    CHECK(side == CHESS_BLACK && square == square_of("e3") && clock == 5 && number == 12 && plies == 23);
    CHECK(castling_rook(position, CHESS_WHITE, CHESS_WING_KING) == square_of("h1"));
    CHECK(castling_rook(position, CHESS_WHITE, CHESS_WING_QUEEN) == CHESS_SQUARE_NONE);
    CHECK(castling_rook(position, CHESS_BLACK, CHESS_WING_KING) == CHESS_SQUARE_NONE);
    CHECK(castling_rook(position, CHESS_BLACK, CHESS_WING_QUEEN) == square_of("a8"));
    CHECK_STATUS(chess_position_castling_rook(position, 2, CHESS_WING_KING, &square), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_position_with_counters(position, CHESS_MAX_COUNTER + 1, 0, &later), CHESS_ERR_COUNTER);
    CHECK_OK(chess_position_with_counters(position, 9, 79, &later));
    CHECK_TEXT(fen_of(later), "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 9 40");
    chess_position_free(later);
    chess_position_free(position);
}

static void equality_compares_the_counters_and_the_key_does_not(void) {
    ChessPosition *start = position_of(START_FEN), *copy = NULL;
    ChessGame *game = game_of(START_FEN, "g1f3 g8f6 f3g1 f6g8");
    int32_t equal = -1;
    uint64_t key = 0, other_key = 1;
    CHECK_OK(chess_position_clone(start, &copy));
    CHECK_OK(chess_position_equals(start, copy, &equal));
    CHECK(copy != start && equal == 1);
    chess_position_free(start);
    CHECK_OK(chess_position_equals(copy, current_of(game), &equal));
    CHECK_OK(chess_position_key(copy, &key));
    CHECK_OK(chess_position_key(current_of(game), &other_key));
    CHECK(equal == 0 && key == other_key);
    play_all(game, "g1f3");
    CHECK_OK(chess_position_key(current_of(game), &other_key));
    CHECK(key != other_key);
    chess_position_free(copy);
    chess_game_free(game);
}

static int32_t balance_of(const char *fen) {
    ChessPosition *position = position_of(fen);
    int32_t balance = 1;
    CHECK_OK(chess_position_material_balance(position, &balance));
    chess_position_free(position);
    return balance;
}

static void material_is_counted_from_the_movers_side(void) {
    CHECK(balance_of(START_FEN) == 0);
    CHECK(balance_of("4kbn1/p7/8/8/8/8/8/R2QK3 w") == 900 + 500 - 300 - 300 - 100);
    CHECK(balance_of("4kbn1/p7/8/8/8/8/8/R2QK3 b") == -700);
    CHECK(balance_of("kb6/pp6/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ w") == 39 * 900 - 500);
}

int main(void) {
    every_square_converts_both_ways();
    what_is_off_the_board_is_no_square();
    the_board_is_read_whole_or_by_square();
    pieces_and_statuses_have_names();
    the_side_rights_and_counters_are_read();
    equality_compares_the_counters_and_the_key_does_not();
    material_is_counted_from_the_movers_side();
    return 0;
}
