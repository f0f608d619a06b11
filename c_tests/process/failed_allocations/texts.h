/* Texts of the greatest length that is allowed, for the exports that read one. Most are refused, with a message. */

/* `head`, and then `filler` up to the limit. */
static const char *longest(const char *head, const char *filler, const char *tail) {
    return repeated(head, filler, (int)((CHESS_MAX_TEXT_LENGTH - strlen(head) - strlen(tail)) / strlen(filler)), tail);
}

static void try_long_text(const char *text) {
    TRY_REFUSED(chess_position_from_fen(text, NEW(position), ERROR), ANY_STATUS);
    TRY_REFUSED(chess_position_from_feen(text, NEW(position), ERROR), ANY_STATUS);
    TRY_REFUSED(chess_editor_from_text(text, NEW_OTHER(chess_editor_free), ERROR), ANY_STATUS);
    TRY_REFUSED(chess_epd_from_text(text, NEW_OTHER(chess_epd_free), ERROR), ANY_STATUS);
    TRY_REFUSED(chess_square_from_text(text, OUT, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_move_from_uci(text, OUT, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_parse_move(POSITION, text, OUT, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_parse_move(large.position, text, OUT, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_parse_move_with_letters(POSITION, text, "KDTLS", OUT, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_pgn_reader_set_letters(READER, text, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_game_set_time_control(GAME, text, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_pgn_tag(PGN, text, TEXT_BUFFER), ANY_STATUS);
    TRY_REFUSED(chess_pgn_remove_tag(PGN, text, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_pgn_remove_command(PGN, FIRST_NODE, text, ERROR), ANY_STATUS);
    TRY_REFUSED(chess_tablebase_lend(large.tablebase, text, ROOK_WDL, sizeof ROOK_WDL, ERROR), ANY_STATUS);
}

static void make_text_readers(void) {
    CHECK_OK(chess_position_from_feen(FULL_HANDS_FEEN, &large.position, NULL));
    CHECK_OK(chess_tablebase_new(&large.tablebase));
}

static void try_long_texts(void) {
    use_large(make_text_readers);
    try_long_text(longest("", "K", ""));
    try_long_text(longest("", "K ", ""));
    try_long_text(longest("", "1", ""));
    try_long_text(longest("", "8/", ""));
    try_long_text(longest("", "1:", ""));
    try_long_text(longest("b8=Q", " ", ""));
    try_long_text(longest("b8=Q", "!", ""));
    try_long_text(longest("", "\xe2\x99\x98", "f3"));
    try_long_text(longest(START_FEN, " ", ""));
    try_long_text(longest("4k3/8/8/8/8/8/8/R3K3 w ", "Q", " -"));
    try_long_text(longest("7k^/6ff/8/8/8/8/8/K^7 ", "F", "/ J/j"));
    try_long_text(longest("[null,\"e4\",\"", "\\u0066", "\"]"));
    try_long_text(longest("[null,\"e4\",\"", "f", "\\u0066\"]"));
}
