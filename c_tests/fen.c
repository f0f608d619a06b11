/* FEN in and out, for standard chess and Chess960. */
#include "check.h"

#define X_FEN "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq - 0 1"
#define SHREDDER_FEN "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb - 0 1"

static int32_t rules_of(const ChessPosition *position) {
    int32_t rules = -1;
    CHECK_OK(chess_position_rules(position, &rules));
    return rules;
}

static void check_reads_as(const char *fen, const char *expected) {
    ChessPosition *position = NULL;
    ChessError error;
    memset(&error, 0x55, sizeof error);
    CHECK_OK(chess_position_from_fen(fen, &position, &error));
    CHECK(error.status == CHESS_OK && error.message[0] == 0);
    CHECK_TEXT(fen_of(position), expected);
    chess_position_free(position);
}

static void check_refused(const char *fen, ChessStatus status, uint64_t offset, const char *words) {
    ChessPosition *position = NULL;
    ChessError error;
    CHECK_STATUS(chess_position_from_fen(fen, &position, &error), status);
    CHECK(position == NULL && error.status == status && error.offset == offset);
    CHECK(strstr(error.message, words) != NULL);
    CHECK_STATUS(chess_position_from_fen(fen, &position, NULL), status);
}

static void a_fen_round_trips(void) {
    static const char *const fens[] = {
        START_FEN,
        KIWIPETE_FEN,
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
        "r3k2r/8/8/8/8/8/8/R3K2R b Kq - 131 302",
        "4k3/8/8/8/8/8/8/4K3 b - - 1000000 1000000",
    };
    for (size_t index = 0; index < COUNT_OF(fens); index++) {
        check_reads_as(fens[index], fens[index]);
    }
}

static void a_loose_fen_is_forgiven(void) {
    check_reads_as("4k3/8/8/8/8/8/8/4K3 b", "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
    check_reads_as("\xEF\xBB\xBF 4k3/8/8/8/8/8/8/4K3\xC2\xA0w  - -  3 0\r\n", "4k3/8/8/8/8/8/8/4K3 w - - 3 1");
    check_reads_as("r3k3/8/8/8/8/8/8/4K2R w qkQK - 0 20", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 20");
}

static void a_refusal_names_the_field_and_the_cause(void) {
    static char endless[2 * CHESS_MAX_TEXT_LENGTH];
    check_refused("", CHESS_ERR_BOARD, 0, "empty");
    check_refused("4k3/8/8/3p3/8/8/8/4K3 w - - 0 1", CHESS_ERR_BOARD, 11, "rank 5 has 7 squares");
    check_refused("4k3/8/8/8/8/8/8/4K3 x - - 0 1", CHESS_ERR_SIDE, 20, "side to move");
    check_refused("4k3/8/8/8/8/8/8/4K3 w z - 0 1", CHESS_ERR_CASTLING, 22, "castling");
    check_refused("4k3/8/8/8/8/8/8/4K3 w - e6 0 1", CHESS_ERR_EN_PASSANT, 24, "no pawn on e5");
    check_refused("4k3/8/8/8/8/8/8/4K3 w - - -1 1", CHESS_ERR_COUNTER, 26, "half-move clock");
    check_refused("4k3/8/8/8/8/8/8/4K3 w - - 0 1000001", CHESS_ERR_COUNTER, 28, "move number");
    check_refused("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", CHESS_ERR_FIELD_COUNT, 30, "six fields");
    check_refused("4k3/8/8/8/8/8/8/8 w - - 0 1", CHESS_ERR_KINGS, 0, "White must have one king");
    check_refused("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", CHESS_ERR_PAWN_RANK, 0, "a8");
    check_refused("R3k3/8/8/8/8/8/8/4K3 w - - 0 1", CHESS_ERR_OPPONENT_IN_CHECK, 0, "Black is in check");
    check_refused("4k3/\xFF", CHESS_ERR_INVALID_UTF8, 4, "UTF-8");
    memset(endless, '8', sizeof endless - 1);
    check_refused(endless, CHESS_ERR_LIMIT_EXCEEDED, CHESS_MAX_TEXT_LENGTH, "limit");
}

static void chess960_starts_are_numbered(void) {
    ChessPosition *position = NULL;
    char text[CHESS_FEN_SIZE];
    CHECK_OK(chess_position_start_chess960(0, &position));
    CHECK_TEXT(fen_of(position), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    CHECK_OK(chess_position_to_shredder_fen(position, text, sizeof text, NULL));
    CHECK_TEXT(text, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
    chess_position_free(position);
    CHECK_OK(chess_position_start_chess960(518, &position));
    CHECK_TEXT(fen_of(position), START_FEN);
    CHECK(rules_of(position) == CHESS_RULES_CHESS960);
    CHECK_STATUS(chess_position_start_chess960(960, &position), CHESS_ERR_INVALID_ARGUMENT);
    chess_position_free(position);
}

static void rook_files_or_forced_rules_mean_chess960(void) {
    ChessPosition *by_file = position_of(SHREDDER_FEN), *forced = NULL;
    ChessPosition *standard = position_of("r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1");
    int32_t equal = 0;
    CHECK(rules_of(by_file) == CHESS_RULES_CHESS960 && rules_of(standard) == CHESS_RULES_FIDE);
    CHECK_TEXT(fen_of(by_file), X_FEN);
    check_refused("r4rk1/8/8/8/8/8/8/R4RK1 w Qq", CHESS_ERR_AMBIGUOUS_CASTLING, 26, "Chess960 rules");
    check_refused("r4rk1/8/8/8/8/8/8/R4RK1 w Qq", CHESS_ERR_AMBIGUOUS_CASTLING, 26, "remove the stale flags");
    CHECK_STATUS(chess_position_from_fen_with_rules(SHREDDER_FEN, CHESS_RULES_FIDE, &forced, NULL), CHESS_ERR_CASTLING);
    CHECK_STATUS(chess_position_from_fen_with_rules(X_FEN, 3, &forced, NULL), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_OK(chess_position_from_fen_with_rules(X_FEN, CHESS_RULES_CHESS960, &forced, NULL));
    CHECK_OK(chess_position_equals(by_file, forced, &equal));
    CHECK(equal == 1);
    chess_position_free(by_file);
    chess_position_free(forced);
    chess_position_free(standard);
}

static void every_chess960_start_reads_back(void) {
    for (uint32_t number = 0; number < 960; number++) {
        ChessPosition *start = NULL;
        uint64_t key = 0, reread_key = 1;
        CHECK_OK(chess_position_start_chess960(number, &start));
        ChessPosition *reread = position_of(fen_of(start));
        CHECK_OK(chess_position_key(start, &key));
        CHECK_OK(chess_position_key(reread, &reread_key));
        CHECK(key == reread_key);
        chess_position_free(start);
        chess_position_free(reread);
    }
}

int main(void) {
    every_chess960_start_reads_back();
    a_fen_round_trips();
    a_loose_fen_is_forgiven();
    a_refusal_names_the_field_and_the_cause();
    chess960_starts_are_numbered();
    rook_files_or_forced_rules_mean_chess960();
    return 0;
}
