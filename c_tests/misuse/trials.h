/* TRY(call) makes a call once as it is written, and then once for each fault that each of its arguments can have.
 * An argument is an expression that asks `fault` whether this is its turn to be bad. */
#ifndef TRIALS_H
#define TRIALS_H

#include "fixture.h"

#define TRY(call) \
    for (begin_trials(#call); begin_trial();) end_trial(call)
/* For the exports that return no status. */
#define EXPECT(condition) (list_export(#condition), CHECK(condition))
#define SURVIVE(call) (list_export(#call), call)

#ifndef OUTPUT_SIZE
#define OUTPUT_SIZE 16384
#endif
#define UNTOUCHED 0x55
#define NONE (-1)

static struct {
    const char *call;
    /* The fault to have, and how many the arguments have offered so far. */
    int number, offered;
    ChessStatus expected;
    /* The output may be written up to here by a call that succeeds. */
    size_t writable;
    /* A leading `size` that the caller wrote. */
    size_t preset;
    int has_error, buffer_fault, reports_length;
    size_t length, needed;
    ChessError error;
    void *input[16];
    int inputs;
} trial;

static union {
    unsigned char bytes[OUTPUT_SIZE];
    uint32_t size;
    ChessLimits alignment;
} output;

static struct {
    ChessPosition *position;
    ChessGame *game;
    ChessPgn *pgn;
    ChessPgnReader *reader;
    ChessBook *book;
    ChessEngine *engine;
    ChessReview *review;
    void *other;
} made, nothing_made;
static void (*free_other)(void *);

static char listed[1 << 18], fixture_before[4096];
static int trials_made;

/* From here on the fixture has these handles too, or none of its own for NULL. */
static void use_fixture(const OwnFixture *fixture) {
    if (own) own->release();
    if ((own = fixture)) own->make();
    describe_fixture(fixture_before);
}

static void list_export(const char *call) {
    if (strstr(listed, call)) return;
    CHECK(strlen(listed) + 1 + strlen(call) < sizeof listed);
    strcat(strcat(listed, " "), call);
}

/* Which of an argument's `count` faults to have now, or NONE. */
static int fault(int count) {
    int which = trial.number - trial.offered;
    trial.offered += count;
    return which >= 0 && which < count ? which : NONE;
}

/* A copy on the heap with no room to spare, so that a memory checker sees a read past its end. */
static void *exact_copy(const void *bytes, size_t size) {
    return trial.input[trial.inputs++] = memcpy(malloc(size), bytes, size);
}

static void begin_trials(const char *call) {
    list_export(call);
    trial.call = call, trial.number = NONE - 1, trial.offered = 0;
}

static int begin_trial(void) {
    if (++trial.number >= trial.offered) return 0;
    trial.offered = trial.has_error = trial.reports_length = 0;
    trial.expected = CHESS_OK, trial.buffer_fault = NONE - 1;
    trial.writable = sizeof output, trial.preset = 0, trial.length = 0;
    memset(&output, UNTOUCHED, sizeof output);
    return 1;
}

static void require(int holds, const char *what, ChessStatus status) {
    if (!holds) {
        fprintf(stderr, "%s\n  fault %d gives %s, where %s is expected: %s\n", trial.call, trial.number,
                chess_status_name(status), chess_status_name(trial.expected), what);
        exit(1);
    }
}

static void free_made(void) {
    chess_position_free(made.position);
    chess_game_free(made.game);
    chess_pgn_free(made.pgn);
    chess_pgn_reader_free(made.reader);
    chess_book_free(made.book);
    chess_engine_free(made.engine);
    chess_review_free(made.review);
    if (made.other) free_other(made.other);
    made = nothing_made;
}

static void end_trial(ChessStatus status) {
    char fixture_after[sizeof fixture_before];
    require(report_status(trial.call, status) == trial.expected, "the status", status);
    for (size_t at = status == CHESS_OK ? trial.writable : trial.preset; at < sizeof output; at++) {
        require(output.bytes[at] == UNTOUCHED, "the output was written", status);
    }
    if (trial.has_error) {
        require(trial.error.status == status && !trial.error.message[0] == !status, "the ChessError", status);
    }
    if (trial.number == NONE) trial.needed = trial.length;
    if (trial.reports_length) require(trial.length == trial.needed, "the needed length", status);
    if (status == CHESS_OK) {
        free_made();
        free_fixture();
        make_fixture();
    }
    describe_fixture(fixture_after);
    require(!strcmp(fixture_before, fixture_after) && !memcmp(&made, &nothing_made, sizeof made), "a handle", status);
    while (trial.inputs > 0) free(trial.input[--trial.inputs]);
    trials_made++;
}

#endif
