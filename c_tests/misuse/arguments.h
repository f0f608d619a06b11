/* Each kind of argument: its good value, its faults, and the status that the header gives for each. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "trials.h"

#define POSITION required(the.position)
#define GAME required(the.game)
#define PGN required(the.pgn)
#define READER required(the.reader)
#define BOOK required(the.book)
#define ENGINE required(the.engine)
#define REVIEW required(the.review)
#define NEW(kind) required(&made.kind)
#define NEW_OTHER(release) (free_other = (void (*)(void *))release, required(&made.other))
#define OUT required(&output)
#define SIZED_OUT(Type) sized_out(sizeof(Type))
#define ERROR error()

#define RANGE(good, low, high) number(good, low, high, CHESS_ERR_INVALID_ARGUMENT)
#define SQUARE(name) RANGE(square_of(name), 0, 63)
#define SIDE RANGE(CHESS_WHITE, CHESS_WHITE, CHESS_BLACK)
#define ARMY RANGE(CHESS_ARMY_OGI, CHESS_ARMY_CHESS, CHESS_ARMY_XIONGQI)
#define KIND RANGE(CHESS_PIECE_ROOK, CHESS_PIECE_PAWN, CHESS_PIECE_GENERAL)
#define NODE(good) number(good, CHESS_PGN_ROOT, VARIATION_NODE, CHESS_ERR_NOT_FOUND)
#define PLY(last) number(0, 0, last, CHESS_ERR_NO_SUCH_PLY)
#define MOVE move(CHESS_ERR_ILLEGAL_MOVE)
#define ANY_MOVE move(CHESS_OK)
#define TEXT(good) text(good, CHESS_MAX_TEXT_LENGTH, CHESS_ERR_INVALID_UTF8)
#define ANY_BYTES(limit) text("words", limit, CHESS_OK)
#define ARRAY(items, count) required(exact_copy(items, (count) * sizeof *(items))), array_length(count)
#define TEXT_BUFFER buffer(), capacity(1, 1), length(1)
#define LIST(Item) buffer(), capacity(sizeof(Item), 0), length(0)
#define SEARCH strength(), limits(1)
#define WITH_SIZE(Type) OUT, size_argument(sizeof(Type))

static void *required(void *pointer) {
    return fault(1) == NONE ? pointer : (trial.expected = CHESS_ERR_NULL_ARGUMENT, NULL);
}

static void *optional(void *pointer) {
    return fault(1) == NONE ? pointer : NULL;
}

static ChessError *error(void) {
    memset(&trial.error, UNTOUCHED, sizeof trial.error);
    return (trial.has_error = fault(1) == NONE) ? &trial.error : NULL;
}

/* Two of the faults would be the good value if their high bits were dropped. */
static int64_t number(int64_t good, int64_t low, int64_t high, ChessStatus status) {
    const int64_t bad[] = {low - 1, high + 1, INT32_MIN, INT32_MAX, good + (1 << 24), good - 256};
    int which = fault(COUNT_OF(bad));
    return which == NONE ? good : (trial.expected = status, bad[which]);
}

static size_t array_length(size_t good) {
    return fault(1) == NONE ? good : (trial.expected = CHESS_ERR_INVALID_ARGUMENT, SIZE_MAX);
}

static ChessMove move(ChessStatus if_illegal) {
    /* Four have a field out of range, and the rest belong to other positions. */
    const ChessMove bad[] = {{64, 57, 0, 0}, {49, 255, 0, 0}, {49, 57, 13, 0}, {57, 57, 0, 255},
                             {12, 28, 0, 0}, {52, 60, 0, 0},  {4, 6, 0, 0},    {28, 28, 0, CHESS_PIECE_FU}};
    int which = fault(COUNT_OF(bad));
    if (which == NONE) return move_of(PROMOTION);
    trial.expected = which < 4 ? CHESS_ERR_INVALID_ARGUMENT : if_illegal;
    return bad[which];
}

static const char *text(const char *good, size_t limit, ChessStatus if_not_utf8) {
    static char endless[CHESS_PGN_MAX_COMMENT_LENGTH + 2];
    switch (fault(4)) {
    case 0: return trial.expected = CHESS_ERR_NULL_ARGUMENT, NULL;
    case 1: return trial.expected = if_not_utf8, "e\xff";
    case 2: return trial.expected = if_not_utf8, "e\xe2\x99";
    case 3:
        memset(endless, 'a', limit + 1), endless[limit + 1] = 0;
        return trial.expected = CHESS_ERR_LIMIT_EXCEEDED, endless;
    default: return exact_copy(good, strlen(good) + 1);
    }
}

enum { NULL_BUFFER, LENGTH_ALONE, NO_ROOM, ONE_SHORT, JUST_ENOUGH, NULL_LENGTH, BUFFER_FAULTS };

/* The three arguments share one fault, whichever of them is evaluated first. */
static int buffer_fault(void) {
    return trial.buffer_fault < NONE ? trial.buffer_fault = fault(BUFFER_FAULTS) : trial.buffer_fault;
}

