/* A position built from 64 squares, as a board editor builds it. */
#include "check.h"

static ChessPiece board[64];

static void put(const char *square, int32_t kind, int32_t side) {
    ChessPiece piece = {(uint8_t)kind, (uint8_t)side};
    board[square_of(square)] = piece;
}

static void check_refused(const ChessSetup *setup, ChessStatus status, const char *words) {
    ChessPosition *position = NULL;
    ChessError error;
    CHECK_STATUS(chess_position_from_board(board, 64, NULL, 0, setup, &position, &error), status);
    CHECK(position == NULL && strstr(error.message, words) != NULL);
}

static void check_builds(const ChessSetup *setup, const char *fen) {
    ChessPosition *position = NULL;
    CHECK_OK(chess_position_from_board(board, 64, NULL, 0, setup, &position, NULL));
    CHECK_TEXT(fen_of(position), fen);
    chess_position_free(position);
}

static void each_fault_of_the_pieces_is_named(void) {
    check_refused(NULL, CHESS_ERR_KINGS, "White must have one king");
    put("e1", CHESS_PIECE_KING, CHESS_WHITE);
    put("h8", CHESS_PIECE_KING, CHESS_BLACK);
    put("h1", CHESS_PIECE_PAWN, CHESS_WHITE);
    check_refused(NULL, CHESS_ERR_PAWN_RANK, "pawn on h1");
    put("h1", CHESS_PIECE_ROOK, CHESS_WHITE);
    check_refused(NULL, CHESS_ERR_OPPONENT_IN_CHECK, "from h1");
    put("h4", CHESS_PIECE_FU, CHESS_WHITE);
    check_refused(NULL, CHESS_ERR_FOREIGN_PIECE, "fu on h4");
    put("h4", 13, CHESS_WHITE);
    check_refused(NULL, CHESS_ERR_INVALID_ARGUMENT, "13");
    put("h4", CHESS_PIECE_PAWN, CHESS_WHITE);
    check_builds(NULL, "7k/8/8/8/7P/8/8/4K2R w - - 0 1");
}

/* This goes on with the board that the last test left. */
static void each_fault_of_the_setup_is_named(void) {
    ChessSetup setup;
    CHECK_OK(chess_setup_init(&setup, sizeof setup));
    setup.castling_rooks = set_of("a1");
    check_refused(&setup, CHESS_ERR_CASTLING, "a1");
    setup.castling_rooks = set_of("h1");
    setup.en_passant_square = square_of("h3");
    check_refused(&setup, CHESS_ERR_EN_PASSANT, "White to move");
    setup.side_to_move = CHESS_BLACK;
    setup.black_army = CHESS_ARMY_OGI;
    check_refused(&setup, CHESS_ERR_UNSUPPORTED, "Sanki");
    setup.black_army = CHESS_ARMY_CHESS;
    setup.plies = UINT32_MAX;
    check_refused(&setup, CHESS_ERR_COUNTER, "limit");
    setup.plies = 41;
    check_builds(&setup, "7k/8/8/8/7P/8/8/4K2R b K h3 0 21");
    setup.size = offsetof(ChessSetup, en_passant_square);
    check_builds(&setup, "7k/8/8/8/7P/8/8/4K2R b - - 0 1");
    setup.size = 0;
    check_refused(&setup, CHESS_ERR_STRUCT_SIZE, "sizeof");
}

/* Frees the position. */
static void check_reopens(ChessPosition *original, const ChessPiece *held, size_t held_count) {
    ChessPosition *rebuilt = NULL;
    ChessSetup setup;
    int32_t equal = 0;
    setup.size = sizeof setup;
    CHECK_OK(chess_position_setup(original, &setup));
    size_t squares = 0;
    CHECK_OK(chess_position_board(original, board, 64, &squares));
    CHECK_STATUS(chess_position_from_board(board, 63, held, held_count, &setup, &rebuilt, NULL),
                 CHESS_ERR_INVALID_ARGUMENT);
    CHECK_OK(chess_position_from_board(board, 64, held, held_count, &setup, &rebuilt, NULL));
    CHECK_OK(chess_position_equals(original, rebuilt, &equal));
    CHECK(equal == 1);
    chess_position_free(original);
    chess_position_free(rebuilt);
}

static void any_position_opens_in_the_editor_and_closes_unchanged(void) {
    static const ChessPiece held[] = {
        {CHESS_PIECE_FU, CHESS_WHITE}, {CHESS_PIECE_ROOK, CHESS_BLACK}, {CHESS_PIECE_FU, CHESS_WHITE}};
    ChessPosition *sanki = NULL;
    check_reopens(position_of("r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 5 12"), NULL, 0);
    check_reopens(position_of("rr2k3/8/8/8/8/8/8/4K1RR w Ga - 0 1"), NULL, 0);
    CHECK_OK(chess_position_from_feen("3g^4/+s7/8/8/8/8/F+F6/4K^3 2F/R c/J", &sanki, NULL));
    check_reopens(sanki, held, COUNT_OF(held));
    check_reopens(position_of(START_FEN), NULL, 0);
    CHECK_STATUS(chess_position_from_board(board, 64, held, 1, NULL, &sanki, NULL), CHESS_ERR_HAND);
}

int main(void) {
    each_fault_of_the_pieces_is_named();
    each_fault_of_the_setup_is_named();
    any_position_opens_in_the_editor_and_closes_unchanged();
    return 0;
}
