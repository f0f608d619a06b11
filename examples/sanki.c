/* A game of Sanki: ōgi against xiongqi, through the same calls as chess. */
#include "example.h"

int main(void) {
    ChessPosition *start;
    ChessGame *game;
    MUST(chess_position_start_sanki(CHESS_ARMY_OGI, CHESS_ARMY_XIONGQI, &start));
    MUST(chess_game_new(start, &game));
    print_board(start);
    chess_position_free(start);

    ChessLimits limits = {.size = sizeof limits, .max_nodes = 2000};
    ChessChoice choice = {.size = sizeof choice};
    int32_t result = CHESS_RESULT_NONE, status;
    while (result == CHESS_RESULT_NONE) {
        MUST(chess_choose(game, NULL, &limits, NULL, NULL, &choice));
        print_move(position_in(game), choice.move, CHESS_NOTATION_PMN);
        MUST(chess_game_play(game, choice.move));
        MUST(chess_game_result(game, &result));
    }

    char feen[CHESS_FEEN_SIZE];
    MUST(chess_position_to_feen(position_in(game), feen, sizeof feen, NULL));
    MUST(chess_game_status(game, &status));
    printf("\n%s\n%s\n", feen, chess_game_status_name(status));
    chess_game_free(game);
    return 0;
}
