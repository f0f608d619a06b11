#include "call.hpp"

#include <cstdio>
#include <cstring>
#include <random>

namespace {
thread_local ChessError latest;

Variant decoded(const ChessPgn *pgn, const void *bytes, size_t count) {
    size_t length = 0;
    chess_pgn_decode_text(pgn, bytes, count, nullptr, 0, &length);
    std::string text(length, '\0');
    chess_pgn_decode_text(pgn, bytes, count, text.data(), length + 1, nullptr);
    return Variant::of_text(text);
}
}  // namespace

Call::~Call() {
    for (const Loan &loan : loans) loan.handle->give_back(loan.is_mutable);
}

Variant Call::next() { return taken < count ? Variant(arguments[taken++]) : Variant(); }

bool Call::skips_null() {
    const bool is_null = taken < count && Variant(arguments[taken]).is_null();
    taken += is_null;
    return is_null;
}

Pointer Call::handle(const char *name, const Class &type, bool is_mutable) {
    const Variant owner = reader.member(next(), name, "_handle");
    Handle *handle = Handle::inside(owner);
    if (!handle || &handle->type != &type) {
        reader.refuse(CHESS_ERR_INVALID_ARGUMENT, name, std::string("is no ") + type.name + " that the library made");
        return {};
    }
    for (const Loan &loan : loans) {
        if (loan.handle == handle && loan.is_mutable) return {handle->pointer};
    }
    if (handle->try_borrow(is_mutable)) loans.push_back({owner, handle, is_mutable});
    else reader.refuse(CHESS_ERR_BUSY, name, "is in use by a call that has not returned");
    return {handle->pointer};
}

Pointer Call::input(const char *name, const Type &type) {
    void *value = reader.allocate(type.size);
    const Variant given = next();
    reader.read(given, name, type, value);
    if (given.is(GDEXTENSION_VARIANT_TYPE_INT)) numbers += std::string(", ") + name + " = " + std::to_string(given.to_int());
    return {value};
}

const char *Call::text(const char *name) {
    const Variant value = next();
    if (!reader.expect(value, GDEXTENSION_VARIANT_TYPE_STRING, name, "a String")) return nullptr;
    const std::string text = value.to_text();
    return static_cast<char *>(std::memcpy(reader.allocate(text.size() + 1), text.data(), text.size()));
}

Items Call::bytes(const char *name) {
    const Variant value = next();
    if (!reader.expect(value, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, name, "a PackedByteArray")) return {};
    // The caller holds the array until the call returns.
    return {{value.size() > 0 ? const_cast<uint8_t *>(value.bytes()) : reader.allocate(0)}, value.size()};
}

Items Call::list(const char *name, const Type &type) {
    Items list;
    list.start = {reader.read_list(next(), name, type, list.count)};
    return list;
}

const Variant &Call::search() { return search_argument ? *search_argument : search_argument.emplace(next()); }

const ChessStrength *Call::strength() {
    if (search().is_null()) return nullptr;
    auto *strength = static_cast<ChessStrength *>(reader.allocate(sizeof(ChessStrength)));
    prepare(STRENGTH_TYPE, strength);
    int32_t style = 0;
    reader.read(reader.member(search(), "search", "style"), "search.style", INT32_TYPE, &style);
    if (chess_style_weights(style, &strength->weights) != CHESS_OK) {
        reader.refuse(CHESS_ERR_INVALID_ARGUMENT, "search.style", "is no style");
    }
    reader.read_fields(search(), "search", STRENGTH_TYPE, strength, true);
    // Its 0 turns the table off, so it keeps no default.
    reader.read(reader.member(search(), "search", "hash_kb"), "search.hash_kb", UINT32_TYPE, &strength->hash_kb);
    reader.expect_within("search.rating", strength->rating, CHESS_MIN_RATING, CHESS_MAX_RATING);
    reader.expect_within("search.level", strength->level, 1, CHESS_MAX_LEVEL);
    if (strength->seed == 0 && (strength->rating != 0 || strength->level != 0)) {
        strength->seed = uint64_t(std::random_device{}()) + 1;
    }
    return strength;
}

ChessLimits *Call::limits() {
    auto *limits = static_cast<ChessLimits *>(reader.allocate(sizeof(ChessLimits)));
    prepare(LIMITS_TYPE, limits);
    if (!search().is_null()) reader.read_fields(search(), "search", LIMITS_TYPE, limits, false);
    return limits;
}

const ChessLimits *Call::cancellable_limits() {
    ChessLimits *cancellable = limits();
    cancellable->should_cancel = should_stop();
    cancellable->user = this;
    return cancellable;
}

bool Call::take_callback(const char *name, std::optional<Variant> &callback) {
    const Variant value = next();
    if (!reader.expect(value, GDEXTENSION_VARIANT_TYPE_CALLABLE, name, "a Callable")) return false;
    if (!value.call("is_null")->to_bool()) callback.emplace(value);
    return callback.has_value();
}

ChessStopFn Call::should_stop() {
    if (!take_callback("should_stop", stop)) return nullptr;
    return [](void *user) -> int32_t {
        Call &call = *static_cast<Call *>(user);
        if (call.reader.status != CHESS_OK) return 1;
        const std::optional<Variant> answer = call.stop->invoke();
        if (answer && answer->is(GDEXTENSION_VARIANT_TYPE_BOOL)) return answer->to_bool();
        call.reader.refuse(CHESS_ERR_INVALID_ARGUMENT, "should_stop", "has been freed, or is no `func() -> bool`");
        return 1;
    };
}

