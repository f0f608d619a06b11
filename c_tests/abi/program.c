/* A program of the last release, compiled against that release's header. */
#include <assert.h>
#include <string.h>

#include "released.h"

/* Guard bytes show a later library that writes past a struct of this release. */
#define GUARDED(Type, name) struct { Type it; uint64_t guard; } name = {.it.size = sizeof(Type), .guard = 7}

static int32_t never_stop(void *calls) {
    ++*(int *)calls;
    return 0;
}

static void rules(void) {
    const ChessMove castle = {4, 6, 0, 0}, drop = {56, 56, 0, CHESS_PIECE_ROOK};
    ChessPosition *position = NULL, *after = NULL;
    ChessMove moves[CHESS_MAX_MOVES];
    ChessError error;
    char text[CHESS_FEEN_SIZE];
    size_t count = 0;
    GUARDED(ChessMoveEffect, effect);
    GUARDED(ChessSetup, setup);
    assert(chess_position_from_fen("4k3/8/8/8/8/8/8/4K2R x", &position, &error) == CHESS_ERR_SIDE);
    assert(error.offset == 21 && strcmp(chess_status_name(error.status), "CHESS_ERR_SIDE") == 0);
    assert(chess_position_from_fen("4k3/8/8/8/8/8/8/4K2R w K - 3 9", &position, &error) == CHESS_OK);
    assert(chess_legal_moves(position, moves, CHESS_MAX_MOVES, &count) == CHESS_OK && count == 15);
    assert(chess_describe_move(position, castle, &effect.it) == CHESS_OK && effect.it.rook_to == 5 && effect.guard == 7);
    assert(chess_position_setup(position, &setup.it) == CHESS_OK && setup.it.castling_rooks == 128 && setup.guard == 7);
    assert(chess_make_move(position, castle, &after) == CHESS_OK);
    assert(chess_position_to_fen(after, text, CHESS_FEN_SIZE, NULL) == CHESS_OK);
    assert(strcmp(text, "4k3/8/8/8/8/8/8/5RK1 b - - 4 9") == 0);
    chess_position_free(position);
    chess_position_free(after);

    assert(chess_position_from_feen("7k^/6ff/8/8/8/8/8/K^7 R/ J/j", &position, NULL) == CHESS_OK);
    assert(chess_format_move(position, drop, CHESS_NOTATION_SAN, text, sizeof text, NULL) == CHESS_OK);
    assert(strcmp(text, "R@a8#") == 0);
    chess_position_free(position);
}

static void records_and_players(void) {
    static const char saved[] = "[White \"A\"]\n\n1. f3 e5 2. g4 { [%clk 0:00:05] } (2. e4) *\n";
    const ChessMove mate = {59, 31, 0, 0};
    ChessPgn *pgn = NULL;
    ChessGame *game = NULL;
    int32_t last = 0;
    int calls = 0;
    GUARDED(ChessPgnNode, node);
    GUARDED(ChessStrength, strength);
    GUARDED(ChessLimits, limits);
    GUARDED(ChessChoice, choice);
    GUARDED(ChessVerdict, verdict);
    assert(chess_pgn_from_bytes(saved, strlen(saved), &pgn, NULL) == CHESS_OK);
    assert(chess_pgn_last_node(pgn, &last) == CHESS_OK && chess_pgn_to_game(pgn, last, &game) == CHESS_OK);
    assert(chess_pgn_node(pgn, last, &node.it) == CHESS_OK && node.it.alternative != CHESS_PGN_NO_NODE && node.guard == 7);
    assert(chess_strength_init(&strength.it, sizeof strength.it) == CHESS_OK && strength.guard == 7);
    assert(chess_limits_init(&limits.it, sizeof limits.it) == CHESS_OK && limits.guard == 7);
    strength.it.max_depth = 4, limits.it.max_nodes = 5000;
    assert(chess_choose(game, &strength.it, &limits.it, never_stop, &calls, &choice.it) == CHESS_OK && calls > 0);
    assert(memcmp(&choice.it.pv[0], &mate, sizeof mate) == 0 && choice.it.mate_in == 1 && choice.guard == 7);
    assert(chess_review_move(game, mate, &strength.it, &limits.it, &verdict.it) == CHESS_OK);
    assert(verdict.it.move_class == CHESS_CLASS_BEST && verdict.guard == 7);
    chess_game_free(game);
    chess_pgn_free(pgn);
}

int main(void) {
    assert(chess_version_number() >= CHESS_VERSION_NUMBER);
    rules();
    records_and_players();
    return 0;
}
