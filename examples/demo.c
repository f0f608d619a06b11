/* The main job: list the legal moves, count them, play some, and choose a reply. */
#include <inttypes.h>
#include <time.h>

#include "example.h"

static void print_legal_moves(const ChessPosition *position) {
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count;
    MUST(chess_legal_moves(position, moves, CHESS_MAX_MOVES, &count));
    printf("%zu legal moves:", count);
    for (size_t index = 0; index < count; index++) {
        print_move(position, moves[index], CHESS_NOTATION_UCI);
    }
    puts("");
}

static void print_perft(const char *name, const char *fen, uint32_t max_depth) {
    ChessPosition *position;
    MUST(chess_position_from_fen(fen, &position, NULL));
    printf("\nPerft of %s\n", name);
    for (uint32_t depth = 1; depth <= max_depth; depth++) {
        uint64_t nodes;
        MUST(chess_perft(position, depth, &nodes));
        printf("%5" PRIu32 " %12" PRIu64 "\n", depth, nodes);
    }
    chess_position_free(position);
}

static int32_t is_past(void *deadline) {
    return clock() >= *(const clock_t *)deadline;
}

int main(void) {
    ChessGame *game = new_game();
    print_board(position_in(game));
    print_legal_moves(position_in(game));

    print_perft("the start position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6);
    print_perft("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5);

    play_text(game, "e4");
    play_text(game, "e5");
    play_text(game, "Nf3");
    puts("\nAfter 1. e4 e5 2. Nf3");
    print_board(position_in(game));

    clock_t deadline = clock() + CLOCKS_PER_SEC / 4;
    ChessChoice choice = {.size = sizeof choice};
    MUST(chess_choose(game, NULL, NULL, is_past, &deadline, &choice));
    printf("Black plays");
    print_move(position_in(game), choice.move, CHESS_NOTATION_SAN);
    printf(" (%+" PRId32 " cp, depth %" PRIu32 ", %" PRIu64 " nodes)\n", choice.score_cp, choice.depth, choice.nodes);

    chess_game_free(game);
    return 0;
}
