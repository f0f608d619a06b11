/* The published perft counts, and their division by move. */
#include "check.h"

static void check_counts(const char *fen, const uint64_t *counts, uint32_t depths) {
    ChessPosition *position = position_of(fen);
    for (uint32_t depth = 0; depth < depths; depth++) {
        uint64_t nodes = 0;
        CHECK_OK(chess_perft(position, depth, &nodes));
        CHECK(nodes == counts[depth]);
    }
    chess_position_free(position);
}

static void a_divide_gives_each_move_its_own_count(void) {
    ChessPosition *position = position_of(KIWIPETE_FEN);
    ChessPerftEntry entries[48];
    size_t count = 0;
    uint64_t total = 0;
    CHECK_OK(chess_perft_divide(position, 3, entries, COUNT_OF(entries), &count));
    CHECK(count == 48);
    for (size_t index = 0; index < count; index++) {
        ChessPosition *next = NULL;
        uint64_t nodes = 0;
        CHECK_OK(chess_make_move(position, entries[index].move, &next));
        CHECK_OK(chess_perft(next, 2, &nodes));
        CHECK(nodes == entries[index].nodes);
        total += nodes;
        chess_position_free(next);
    }
    CHECK(total == 97862);
    chess_position_free(position);
}

static void a_bad_depth_or_buffer_is_refused_before_any_counting(void) {
    ChessPosition *position = position_of(START_FEN);
    ChessPerftEntry entries[20];
    size_t count = 0;
    uint64_t nodes = 7;
    CHECK_STATUS(chess_perft(position, CHESS_MAX_PERFT_DEPTH + 1, &nodes), CHESS_ERR_LIMIT_EXCEEDED);
    CHECK(nodes == 7);
    CHECK_STATUS(chess_perft_divide(position, UINT32_MAX, entries, 20, &count), CHESS_ERR_LIMIT_EXCEEDED);
    CHECK_STATUS(chess_perft_divide(position, 0, entries, 20, &count), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_perft_divide(position, CHESS_MAX_PERFT_DEPTH, entries, 19, &count), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK(count == 20);
    chess_position_free(position);
}

int main(void) {
    /* The deepest counts are left to the Rust tests, so that this stays quick under valgrind. */
    static const uint64_t start[] = {1, 20, 400, 8902, 197281, 4865609};
    static const uint64_t kiwipete[] = {1, 48, 2039, 97862, 4085603};
    static const uint64_t pinned_pawns[] = {1, 14, 191, 2812, 43238, 674624};
    static const uint64_t promotions[] = {1, 6, 264, 9467, 422333};
    check_counts(START_FEN, start, COUNT_OF(start));
    check_counts(KIWIPETE_FEN, kiwipete, COUNT_OF(kiwipete));
    check_counts("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", pinned_pawns, COUNT_OF(pinned_pawns));
    check_counts("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", promotions, COUNT_OF(promotions));
    a_divide_gives_each_move_its_own_count();
    a_bad_depth_or_buffer_is_refused_before_any_counting();
    return 0;
}