ChessProgressFn Call::on_progress() {
    const bool is_wanted = take_callback("on_progress", progress);
    make_line.emplace(next());
    if (!is_wanted) return nullptr;
    return [](void *user, const ChessChoice *choice) {
        Call &call = *static_cast<Call *>(user);
        const std::optional<Variant> line = call.make_line->invoke({to_godot(CHOICE_TYPE, choice)});
        if (line && call.progress->invoke({*line})) return;
        call.reader.refuse(CHESS_ERR_INVALID_ARGUMENT, "on_progress", "has been freed, or takes no Choice");
    };
}

Pointer Call::output(const char *name, const Type &type) {
    void *value = reader.allocate(type.size);
    prepare(type, value);
    outputs.push_back({name, &type, nullptr, value});
    return {value};
}

Pointer Call::output(const char *name, const Class &type) {
    outputs.push_back({name, nullptr, &type, reader.allocate(sizeof(void *))});
    return {outputs.back().value};
}

void Call::buffer(const char *name, const Type *type) {
    item_size = type ? type->size : 1;
    items = block_of(capacity * item_size);
    outputs.push_back({name, type, nullptr, nullptr});
}

void Call::raw_text_buffer(const char *name, const ChessPgn *pgn) {
    record = pgn;
    buffer(name, nullptr);
}

Pointer Call::buffer_start() { return {items.data()}; }

void Call::finish(ChessStatus returned) {
    status = returned;
    is_done = status != CHESS_ERR_BUFFER_TOO_SMALL || length < capacity;
    if (is_done) return;
    // A text has a NUL after it.
    capacity = length + 1;
    items = block_of(capacity * item_size);
}

void Call::finish_with_text(const char *returned) {
    returned_text.emplace(Variant::of_text(returned ? returned : ""));
    is_done = true;
}

void Call::explain(const ChessPosition *position, ChessMove move) {
    chess_explain_move(position, move, error.message, sizeof error.message, nullptr);
}

void Call::explain(const ChessGame *game, ChessMove move) {
    const ChessPosition *position = nullptr;
    if (chess_game_peek_position(game, &position) == CHESS_OK) explain(position, move);
}

void Call::explain(const ChessPgn *pgn, int32_t node, ChessMove move) {
    ChessPosition *position = nullptr;
    if (chess_pgn_position(pgn, node, &position) == CHESS_OK) explain(position, move);
    chess_position_free(position);
}

void Call::explain(const ChessReview *review, size_t ply, ChessMove move) {
    ChessPosition *position = nullptr;
    if (chess_review_position(review, ply, &position) == CHESS_OK) explain(position, move);
    chess_position_free(position);
}

void Call::blame(ChessStatus failure, const char *cause) {
    if (status == failure) numbers = std::string(", ") + cause;
}

Variant Call::convert(const Output &output, bool has_failed) {
    if (output.handle_class) {
        void *pointer = *static_cast<void **>(output.value);
        return pointer ? Handle::adopt(*output.handle_class, pointer) : Variant();
    }
    if (output.value) {
        const Type::Kind kind = output.type->kind;
        // 0 would be a square, a side or the root of a record.
        if (has_failed && (kind == Type::Signed || kind == Type::Unsigned)) return Variant::of_int(-1);
        return has_failed && kind == Type::Struct ? Variant() : to_godot(*output.type, output.value);
    }
    const size_t given = has_failed ? 0 : length;
    if (record) return decoded(*record, items.data(), given);
    return output.type ? list_to_godot(*output.type, items.data(), given) : Variant::of_bytes(items.data(), given);
}

Variant Call::result(const char *symbol) {
    const bool is_refused = reader.status != CHESS_OK;
    if (is_refused) status = reader.status;
    const bool has_failed = status != CHESS_OK;
    const std::string in_words = describe(status) + (numbers.empty() ? "" : ":" + numbers.substr(1));
    const char *message = is_refused ? reader.fault.c_str() : *error.message ? error.message : in_words.c_str();
    latest.status = status;
    latest.offset = error.offset;
    std::snprintf(latest.message, sizeof latest.message, "%s", has_failed ? message : "");

    const bool is_answer = may_find_nothing ? status == CHESS_ERR_NOT_FOUND : is_quiet && !is_refused;
    if (has_failed && !is_answer && status != CHESS_ERR_CANCELLED) {
        const std::string line = std::string(chess_status_name(status)) + ": " + message;
        godot::print_error(line.c_str(), symbol, "libchess", 0, false);
    }

    if (returned_text) return *returned_text;
    if (outputs.empty()) return Variant::of_int(status);
    if (has_failed && may_find_nothing) return {};
    if (outputs.size() == 1) return convert(outputs[0], has_failed);
    Variant named = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    if (has_failed) return named;
    for (const Output &output : outputs) named.set(output.name, convert(output, false));
    return named;
}

Variant last_error() {
    Variant fields = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    fields.set("status", Variant::of_int(latest.status));
    fields.set("message", Variant::of_text(latest.message));
    fields.set("offset", Variant::of_int(latest.offset));
    return fields;
}
