/* Records with long comments and lines, many tags and deep variations, and the files that hold them. */

#define ROUND "Nf3 Nf6 Ng1 Ng8 "

static char pgn_text[OUTPUT_SIZE];

static const char *add_to_pgn_text(const char *more) {
    CHECK(strlen(pgn_text) + strlen(more) < sizeof pgn_text);
    return strcat(pgn_text, more);
}

static const char *new_pgn_text(const char *text) {
    return strcpy(pgn_text, text);
}

/* Nodes 1 and 2 are 1. e4 and its variation 1. d4, which have long comments with every kind of command. */
static const char *noted_text(const char *words) {
    new_pgn_text(repeated("[Termination \"normal\"]\n[TimeControl \"60+1\"]\n", "[Tag%d \"\\\"value\\\"\"]\n", 300, ""));
    add_to_pgn_text(repeated("[Long \"", "v", 4080, "\"]\n\n1. e4 $1 {[%eval 0.3] [%clk 0:00:59] [%emt 0:00:02] "));
    add_to_pgn_text(repeated("[%cal ", "Ga1b2,Rc1d2,", 500, "Ge2e4] [%csl Ra1] [%own 1] "));
    add_to_pgn_text(repeated("", words, 130, "[%libchess_game 1 offer=white]} ({"));
    add_to_pgn_text(repeated("", words, 130, "} 1. d4 {"));
    add_to_pgn_text(repeated("", words, 130, "} d5) 1... e5 "));
    return add_to_pgn_text(repeated("", ROUND, 8, "1-0\n\n"));
}

static void make_noted_records(void) {
    large.pgn = pgn_of(noted_text("paragraph %d of the first comment \xc3\xa9\r\n\r\n"));
    large.other_pgn = pgn_of(noted_text("paragraph %d of the other comment\n\n"));
}

static void make_legacy_records(void) {
    large.pgn = pgn_of(noted_text("paragraph %d of a comment in Latin-1, tr\xe8s bien\n\n"));
    large.other_pgn = pgn_of(noted_text("paragraph %d of another, \xd0\xa2\xd0\xb0\xd0\xbb\xd1\x8c\n\n"));
}

/* Each move is the start of a variation within the last, and the main line is long too. */
static const char *deep_text(void) {
    new_pgn_text(repeated("1. ", "a3 (Nf3 a6 (Nf6 a3 (Ng1 a6 (Ng8 ", 150, ""));
    add_to_pgn_text(repeated("", ")", 600, " a6 "));
    return add_to_pgn_text(repeated("", "Nf3 {[%%clk 0:01:00]} Nf6 Ng1 Ng8 ", 300, "*\n\n"));
}

static void make_deep_records(void) {
    large.pgn = pgn_of(deep_text());
    large.other_pgn = pgn_of(repeated("1. ", "Nf3 (b3) Nf6 (b6) Ng1 (b3) Ng8 (b6) ", 170, "*"));
}

/* The result and the ending's tags belong to the main line, and follow an edit of it. */
static void make_ended_record(void) {
    large.pgn = pgn_of(repeated("[Termination \"time forfeit\"]\n\n1. e4 {", "words ", 2000, "} (1. d4) e5 1-0"));
}

/* The tag is Windows-1252, and longer once it is decoded. */
static void make_padded_counter(void) {
    large.pgn = pgn_of("[Variant \"Sanki\"]\n[FEEN \"" FULL_HANDS_FEEN "\"]\n\n*");
    CHECK_OK(chess_pgn_set_tag(large.pgn, "StartPlies", repeated("0", "\xa0", 4000, ""), NULL));
}

/* Marks as long as any that is read, as a damaged file may have. */
static void make_longest_marks(void) {
    new_pgn_text(repeated("1. e4 {[%cal Ge2e4] [%libchess_review 1 added arrows=", "Ge2e4,", 335, "Ge2e4]} "));
    large.pgn = pgn_of(add_to_pgn_text(repeated("e5 {[%libchess_review 1 ", "v", 2034, " added nag=1]} $1 *")));
}

