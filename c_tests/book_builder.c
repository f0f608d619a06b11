/* From games to an explorer's counts and a Polyglot book. */
#include "check.h"

static ChessBookBuilder *builder_of_three_games(const ChessBookOptions *options) {
    const char *text = "1. e4 (1. c4) e5 1-0";
    ChessBookBuilder *builder = NULL;
    ChessPgn *pgn = NULL;
    ChessGame *drawn = game_of(START_FEN, "e2e4 c7c5"), *lost = game_of(START_FEN, "d2d4 d7d5");
    CHECK_OK(chess_pgn_from_bytes(text, strlen(text), &pgn, NULL));
    CHECK_OK(chess_book_builder_new(options, &builder));
    CHECK_OK(chess_book_builder_add_pgn(builder, pgn));
    CHECK_OK(chess_book_builder_add_game(builder, drawn, CHESS_RESULT_DRAW));
    CHECK_OK(chess_book_builder_add_game(builder, lost, CHESS_RESULT_BLACK_WINS));
    chess_pgn_free(pgn);
    chess_game_free(drawn), chess_game_free(lost);
    return builder;
}

static void check_book(const ChessBookBuilder *builder, size_t entries, uint32_t weight_of_e4) {
    uint8_t bytes[256];
    size_t length = 0, count = 0;
    ChessBookEntry found[8];
    ChessBook *book = NULL;
    ChessPosition *start = position_of(START_FEN);
    CHECK_STATUS(chess_book_builder_to_bytes(builder, NULL, 0, &length), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK(length == 16 * entries);
    CHECK_OK(chess_book_builder_to_bytes(builder, bytes, length, NULL));
    CHECK_OK(chess_book_from_bytes(bytes, length, &book, NULL));
    CHECK_OK(chess_book_entries(book, start, found, COUNT_OF(found), &count));
    CHECK_TEXT(uci_of(found[0].move), "e2e4");
    CHECK(found[0].weight == weight_of_e4);
    chess_book_free(book);
    chess_position_free(start);
}

int main(void) {
    ChessMoveCounts moves[8];
    size_t count = 0;
    ChessBookOptions options;
    ChessPosition *start = position_of(START_FEN);
    ChessBookBuilder *builder = builder_of_three_games(NULL);
    CHECK_OK(chess_book_builder_counts(builder, start, moves, COUNT_OF(moves), &count));
    CHECK_TEXT(uci_of(moves[0].move), "e2e4");
    CHECK(count == 2 && moves[0].games == 2 && moves[0].wins == 1 && moves[0].draws == 1 && moves[1].losses == 1);
    check_book(builder, 5, 3);
    chess_book_builder_free(builder);

    CHECK_OK(chess_book_options_init(&options, sizeof options));
    options.is_one_sided = options.has_variations = 1;
    options.side = CHESS_WHITE, options.weighting = CHESS_WEIGHTING_GAMES;
    builder = builder_of_three_games(&options);
    check_book(builder, 3, 2);
    chess_book_builder_free(builder);
    chess_position_free(start);
    return 0;
}
