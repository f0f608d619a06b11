/* A record with every kind of note, and a reader that has given a game in spite of a fault. */
static ChessPgn *noted_pgn;
static ChessPgnReader *used_reader;

static void make_pgn_handles(void) {
    static const char text[] = "1. e4 {[%cal Ge2e4] [%eval 0.3] [%emt 0:00:01] fine} e5 (1... c5 2. c6) *\n\n";
    CHECK_OK(chess_pgn_reader_new(&used_reader));
    CHECK_OK(chess_pgn_reader_set_keep_readable(used_reader, 1));
    CHECK_OK(chess_pgn_reader_feed(used_reader, text, strlen(text)));
    CHECK_OK(chess_pgn_reader_next(used_reader, &noted_pgn, NULL));
}

static void free_pgn_handles(void) {
    chess_pgn_free(noted_pgn);
    chess_pgn_reader_free(used_reader);
}

static void describe_pgn_handles(char *text) {
    CHECK_OK(chess_pgn_to_text(noted_pgn, text + strlen(text), 1024, NULL));
}

static void try_pgn_notes_and_faults(void) {
    static const OwnFixture handles = {make_pgn_handles, free_pgn_handles, describe_pgn_handles};
    static const ChessArrow arrows[] = {{12, 28, CHESS_COLOR_BLUE}};
    use_fixture(&handles);
    TRY(chess_pgn_decode_text(PGN, ARRAY("Zo\xeb", 3), TEXT_BUFFER));
    TRY(chess_pgn_encoding(PGN, TEXT_BUFFER));
    TRY(chess_pgn_set_encoding(PGN, TEXT("windows-1250"), ERROR));
    TRY(chess_pgn_convert_to_utf8(PGN, ERROR));
    TRY(chess_pgn_comment_text(required(noted_pgn), NODE(FIRST_NODE), TEXT_BUFFER));
    TRY(chess_pgn_set_comment_text(PGN, NODE(FIRST_NODE), ANY_BYTES(CHESS_PGN_MAX_COMMENT_LENGTH), ERROR));
    TRY(chess_pgn_arrows(required(noted_pgn), NODE(FIRST_NODE), LIST(ChessArrow)));
    TRY(chess_pgn_set_arrows(PGN, NODE(FIRST_NODE), ARRAY(arrows, 1)));
    TRY(chess_pgn_evaluation(required(noted_pgn), NODE(FIRST_NODE), SIZED_OUT(ChessPgnEvaluation)));
    TRY(chess_pgn_set_evaluation(PGN, NODE(FIRST_NODE), INT32_MIN, INT32_MIN, UINT32_MAX));
    TRY(chess_pgn_elapsed(required(noted_pgn), NODE(FIRST_NODE), OUT));
    TRY(chess_pgn_set_elapsed(PGN, NODE(FIRST_NODE), UINT64_MAX));
    TRY(chess_pgn_remove_command(PGN, NODE(FIRST_NODE), TEXT("clk"), ERROR));
    TRY(chess_pgn_reader_moves(required(used_reader), LIST(ChessMove)));
    TRY(chess_pgn_reader_position(required(used_reader), NEW(position)));
    TRY(chess_pgn_reader_fault_count(required(used_reader), OUT));
    TRY(chess_pgn_reader_fault(required(used_reader), number(0, 0, 0, CHESS_ERR_NOT_FOUND), SIZED_OUT(ChessPgnFault)));
    TRY(chess_pgn_reader_fault_message(required(used_reader), number(0, 0, 0, CHESS_ERR_NOT_FOUND), TEXT_BUFFER));
    use_fixture(NULL);
}

