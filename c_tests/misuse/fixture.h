/* One handle of each kind, in a state where nearly every export succeeds and no list is empty. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include "../check.h"

/* The game has a capture behind it, and this promotion to redo. */
#define PROMOTION "b7b8q"
#define FIXTURE_PGN \
    "[White \"A\"]\n[SetUp \"1\"]\n[FEN \"4k3/1p6/P7/8/8/8/8/4K3 w - - 0 1\"]\n" \
    "1. axb7 $1 {[%clk 0:01:00]} Ke7 ({or} Kd7) *"
enum { FIRST_NODE = 1, LAST_NODE = 2, VARIATION_NODE = 3 };

static struct {
    ChessGame *game, *claimable;
    ChessPosition *position;
    ChessPgn *pgn;
    ChessPgnReader *reader;
    ChessBook *book;
    ChessEngine *engine;
    ChessReview *review;
    ChessPiece board[64];
    uint8_t book_bytes[16];
} the;

/* Handles that only one part of the interface needs. `describe` appends their state to a text of 4,096 bytes. */
typedef struct {
    void (*make)(void), (*release)(void), (*describe)(char *text);
} OwnFixture;
static const OwnFixture *own;

static void make_book(void) {
    /* A Polyglot entry is big-endian: the key, then b7-b8=Q, then a weight of 1. */
    const unsigned move = 4 << 12 | 49 << 6 | 57;
    uint64_t key = 0;
    CHECK_OK(chess_position_polyglot_key(the.position, &key));
    for (int index = 0; index < 8; index++) {
        the.book_bytes[index] = (uint8_t)(key >> (56 - 8 * index));
    }
    the.book_bytes[8] = (uint8_t)(move >> 8), the.book_bytes[9] = (uint8_t)move, the.book_bytes[11] = 1;
    CHECK_OK(chess_book_from_bytes(the.book_bytes, sizeof the.book_bytes, &the.book, NULL));
}

static void make_fixture(void) {
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 10};
    size_t count = 0;
    the.game = game_of("4k3/1p6/P7/8/8/8/8/4K3 w", "a6b7 e8e7 " PROMOTION);
    the.claimable = game_of("4k3/8/8/8/8/8/8/R3K3 w - - 100 80", "");
    CHECK_OK(chess_game_undo(the.game));
    CHECK_OK(chess_game_position(the.game, &the.position));
    CHECK_OK(chess_position_board(the.position, the.board, 64, &count));
    CHECK_OK(chess_pgn_from_bytes(FIXTURE_PGN, strlen(FIXTURE_PGN), &the.pgn, NULL));
    CHECK_OK(chess_pgn_reader_new(&the.reader));
    CHECK_OK(chess_pgn_reader_feed(the.reader, "1. e4 *\n\n1. d4 *\n\n", 18));
    CHECK_OK(chess_engine_new(1, &the.engine));
    CHECK_OK(chess_engine_begin(the.engine, the.game, NULL, &limits));
    CHECK_OK(chess_review_new(the.game, NULL, &limits, &the.review));
    CHECK_OK(chess_review_step(the.review, &count));
    make_book();
    if (own) own->make();
}

static void free_fixture(void) {
    if (own) own->release();
    chess_game_free(the.game);
    chess_game_free(the.claimable);
    chess_position_free(the.position);
    chess_pgn_free(the.pgn);
    chess_pgn_reader_free(the.reader);
    chess_book_free(the.book);
    chess_engine_free(the.engine);
    chess_review_free(the.review);
}

/* Describes every handle that can change, and so also shows that each is usable. */
static void describe_fixture(char text[4096]) {
    char pgn[512];
    ChessChoice line = {.size = sizeof line};
    ChessVerdict verdict = {.size = sizeof verdict};
    ChessMove undone[1];
    size_t undone_count = 0;
    uint64_t games_read = 0, line_number = 0;
    uint32_t repetitions = 0;
    int32_t status = 0;
    CHECK_OK(chess_game_undone_moves(the.game, undone, 1, &undone_count));
    CHECK_OK(chess_game_repetitions(the.game, &repetitions));
    CHECK_OK(chess_game_status(the.game, &status));
    CHECK_OK(chess_pgn_to_text(the.pgn, pgn, sizeof pgn, NULL));
    CHECK_OK(chess_pgn_reader_location(the.reader, &games_read, &line_number));
    CHECK_OK(chess_engine_line(the.engine, 0, &line));
    snprintf(text, 1024, "%s %d %d %d %d %d %d %s", fen_of(current_of(the.game)), (int)undone_count, (int)repetitions,
             status, (int)games_read, (int)line.nodes, chess_review_verdict(the.review, 1, &verdict), pgn);
    if (own) own->describe(text);
}

#endif
