/* What the examples share. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <stdio.h>
#include <stdlib.h>

#include "chess.h"

/* Ends the program if a call fails. A real host would show the cause and go on. */
#define MUST(call) must((call), #call)

static inline void must(ChessStatus status, const char *call) {
    if (status != CHESS_OK) {
        fprintf(stderr, "%s: %s\n", call, chess_status_name(status));
        exit(1);
    }
}

/* The game's own position, which lasts until the game changes. */
static inline const ChessPosition *position_in(const ChessGame *game) {
    const ChessPosition *position;
    MUST(chess_game_peek_position(game, &position));
    return position;
}

static inline ChessGame *new_game(void) {
    ChessPosition *start;
    ChessGame *game;
    MUST(chess_position_start(&start));
    MUST(chess_game_new(start, &game));
    chess_position_free(start);
    return game;
}

static inline void play_text(ChessGame *game, const char *text) {
    ChessMove move;
    MUST(chess_parse_move(position_in(game), text, &move, NULL));
    MUST(chess_game_play(game, move));
}

static inline void print_move(const ChessPosition *position, ChessMove move, int32_t notation) {
    char text[CHESS_MOVE_TEXT_SIZE];
    MUST(chess_format_move(position, move, notation, text, sizeof text, NULL));
    printf(" %s", text);
}

static inline void print_board(const ChessPosition *position) {
    char diagram[CHESS_DIAGRAM_SIZE];
    MUST(chess_position_to_diagram(position, CHESS_DIAGRAM_ASCII, CHESS_WHITE, diagram, sizeof diagram, NULL));
    fputs(diagram, stdout);
}

#endif
