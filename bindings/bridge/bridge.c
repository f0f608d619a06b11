/* The parts of a call that are the same for every host. */
#include "bridge.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A search asks about once a millisecond whether to stop, and asking the host may mean a wait for its lock. */
enum { POLLS_PER_QUESTION = 16 };

/* The head of an allocation, as wide as any item's alignment. */
typedef union Block {
    union Block *next;
    uint64_t alignment;
} Block;

static void *allocate(Call *call, size_t count, size_t item_size) {
    Block *block = count < (SIZE_MAX - sizeof(Block)) / item_size ? calloc(1, sizeof(Block) + count * item_size) : NULL;
    if (!block) {
        refuse(call, CHESS_ERR_OUT_OF_MEMORY, "memory", "has run out");
        return NULL;
    }
    block->next = call->blocks;
    call->blocks = block;
    return block + 1;
}

void run_export(Call *call, const Export *export) {
    call->has_failed = call->is_retry = false;
    call->error.status = CHESS_OK;
    call->error.offset = 0;
    call->error.message[0] = '\0';
    call->polls = 0;
    call->blocks = NULL;
    export->run(call);
    while (call->blocks) {
        Block *block = call->blocks;
        call->blocks = block->next;
        free(block);
    }
}

void refuse(Call *call, ChessStatus status, const char *name, const char *fault) {
    if (call->has_failed) return;
    call->has_failed = true;
    call->error.status = status;
    snprintf(call->error.message, sizeof call->error.message, "%s %s", name, fault);
}

bool begin(Call *call) {
    if (call->has_failed) return false;
    enter_library(call);
    return true;
}

bool end(Call *call, ChessStatus status) {
    leave_library(call);
    if (status != CHESS_OK && !call->has_failed) {
        call->has_failed = true;
        call->error.status = status;
    }
    return status == CHESS_OK;
}

static int64_t in_range(Call *call, const char *name, int64_t number, int64_t least, int64_t most) {
    if (call->has_failed) return 0;
    if (number >= least && number <= most) return number;
    char fault[CHESS_ERROR_MESSAGE_SIZE / 2];
    snprintf(fault, sizeof fault, "must be from %" PRId64 " to %" PRId64 ", not %" PRId64, least, most, number);
    refuse(call, CHESS_ERR_INVALID_ARGUMENT, name, fault);
    return 0;
}

int64_t take_number(Call *call, const char *name, int64_t least, int64_t most) {
    return in_range(call, name, take_integer(call, name), least, most);
}

int64_t take_setting(Call *call, const char *name, int64_t least, int64_t most) {
    int64_t number = take_integer(call, name);
    return number == 0 ? 0 : in_range(call, name, number, least, most);
}

bool take_bool(Call *call, const char *name) { return take_number(call, name, 0, 1) != 0; }

ChessMove take_move(Call *call, const char *name) {
    uint32_t code = (uint32_t)take_number(call, name, 0, UINT32_MAX);
    return (ChessMove){(uint8_t)code, (uint8_t)(code >> 8), (uint8_t)(code >> 16), (uint8_t)(code >> 24)};
}

const char *take_text(Call *call, const char *name) {
    size_t length;
    const char *text = take_bytes(call, name, &length);
    if (!text || strlen(text) == length) return text;
    refuse(call, CHESS_ERR_INVALID_ARGUMENT, name, "has a NUL character");
    return NULL;
}

void take_text_into(Call *call, const char *name, char *field, size_t capacity) {
    const char *text = take_text(call, name);
    if (text && strlen(text) < capacity) strcpy(field, text);
    else if (text) refuse(call, CHESS_ERR_INVALID_ARGUMENT, name, "is too long");
}

char take_letter(Call *call, const char *name) {
    char letter[2] = "";
    take_text_into(call, name, letter, sizeof letter);
    return letter[0];
}

void *take_list(Call *call, const char *name, size_t item_size, size_t *count) {
    *count = (size_t)take_number(call, name, 0, INT32_MAX);
    return call->has_failed ? NULL : allocate(call, *count, item_size);
}

bool needs_run(Call *call, ChessStatus status, size_t item_size) {
    if (!call->is_retry) {
        call->is_retry = true;
        call->buffer = call->first_buffer;
        call->capacity = sizeof call->first_buffer / item_size;
        return true;
    }
    if (status != CHESS_ERR_BUFFER_TOO_SMALL || call->length < call->capacity) return false;
    /* A text needs room for its NUL. */
    call->capacity = call->length + 1;
    call->buffer = allocate(call, call->capacity, item_size);
    return call->buffer != NULL;
}

void give_terminated(Call *call, const char *text) {
    if (text) give_text(call, text, strlen(text));
    else give_nothing(call);
}

void give_letter(Call *call, char letter) { give_text(call, &letter, letter != '\0'); }

void give_move(Call *call, ChessMove move) {
    give_integer(call, move.from | move.to << 8 | move.promotion << 16 | (int64_t)move.drop << 24);
}

void give_decoded(Call *call, const ChessPgn *pgn, const char *bytes, size_t length) {
    /* No byte becomes more than three. */
    char *text = allocate(call, length + 1, 3);
    if (!text) return;
    ChessStatus status = chess_pgn_decode_text(pgn, bytes, length, text, (length + 1) * 3, &length);
    if (status != CHESS_OK) refuse(call, status, "the text", "cannot be decoded");
    give_text(call, text, length);
}

void keep_default_budget(const ChessStrength *strength, ChessLimits *limits) {
    bool has_depth = strength->rating || strength->level || strength->max_depth || limits->mate || limits->infinite;
    bool has_budget = limits->max_nodes || limits->max_time_ms || limits->remaining_ms || limits->increment_ms;
    if (!has_depth && !has_budget) limits->max_nodes = CHESS_DEFAULT_NODES;
}

int32_t poll_host(void *user) {
    Call *call = user;
    return call->has_failed || (call->polls++ % POLLS_PER_QUESTION == 0 && host_wants_stop(call));
}

void report_to_host(void *user, const ChessChoice *line) {
    Call *call = user;
    if (!call->has_failed) host_report(call, line);
}