static void try_notes(void) {
    static ChessArrow arrows[2000];
    static uint8_t nags[5000];
    for (size_t at = 0; at < COUNT_OF(arrows); at++) arrows[at] = (ChessArrow){at % 64, at / 64, CHESS_COLOR_BLUE};
    for (size_t at = 0; at < COUNT_OF(nags); at++) nags[at] = (uint8_t)(1 + at % 255);
    use_large(make_noted_records);
    const char *words = repeated("", "new } words\r\n", 1000, "[%libchess_game 1 offer=black]");
    TRY(chess_pgn_clone(large.pgn, NEW(pgn)));
    TRY(chess_pgn_to_text(large.pgn, TEXT_BUFFER));
    TRY(chess_pgn_to_text_with_letters(large.pgn, "KDTLS", TEXT_BUFFER, ERROR));
    TRY(chess_pgn_merge(large.pgn, large.other_pgn));
    TRY(chess_pgn_set_tag(large.pgn, "New", repeated("", "\"", 4090, ""), ERROR));
    TRY(chess_pgn_tag(large.pgn, "Long", TEXT_BUFFER));
    TRY(chess_pgn_remove_tag(large.pgn, "Long", ERROR));
    TRY(chess_pgn_comment(large.pgn, 1, TEXT_BUFFER));
    TRY(chess_pgn_comment_before(large.pgn, 2, TEXT_BUFFER));
    TRY(chess_pgn_comment_text(large.pgn, 1, TEXT_BUFFER));
    TRY(chess_pgn_set_comment(large.pgn, 1, words, ERROR));
    TRY(chess_pgn_set_comment_before(large.pgn, 2, words, ERROR));
    TRY(chess_pgn_set_comment_text(large.pgn, 1, words, ERROR));
    TRY(chess_pgn_set_nags(large.pgn, 1, nags, COUNT_OF(nags)));
    TRY(chess_pgn_set_arrows(large.pgn, 1, arrows, COUNT_OF(arrows)));
    TRY(chess_pgn_evaluation(large.pgn, 1, SIZED_OUT(ChessPgnEvaluation)));
    TRY(chess_pgn_set_evaluation(large.pgn, 1, 50, 0, 12));
    TRY(chess_pgn_clock(large.pgn, 1, OUT));
    TRY(chess_pgn_set_clock(large.pgn, 1, 1000));
    TRY(chess_pgn_elapsed(large.pgn, 1, OUT));
    TRY(chess_pgn_set_elapsed(large.pgn, 1, 1000));
    TRY(chess_pgn_remove_command(large.pgn, 1, "own", ERROR));
    TRY(chess_pgn_to_finished_game(large.pgn, NEW(game)));
    CHECK_OK(chess_pgn_set_arrows(large.other_pgn, 1, arrows, COUNT_OF(arrows)));
    TRY(chess_pgn_arrows(large.other_pgn, 1, LIST(ChessArrow)));
    TRY(chess_pgn_merge(large.pgn, large.other_pgn));
    use_large(make_legacy_records);
    TRY(chess_pgn_convert_to_utf8(large.pgn, ERROR));
    TRY(chess_pgn_set_comment(large.pgn, 1, repeated("", "caf\xc3\xa9 ", 1000, ""), ERROR));
    TRY(chess_pgn_set_tag(large.pgn, "White", "\xe8\xb1\xa1", ERROR));
    TRY(chess_pgn_merge(large.pgn, large.other_pgn));
    use_large(make_longest_marks);
    TRY(chess_pgn_set_comment_text(large.pgn, 1, "words", ERROR));
    TRY(chess_pgn_set_comment_text(large.pgn, 2, "words", ERROR));
    TRY(chess_pgn_remove_review(large.pgn));
    use_large(make_padded_counter);
    TRY(chess_pgn_set_tag(large.pgn, "StartPlies", "0", ERROR));
    TRY(chess_pgn_remove_tag(large.pgn, "StartPlies", ERROR));
}

static void try_edits_of_lines(void) {
    int32_t last = 0;
    use_large(make_deep_records);
    CHECK_OK(chess_pgn_last_node(large.pgn, &last));
    TRY(chess_pgn_to_text(large.pgn, TEXT_BUFFER));
    TRY(chess_pgn_to_game(large.pgn, last, NEW(game)));
    TRY(chess_pgn_to_analysis_game(large.pgn, last, NEW(game)));
    TRY(chess_pgn_add_move(large.pgn, last, move_of("e2e4"), OUT));
    TRY(chess_pgn_merge(large.pgn, large.other_pgn));
    TRY(chess_pgn_make_main_line(large.pgn, 1200));
    TRY(chess_pgn_remove_node(large.pgn, 2));
    TRY(chess_pgn_truncate(large.pgn, CHESS_PGN_ROOT));

    use_large(make_ended_record);
    TRY(chess_pgn_set_result(large.pgn, CHESS_RESULT_DRAW));
    TRY(chess_pgn_add_move(large.pgn, 3, move_of("g1f3"), OUT));
    TRY(chess_pgn_remove_node(large.pgn, 3));
    TRY(chess_pgn_truncate(large.pgn, 1));
    TRY(chess_pgn_promote_node(large.pgn, 2));
    TRY(chess_pgn_demote_node(large.pgn, 1));
    TRY(chess_pgn_make_main_line(large.pgn, 2));
}

