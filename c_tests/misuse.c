/* Every export, against every fault that its arguments can have. It fails if the header declares one that is not here. */
#include "misuse/arguments.h"

#define IS_UNKNOWN(name) (strcmp(name, "unknown") == 0)

static void positions(void) {
    TRY(chess_position_start(NEW(position)));
    TRY(chess_position_start_chess960(RANGE(0, 0, 959), NEW(position)));
    TRY(chess_position_start_sanki(ARMY, ARMY, NEW(position)));
    TRY(chess_position_from_fen(TEXT(START_FEN), NEW(position), ERROR));
    TRY(chess_position_from_fen_with_rules(TEXT(START_FEN), RANGE(0, 0, CHESS_RULES_SANKI), NEW(position), ERROR));
    TRY(chess_position_from_feen(TEXT("7k^/6ff/8/8/8/8/8/K^7 R/ J/j"), NEW(position), ERROR));
    TRY(chess_position_from_board(board(), RANGE(64, 64, 64), NULL, 0, setup(), NEW(position), ERROR));
    CHECK_NULL_REFUSED(chess_position_from_board(the.board, 64, NULL, 1, NULL, &made.position, NULL));
    TRY(chess_position_clone(POSITION, NEW(position)));
    TRY(chess_position_with_counters(POSITION, number(0, 0, CHESS_MAX_COUNTER, CHESS_ERR_COUNTER),
                                     number(0, 0, 2 * CHESS_MAX_COUNTER, CHESS_ERR_COUNTER), NEW(position)));
    TRY(chess_setup_init(WITH_SIZE(ChessSetup)));
    TRY(chess_position_setup(POSITION, SIZED_OUT(ChessSetup)));
    TRY(chess_position_to_fen(POSITION, TEXT_BUFFER));
    TRY(chess_position_to_shredder_fen(POSITION, TEXT_BUFFER));
    TRY(chess_position_to_feen(POSITION, TEXT_BUFFER));
    TRY(chess_position_to_diagram(POSITION, RANGE(1, 0, CHESS_DIAGRAM_UNICODE), SIDE, TEXT_BUFFER));
    TRY(chess_position_board(POSITION, LIST(ChessPiece)));
    TRY(chess_position_equals(POSITION, POSITION, OUT));
    TRY(chess_position_key(POSITION, OUT));
    TRY(chess_position_polyglot_key(POSITION, OUT));
    TRY(chess_position_rules(POSITION, OUT));
    TRY(chess_position_army(POSITION, SIDE, OUT));
    TRY(chess_position_side_to_move(POSITION, OUT));
    TRY(chess_position_piece_at(POSITION, SQUARE("e1"), OUT));
    TRY(chess_position_hand_count(POSITION, SIDE, KIND, OUT));
    TRY(chess_position_castling_rook(POSITION, SIDE, RANGE(0, 0, CHESS_WING_QUEEN), OUT));
    TRY(chess_position_en_passant_square(POSITION, OUT));
    TRY(chess_position_halfmove_clock(POSITION, OUT));
    TRY(chess_position_fullmove_number(POSITION, OUT));
    TRY(chess_position_plies(POSITION, OUT));
    TRY(chess_position_is_check(POSITION, OUT));
    TRY(chess_position_is_checkmate(POSITION, OUT));
    TRY(chess_position_is_stalemate(POSITION, OUT));
    TRY(chess_position_has_mating_material(POSITION, SIDE, OUT));
    TRY(chess_position_material_balance(POSITION, OUT));
    TRY(chess_position_king_square(POSITION, SIDE, OUT));
    TRY(chess_position_checkers(POSITION, OUT));
    TRY(chess_position_pinned(POSITION, SIDE, OUT));
    TRY(chess_position_attackers(POSITION, SQUARE("e2"), SIDE, OUT));
}

