static void try_people(void) {
    TRY(chess_style_weights(RANGE(1, 0, CHESS_STYLE_ACTIVE), OUT));
    TRY(chess_level_elo(RANGE(1, 1, CHESS_MAX_LEVEL), OUT));
}
