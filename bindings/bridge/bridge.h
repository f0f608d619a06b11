/* Every export as one kind of function, for the hosts that need C between them and the library: Python and the JVM.
 *
 * Such a function takes its arguments one by one, calls the export, and gives its results one by one. Each is a number,
 * a text, bytes or a handle, so no host knows a struct's layout. exports.g.c has the functions, and a host supplies the
 * ways to take and to give.
 *
 *   A struct     Its fields in order
 *   A move       One number: from, to, promotion and drop, from the lowest byte up
 *   A list       Its length, and then its items
 *   An optional  Whether it is there, and then the value if so. But a move is 0, a square or a node -1, and a text or
 *                a handle that is given is nothing
 *
 * Once a call has failed, whatever takes gives 0 or NULL, `begin` refuses, and whatever gives does nothing. */
#ifndef CHESS_BRIDGE_H
#define CHESS_BRIDGE_H

#include <chess.h>
#include <stdbool.h>

/* exports.g.c asserts that no export takes more. */
enum { MAX_HANDLES_PER_CALL = 8 };

/* One call under way. A host's own state follows it, in a larger struct. */
typedef struct Call {
    /* Either `error` says why, or the host has an exception of its own. */
    bool has_failed;
    /* Whether the export runs again, with a larger buffer. */
    bool is_retry;
    /* The message of a failure may be empty. */
    ChessError error;
    /* How often the search has asked whether to stop. */
    unsigned polls;
    /* What `allocate` gave, newest first. */
    union Block *blocks;
    /* Where the export copies a text or a list. It holds `capacity` items, of which the export needs `length`. */
    void *buffer;
    size_t capacity, length;
    uint64_t first_buffer[CHESS_MAX_MOVES * sizeof(ChessMove) / sizeof(uint64_t)];
} Call;

typedef struct Class {
    const char *name;
    void (*free)(void *handle);
    /* Whether the library itself refuses the calls that would clash. */
    bool guards_itself;
} Class;

typedef struct Export {
    const char *name;
    void (*run)(Call *call);
    /* Whether it may take long enough that the host's other threads should run meanwhile. */
    bool is_slow;
    /* Whether CHESS_ERR_NOT_FOUND is an answer, and no failure. */
    bool may_find_nothing;
    /* Whether its result is a struct, a list or several values. */
    bool gives_many;
} Export;

/* From exports.g.c. */

extern const Class CLASSES[];
/* In the order of their names. */
extern const Export EXPORTS[];
extern const size_t CLASS_COUNT, EXPORT_COUNT;

void give_line(Call *call, const ChessChoice *line);

/* From the host. `name` is the argument's, for the message if it is refused. */

int64_t take_integer(Call *call, const char *name);
uint64_t take_bits(Call *call, const char *name);
/* A NUL follows the bytes, which last until the call is over. */
const char *take_bytes(Call *call, const char *name, size_t *length);
void *take_handle(Call *call, const char *name, const Class *class, bool is_changed);
void take_should_stop(Call *call);
/* Says whether there is one. */
bool take_on_progress(Call *call);

/* The export runs between these two. */
void enter_library(Call *call);
void leave_library(Call *call);

void give_nothing(Call *call);
void give_bool(Call *call, bool value);
void give_integer(Call *call, int64_t value);
void give_bits(Call *call, uint64_t value);
void give_bytes(Call *call, const void *bytes, size_t length);
void give_text(Call *call, const char *text, size_t length);
/* It owns the handle from here on, even if it fails. NULL is nothing. */
void give_handle(Call *call, const Class *class, void *handle);

/* The library calls these two. */
bool host_wants_stop(Call *call);
void host_report(Call *call, const ChessChoice *line);

/* From bridge.c. */

void run_export(Call *call, const Export *export);
/* Fails the call with the message "`name` `fault`", unless it has failed already. */
void refuse(Call *call, ChessStatus status, const char *name, const char *fault);

/* Says whether the export should run. */
bool begin(Call *call);
/* Says whether the export has results to give. */
bool end(Call *call, ChessStatus status);

int64_t take_number(Call *call, const char *name, int64_t least, int64_t most);
bool take_bool(Call *call, const char *name);
/* A field of a search, which is 0 or within its range. */
int64_t take_setting(Call *call, const char *name, int64_t least, int64_t most);
ChessMove take_move(Call *call, const char *name);
char take_letter(Call *call, const char *name);
const char *take_text(Call *call, const char *name);
void take_text_into(Call *call, const char *name, char *field, size_t capacity);
/* Takes a list's length, and gives room for its items until the call is over. */
void *take_list(Call *call, const char *name, size_t item_size, size_t *count);

/* Says whether the export should run, as it does at first, and again if `status` says that its buffer was short. */
bool needs_run(Call *call, ChessStatus status, size_t item_size);
/* NULL is nothing. */
void give_terminated(Call *call, const char *text);
void give_letter(Call *call, char letter);
void give_move(Call *call, ChessMove move);
/* Gives a record's own bytes as a text that is fit to show. */
void give_decoded(Call *call, const ChessPgn *pgn, const char *bytes, size_t length);

/* The library counts a stop callback as a limit, but ours may never ask for a stop. */
void keep_default_budget(const ChessStrength *strength, ChessLimits *limits);

/* The callbacks of every search, whose user pointer is the call. */
int32_t poll_host(void *call);
void report_to_host(void *call, const ChessChoice *line);

#endif