static int32_t reader_mode;

static void make_reader(void) {
    CHECK_OK(chess_pgn_reader_new(&large.reader));
    CHECK_OK(chess_pgn_reader_set_keep_readable(large.reader, 1));
    CHECK_OK(chess_pgn_reader_set_mode(large.reader, reader_mode));
    CHECK_OK(chess_pgn_reader_feed(large.reader, pgn_text, strlen(pgn_text)));
    CHECK_OK(chess_pgn_reader_feed(large.reader, FIXTURE_PGN, strlen(FIXTURE_PGN)));
}

static void make_finished_reader(void) {
    make_reader();
    CHECK_OK(chess_pgn_reader_finish(large.reader));
}

/* The reader's buffer is so full that even the end of the file needs more. */
static void make_full_reader(void) {
    const char *text = repeated("1. e4 {", "w", 5000, "}\r");
    CHECK_OK(chess_pgn_reader_new(&large.reader));
    CHECK_OK(chess_pgn_reader_feed(large.reader, text, strlen(text)));
    CHECK_OK(chess_pgn_reader_feed(large.reader, "*", 1));
}

static void make_german_reader(void) {
    make_finished_reader();
    CHECK_OK(chess_pgn_reader_set_letters(large.reader, "KDTLS", NULL));
}

static void try_reading_pgn_text(void) {
    for (reader_mode = CHESS_PGN_READ_ALL; reader_mode <= CHESS_PGN_READ_TAGS; reader_mode++) {
        use_large(make_finished_reader);
        TRY(chess_pgn_reader_next(large.reader, NEW(pgn), ERROR));
    }
    reader_mode = CHESS_PGN_READ_ALL;
}

static void try_reading(void) {
    static char utf16[20002] = "\xff\xfe";
    noted_text("line %d of a comment in Windows-1252 \xe9\n");
    TRY(chess_pgn_from_bytes(pgn_text, strlen(pgn_text), NEW(pgn), ERROR));
    try_reading_pgn_text();
    use_large(make_reader);
    TRY(chess_pgn_reader_feed(large.reader, pgn_text, strlen(pgn_text)));
    TRY(chess_pgn_reader_next(large.reader, NEW(pgn), ERROR));
    use_large(make_full_reader);
    TRY(chess_pgn_reader_finish(large.reader));
    deep_text();
    try_reading_pgn_text();
    /* Many faults, and then much that is no PGN. */
    new_pgn_text(repeated("1. e4 ", "(1. Ke2) ", 120, "e5 "));
    add_to_pgn_text(repeated("", "; a line\n{a comment} ", 600, ""));
    add_to_pgn_text(repeated("", "prose ", 1000, ""));
    add_to_pgn_text(repeated("", "x", 5000, " "));
    add_to_pgn_text(repeated("(1. S&amp;", "\xe9", 5000, ") *\n\n"));
    try_reading_pgn_text();
    use_large(make_german_reader);
    TRY(chess_pgn_reader_next(large.reader, NEW(pgn), ERROR));
    new_pgn_text(repeated("", "{before the tags} ", 600, "\n[White \"A\"]\n\n1. "));
    add_to_pgn_text(repeated("", "{before the move} ", 600, "e4 *\n"));
    try_reading_pgn_text();
    /* The tags that the library reads for itself. */
    new_pgn_text(repeated("[FEN \"" START_FEN, " ", 4000, "\"]\n"));
    add_to_pgn_text(repeated("[Variant \"Standard", "\xa0", 4000, "\"]\n"));
    add_to_pgn_text(repeated("[TimeControl \"60", " ", 4000, "\"]\n\n1. e4 *\n"));
    try_reading_pgn_text();
    new_pgn_text(repeated("[", "\xe9", 4000, "]\n\n1. e4 *\n"));
    TRY_REFUSED(chess_pgn_from_bytes(pgn_text, strlen(pgn_text), NEW(pgn), ERROR), ANY_STATUS);
    new_pgn_text(repeated("[Variant \"", "v", 4080, "\"]\n\n1. e4 *\n"));
    TRY_REFUSED(chess_pgn_from_bytes(pgn_text, strlen(pgn_text), NEW(pgn), ERROR), CHESS_ERR_UNSUPPORTED);
    const char *narrow = repeated("1. e4 {", "w", 9990, "} *");
    for (size_t at = 0; narrow[at]; at++) utf16[2 + 2 * at] = narrow[at];
    TRY(chess_pgn_from_bytes(utf16, sizeof utf16, NEW(pgn), ERROR));
}

static void try_large_pgn(void) {
    try_notes();
    try_edits_of_lines();
    try_reading();
}
