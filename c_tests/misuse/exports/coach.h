static void try_coach(void) {
    TRY(chess_threat(GAME, strength(), limits(0), NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_evaluate_terms(POSITION, strength(), SIZED_OUT(ChessBreakdown)));
    TRY(chess_review_move(GAME, MOVE, SEARCH, SIZED_OUT(ChessVerdict)));
    TRY(chess_review_new(GAME, strength(), limits(0), NEW(review)));
    TRY(chess_review_step(REVIEW, OUT));
    TRY(chess_review_verdict(REVIEW, PLY(0), SIZED_OUT(ChessVerdict)));
    TRY(chess_review_accuracy(REVIEW, SIDE, OUT));
    TRY(chess_review_annotate(REVIEW, PGN));
}
