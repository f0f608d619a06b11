/* Two rated opponents, one with a style, play until one of them has had enough.
   Usage: opponent [SEED]. The same seed replays a game. */
#include <inttypes.h>
#include <time.h>

#include "example.h"

int main(int count, char **arguments) {
    uint64_t seed = count > 1 ? (uint64_t)strtoull(arguments[1], NULL, 10) : (uint64_t)time(NULL);
    printf("Seed %" PRIu64 ":", seed);

    ChessStrength bots[2];
    for (int side = 0; side < 2; side++) {
        MUST(chess_strength_init(&bots[side], sizeof bots[side]));
        bots[side].seed = seed;
    }
    bots[CHESS_WHITE].rating = 1600;
    MUST(chess_style_weights(CHESS_STYLE_ATTACKING, &bots[CHESS_WHITE].weights));
    bots[CHESS_BLACK].rating = 1100;

    ChessGame *game = new_game();
    ChessChoice choice = {.size = sizeof choice};
    ChessManners manners = {.size = sizeof manners};
    int32_t result = CHESS_RESULT_NONE;
    for (int side = CHESS_WHITE; result == CHESS_RESULT_NONE; side = !side) {
        /* A game would also wait `manners.think_ms` before it shows the move. */
        MUST(chess_advise(game, side, &bots[side], NULL, &manners));
        if (manners.resigns) {
            printf("resigns");
            MUST(chess_game_resign(game, side));
        } else {
            MUST(chess_choose(game, &bots[side], NULL, NULL, NULL, &choice));
            print_move(position_in(game), choice.move, CHESS_NOTATION_SAN);
            MUST(chess_game_play(game, choice.move));
        }
        MUST(chess_game_result(game, &result));
    }

    ChessRater *rater = NULL;
    ChessEstimate estimate = {.size = sizeof estimate};
    MUST(chess_rater_new(&rater));
    MUST(chess_rater_add_game(rater, game, CHESS_BLACK));
    MUST(chess_rater_estimate(rater, &estimate));
    printf("\nBlack played like a %u, give or take %u.\n", (unsigned)estimate.rating, (unsigned)estimate.uncertainty);
    chess_rater_free(rater);
    chess_game_free(game);
    return 0;
}
