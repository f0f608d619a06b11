/* Sanki through the C interface: FEEN, armies, hands, drops and perft. */
#include "check.h"

#define MIXED_START "-rnbeg^bn-r/+s+s+s+s+s+s+s+s/8/8/8/8/+F+F+F+F+F+F+F+F/-RNBIK^BN-R / J/c"

/* The caller frees the position. */
static ChessPosition *sanki_position(const char *feen) {
    ChessPosition *position = NULL;
    CHECK_OK(chess_position_from_feen(feen, &position, NULL));
    return position;
}

/* The text lasts until the next call. */
static const char *feen_text(const ChessPosition *position) {
    static char text[CHESS_FEEN_SIZE];
    CHECK_OK(chess_position_to_feen(position, text, sizeof text, NULL));
    return text;
}

static uint32_t held(const ChessPosition *position, int32_t side, int32_t kind) {
    uint32_t count = 99;
    CHECK_OK(chess_position_hand_count(position, side, kind, &count));
    return count;
}

static void every_perft_vector_holds(void) {
    FILE *vectors = fopen("tests/sanki/vectors/sanki-perft.tsv", "r");
    char feen[256];
    unsigned depth, rows = 0;
    unsigned long long expected;
    CHECK(vectors != NULL && fgets(feen, sizeof feen, vectors) != NULL);
    for (; fscanf(vectors, " %255[^\t] %u %llu", feen, &depth, &expected) == 3; rows++) {
        ChessPosition *position = sanki_position(feen);
        uint64_t nodes = 0;
        CHECK_TEXT(feen_text(position), feen);
        CHECK_OK(chess_perft(position, depth, &nodes));
        CHECK(nodes == expected);
        chess_position_free(position);
    }
    CHECK(rows == 364);
    fclose(vectors);
}

static void every_pairing_has_a_start(void) {
    ChessPosition *start = NULL;
    int32_t white, black, value;
    for (white = CHESS_ARMY_CHESS; white <= CHESS_ARMY_XIONGQI; white++) {
        for (black = CHESS_ARMY_CHESS; black <= CHESS_ARMY_XIONGQI; black++) {
            CHECK_OK(chess_position_start_sanki(white, black, &start));
            CHECK(chess_position_army(start, CHESS_WHITE, &value) == CHESS_OK && value == white);
            CHECK(chess_position_army(start, CHESS_BLACK, &value) == CHESS_OK && value == black);
            CHECK(chess_position_rules(start, &value) == CHESS_OK && value == CHESS_RULES_SANKI);
            if (white == CHESS_ARMY_OGI && black == CHESS_ARMY_XIONGQI) CHECK_TEXT(feen_text(start), MIXED_START);
            chess_position_free(start);
        }
    }
}

/* Replaces the position by the one after a move. */
static void advance(ChessPosition **position, const char *uci) {
    ChessPosition *next = NULL;
    CHECK_OK(chess_make_move(*position, move_of(uci), &next));
    chess_position_free(*position);
    *position = next;
}

static void ogi_drops_what_it_captures_and_chess_does_not(void) {
    ChessPosition *position = sanki_position("r3k^3/q7/8/8/8/8/8/R3K^3 / J/w"), *next = NULL;
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count, index, drops = 0;
    advance(&position, "a1a7");
    advance(&position, "a8a7");
    CHECK_TEXT(feen_text(position), "4k^3/r7/8/8/8/8/8/4K^3 F/R J/w");
    CHECK(held(position, CHESS_WHITE, CHESS_PIECE_FU) == 1 && held(position, CHESS_WHITE, CHESS_PIECE_QUEEN) == 0);
    CHECK(held(position, CHESS_BLACK, CHESS_PIECE_ROOK) == 1 && held(position, CHESS_BLACK, CHESS_PIECE_FU) == 0);

    CHECK_OK(chess_legal_moves(position, moves, COUNT_OF(moves), &count));
    for (index = 0; index < count; index++) drops += moves[index].drop == CHESS_PIECE_FU;
    CHECK(drops == 7 * 8 - 2);
    CHECK_STATUS(chess_make_move(position, move_of("F@h8"), &next), CHESS_ERR_ILLEGAL_MOVE);
    advance(&position, "F@e7");
    CHECK_TEXT(feen_text(position), "4-k^3/r3F3/8/8/8/8/8/4K^3 /R w/J");
    CHECK_STATUS(chess_make_move(position, move_of("R@a1"), &next), CHESS_ERR_ILLEGAL_MOVE);
    CHECK(next == NULL);
    chess_position_free(position);
}

