/* Reading, walking, editing and writing PGN. */
#include "check.h"

static const char FILE_TEXT[] =
    "[White \"M\xfcller\"]\n\n1. e4! {[%clk 0:01:00] good} ({or} 1. d4 --) 1... e5 1-0\n\n"
    "[White \"B\"]\n\n1. e5 *\n\n"
    "[White \"C\"]\n\n1. c4 *";

static char text[1024];

static ChessPgnNode node_of(const ChessPgn *pgn, int32_t id) {
    ChessPgnNode node = {.size = sizeof node};
    CHECK_OK(chess_pgn_node(pgn, id, &node));
    return node;
}

static void reads_a_byte_at_a_time(void) {
    ChessPgnReader *reader;
    ChessPgn *pgn;
    ChessError error;
    uint64_t number, line;
    int games = 0, faults = 0;
    CHECK_OK(chess_pgn_reader_new(&reader));
    for (size_t at = 0; at < sizeof FILE_TEXT; at++) {
        CHECK_OK(FILE_TEXT[at] ? chess_pgn_reader_feed(reader, FILE_TEXT + at, 1) : chess_pgn_reader_finish(reader));
        for (;;) {
            if (chess_pgn_reader_next(reader, &pgn, &error) != CHESS_OK) {
                CHECK_OK(chess_pgn_reader_location(reader, &number, &line));
                CHECK(error.status == CHESS_ERR_ILLEGAL_MOVE && number == 2 && line == 7);
                faults++;
            } else if (pgn) {
                games++;
                chess_pgn_free(pgn);
            } else {
                break;
            }
        }
    }
    CHECK(games == 2 && faults == 1);
    chess_pgn_reader_free(reader);
}

