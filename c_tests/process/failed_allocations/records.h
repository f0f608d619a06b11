/* Large books, lists of openings, EPD records and sets of endgame tables. */

static uint8_t book_bytes[OUTPUT_SIZE];
static size_t book_length;

static ChessBookBuilder *new_builder(void) {
    ChessBookBuilder *builder = NULL;
    ChessBookOptions options;
    CHECK_OK(chess_book_options_init(&options, sizeof options));
    options.max_plies = 0, options.min_games = 1, options.has_variations = 1;
    CHECK_OK(chess_book_builder_new(&options, &builder));
    return builder;
}

static void make_empty_builder(void) {
    make_deep_records();
    large.game = wandering_game(300, 1);
    large.builder = new_builder();
}

/* It has every move of the crowded position, with every result. */
static void make_crowded_book(void) {
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count = 0;
    large.builder = new_builder();
    large.game = wandering_game(300, 1);
    CHECK_OK(chess_book_builder_add_game(large.builder, large.game, CHESS_RESULT_DRAW));
    large.position = position_of(CROWDED_FEN);
    CHECK_OK(chess_legal_moves(large.position, moves, COUNT_OF(moves), &count));
    for (size_t at = 0; at < 4 * count; at++) {
        ChessGame *game = game_of(CROWDED_FEN, uci_of(moves[at / 4]));
        CHECK_OK(chess_book_builder_add_game(large.builder, game, (int32_t)(at % 4)));
        chess_game_free(game);
    }
    CHECK_OK(chess_book_builder_to_bytes(large.builder, book_bytes, sizeof book_bytes / 2, &book_length));
    CHECK_OK(chess_book_from_bytes(book_bytes, book_length, &large.book, NULL));
    /* Twice the book is out of order, and must be sorted. */
    memcpy(book_bytes + book_length, book_bytes, book_length);
}

static void try_books(void) {
    use_large(make_empty_builder);
    TRY(chess_book_builder_add_game(large.builder, large.game, CHESS_RESULT_DRAW));
    TRY(chess_book_builder_add_pgn(large.builder, large.other_pgn));
    use_large(make_crowded_book);
    TRY(chess_book_builder_counts(large.builder, large.position, LIST(ChessMoveCounts)));
    TRY(chess_book_builder_to_bytes(large.builder, BYTE_BUFFER));
    TRY(chess_book_from_bytes(book_bytes, 2 * book_length, NEW(book), ERROR));
    TRY(chess_book_entries(large.book, large.position, LIST(ChessBookEntry)));
    TRY(chess_book_pick(large.book, large.position, 1, OUT));
}

static void make_openings(void) {
    large.game = to_and_fro_game(600);
    CHECK_OK(chess_openings_built_in(&large.openings));
}

static void try_openings(void) {
    use_large(make_openings);
    new_pgn_text(repeated("eco\tname\tpgn\n", "A04\tKnight %d\t1. Nf3 Nf6\n", 1000, "A05\tLong\t"));
    const char *list = add_to_pgn_text(repeated("", ROUND, 200, "\n"));
    TRY(chess_openings_add_list(large.openings, list, strlen(list), ERROR));
    TRY(chess_openings_name(large.openings, large.game, TEXT_BUFFER));
}

static void make_epd_of_many_operations(void) {
    CHECK_OK(chess_epd_from_text(repeated(START_FEN, " a%d;", 600, ""), &large.epd, NULL));
}

static void make_epd_of_long_line(void) {
    CHECK_OK(chess_epd_from_text(repeated(START_FEN " pv ", ROUND, 250, ";"), &large.epd, NULL));
}

static void try_epd(void) {
    use_large(make_epd_of_many_operations);
    TRY(chess_epd_from_text(repeated(START_FEN, " a%d;", 600, ""), NEW_OTHER(chess_epd_free), ERROR));
    TRY(chess_epd_from_text_with_rules(repeated(START_FEN, " c0 \"\\\\\";", 400, ""), CHESS_RULES_FIDE,
                                       NEW_OTHER(chess_epd_free), ERROR));
    TRY(chess_epd_to_text(large.epd, TEXT_BUFFER));
    TRY(chess_epd_opcode_count(large.epd, OUT));
    TRY(chess_epd_opcode(large.epd, 599, TEXT_BUFFER));
    TRY(chess_epd_set_operand(large.epd, "id", "a name", ERROR));
    TRY(chess_epd_remove(large.epd, "a1"));
    TRY_REFUSED(chess_epd_set_operand(large.epd, "id", repeated("", "\"", 4096, ""), ERROR), CHESS_ERR_LIMIT_EXCEEDED);
    TRY_REFUSED(chess_epd_set_operand(large.epd, repeated("", "a", 4096, ""), "1", ERROR), CHESS_ERR_LIMIT_EXCEEDED);
    TRY_REFUSED(chess_epd_set_moves(large.epd, "pv", to_and_fro(3000), 3000, ERROR), CHESS_ERR_LIMIT_EXCEEDED);
    use_large(make_epd_of_long_line);
    TRY(chess_epd_operand(large.epd, "pv", TEXT_BUFFER));
    TRY(chess_epd_moves(large.epd, "pv", LIST(ChessMove), ERROR));
    TRY(chess_epd_set_moves(large.epd, "pv", to_and_fro(1000), 1000, ERROR));
    TRY(chess_epd_set_operand(large.epd, "pv", repeated("", ROUND, 250, ""), ERROR));
}

