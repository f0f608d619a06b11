/* EPD records, read and written. */
#include "check.h"

#define BOARD "6k1/5ppp/8/8/8/8/8/R3K3 w Q -"

static char text[CHESS_EPD_SIZE];

static void a_record_is_read(void) {
    ChessEpd *epd = NULL;
    ChessPosition *position = NULL;
    ChessMove moves[4];
    size_t count = 0;
    CHECK_OK(chess_epd_from_text(BOARD " bm Ra8#; id \"back; rank\"; fmvn 31;\r\n", &epd, NULL));
    CHECK_OK(chess_epd_position(epd, &position));
    CHECK_TEXT(fen_of(position), BOARD " 0 31");
    CHECK_OK(chess_epd_opcode_count(epd, &count));
    CHECK(count == 3);
    CHECK_OK(chess_epd_opcode(epd, 1, text, sizeof text, NULL));
    CHECK_TEXT(text, "id");
    CHECK_OK(chess_epd_operand(epd, "id", text, sizeof text, NULL));
    CHECK_TEXT(text, "back; rank");
    CHECK_OK(chess_epd_moves(epd, "bm", moves, COUNT_OF(moves), &count, NULL));
    CHECK_TEXT(count == 1 ? uci_of(moves[0]) : "several", "a1a8");
    CHECK_STATUS(chess_epd_operand(epd, "am", text, sizeof text, NULL), CHESS_ERR_NOT_FOUND);
    chess_position_free(position);
    chess_epd_free(epd);
}

static void a_record_is_written(void) {
    const ChessMove line[] = {move_of("e1c1"), move_of("h7h6")};
    ChessPosition *position = position_of(BOARD " 4 1");
    ChessEpd *epd = NULL;
    CHECK_OK(chess_epd_new(position, &epd));
    CHECK_OK(chess_epd_set_moves(epd, "pv", line, COUNT_OF(line), NULL));
    CHECK_STATUS(chess_epd_set_moves(epd, "bm", line, COUNT_OF(line), NULL), CHESS_ERR_ILLEGAL_MOVE);
    CHECK_OK(chess_epd_set_operand(epd, "ce", "450", NULL));
    CHECK_OK(chess_epd_set_operand(epd, "c0", "too slow", NULL));
    CHECK_OK(chess_epd_remove(epd, "hmvc"));
    CHECK_OK(chess_epd_to_text(epd, text, sizeof text, NULL));
    CHECK_TEXT(text, BOARD " pv O-O-O h6; ce 450; c0 \"too slow\";");
    chess_epd_free(epd);
    chess_position_free(position);
}

static void faults_are_named(void) {
    ChessEpd *epd = NULL;
    ChessError error;
    CHECK_STATUS(chess_epd_from_text(BOARD " id \"open", &epd, &error), CHESS_ERR_EPD_SYNTAX);
    CHECK(error.offset == strlen(BOARD " id "));
}

static void the_rules_can_be_chosen(void) {
    ChessEpd *epd = NULL;
    CHECK_OK(chess_epd_from_text_with_rules(BOARD " bm O-O-O;", CHESS_RULES_CHESS960, &epd, NULL));
    CHECK_OK(chess_epd_to_text(epd, text, sizeof text, NULL));
    CHECK_TEXT(text, "6k1/5ppp/8/8/8/8/8/R3K3 w A - bm O-O-O;");
    chess_epd_free(epd);
}

int main(void) {
    a_record_is_read();
    a_record_is_written();
    faults_are_named();
    the_rules_can_be_chosen();
    return 0;
}
