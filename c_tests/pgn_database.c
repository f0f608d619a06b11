/* What a database does with a file: index it by its tags, read one game again, and keep what it can of a bad one. */
#include "check.h"

static const char FILE_TEXT[] = "[White \"A\"]\n\n1. e4 e5 (1... Ke7) 2. Nf3 *\n\n[White \"B\"]\n\n1. Sf3 (1. c4) d5 0-1\n";
enum { SECOND_GAME = 43 };

static char text[256];

static void feed_from(ChessPgnReader *reader, uint64_t offset) {
    CHECK_OK(chess_pgn_reader_seek(reader, offset));
    CHECK_OK(chess_pgn_reader_feed(reader, FILE_TEXT + offset, strlen(FILE_TEXT + offset)));
    CHECK_OK(chess_pgn_reader_finish(reader));
}

/* Takes a game, checks its White and its offset, and gives its last node. */
static int32_t take(ChessPgnReader *reader, const char *white, uint64_t expected_offset) {
    ChessPgn *pgn;
    uint64_t offset;
    int32_t last;
    CHECK_OK(chess_pgn_reader_next(reader, &pgn, NULL));
    CHECK_OK(chess_pgn_tag(pgn, "White", text, sizeof text, NULL));
    CHECK_TEXT(text, white);
    CHECK_OK(chess_pgn_reader_offset(reader, &offset));
    CHECK(offset == expected_offset);
    CHECK_OK(chess_pgn_last_node(pgn, &last));
    chess_pgn_free(pgn);
    return last;
}

static void indexes_the_tags(ChessPgnReader *reader) {
    ChessPosition *position;
    CHECK_OK(chess_pgn_reader_set_mode(reader, CHESS_PGN_READ_TAGS));
    feed_from(reader, 0);
    CHECK(take(reader, "A", 0) == CHESS_PGN_ROOT && take(reader, "B", SECOND_GAME) == CHESS_PGN_ROOT);
    CHECK_STATUS(chess_pgn_reader_position(reader, &position), CHESS_ERR_NOT_FOUND);
}

static void reads_one_main_line(ChessPgnReader *reader) {
    ChessPosition *position;
    ChessMove moves[2];
    size_t count;
    CHECK_OK(chess_pgn_reader_set_mode(reader, CHESS_PGN_READ_MAIN_LINE));
    CHECK_OK(chess_pgn_reader_set_letters(reader, "KDTLS", NULL));
    feed_from(reader, SECOND_GAME);
    CHECK(take(reader, "B", SECOND_GAME) == CHESS_PGN_ROOT);
    CHECK_OK(chess_pgn_reader_moves(reader, moves, 2, &count));
    CHECK_TEXT(uci_of(moves[0]), "g1f3");
    CHECK_OK(chess_pgn_reader_position(reader, &position));
    CHECK_TEXT(fen_of(position), "rnbqkbnr/ppp1pppp/8/3p4/8/5N2/PPPPPPPP/RNBQKB1R w KQkq d6 0 2");
    chess_position_free(position);
}

static void keeps_what_can_be_read(ChessPgnReader *reader) {
    ChessPgnFault fault = {.size = sizeof fault};
    size_t count;
    CHECK_OK(chess_pgn_reader_set_mode(reader, CHESS_PGN_READ_ALL));
    CHECK_OK(chess_pgn_reader_set_keep_readable(reader, 1));
    feed_from(reader, 0);
    CHECK(take(reader, "A", 0) == 3);
    CHECK_OK(chess_pgn_reader_fault_count(reader, &count));
    CHECK_OK(chess_pgn_reader_fault(reader, 0, &fault));
    CHECK(count == 1 && fault.status == CHESS_ERR_ILLEGAL_MOVE && fault.node == 1 && fault.line == 3);
    CHECK(!strncmp(FILE_TEXT + fault.offset, "Ke7", 3));
    CHECK_OK(chess_pgn_reader_fault_message(reader, 0, text, sizeof text, NULL));
    CHECK_TEXT(text, "game 1, line 3: at move 1... \"Ke7\" is an illegal move for Black");
}

int main(void) {
    ChessPgnReader *reader;
    CHECK_OK(chess_pgn_reader_new(&reader));
    indexes_the_tags(reader);
    reads_one_main_line(reader);
    keeps_what_can_be_read(reader);
    chess_pgn_reader_free(reader);
    return 0;
}
