/* Two bots with a level and a style. Another seed gives another game. */
#include "example.h"

int main(void) {
    ChessStrength bots[2];
    for (int side = 0; side < 2; side++) {
        MUST(chess_strength_init(&bots[side], sizeof bots[side]));
        bots[side].seed = 2026;
    }
    bots[CHESS_WHITE].level = chess_level_for_elo(1400);
    MUST(chess_style_weights(CHESS_STYLE_ATTACKING, &bots[CHESS_WHITE].weights));
    bots[CHESS_BLACK].level = 3;

    ChessGame *game = new_game();
    ChessChoice choice = {.size = sizeof choice};
    int32_t result = CHESS_RESULT_NONE;
    for (int side = CHESS_WHITE; result == CHESS_RESULT_NONE; side = !side) {
        MUST(chess_choose(game, &bots[side], NULL, NULL, NULL, &choice));
        print_move(position_in(game), choice.move, CHESS_NOTATION_SAN);
        MUST(chess_game_play(game, choice.move));
        MUST(chess_game_result(game, &result));
    }
    puts("");
    chess_game_free(game);
    return 0;
}
