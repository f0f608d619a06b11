/* Polyglot keys and books. The keys are the examples published with the format. */
#include "check.h"

#define START_KEY 0x46, 0x3b, 0x96, 0x18, 0x16, 0x91, 0xfc, 0x9c
#define AFTER_E4_KEY 0x82, 0x3c, 0x9b, 0x50, 0xfd, 0x11, 0x41, 0x96

static const uint8_t BOOK[] = {
    START_KEY,    0x03, 0x1c, 0, 3,  0, 0, 1, 2, /* e2e4 */
    START_KEY,    0x03, 0x24, 0, 99, 0, 0, 0, 0, /* e2e5, which is illegal */
    START_KEY,    0x02, 0xdb, 0, 1,  0, 0, 0, 0, /* d2d4 */
    AFTER_E4_KEY, 0x0d, 0x24, 0, 0,  0, 0, 0, 0, /* e7e5, with no weight */
};

static uint64_t key_after(const char *moves) {
    ChessGame *game = game_of(START_FEN, moves);
    uint64_t key = 0;
    CHECK_OK(chess_position_polyglot_key(current_of(game), &key));
    chess_game_free(game);
    return key;
}

static void keys_are_the_published_ones(void) {
    ChessPosition *ogi = NULL;
    uint64_t key = 0;
    CHECK(key_after("") == UINT64_C(0x463b96181691fc9c));
    CHECK(key_after("e2e4 d7d5 e4e5 f7f5") == UINT64_C(0x22a48b5a8e47ff78));
    CHECK(key_after("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3") == UINT64_C(0x5c3f9b829b279560));
    CHECK_OK(chess_position_start_sanki(CHESS_ARMY_OGI, CHESS_ARMY_CHESS, &ogi));
    CHECK_STATUS(chess_position_polyglot_key(ogi, &key), CHESS_ERR_UNSUPPORTED);
    chess_position_free(ogi);
}

static void only_legal_moves_are_listed(const ChessBook *book) {
    ChessPosition *start = position_of(START_FEN);
    ChessBookEntry entries[2];
    size_t count = 0;
    CHECK_STATUS(chess_book_entries(book, start, entries, 1, &count), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK(count == 2);
    CHECK_OK(chess_book_entries(book, start, entries, count, &count));
    CHECK_TEXT(uci_of(entries[0].move), "e2e4");
    CHECK_TEXT(uci_of(entries[1].move), "d2d4");
    CHECK(entries[0].weight == 3 && entries[0].learn == 0x102 && entries[1].weight == 1);
    chess_position_free(start);
}

static void a_pick_follows_the_seed_and_the_weights(const ChessBook *book) {
    ChessGame *game = game_of(START_FEN, "");
    ChessMove move, again;
    int king_pawn = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        CHECK_OK(chess_book_pick(book, current_of(game), seed, &move));
        CHECK_OK(chess_book_pick(book, current_of(game), seed, &again));
        CHECK(memcmp(&move, &again, sizeof move) == 0);
        king_pawn += strcmp(uci_of(move), "e2e4") == 0;
    }
    /* Four standard deviations. */
    CHECK(abs(king_pawn - 750) < 55);
    play_all(game, "e2e4");
    CHECK_STATUS(chess_book_pick(book, current_of(game), 1, &move), CHESS_ERR_NOT_FOUND);
    play_all(game, "e7e5");
    CHECK_STATUS(chess_book_pick(book, current_of(game), 1, &move), CHESS_ERR_NOT_FOUND);
    chess_game_free(game);
}

static void a_cut_book_is_refused_and_an_empty_one_is_not(void) {
    ChessBook *book = NULL;
    ChessError error;
    CHECK_STATUS(chess_book_from_bytes(BOOK, sizeof BOOK - 1, &book, &error), CHESS_ERR_BOOK_FORMAT);
    CHECK(book == NULL && error.offset == 48 && strstr(error.message, "16-byte") != NULL);
    CHECK_OK(chess_book_from_bytes(NULL, 0, &book, NULL));
    chess_book_free(book);
}

int main(void) {
    uint8_t bytes[sizeof BOOK];
    ChessBook *book = NULL;
    memcpy(bytes, BOOK, sizeof bytes);
    CHECK_OK(chess_book_from_bytes(bytes, sizeof bytes, &book, NULL));
    /* The book keeps a copy of its own. */
    memset(bytes, 0, sizeof bytes);
    only_legal_moves_are_listed(book);
    a_pick_follows_the_seed_and_the_weights(book);
    chess_book_free(book);
    keys_are_the_published_ones();
    a_cut_book_is_refused_and_an_empty_one_is_not();
    return 0;
}
