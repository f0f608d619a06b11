/* A bot that thinks a little in each frame, with no thread and no callback. */
#include "example.h"

int main(void) {
    ChessGame *game = new_game();
    ChessEngine *engine;
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 60000};
    ChessChoice choice = {.size = sizeof choice};
    MUST(chess_engine_new(CHESS_DEFAULT_HASH_KB, &engine));

    MUST(chess_engine_begin(engine, game, NULL, &limits));
    for (int32_t frame = 1, is_over = 0; !is_over; frame++) {
        MUST(chess_engine_step(engine, 4000, &is_over));
        MUST(chess_engine_progress(engine, &choice));
        printf("frame %2d: depth %2d, best so far", (int)frame, (int)choice.depth);
        print_move(position_in(game), choice.move, CHESS_NOTATION_SAN);
        puts("");
    }
    MUST(chess_engine_finish(engine, &choice));
    MUST(chess_game_play(game, choice.move));

    chess_engine_free(engine);
    chess_game_free(game);
    return 0;
}
