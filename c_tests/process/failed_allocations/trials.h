/* TRY(call) makes a call once with all the memory that it wants, and then once for each of its large allocations, with
 * that one failing. If the call then goes on allocating, it is made again with all the later ones failing too.
 *
 * A call must either give the same result as the first, or return CHESS_ERR_OUT_OF_MEMORY, change nothing, and give
 * that result when it is repeated. It must not leak. Each trial is a child process, so all begin with the same handles. */
#include <limits.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../misuse/arguments.h"
#include "allocator.h"
#include "large.h"

/* For a call that is refused for another reason when it has the memory, or with ANY_STATUS, that may be. */
#define ANY_STATUS (-1)
#define TRY_REFUSED(call, status) \
    for (run_trials(#call, status); begin_call();) end_call(call)
#undef TRY
#define TRY(call) \
    for (run_trials(#call, CHESS_OK); begin_call();) end_call(call)

typedef struct {
    long large_requests, live_blocks;
    /* Digests of what the call has given and changed, and of the games that the readers still hold. */
    uint64_t result, later_games;
} Outcome;

/* The child writes this for its parent. */
static Outcome *outcome;
static ChessStatus usual_status;
static long first_to_refuse, last_to_refuse;
static int is_child, is_repeat, calls_with_failures, broken_calls;

static void prepare_trials(void) {
    static char buffer[BUFSIZ];
    outcome = mmap(NULL, sizeof *outcome, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    CHECK(outcome != MAP_FAILED);
    /* A buffer that is allocated at the first report would look like a leak. */
    CHECK(setvbuf(stdout, buffer, _IOLBF, sizeof buffer) == 0);
}

static const char *fault_of_trial(int ending, const Outcome *usual) {
    if (WIFSIGNALED(ending)) return "ends the process";
    if (ending != 0) return "fails the check above";
    if (!usual) return NULL;
    if (outcome->result != usual->result || outcome->later_games != usual->later_games) return "gives another result";
    return outcome->live_blocks > usual->live_blocks ? "leaks" : NULL;
}

/* Whether the call behaved with these requests refused. The child process returns too, with 0. */
static int run_trial(long first, long last, const Outcome *usual) {
    int ending = 0;
    first_to_refuse = first, last_to_refuse = last;
    if (usual) *outcome = *usual;
    pid_t child = fork();
    if ((is_child = child == 0)) return 0;
    CHECK(child > 0 && waitpid(child, &ending, 0) == child);
    const char *fault = fault_of_trial(ending, usual);
    if (fault) {
        fprintf(stderr, "%s\n  %s when large allocation %ld fails%s\n", trial.call, fault, first,
                last > first ? ", and all after it" : "");
        broken_calls++;
    }
    return !fault;
}

static void run_trials(const char *call, ChessStatus status) {
    trial.call = call, usual_status = status;
    if (!run_trial(0, 0, NULL)) return;
    const Outcome usual = *outcome;
    for (long number = 1; number <= usual.large_requests; number++, calls_with_failures++) {
        if (!run_trial(number, number, &usual)) return;
        if (outcome->large_requests > number && !run_trial(number, LONG_MAX, &usual)) return;
    }
}

static int begin_call(void) {
    if (!is_child) return 0;
    /* The first of the misuse trials is the one whose arguments are all good. */
    begin_trials(trial.call);
    begin_trial();
    large_requests = 0;
    if (!is_repeat) first_refused = first_to_refuse, last_refused = last_to_refuse;
    return 1;
}

static uint64_t result_of_call(ChessStatus status) {
    char description[sizeof fixture_before] = "";
    if (own) own->describe(description);
    digest = (uint64_t)status;
    digest_bytes(description, strlen(description));
    digest_bytes(&output, sizeof output);
    digest_number(trial.length);
    if (trial.has_error) digest_bytes(trial.error.message, strlen(trial.error.message));
    digest_position(made.position);
    digest_game(the.game), digest_game(made.game);
    digest_pgn(the.pgn), digest_pgn(made.pgn);
    digest_engine(the.engine), digest_engine(made.engine);
    digest_review(the.review), digest_review(made.review);
    digest_book(made.book);
    if (free_other == (void (*)(void *))chess_epd_free) digest_epd(made.other);
    return digest;
}

static void end_call(ChessStatus status) {
    const int has_run_out = status == CHESS_ERR_OUT_OF_MEMORY && first_refused > 0;
    first_refused = last_refused = 0;
    if (!is_repeat) outcome->large_requests = large_requests;
    trial.expected = has_run_out ? status : usual_status;
    if (has_run_out && strstr(trial.call, "chess_pgn_reader_next(")) {
        /* A reader passes over such a game, as over a bad one, so there is nothing to repeat. */
        require(report_status(trial.call, status) == trial.error.status && !made.pgn, "the outputs", status);
    } else if (has_run_out) {
        end_trial(status);
        is_repeat = 1;
        return;
    } else {
        require(status == usual_status || usual_status == ANY_STATUS, is_repeat ? "the repeat" : "the status", status);
        outcome->result = result_of_call(status);
    }
    digest = 0;
    digest_rest_of(the.reader), digest_rest_of(large.reader);
    outcome->later_games = digest;
    while (trial.inputs > 0) free(trial.input[--trial.inputs]);
    free_made();
    free_fixture();
    outcome->live_blocks = live_blocks;
    _exit(0);
}