static void moves(void) {
    TRY(chess_legal_moves(POSITION, LIST(ChessMove)));
    TRY(chess_legal_moves_from(POSITION, SQUARE("b7"), LIST(ChessMove)));
    TRY(chess_make_move(POSITION, MOVE, NEW(position)));
    TRY(chess_parse_move(POSITION, TEXT("b8=Q"), OUT, ERROR));
    TRY(chess_format_move(POSITION, MOVE, RANGE(1, 0, CHESS_NOTATION_SANKI_ARRAY), TEXT_BUFFER));
    TRY(chess_move_from_uci(TEXT("e2e4"), OUT, ERROR));
    TRY(chess_move_to_uci(ANY_MOVE, TEXT_BUFFER));
    TRY(chess_perft(POSITION, number(1, 0, CHESS_MAX_PERFT_DEPTH, CHESS_ERR_LIMIT_EXCEEDED), OUT));
    TRY(chess_perft_divide(POSITION, number(1, 0, CHESS_MAX_PERFT_DEPTH, CHESS_ERR_LIMIT_EXCEEDED), LIST(ChessPerftEntry)));
    TRY(chess_diagnose_move(POSITION, ANY_MOVE, OUT, optional(output.bytes + 8)));
    TRY(chess_explain_move(POSITION, ANY_MOVE, TEXT_BUFFER));
    TRY(chess_describe_move(POSITION, MOVE, SIZED_OUT(ChessMoveEffect)));
    TRY(chess_drag_targets(POSITION, SQUARE("b7"), OUT));
    TRY(chess_drop_targets(POSITION, KIND, OUT));
    TRY(chess_premove_targets(POSITION, SQUARE("e7"), OUT));
    TRY(chess_premove_drop_targets(POSITION, KIND, OUT));
    TRY(chess_promotion_choices(POSITION, SQUARE("b7"), SQUARE("b8"), LIST(ChessPiece)));
    TRY(chess_drag_move(POSITION, SQUARE("b7"), SQUARE("b8"), RANGE(CHESS_PIECE_ROOK, 0, CHESS_PIECE_GENERAL), OUT, ERROR));
    TRY(chess_square_from_text(TEXT("e4"), OUT, ERROR));
    TRY(chess_square_to_text(SQUARE("e4"), TEXT_BUFFER));
    TRY(chess_book_from_bytes(ARRAY(the.book_bytes, 16), NEW(book), ERROR));
    TRY(chess_book_entries(BOOK, POSITION, LIST(ChessBookEntry)));
    TRY(chess_book_pick(BOOK, POSITION, UINT64_MAX, OUT));
}

static void games(void) {
    TRY(chess_game_new(POSITION, NEW(game)));
    TRY(chess_game_clone(GAME, NEW(game)));
    TRY(chess_game_play(GAME, MOVE));
    TRY(chess_game_undo(GAME));
    TRY(chess_game_redo(GAME));
    TRY(chess_game_go_to(GAME, PLY(3)));
    TRY(chess_game_add_earlier_position(GAME, POSITION, UINT32_MAX));
    TRY(chess_game_resign(GAME, SIDE));
    TRY(chess_game_time_out(GAME, SIDE));
    TRY(chess_game_agree_draw(GAME));
    TRY(chess_game_claim_draw(required(the.claimable)));
    TRY(chess_game_position(GAME, NEW(position)));
    TRY(chess_game_position_at(GAME, PLY(3), NEW(position)));
    TRY(chess_game_peek_position(GAME, OUT));
    TRY(chess_game_ply(GAME, OUT));
    TRY(chess_game_repetitions(GAME, OUT));
    TRY(chess_game_status(GAME, OUT));
    TRY(chess_game_result(GAME, OUT));
    TRY(chess_game_legal_moves(GAME, LIST(ChessMove)));
    TRY(chess_game_moves(GAME, LIST(ChessMove)));
    TRY(chess_game_undone_moves(GAME, LIST(ChessMove)));
    TRY(chess_game_captured_by(GAME, SIDE, LIST(ChessPiece)));
}

static void records(void) {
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
}