static void walks_a_record(void) {
    ChessPgn *pgn;
    ChessGame *game;
    ChessPosition *position;
    uint8_t nag;
    size_t count;
    uint64_t clock;
    int32_t first, variation, last, result;
    CHECK_OK(chess_pgn_from_bytes(FILE_TEXT, strlen(FILE_TEXT), &pgn, NULL));
    CHECK_OK(chess_pgn_tag_name(pgn, 0, text, sizeof text, NULL));
    CHECK_TEXT(text, "White");
    CHECK_OK(chess_pgn_tag(pgn, "White", text, sizeof text, NULL));
    CHECK_TEXT(text, "M\xfcller");
    CHECK_STATUS(chess_pgn_tag(pgn, "Black", text, sizeof text, NULL), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_pgn_result(pgn, &result));
    CHECK(result == CHESS_RESULT_WHITE_WINS);

    first = node_of(pgn, CHESS_PGN_ROOT).next;
    CHECK_TEXT(uci_of(node_of(pgn, first).move), "e2e4");
    CHECK_OK(chess_pgn_nags(pgn, first, &nag, 1, &count));
    CHECK_OK(chess_pgn_clock(pgn, first, &clock));
    CHECK(count == 1 && nag == 1 && clock == 60000);
    variation = node_of(pgn, first).alternative;
    CHECK_OK(chess_pgn_comment_before(pgn, variation, text, sizeof text, NULL));
    CHECK_TEXT(text, "or");
    CHECK_STATUS(chess_pgn_to_game(pgn, node_of(pgn, variation).next, &game), CHESS_ERR_UNSUPPORTED);

    CHECK_OK(chess_pgn_last_node(pgn, &last));
    CHECK(node_of(pgn, last).next == CHESS_PGN_NO_NODE && node_of(pgn, last).parent == first);
    CHECK_STATUS(chess_pgn_position(pgn, CHESS_PGN_NO_NODE, &position), CHESS_ERR_NOT_FOUND);
    CHECK_OK(chess_pgn_to_game(pgn, last, &game));
    CHECK_TEXT(fen_of(current_of(game)), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2");
    chess_game_free(game);
    chess_pgn_free(pgn);
}

static void writes_what_the_host_set(void) {
    ChessGame *game = game_of(START_FEN, "e2e4");
    ChessPgn *pgn, *reread;
    const ChessMove null_move = {0, 0, 0, 0};
    int32_t node;
    size_t length;
    CHECK_OK(chess_pgn_from_game(game, &pgn));
    CHECK_OK(chess_pgn_add_move(pgn, 1, null_move, &node));
    CHECK_OK(chess_pgn_set_comment(pgn, node, "caf\xe9 } 1-0", NULL));
    CHECK_OK(chess_pgn_set_tag(pgn, "Black", "a \"b\"", NULL));
    CHECK_STATUS(chess_pgn_set_tag(pgn, "a b", "", NULL), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_pgn_to_text(pgn, NULL, 0, &length), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK_OK(chess_pgn_to_text(pgn, text, length + 1, NULL));
    CHECK_OK(chess_pgn_from_bytes(text, length, &reread, NULL));
    CHECK_OK(chess_pgn_comment(reread, node, text, sizeof text, NULL));
    CHECK_TEXT(text, "caf\xe9 } 1-0");
    CHECK_OK(chess_pgn_tag(reread, "Black", text, sizeof text, NULL));
    CHECK_TEXT(text, "a \"b\"");
    chess_pgn_free(reread);
    chess_pgn_free(pgn);
    chess_game_free(game);
}

static const char *decoded(const char *bytes) {
    static char text[128];
    ChessPgn *pgn = NULL;
    snprintf(text, sizeof text, "1. e4 {%s} *", bytes);
    CHECK_OK(chess_pgn_from_bytes(text, strlen(text), &pgn, NULL));
    CHECK_OK(chess_pgn_decode_text(pgn, bytes, strlen(bytes), text, sizeof text, NULL));
    chess_pgn_free(pgn);
    return text;
}

static void old_and_new_text_is_shown_as_utf8(void) {
    CHECK_TEXT(decoded("H\374bner"), "Hübner");
    CHECK_TEXT(decoded("White\222s idea \226 a \223trap\224"), "White’s idea – a “trap”");
    CHECK_TEXT(decoded("\312\340\361\357\340\360\356\342"), "Каспаров");
    CHECK_TEXT(decoded("Ljubojevi\346"), "Ljubojević");
    CHECK_TEXT(decoded("Hübner, Таль, 象棋"), "Hübner, Таль, 象棋");
    CHECK_TEXT(decoded(""), "");
}

static void a_record_stays_in_one_encoding(void) {
    const char *file = "[Site \"Plze\362\"] *";
    char text[64];
    ChessPgn *pgn = NULL;
    CHECK_OK(chess_pgn_from_bytes(file, strlen(file), &pgn, NULL));
    CHECK_STATUS(chess_pgn_set_encoding(pgn, "utf-16", NULL), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_OK(chess_pgn_set_encoding(pgn, "cp1250", NULL));
    CHECK_OK(chess_pgn_encoding(pgn, text, sizeof text, NULL));
    CHECK_TEXT(text, "windows-1250");
    CHECK_OK(chess_pgn_set_tag(pgn, "White", "Ljubojević", NULL));
    CHECK_OK(chess_pgn_tag(pgn, "White", text, sizeof text, NULL));
    CHECK_TEXT(text, "Ljubojevi\346");
    CHECK_OK(chess_pgn_convert_to_utf8(pgn, NULL));
    CHECK_OK(chess_pgn_tag(pgn, "Site", text, sizeof text, NULL));
    CHECK_TEXT(text, "Plzeň");
    chess_pgn_free(pgn);
}

static void windows_1252_is_read_as_its_utf8_is(void) {
    const char *const twins[] = {"[White „Ann“]\n1. e4 — 2. d4 1–0", "[White \204Ann\223]\n1. e4 \227 2. d4 1\2260"};
    for (size_t which = 0; which < COUNT_OF(twins); which++) {
        char text[256];
        ChessPgn *pgn = NULL;
        CHECK_OK(chess_pgn_from_bytes(twins[which], strlen(twins[which]), &pgn, NULL));
        CHECK_OK(chess_pgn_to_text(pgn, text, sizeof text, NULL));
        CHECK(strstr(text, "[White \"Ann\"]") && strstr(text, "1. e4 -- 2. d4 1-0"));
        chess_pgn_free(pgn);
    }
}

int main(void) {
    reads_a_byte_at_a_time();
    walks_a_record();
    writes_what_the_host_set();
    old_and_new_text_is_shown_as_utf8();
    a_record_stays_in_one_encoding();
    windows_1252_is_read_as_its_utf8_is();
    return 0;
}
