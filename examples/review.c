/* Reads a game from PGN, reviews it with reasons, and writes it back with annotations. */
#include <string.h>

#include "example.h"

static const char TEXT[] = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";

int main(void) {
    ChessPgn *pgn;
    ChessGame *game;
    ChessReview *review;
    int32_t last;
    MUST(chess_pgn_from_bytes(TEXT, strlen(TEXT), &pgn, NULL));
    MUST(chess_pgn_last_node(pgn, &last));
    MUST(chess_pgn_to_game(pgn, last, &game));

    ChessLimits limits = {.size = sizeof limits, .max_nodes = 20000};
    MUST(chess_review_new(game, NULL, &limits, &review));
    for (size_t ply = 0, remaining = 1; remaining > 0; ply++) {
        ChessVerdict verdict = {.size = sizeof verdict};
        MUST(chess_review_step(review, &remaining));
        MUST(chess_review_verdict(review, ply, &verdict));
        printf("%2zu to go: %-10s %s\n", remaining, chess_move_class_name(verdict.move_class), verdict.text);
    }

    char story[1024], annotated[4096];
    MUST(chess_review_story(review, story, sizeof story, NULL));
    printf("\n%s\n", story);
    MUST(chess_review_annotate(review, pgn));
    MUST(chess_pgn_to_text(pgn, annotated, sizeof annotated, NULL));
    printf("\n%s", annotated);

    chess_review_free(review);
    chess_game_free(game);
    chess_pgn_free(pgn);
    return 0;
}