static void try_pgn(void) {
    static const uint8_t nags[] = {1, 255};
    TRY(chess_pgn_from_game(GAME, NEW(pgn)));
    TRY(chess_pgn_from_bytes(ARRAY("1. e4 *", 7), NEW(pgn), ERROR));
    TRY(chess_pgn_to_game(PGN, NODE(LAST_NODE), NEW(game)));
    TRY(chess_pgn_to_text(PGN, TEXT_BUFFER));
    TRY(chess_pgn_result(PGN, OUT));
    TRY(chess_pgn_set_result(PGN, RANGE(1, 0, CHESS_RESULT_DRAW)));
    TRY(chess_pgn_node(PGN, NODE(FIRST_NODE), SIZED_OUT(ChessPgnNode)));
    TRY(chess_pgn_last_node(PGN, OUT));
    TRY(chess_pgn_position(PGN, NODE(FIRST_NODE), NEW(position)));
    TRY(chess_pgn_add_move(PGN, NODE(LAST_NODE), MOVE, OUT));
    TRY(chess_pgn_comment(PGN, NODE(FIRST_NODE), TEXT_BUFFER));
    TRY(chess_pgn_comment_before(PGN, NODE(VARIATION_NODE), TEXT_BUFFER));
    TRY(chess_pgn_set_comment(PGN, NODE(FIRST_NODE), ANY_BYTES(CHESS_PGN_MAX_COMMENT_LENGTH), ERROR));
    TRY(chess_pgn_set_comment_before(PGN, NODE(VARIATION_NODE), ANY_BYTES(CHESS_PGN_MAX_COMMENT_LENGTH), ERROR));
    TRY(chess_pgn_nags(PGN, NODE(FIRST_NODE), LIST(uint8_t)));
    TRY(chess_pgn_set_nags(PGN, NODE(FIRST_NODE), ARRAY(nags, 2)));
    TRY(chess_pgn_clock(PGN, NODE(FIRST_NODE), OUT));
    TRY(chess_pgn_set_clock(PGN, NODE(FIRST_NODE), UINT64_MAX));
    TRY(chess_pgn_tag_count(PGN, OUT));
    TRY(chess_pgn_tag_name(PGN, number(0, 0, 2, CHESS_ERR_NOT_FOUND), TEXT_BUFFER));
    TRY(chess_pgn_tag(PGN, TEXT("White"), TEXT_BUFFER));
    TRY(chess_pgn_set_tag(PGN, TEXT("Black"), ANY_BYTES(CHESS_PGN_MAX_TAG_LENGTH), ERROR));
    TRY(chess_pgn_remove_tag(PGN, TEXT("White"), ERROR));
    TRY(chess_pgn_reader_new(NEW(reader)));
    TRY(chess_pgn_reader_feed(READER, ARRAY("1. e4 *", 7)));
    TRY(chess_pgn_reader_finish(READER));
    TRY(chess_pgn_reader_next(READER, NEW(pgn), ERROR));
    TRY(chess_pgn_reader_location(READER, OUT, required(output.bytes + 8)));
    TRY(chess_pgn_reader_offset(READER, OUT));
    TRY(chess_pgn_reader_seek(READER, UINT64_MAX));
    TRY(chess_pgn_reader_set_mode(READER, RANGE(1, CHESS_PGN_READ_ALL, CHESS_PGN_READ_TAGS)));
    TRY(chess_pgn_reader_set_letters(READER, TEXT("KDTLS"), ERROR));
    TRY(chess_pgn_reader_set_keep_readable(READER, INT32_MIN));
    TRY(chess_pgn_to_finished_game(PGN, NEW(game)));
    TRY(chess_pgn_to_analysis_game(PGN, NODE(LAST_NODE), NEW(game)));
    TRY(chess_pgn_to_text_with_letters(PGN, TEXT("KDTLS"), TEXT_BUFFER, ERROR));
    TRY(chess_pgn_clone(PGN, NEW(pgn)));
    TRY(chess_pgn_remove_node(PGN, NODE(LAST_NODE)));
    TRY(chess_pgn_truncate(PGN, NODE(FIRST_NODE)));
    TRY(chess_pgn_promote_node(PGN, NODE(VARIATION_NODE)));
    TRY(chess_pgn_demote_node(PGN, NODE(LAST_NODE)));
    TRY(chess_pgn_make_main_line(PGN, NODE(VARIATION_NODE)));
    TRY(chess_pgn_merge(PGN, PGN));
    TRY(chess_pgn_remove_review(PGN));
    try_pgn_notes_and_faults();
}