static void a_fide_position_is_chess_against_chess(void) {
    ChessPosition *position = position_of("4k3/8/8/8/8/8/P7/4K2R w K - 3 9");
    char text[CHESS_FEEN_SIZE];
    int32_t army = -1;
    CHECK_TEXT(feen_text(position), "4k^3/8/8/8/8/8/+P7/4K^2+R / W/w");
    CHECK(chess_position_army(position, CHESS_BLACK, &army) == CHESS_OK && army == CHESS_ARMY_CHESS);
    CHECK(held(position, CHESS_WHITE, CHESS_PIECE_PAWN) == 0);
    chess_position_free(position);
    CHECK_OK(chess_position_start_chess960(0, &position));
    CHECK_STATUS(chess_position_to_feen(position, text, sizeof text, NULL), CHESS_ERR_UNSUPPORTED);
    chess_position_free(position);
}

static void a_bad_feen_is_refused_with_its_cause(void) {
    ChessPosition *position = NULL;
    ChessError error;
    CHECK_STATUS(chess_position_from_feen("k7/8/8/8/8/8/8/7K / W/s", &position, &error), CHESS_ERR_STYLE);
    CHECK(error.status == CHESS_ERR_STYLE && error.offset == 22 && strstr(error.message, "styles") != NULL);
    CHECK_STATUS(chess_position_from_feen("k7/8/8/8/8/8/8/7K T/ J/j", &position, NULL), CHESS_ERR_HAND);
    CHECK_STATUS(chess_position_from_feen("k7/8/8/8/8/8/8/1Q5K / J/j", &position, NULL), CHESS_ERR_FOREIGN_PIECE);
    CHECK_STATUS(chess_position_from_feen("k7/8/8/8/8/8/8/\xff", &position, NULL), CHESS_ERR_INVALID_UTF8);
    CHECK(position == NULL);
}

static void bad_arguments_are_refused(void) {
    ChessPosition *position = sanki_position(MIXED_START), *out = NULL;
    char text[sizeof MIXED_START];
    size_t length = 0;
    uint32_t count;
    int32_t army;
    CHECK_STATUS(chess_position_to_feen(position, text, sizeof text - 1, &length), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK(length == sizeof text - 1);
    CHECK_OK(chess_position_to_feen(position, text, sizeof text, &length));

    CHECK_NULL_REFUSED(chess_position_start_sanki(CHESS_ARMY_OGI, CHESS_ARMY_OGI, NULL));
    CHECK_NULL_REFUSED(chess_position_from_feen(NULL, &out, NULL));
    CHECK_NULL_REFUSED(chess_position_from_feen(MIXED_START, NULL, NULL));
    CHECK_NULL_REFUSED(chess_position_to_feen(NULL, text, sizeof text, &length));
    CHECK_NULL_REFUSED(chess_position_to_feen(position, NULL, sizeof text, &length));
    CHECK_NULL_REFUSED(chess_position_army(NULL, CHESS_WHITE, &army));
    CHECK_NULL_REFUSED(chess_position_army(position, CHESS_WHITE, NULL));
    CHECK_NULL_REFUSED(chess_position_hand_count(NULL, CHESS_WHITE, CHESS_PIECE_FU, &count));
    CHECK_NULL_REFUSED(chess_position_hand_count(position, CHESS_WHITE, CHESS_PIECE_FU, NULL));

    CHECK_STATUS(chess_position_start_sanki(3, CHESS_ARMY_OGI, &out), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_position_start_sanki(CHESS_ARMY_OGI, -1, &out), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_position_army(position, 2, &army), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_position_hand_count(position, -1, CHESS_PIECE_FU, &count), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_position_hand_count(position, CHESS_WHITE, 0, &count), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_STATUS(chess_position_hand_count(position, CHESS_WHITE, 13, &count), CHESS_ERR_INVALID_ARGUMENT);
    CHECK(out == NULL);
    chess_position_free(position);
}

int main(void) {
    every_perft_vector_holds();
    every_pairing_has_a_start();
    ogi_drops_what_it_captures_and_chess_does_not();
    a_fide_position_is_chess_against_chess();
    a_bad_feen_is_refused_with_its_cause();
    bad_arguments_are_refused();
    return 0;
}
