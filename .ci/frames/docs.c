/* The C in the last release's docs, which .ci/examples cuts out of them. Each function gives one fragment the names that
 * its page takes for granted, and checks that it did what the page says. */
#include <assert.h>
#include <chess.h>
#include <stdio.h>
#include <string.h>

static ChessGame *game_of(const char *moves) {
    ChessPgn *pgn = NULL;
    ChessGame *game = NULL;
    assert(chess_pgn_from_bytes(moves, strlen(moves), &pgn, NULL) == CHESS_OK);
    assert(chess_pgn_to_finished_game(pgn, &game) == CHESS_OK);
    return game;
}

static size_t ply_of(const ChessGame *game) {
    size_t ply = 0;
    assert(chess_game_ply(game, &ply) == CHESS_OK);
    return ply;
}

static void first_reply(void) {
#include "README-1.c"
    assert(ply_of(game) == 2);
}

static void missing_table(void) {
    const struct { const char *name, *bytes; size_t length; } files[] = {{"KQvKR.rtbw", "cut", 3}};
    const size_t file_count = 1;
    ChessPosition *position = NULL;
    assert(chess_position_from_fen("8/8/8/3k4/3r4/8/2Q5/2K5 w", &position, NULL) == CHESS_OK);
#include "endgames-1.c"
    assert(error.status == CHESS_ERR_MISSING_TABLE);
}

static uint64_t now_ms(void) { return 1000; }

static void timed_move(void) {
    ChessGame *game = game_of("*");
    const ChessMove move = {12, 28, 0, 0};
    const int32_t mover = CHESS_BLACK;
    ChessError error;
    uint64_t turn_began = 0;
    int32_t in_time = 0;
#include "games-1.c"
    assert(in_time && clock.remaining_ms == 180000);
}

static int32_t animated_square;
static void animate(const ChessMoveEffect *effect) { animated_square = effect->to; }
static void show_hint(const char *message) { puts(message); }

static void drag(void) {
    ChessGame *game = game_of("*");
    const int32_t from = 12, to = 28;
#include "games-2.c"
    assert(ply_of(game) == 1 && animated_square == to);
}

static void rated_opponent(void) {
    ChessGame *game = game_of("*");
    ChessChoice choice = {.size = sizeof choice};
    const uint64_t seed = 7;
#include "opponents-1.c"
    assert(chess_game_play(game, choice.move) == CHESS_OK);
}

static int games_used;
static void use(const ChessPgn *pgn) { games_used += pgn != NULL; }

static void pgn_in_chunks(void) {
    const char chunk[] = "1. e4 1-0\n\n1. e5 0-1\n\n1. d4 1-0\n\n1. c4";
    const size_t length = strlen(chunk);
    ChessPgnReader *reader = NULL;
    ChessPgn *pgn = NULL;
    ChessError error;
    assert(chess_pgn_reader_new(&reader) == CHESS_OK);
#include "pgn-1.c"
    assert(games_used == 2);
}

static void choice_in_time(void) {
    ChessGame *game = game_of("*");
#include "player-1.c"
    assert(ply_of(game) == 1);
}

static int has_read_fen;

static void move_from_fen(const char *text) {
#include "positions-1.c"
    has_read_fen = move.to == 28;
}

static uint64_t marked_squares;
static void mark(uint64_t squares, const char *sentence) { marked_squares |= *sentence ? squares : 0; }

static void editor_faults(void) {
    ChessEditor *editor = NULL;
    ChessError error;
    size_t count = 0;
#include "positions-2.c"
    assert(marked_squares >> 56 & 1);
}

static void opening_name(void) {
    ChessGame *game = game_of("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 *");
#include "records-1.c"
    assert(strcmp(eco, "B90") == 0);
}

int main(void) {
    first_reply();
    missing_table();
    timed_move();
    drag();
    rated_opponent();
    pgn_in_chunks();
    choice_in_time();
    move_from_fen("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    assert(has_read_fen);
    editor_faults();
    opening_name();
    return 0;
}
