/* Prints the choice that every wrapper and every platform must also make. */
#include <chess.h>
#include <stdio.h>

int main(void) {
    ChessPosition *start = NULL;
    ChessGame *game = NULL;
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 20000};
    ChessChoice choice = {.size = sizeof choice};
    char move[CHESS_MOVE_TEXT_SIZE];

    int failed = chess_position_start(&start) || chess_game_new(start, &game) ||
                 chess_choose(game, NULL, &limits, NULL, NULL, &choice) ||
                 chess_move_to_uci(choice.move, move, sizeof move, NULL);
    if (!failed) printf("%s %d %d\n", move, (int)choice.score_cp, (int)choice.nodes);
    chess_game_free(game);
    chess_position_free(start);
    return failed;
}
