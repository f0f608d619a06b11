#define OPENING_LIST "B00\tKing's Pawn\t1. e4\n"

static struct {
    ChessOpenings *openings;
    ChessGame *opened;
    ChessBookBuilder *builder;
    ChessEpd *epd;
    uint8_t position[CHESS_PACKED_POSITION_SIZE], moves[16];
    size_t position_length, moves_length;
} records;

static void make_records(void) {
    CHECK_OK(chess_openings_built_in(&records.openings));
    records.opened = game_of(START_FEN, "e2e4");
    ChessGame *promoted = game_of(fen_of(the.position), PROMOTION);
    CHECK_OK(chess_position_pack(the.position, records.position, sizeof records.position, &records.position_length));
    CHECK_OK(chess_game_pack_moves(promoted, records.moves, sizeof records.moves, &records.moves_length));
    CHECK_OK(chess_book_builder_new(NULL, &records.builder));
    CHECK_OK(chess_book_builder_add_game(records.builder, promoted, CHESS_RESULT_DRAW));
    CHECK_OK(chess_epd_new(the.position, &records.epd));
    CHECK_OK(chess_epd_set_operand(records.epd, "bm", PROMOTION, NULL));
    chess_game_free(promoted);
}

static void release_records(void) {
    chess_openings_free(records.openings);
    chess_game_free(records.opened);
    chess_book_builder_free(records.builder);
    chess_epd_free(records.epd);
}

static void describe_records(char *text) {
    size_t book_length = 0;
    CHECK_STATUS(chess_book_builder_to_bytes(records.builder, NULL, 0, &book_length), CHESS_ERR_BUFFER_TOO_SMALL);
    snprintf(text + strlen(text), 32, "%d", (int)book_length);
    CHECK_OK(chess_epd_to_text(records.epd, text + strlen(text), 256, NULL));
    CHECK_OK(chess_openings_name(records.openings, records.opened, text + strlen(text), CHESS_OPENING_NAME_SIZE, NULL));
}

#define OPENINGS required(records.openings)
#define OPENED required(records.opened)
#define BUILDER required(records.builder)
#define EPD required(records.epd)
#define BYTE_BUFFER buffer(), capacity(1, 0), length(1)
#define PACKED_MOVES ARRAY(records.moves, records.moves_length)

static const ChessBookOptions *book_options(void) {
    ChessBookOptions options;
    CHECK_OK(chess_book_options_init(&options, sizeof options));
    options.side = (int32_t)SIDE;
    options.weighting = (int32_t)RANGE(CHESS_WEIGHTING_GAMES, CHESS_WEIGHTING_SCORE, CHESS_WEIGHTING_GAMES);
    if (fault(1) != NONE) {
        options.max_plies = options.min_games = UINT32_MAX;
        options.is_one_sided = options.has_variations = INT32_MIN;
    }
    return sized_in(&options, sizeof options);
}

static const ChessMove *one_move(void) {
    static ChessMove only;
    only = MOVE;
    return required(&only);
}

static void try_records(void) {
    static const OwnFixture fixture = {make_records, release_records, describe_records};
    use_fixture(&fixture);
    TRY(chess_position_polyglot_key(POSITION, OUT));
    TRY(chess_book_from_bytes(ARRAY(the.book_bytes, 16), NEW(book), ERROR));
    TRY(chess_book_entries(BOOK, POSITION, LIST(ChessBookEntry)));
    TRY(chess_book_pick(BOOK, POSITION, UINT64_MAX, OUT));

    TRY(chess_openings_built_in(NEW_OTHER(chess_openings_free)));
    TRY(chess_openings_new(NEW_OTHER(chess_openings_free)));
    TRY(chess_openings_add_list(OPENINGS, ARRAY(OPENING_LIST, sizeof OPENING_LIST - 1), ERROR));
    TRY(chess_openings_name(OPENINGS, OPENED, TEXT_BUFFER));
    TRY(chess_openings_eco(OPENINGS, OPENED, TEXT_BUFFER));
    TRY(chess_openings_ply(OPENINGS, OPENED, OUT));
    TRY(chess_openings_contains(OPENINGS, POSITION, OUT));
    SURVIVE(chess_openings_free(NULL));

    TRY(chess_book_options_init(WITH_SIZE(ChessBookOptions)));
    TRY(chess_book_builder_new(book_options(), NEW_OTHER(chess_book_builder_free)));
    TRY(chess_book_builder_add_game(BUILDER, GAME, RANGE(CHESS_RESULT_DRAW, CHESS_RESULT_NONE, CHESS_RESULT_DRAW)));
    TRY(chess_book_builder_add_pgn(BUILDER, PGN));
    TRY(chess_book_builder_counts(BUILDER, POSITION, LIST(ChessMoveCounts)));
    TRY(chess_book_builder_to_bytes(BUILDER, BYTE_BUFFER));
    SURVIVE(chess_book_builder_free(NULL));

    TRY(chess_position_pack(POSITION, BYTE_BUFFER));
    TRY(chess_position_from_packed(ARRAY(records.position, records.position_length), NEW(position), ERROR));
    TRY(chess_game_pack_moves(GAME, BYTE_BUFFER));
    TRY(chess_game_from_packed_moves(POSITION, PACKED_MOVES, NEW(game), ERROR));
    TRY(chess_unpack_moves(POSITION, PACKED_MOVES, LIST(ChessMove), ERROR));

    TRY(chess_epd_new(POSITION, NEW_OTHER(chess_epd_free)));
    TRY(chess_epd_from_text(TEXT(START_FEN " bm e4;"), NEW_OTHER(chess_epd_free), ERROR));
    TRY(chess_epd_from_text_with_rules(TEXT(START_FEN), RANGE(CHESS_RULES_CHESS960, CHESS_RULES_FIDE, CHESS_RULES_SANKI),
                                       NEW_OTHER(chess_epd_free), ERROR));
    TRY(chess_epd_to_text(EPD, TEXT_BUFFER));
    TRY(chess_epd_position(EPD, NEW(position)));
    TRY(chess_epd_opcode_count(EPD, OUT));
    TRY(chess_epd_opcode(EPD, (size_t)number(0, 0, 2, CHESS_ERR_NOT_FOUND), TEXT_BUFFER));
    TRY(chess_epd_operand(EPD, TEXT("bm"), TEXT_BUFFER));
    TRY(chess_epd_moves(EPD, TEXT("bm"), LIST(ChessMove), ERROR));
    TRY(chess_epd_set_operand(EPD, TEXT("id"), TEXT("a name"), ERROR));
    TRY(chess_epd_set_moves(EPD, TEXT("am"), one_move(), array_length(1), ERROR));
    TRY(chess_epd_remove(EPD, TEXT("bm")));
    SURVIVE(chess_epd_free(NULL));
    use_fixture(NULL);
}
