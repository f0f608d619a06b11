static ChessEditor *editor;

/* A legal board with one warning. */
static void make_editor(void) {
    CHECK_OK(chess_editor_from_text("4k3/8/8/8/8/8/1P6/B3K3 w", &editor, NULL));
}

static void release_editor(void) {
    chess_editor_free(editor);
}

static void describe_editor(char *text) {
    CHECK_OK(chess_editor_to_text(editor, text + strlen(text), CHESS_EDITOR_TEXT_SIZE, NULL));
}

static ChessPiece any_piece(void) {
    const ChessPiece bad[] = {{13, CHESS_WHITE}, {CHESS_PIECE_ROOK, 2}}, good = {CHESS_PIECE_ROOK, CHESS_BLACK};
    int which = fault(COUNT_OF(bad));
    return which == NONE ? good : (trial.expected = CHESS_ERR_INVALID_ARGUMENT, bad[which]);
}

#define EDITOR required(editor)

static void try_editor(void) {
    static const OwnFixture fixture = {make_editor, release_editor, describe_editor};
    use_fixture(&fixture);
    TRY(chess_editor_new(NEW_OTHER(chess_editor_free)));
    TRY(chess_editor_from_position(POSITION, NEW_OTHER(chess_editor_free)));
    TRY(chess_editor_from_text(TEXT("8/8/8/8/8/8/8/8"), NEW_OTHER(chess_editor_free), ERROR));
    TRY(chess_editor_to_text(EDITOR, TEXT_BUFFER));
    TRY(chess_editor_to_position(EDITOR, NEW(position), ERROR));
    TRY(chess_editor_board(EDITOR, LIST(ChessPiece)));
    TRY(chess_editor_set_piece(EDITOR, SQUARE("d4"), any_piece()));
    TRY(chess_editor_setup(EDITOR, SIZED_OUT(ChessSetup)));
    TRY(chess_editor_set_setup(EDITOR, setup()));
    TRY(chess_editor_hand_count(EDITOR, SIDE, KIND, OUT));
    TRY(chess_editor_set_hand_count(EDITOR, SIDE, KIND, RANGE(1, 0, 64)));
    TRY(chess_editor_flip(EDITOR));
    TRY(chess_editor_mirror(EDITOR));
    TRY(chess_editor_faults(EDITOR, LIST(ChessFault)));
    TRY(chess_editor_explain_fault(EDITOR, number(0, 0, 0, CHESS_ERR_NOT_FOUND), TEXT_BUFFER));
    SURVIVE(chess_editor_free(NULL));
    use_fixture(NULL);
}

static void try_rules(void) {
    try_editor();
    TRY(chess_position_flipped(POSITION, NEW(position)));
    TRY(chess_position_mirrored(POSITION, NEW(position)));
    TRY(chess_position_occupied_by(POSITION, SIDE, OUT));
    TRY(chess_position_pieces_of(POSITION, SIDE, KIND, OUT));
    TRY(chess_position_piece_count(POSITION, SIDE, KIND, OUT));
    TRY(chess_position_may_mate(POSITION, SIDE, OUT));
    TRY(chess_position_is_dead(POSITION, OUT));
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
    TRY(chess_legal_moves(POSITION, LIST(ChessMove)));
    TRY(chess_legal_moves_from(POSITION, SQUARE("b7"), LIST(ChessMove)));
    TRY(chess_make_move(POSITION, MOVE, NEW(position)));
    TRY(chess_perft(POSITION, number(1, 0, CHESS_MAX_PERFT_DEPTH, CHESS_ERR_LIMIT_EXCEEDED), OUT));
    TRY(chess_perft_divide(POSITION, number(1, 0, CHESS_MAX_PERFT_DEPTH, CHESS_ERR_LIMIT_EXCEEDED), LIST(ChessPerftEntry)));
    TRY(chess_square_from_text(TEXT("e4"), OUT, ERROR));
    TRY(chess_square_to_text(SQUARE("e4"), TEXT_BUFFER));
}
