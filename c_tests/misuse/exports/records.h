#define OPENING_LIST "B00\tKing's Pawn\t1. e4\n"

static struct {
    ChessOpenings *openings;
    ChessGame *opened;
} records;

static void make_records(void) {
    CHECK_OK(chess_openings_built_in(&records.openings));
    records.opened = game_of(START_FEN, "e2e4");
}

static void release_records(void) {
    chess_openings_free(records.openings);
    chess_game_free(records.opened);
}

static void describe_records(char *text) {
    CHECK_OK(chess_openings_name(records.openings, records.opened, text + strlen(text), CHESS_OPENING_NAME_SIZE, NULL));
}

#define OPENINGS required(records.openings)
#define OPENED required(records.opened)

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
    use_fixture(NULL);
}