/* The engine shares hundreds of tables, so the tablebase must copy its list to add one. None but the rook's is read. */
static void make_many_tables(void) {
    static const char *const pairs[] = {"QQ", "QR", "QB", "QN", "QP", "RR", "RB", "RN", "RP", "BB", "BN", "BP", "NN", "NP", "PP"};
    char name[32];
    CHECK_OK(chess_tablebase_new(&large.tablebase));
    CHECK_OK(chess_tablebase_lend(large.tablebase, "KRvK.rtbw", ROOK_WDL, sizeof ROOK_WDL, NULL));
    CHECK_OK(chess_tablebase_lend(large.tablebase, "KRvK.rtbz", ROOK_DTZ, sizeof ROOK_DTZ, NULL));
    for (size_t white = 0; white < COUNT_OF(pairs); white++) {
        for (size_t black = 2 * white; black < 2 * COUNT_OF(pairs); black++) {
            sprintf(name, "K%svK%s.rtb%c", pairs[white], pairs[black / 2], "wz"[black % 2]);
            CHECK_OK(chess_tablebase_lend(large.tablebase, name, ROOK_WDL, sizeof ROOK_WDL, NULL));
        }
    }
    large.game = game_of("k7/8/1K6/8/8/8/8/7R w", "");
    CHECK_OK(chess_engine_new(16, &large.engine));
    CHECK_OK(chess_engine_set_tablebase(large.engine, large.tablebase));
}

/* As ROOK_WDL and ROOK_DTZ, with a description and a value for each file of the pawn, and every position a draw. */
#define PAWN_MEN 0, 0x11, 0x66, 0xEE
#define PAWN_HEADER 0x33, PAWN_MEN, PAWN_MEN, PAWN_MEN, PAWN_MEN, 0
#define TWO_DRAWS 0x80, 2, 0x80, 2
static const uint8_t PAWN_WDL[80] = {0x71, 0xE8, 0x23, 0x5D, PAWN_HEADER, TWO_DRAWS, TWO_DRAWS, TWO_DRAWS, TWO_DRAWS};
static const uint8_t PAWN_DTZ[80] = {0xD7, 0x66, 0x0C, 0xA5, PAWN_HEADER, TWO_DRAWS, TWO_DRAWS};

/* A table with pawns has enough parts to need a large block when it is first probed. */
static void make_pawn_tables(void) {
    large.position = position_of("k7/8/8/8/8/8/P7/K7 w");
    CHECK_OK(chess_tablebase_new(&large.tablebase));
    CHECK_OK(chess_tablebase_lend(large.tablebase, "KPvK.rtbw", PAWN_WDL, sizeof PAWN_WDL, NULL));
    CHECK_OK(chess_tablebase_lend(large.tablebase, "KPvK.rtbz", PAWN_DTZ, sizeof PAWN_DTZ, NULL));
}

static void try_tables(void) {
    static uint8_t long_table[64 * 100 + 16];
    use_large(make_many_tables);
    TRY(chess_tablebase_add(large.tablebase, "KQQQvKQQ.rtbw", long_table, sizeof long_table, ERROR));
    TRY(chess_tablebase_lend(large.tablebase, "KQQQvKQQ.rtbw", long_table, sizeof long_table, ERROR));
    TRY(chess_engine_search(large.engine, large.game, NULL, &FEW_NODES, NULL, NULL, NULL, SIZED_OUT(ChessChoice)));
    use_large(make_pawn_tables);
    TRY(chess_tablebase_wdl(large.tablebase, large.position, OUT, ERROR));
    TRY(chess_tablebase_probe(large.tablebase, large.position, SIZED_OUT(ChessProbe), ERROR));
    TRY(chess_tablebase_best_move(large.tablebase, large.position, OUT, ERROR));
    TRY(chess_tablebase_rank_moves(large.tablebase, large.position, LIST(ChessRankedMove), ERROR));
}

static void try_large_records(void) {
    try_books();
    try_openings();
    try_epd();
    try_tables();
}