static void players(void) {
    TRY(chess_strength_init(WITH_SIZE(ChessStrength)));
    TRY(chess_limits_init(WITH_SIZE(ChessLimits)));
    TRY(chess_style_weights(RANGE(1, 0, CHESS_STYLE_ACTIVE), OUT));
    TRY(chess_level_elo(RANGE(1, 1, CHESS_MAX_LEVEL), OUT));
    TRY(chess_choose(GAME, SEARCH, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_assess(GAME, SEARCH, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_threat(GAME, strength(), limits(0), NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_best_move(POSITION, 1, OUT));
    TRY(chess_evaluate(POSITION, strength(), OUT));
    TRY(chess_evaluate_terms(POSITION, strength(), SIZED_OUT(ChessBreakdown)));
    TRY(chess_engine_new(0, NEW(engine)));
    TRY(chess_engine_clear(ENGINE));
    TRY(chess_engine_resize(ENGINE, 0));
    TRY(chess_engine_set_threads(ENGINE, RANGE(2, 1, CHESS_MAX_THREADS)));
    TRY(chess_engine_search(ENGINE, GAME, SEARCH, NULL, NULL, NULL, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_begin(ENGINE, GAME, SEARCH));
    TRY(chess_engine_step(ENGINE, UINT64_MAX, OUT));
    TRY(chess_engine_finish(ENGINE, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_line(ENGINE, number(0, 0, 0, CHESS_ERR_NOT_FOUND), SIZED_OUT(ChessChoice)));
    TRY(chess_engine_progress(ENGINE, SIZED_OUT(ChessChoice)));
    TRY(chess_engine_stop(ENGINE));
    TRY(chess_engine_ponder_hit(ENGINE));
    TRY(chess_engine_withdraw_stop(ENGINE));
    TRY(chess_review_move(GAME, MOVE, SEARCH, SIZED_OUT(ChessVerdict)));
    TRY(chess_review_new(GAME, strength(), limits(0), NEW(review)));
    TRY(chess_review_step(REVIEW, OUT));
    TRY(chess_review_verdict(REVIEW, PLY(0), SIZED_OUT(ChessVerdict)));
    TRY(chess_review_accuracy(REVIEW, SIDE, OUT));
    TRY(chess_review_annotate(REVIEW, PGN));
}

static void exports_with_no_status(int32_t bad) {
    EXPECT(chess_square_is_valid(bad) == 0);
    EXPECT(chess_square_file(bad) == -1 && chess_square_rank(bad) == -1);
    EXPECT(chess_square_from_file_rank(bad, 0) == CHESS_SQUARE_NONE && chess_square_from_file_rank(0, bad) == CHESS_SQUARE_NONE);
    EXPECT(chess_square_from_0x88(bad) == CHESS_SQUARE_NONE && chess_square_to_0x88(bad) == -1);
    EXPECT(chess_piece_letter((ChessPiece){13, CHESS_WHITE}) == 0 && chess_piece_letter((ChessPiece){1, 2}) == 0);
    EXPECT(IS_UNKNOWN(chess_piece_name(bad, CHESS_ARMY_CHESS)) && IS_UNKNOWN(chess_piece_name(CHESS_PIECE_ROOK, bad)));
    EXPECT(IS_UNKNOWN(chess_status_name(bad)) && IS_UNKNOWN(chess_game_status_name(bad)));
    EXPECT(IS_UNKNOWN(chess_style_name(bad)) && IS_UNKNOWN(chess_move_class_name(bad)));
    EXPECT(chess_level_for_elo(0) == 1 && chess_level_for_elo(UINT32_MAX) == CHESS_MAX_LEVEL);
    EXPECT(chess_version() != NULL && chess_version_number() == CHESS_VERSION_NUMBER);
    SURVIVE(chess_position_free(NULL));
    SURVIVE(chess_game_free(NULL));
    SURVIVE(chess_pgn_free(NULL));
    SURVIVE(chess_pgn_reader_free(NULL));
    SURVIVE(chess_book_free(NULL));
    SURVIVE(chess_engine_free(NULL));
    SURVIVE(chess_review_free(NULL));
}

static int count_exports_and_find_each_listed(void) {
    char line[256];
    int exports = 0;
    FILE *header = fopen("include/chess.h", "r");
    CHECK(header != NULL);
    while (fgets(line, sizeof line, header)) {
        char *name = strstr(line, "chess_");
        if (name && !strchr(" /", line[0])) {
            name[strcspn(name, "(") + 1] = 0;
            CHECK_TEXT(strstr(listed, name) ? name : "missing from this file", name);
            exports++;
        }
    }
    fclose(header);
    return exports;
}

int main(void) {
    const int32_t bad[] = {-1, 256, 256 + CHESS_PIECE_PAWN, INT32_MIN, INT32_MAX};
    make_fixture();
    describe_fixture(fixture_before);
    positions();
    moves();
    games();
    records();
    players();
    for (size_t index = 0; index < COUNT_OF(bad); index++) {
        exports_with_no_status(bad[index]);
    }
    free_fixture();
    int exports = count_exports_and_find_each_listed();
    CHECK(exports > 100);
    printf("%d calls of %d exports\n", trials_made, exports);
    return 0;
}
