/* A hash of all that a caller can see of a handle, statuses included. A NULL handle gives only its status. */

static uint64_t digest;

static void digest_bytes(const void *bytes, size_t length) {
    for (size_t at = 0; at < length; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, length - at < sizeof word ? length - at : sizeof word);
        digest = (digest ^ digest >> 32 ^ word) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    }
}

static void digest_number(uint64_t number) {
    digest_bytes(&number, sizeof number);
}

static uint64_t seen[1 << 17];
static size_t seen_count;

/* For a call that writes items of this type to INTO, and for one that writes a single value to `seen`. */
#define INTO(Item) (Item *)seen, sizeof seen / (sizeof(Item)), &seen_count
#define DIGEST_LIST(Item, call) (seen_count = 0, digest_number(call), digest_bytes(seen, seen_count * sizeof(Item)))
#define DIGEST_VALUE(call) (seen[0] = 0, digest_number(call), digest_number(seen[0]))
#define DIGEST_STRUCT(Type, call) \
    (memset(seen, 0, sizeof(Type)), seen[0] = sizeof(Type), digest_number(call), digest_bytes(seen, sizeof(Type)))

static void digest_position(const ChessPosition *position) {
    DIGEST_LIST(char, chess_position_to_feen(position, INTO(char)));
}

static void digest_game(const ChessGame *game) {
    ChessPgn *record = NULL;
    digest_number(chess_pgn_from_game(game, &record));
    DIGEST_LIST(char, chess_pgn_to_text(record, INTO(char)));
    DIGEST_LIST(ChessMove, chess_game_undone_moves(game, INTO(ChessMove)));
    DIGEST_VALUE(chess_game_status(game, (void *)seen));
    DIGEST_VALUE(chess_game_repetitions(game, (void *)seen));
    DIGEST_STRUCT(ChessClock, chess_game_clock(game, CHESS_WHITE, 0, (void *)seen));
    DIGEST_STRUCT(ChessClock, chess_game_clock(game, CHESS_BLACK, 0, (void *)seen));
    chess_pgn_free(record);
}

static void digest_pgn(const ChessPgn *pgn) {
    DIGEST_LIST(char, chess_pgn_to_text(pgn, INTO(char)));
    DIGEST_VALUE(chess_pgn_last_node(pgn, (void *)seen));
}

static void digest_reader(const ChessPgnReader *reader) {
    DIGEST_VALUE(chess_pgn_reader_location(reader, seen, seen + 1));
    DIGEST_VALUE(chess_pgn_reader_offset(reader, seen));
    DIGEST_VALUE(chess_pgn_reader_fault_count(reader, (void *)seen));
    DIGEST_LIST(ChessMove, chess_pgn_reader_moves(reader, INTO(ChessMove)));
}

/* Reads all that the reader still holds. */
static void digest_rest_of(ChessPgnReader *reader) {
    for (int has_more = chess_pgn_reader_finish(reader) == CHESS_OK; has_more;) {
        ChessPgn *pgn = NULL;
        ChessStatus status = chess_pgn_reader_next(reader, &pgn, NULL);
        has_more = status != CHESS_OK || pgn;
        digest_number(status);
        digest_pgn(pgn);
        chess_pgn_free(pgn);
    }
}

static void digest_book(const ChessBook *book) {
    ChessPosition *start = position_of(START_FEN);
    DIGEST_LIST(ChessBookEntry, chess_book_entries(book, start, INTO(ChessBookEntry)));
    chess_position_free(start);
}

static void digest_engine(ChessEngine *engine) {
    DIGEST_STRUCT(ChessChoice, chess_engine_line(engine, 0, (void *)seen));
}

static void digest_review(const ChessReview *review) {
    for (size_t ply = 0; chess_review_verdict(review, ply, &(ChessVerdict){.size = sizeof(ChessVerdict)}) == CHESS_OK; ply++) {
        DIGEST_STRUCT(ChessVerdict, chess_review_verdict(review, ply, (void *)seen));
    }
    DIGEST_VALUE(chess_review_rating(review, CHESS_WHITE, (void *)seen));
    DIGEST_VALUE(chess_review_rating(review, CHESS_BLACK, (void *)seen));
}

static void digest_epd(const ChessEpd *epd) {
    DIGEST_LIST(char, chess_epd_to_text(epd, INTO(char)));
}
