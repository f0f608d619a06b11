/* Assertions and shorthands for the C tests. Each test is a program that exits with 1 at its first failure. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chess.h"

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define KIWIPETE_FEN "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define CHECK(condition) check_text((condition) ? "true" : "false", "true", #condition, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text(actual, expected, #actual, __FILE__, __LINE__)
#define CHECK_STATUS(call, expected) \
    check_text(chess_status_name(report_status(#call, call)), chess_status_name(expected), #call, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_STATUS(call, CHESS_OK)
#define CHECK_NULL_REFUSED(call) CHECK_STATUS(call, CHESS_ERR_NULL_ARGUMENT)

/* Tells run.rs of each failure of an export, so that it can look for the status in that function's comment. */
static inline ChessStatus report_status(const char *call, ChessStatus status) {
#ifdef REPORT_STATUSES
    if (status != CHESS_OK && strncmp(call, "chess_", 6) == 0) {
        printf("%.*s has returned %s\n", (int)strcspn(call, "( "), call, chess_status_name(status));
    }
#endif
    (void)call;
    return status;
}

static inline void check_text(const char *actual, const char *expected, const char *what, const char *file, int line) {
    if (strcmp(actual, expected) != 0) {
        fprintf(stderr, "%s:%d: %s\n  is       %s\n  expected %s\n", file, line, what, actual, expected);
        exit(1);
    }
}

/* The caller frees the position. */
static inline ChessPosition *position_of(const char *fen) {
    ChessPosition *position = NULL;
    CHECK_OK(chess_position_from_fen(fen, &position, NULL));
    return position;
}

static inline ChessMove move_of(const char *uci) {
    ChessMove move;
    CHECK_OK(chess_move_from_uci(uci, &move, NULL));
    return move;
}

static inline int32_t square_of(const char *name) {
    int32_t square = CHESS_SQUARE_NONE;
    CHECK_OK(chess_square_from_text(name, &square, NULL));
    return square;
}

/* The set of the squares whose names are separated by spaces. */
static inline uint64_t set_of(const char *names) {
    char name[CHESS_SQUARE_TEXT_SIZE];
    uint64_t set = 0;
    int used;
    for (; sscanf(names, "%2s%n", name, &used) == 1; names += used) {
        set |= UINT64_C(1) << square_of(name);
    }
    return set;
}

/* Plays UCI moves that are separated by spaces. */
static inline void play_all(ChessGame *game, const char *moves) {
    char uci[CHESS_MOVE_TEXT_SIZE];
    int used;
    for (; sscanf(moves, "%31s%n", uci, &used) == 1; moves += used) {
        CHECK_OK(chess_game_play(game, move_of(uci)));
    }
}

/* The game after UCI moves that are separated by spaces. The caller frees it. */
static inline ChessGame *game_of(const char *fen, const char *moves) {
    ChessPosition *start = position_of(fen);
    ChessGame *game = NULL;
    CHECK_OK(chess_game_new(start, &game));
    chess_position_free(start);
    play_all(game, moves);
    return game;
}

/* The game owns the position, which lasts until the game changes. */
static inline const ChessPosition *current_of(const ChessGame *game) {
    const ChessPosition *position = NULL;
    CHECK_OK(chess_game_peek_position(game, &position));
    return position;
}

/* The text lasts until the next call. */
static inline const char *uci_of(ChessMove move) {
    static char text[CHESS_MOVE_TEXT_SIZE];
    CHECK_OK(chess_move_to_uci(move, text, sizeof text, NULL));
    return text;
}

/* The text lasts until the next call. */
static inline const char *fen_of(const ChessPosition *position) {
    static char text[CHESS_FEN_SIZE];
    CHECK_OK(chess_position_to_fen(position, text, sizeof text, NULL));
    return text;
}

#endif
