// One call from GDScript. An export's function takes its arguments in order and names its outputs. Then it calls the
// export while that is due: not at all after a bad argument, and twice if the buffer was short.
#pragma once

#include "handle.hpp"
#include "types.hpp"

// Memory that converts to whichever pointer an export takes.
struct Pointer {
    void *address;
    template <class T>
    operator T *() const { return static_cast<T *>(address); }
};

struct Items {
    Pointer start;
    size_t count;
};

class Call {
public:
    // Whether `CHESS_ERR_NOT_FOUND` is an ordinary answer, which gives null.
    bool may_find_nothing = false;
    // Whether the export's refusal of a text is left for the caller to report.
    bool is_quiet = false;
    ChessError error{};
    size_t capacity = CHESS_MAX_MOVES;
    size_t length = 0;

    Call(const GDExtensionConstVariantPtr *arguments, size_t count) : arguments(arguments), count(count) {}
    Call(const Call &) = delete;
    ~Call();

    // Whether the next argument is null. If so it is taken.
    bool skips_null();
    Pointer handle(const char *name, const Class &type, bool is_mutable);
    Pointer input(const char *name, const Type &type);
    const char *text(const char *name);
    Items bytes(const char *name);
    Items list(const char *name, const Type &type);
    // Both read the same argument, which may be null.
    const ChessStrength *strength();
    ChessLimits *limits();
    // It also takes the Callable that cancels the call.
    const ChessLimits *cancellable_limits();
    // The user pointer of both is this call. The second takes two Callables: the listener, and what makes its line.
    ChessStopFn should_stop();
    ChessProgressFn on_progress();

    Pointer output(const char *name, const Type &type);
    Pointer output(const char *name, const Class &type);
    // A list, a text of letters, or with no type, bytes.
    void buffer(const char *name, const Type *type);
    // A text of a record, which need not be UTF-8.
    void raw_text_buffer(const char *name, const ChessPgn *pgn);
    Pointer buffer_start();

    bool is_due() const { return reader.status == CHESS_OK && !is_done; }
    void finish(ChessStatus returned);
    void finish_with_text(const char *returned);

    bool has_refused_a_move() const { return status == CHESS_ERR_ILLEGAL_MOVE || status == CHESS_ERR_PROMOTION_REQUIRED; }
    // These make the rule that a move breaks the failure's message.
    void explain(const ChessPosition *position, ChessMove move);
    void explain(const ChessGame *game, ChessMove move);
    void explain(const ChessPgn *pgn, int32_t node, ChessMove move);
    void explain(const ChessReview *review, size_t ply, ChessMove move);
    // If the call has failed with this status, its message has the cause in place of the numbers that were passed.
    void blame(ChessStatus failure, const char *cause);

    // The status if there is no output, and a Dictionary if there are several. A failure gives null, -1 or an
    // empty value.
    Variant result(const char *symbol);

private:
    struct Output {
        const char *name;
        const Type *type;
        const Class *handle_class;
        // Null for the buffer.
        void *value;
    };
    struct Loan {
        Variant owner;
        Handle *handle;
        bool is_mutable;
    };

    Variant next();
    const Variant &search();
    bool take_callback(const char *name, std::optional<Variant> &callback);
    Variant convert(const Output &output, bool has_failed);

    const GDExtensionConstVariantPtr *arguments;
    size_t count;
    size_t taken = 0;
    Reader reader;
    std::vector<Loan> loans;
    std::vector<Output> outputs;
    Block items;
    size_t item_size = 1;
    std::optional<Variant> search_argument, stop, progress, make_line, returned_text;
    ChessStatus status = CHESS_OK;
    // The numbers that were given, as ", ply = 9", for the message of a failure.
    std::string numbers;
    // The record whose text the buffer gets, if it gets one.
    std::optional<const ChessPgn *> record;
    bool is_done = false;
};

// How the calling thread's latest call ended, as a Dictionary.
Variant last_error();

// These are generated.
struct Export {
    const char *symbol;
    void (*run)(Call &);
};
extern const std::vector<Export> EXPORTS;
extern const Type CHOICE_TYPE, LIMITS_TYPE, STRENGTH_TYPE, INT32_TYPE, UINT32_TYPE;
const char *describe(ChessStatus status);
