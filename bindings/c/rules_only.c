/* A program that never searches, and so must not carry the network. */
#include <chess.h>

int main(void) {
    ChessPosition *position = NULL;
    ChessGame *game = NULL;
    ChessMove move;
    uint64_t nodes = 0;

    int failed = chess_position_from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", &position, NULL) ||
                 chess_parse_move(position, "Nf3", &move, NULL) || chess_game_new(position, &game) ||
                 chess_game_play(game, move) || chess_perft(position, 5, &nodes);
    chess_game_free(game);
    chess_position_free(position);
    return failed || nodes != 4865609;
}