static void *buffer(void) {
    if (buffer_fault() == NULL_BUFFER) trial.expected = CHESS_ERR_NULL_ARGUMENT;
    return buffer_fault() == NULL_BUFFER || buffer_fault() == LENGTH_ALONE ? NULL : &output;
}

static size_t capacity(size_t item_size, size_t terminator) {
    size_t enough = trial.needed + terminator;
    switch (buffer_fault()) {
    case LENGTH_ALONE:
    case NO_ROOM: return trial.expected = CHESS_ERR_BUFFER_TOO_SMALL, 0;
    case ONE_SHORT: return trial.expected = CHESS_ERR_BUFFER_TOO_SMALL, enough - 1;
    case JUST_ENOUGH: return trial.writable = enough * item_size, enough;
    default: return sizeof output / item_size;
    }
}

static size_t *length(int is_optional) {
    if (buffer_fault() == NULL_LENGTH && !is_optional) trial.expected = CHESS_ERR_NULL_ARGUMENT;
    trial.reports_length = buffer_fault() > NULL_BUFFER && buffer_fault() < NULL_LENGTH;
    return buffer_fault() == NULL_LENGTH ? NULL : &trial.length;
}

/* Four sizes that no release has had, two of an older release, and one of a later. */
static uint32_t struct_size(size_t ours) {
    const uint32_t other[] = {0, 6, 65540, UINT32_MAX - 3, 4, 8, (uint32_t)ours + 64};
    int which = fault(COUNT_OF(other));
    if (which != NONE && which < 4) trial.expected = CHESS_ERR_STRUCT_SIZE;
    return which == NONE ? (uint32_t)ours : other[which];
}

static size_t size_argument(size_t ours) {
    return trial.writable = struct_size(ours);
}

static void *sized_out(size_t ours) {
    output.size = struct_size(ours);
    trial.preset = sizeof output.size, trial.writable = output.size < ours ? output.size : ours;
    return OUT;
}

/* An optional struct, with zeros in the fields of a later release. */
static const void *sized_in(const void *fields, size_t ours) {
    uint32_t theirs[64] = {0}, size = struct_size(ours);
    memcpy(theirs, fields, ours);
    theirs[0] = size;
    return optional(exact_copy(theirs, size < sizeof size || size > sizeof theirs ? sizeof size : size));
}

static const ChessStrength *strength(void) {
    ChessStrength strength;
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    strength.max_depth = 1;
    strength.level = (uint32_t)RANGE(0, 0, CHESS_MAX_LEVEL);
    strength.base = (int32_t)RANGE(CHESS_BASE_NETWORK, CHESS_BASE_NETWORK, CHESS_BASE_CLASSICAL);
    if (fault(1) != NONE) {
        strength.max_depth = UINT32_MAX, strength.seed = UINT64_MAX, strength.opponent_rating = UINT32_MAX;
        strength.weights = (ChessWeights){INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN, INT32_MIN};
    }
    return sized_in(&strength, sizeof strength);
}

static const ChessLimits *limits(int with_root_moves) {
    static ChessMove root;
    ChessLimits limits = {.max_nodes = 100};
    if (with_root_moves) {
        root = MOVE;
        limits.root_moves = required(&root), limits.root_move_count = array_length(1);
    }
    if (fault(1) != NONE) {
        limits.max_time_ms = limits.remaining_ms = limits.increment_ms = UINT64_MAX;
        limits.lines = limits.moves_to_go = limits.mate = UINT32_MAX;
        limits.infinite = limits.ponder = INT32_MIN;
    }
    return sized_in(&limits, sizeof limits);
}

static const ChessSetup *setup(void) {
    ChessSetup setup;
    CHECK_OK(chess_setup_init(&setup, sizeof setup));
    setup.rules = (int32_t)RANGE(CHESS_RULES_FIDE, CHESS_RULES_FIDE, CHESS_RULES_SANKI);
    setup.white_army = (int32_t)RANGE(CHESS_ARMY_CHESS, CHESS_ARMY_CHESS, CHESS_ARMY_XIONGQI);
    setup.black_army = (int32_t)RANGE(CHESS_ARMY_CHESS, CHESS_ARMY_CHESS, CHESS_ARMY_XIONGQI);
    setup.side_to_move = (int32_t)SIDE;
    setup.en_passant_square = (int32_t)RANGE(CHESS_SQUARE_NONE, CHESS_SQUARE_NONE, 63);
    setup.halfmove_clock = (uint32_t)number(0, 0, CHESS_MAX_COUNTER, CHESS_ERR_COUNTER);
    setup.plies = (uint32_t)number(0, 0, 2 * CHESS_MAX_COUNTER, CHESS_ERR_COUNTER);
    return sized_in(&setup, sizeof setup);
}

static ChessPiece *board(void) {
    const ChessPiece bad[] = {{13, CHESS_WHITE}, {CHESS_PIECE_ROOK, 2}};
    ChessPiece *squares = exact_copy(the.board, sizeof the.board);
    int which = fault(COUNT_OF(bad));
    if (which != NONE) trial.expected = CHESS_ERR_INVALID_ARGUMENT, squares[0] = bad[which];
    return required(squares);
}

#endif
