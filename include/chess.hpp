// libchess for C++17. MIT licence. `chess.h` has the contract of each call, and `get()` gives the handle for any other.
//
// A call that can fail returns a Result, so that this header works with exceptions switched off.
#ifndef CHESS_HPP
#define CHESS_HPP

#include <array>
#include <cstdlib>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "chess.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define CHESS_HPP_EXCEPTIONS
#endif

inline bool operator==(ChessMove a, ChessMove b) {
    return a.from == b.from && a.to == b.to && a.promotion == b.promotion && a.drop == b.drop;
}
inline bool operator!=(ChessMove a, ChessMove b) { return !(a == b); }

namespace chess {

using Move = ChessMove;
using Piece = ChessPiece;

enum class Side : int32_t { White = CHESS_WHITE, Black = CHESS_BLACK };
enum class Army : int32_t { Chess = CHESS_ARMY_CHESS, Ogi = CHESS_ARMY_OGI, Xiongqi = CHESS_ARMY_XIONGQI };
enum class Notation : int32_t {
    Uci = CHESS_NOTATION_UCI,
    San = CHESS_NOTATION_SAN,
    Pmn = CHESS_NOTATION_PMN,
    SankiArray = CHESS_NOTATION_SANKI_ARRAY,
};
enum class Outcome : int32_t {
    None = CHESS_RESULT_NONE,
    WhiteWins = CHESS_RESULT_WHITE_WINS,
    BlackWins = CHESS_RESULT_BLACK_WINS,
    Draw = CHESS_RESULT_DRAW,
};

class Error : public std::exception {
public:
    explicit Error(ChessStatus status, const char *message = "")
        : status_(status), message_(*message ? message : chess_status_name(status)) {}
    ChessStatus status() const noexcept { return status_; }
    const char *what() const noexcept override { return message_.c_str(); }

private:
    ChessStatus status_;
    std::string message_;
};

/// A value or an Error. Taking the value of a failure throws the Error or, with exceptions off, aborts.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}
    explicit operator bool() const noexcept { return value_.has_value(); }
    /// Only for a failure.
    const Error &error() const { return *error_; }
    T &value() & { return require(), *value_; }
    const T &value() const & { return require(), *value_; }
    T value() && { return require(), std::move(*value_); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

private:
    void require() const {
        if (!value_) {
#ifdef CHESS_HPP_EXCEPTIONS
            throw *error_;
#else
            std::abort();
#endif
        }
    }
    std::optional<T> value_;
    std::optional<Error> error_;
};

struct Done {};
/// The result of a call that gives nothing.
using Status = Result<Done>;

/// Full strength, until a field is changed.
struct Strength : ChessStrength {
    Strength() { chess_strength_init(this, sizeof(ChessStrength)); }
    static Strength at_level(uint32_t level, uint64_t seed = 0) {
        Strength strength;
        strength.level = level;
        strength.seed = seed;
        return strength;
    }
};

/// No limit, until a field is changed.
struct Limits : ChessLimits {
    Limits() { chess_limits_init(this, sizeof(ChessLimits)); }
    static Limits nodes(uint64_t most) {
        Limits limits;
        limits.max_nodes = most;
        return limits;
    }
    static Limits time_ms(uint64_t most) {
        Limits limits;
        limits.max_time_ms = most;
        return limits;
    }
};

struct Choice : ChessChoice {
    Choice() : ChessChoice() { size = sizeof(ChessChoice); }
    explicit Choice(const ChessChoice &choice) : ChessChoice(choice) {}
    std::vector<Move> line() const { return {pv, pv + pv_length}; }
};

struct Verdict : ChessVerdict {
    Verdict() : ChessVerdict() { size = sizeof(ChessVerdict); }
};

namespace detail {

inline Status check(ChessStatus status, const char *message = "") {
    return status == CHESS_OK ? Status(Done{}) : Status(Error(status, message));
}

/// Calls a function whose last parameter is its output.
template <class T, class Out = T, class Call, class... Arguments>
Result<T> get(Call call, Arguments... arguments) {
    Out out{};
    ChessStatus status = call(arguments..., &out);
    return status == CHESS_OK ? Result<T>(T(out)) : Result<T>(Error(status));
}

/// Calls a function that reads a text.
template <class T, class Out, class Call, class... Arguments>
Result<T> parse(const std::string &text, Call call, Arguments... arguments) {
    if (text.find('\0') != text.npos) return Error(CHESS_ERR_INVALID_ARGUMENT, "the text has a NUL in it");
    Out out{};
    ChessError error;
    ChessStatus status = call(arguments..., text.c_str(), &out, &error);
    return status == CHESS_OK ? Result<T>(T(out)) : Result<T>(Error(status, error.message));
}

/// Calls a function that fills a buffer, and again if the first guess at its size was short.
template <class Items, class Call, class... Arguments>
Result<Items> copy(Call call, Arguments... arguments) {
    Items items(96, typename Items::value_type{});
    size_t length = 0;
    ChessStatus status = call(arguments..., items.data(), items.size(), &length);
    if (status == CHESS_ERR_BUFFER_TOO_SMALL) {
        items.resize(length + 1);
        status = call(arguments..., items.data(), items.size(), &length);
    }
    items.resize(length);
    return status == CHESS_OK ? Result<Items>(std::move(items)) : Result<Items>(Error(status));
}

template <class Handle, void (*release)(Handle *)>
class Owner {
public:
    /// Takes over a handle from the C interface.
    explicit Owner(Handle *handle) : handle_(handle) {}
    Handle *get() noexcept { return handle_.get(); }
    const Handle *get() const noexcept { return handle_.get(); }

private:
    struct Release {
        void operator()(Handle *handle) const noexcept { release(handle); }
    };
    std::unique_ptr<Handle, Release> handle_;
};

/// Keeps a callback's exception out of the library: it stops the search, and is thrown again afterwards.
template <class Stop, class Progress>
struct Callbacks {
    Stop &stop;
    Progress &progress;
    const ChessEngine *engine;
    std::exception_ptr thrown;

    template <class Search>
    Result<Choice> run(Search search) {
        ChessStopFn on_stop = nullptr;
        ChessProgressFn on_progress = nullptr;
        if constexpr (!std::is_null_pointer_v<Stop>) {
            on_stop = [](void *user) noexcept -> int32_t {
                auto &self = *static_cast<Callbacks *>(user);
                return self.guard([&] { return static_cast<bool>(self.stop()); });
            };
        }
        if constexpr (!std::is_null_pointer_v<Progress>) {
            on_progress = [](void *user, const ChessChoice *line) noexcept {
                auto &self = *static_cast<Callbacks *>(user);
                if (self.guard([&] { return static_cast<void>(self.progress(Choice(*line))), false; })) {
                    chess_engine_stop(self.engine);
                }
            };
        }
        Result<Choice> choice = get<Choice>(search, on_stop, on_progress, this);
#ifdef CHESS_HPP_EXCEPTIONS
        if (thrown) std::rethrow_exception(thrown);
#endif
        return choice;
    }

    template <class Call>
    bool guard(Call call) noexcept {
#ifdef CHESS_HPP_EXCEPTIONS
        try {
            return thrown || call();
        } catch (...) {
            thrown = std::current_exception();
            return true;
        }
#else
        return call();
#endif
    }
};

}  // namespace detail

inline Result<std::string> to_uci(Move move) { return detail::copy<std::string>(chess_move_to_uci, move); }

/// An immutable position. Copies share one handle, and any thread may read it.
class Position {
public:
    /// The start position of chess.
    Position() : Position(detail::get<ChessPosition *>(chess_position_start).value()) {}
    /// Takes over a handle from the C interface.
    explicit Position(ChessPosition *handle) : handle_(handle, chess_position_free) {}
    // With no move constructor, no Position is ever left empty.
    Position(const Position &) = default;
    Position &operator=(const Position &) = default;

    static Result<Position> from_fen(const std::string &fen) {
        return detail::parse<Position, ChessPosition *>(fen, chess_position_from_fen);
    }
    static Result<Position> from_feen(const std::string &feen) {
        return detail::parse<Position, ChessPosition *>(feen, chess_position_from_feen);
    }
    static Result<Position> start_chess960(uint32_t number) { return make(chess_position_start_chess960, number); }
    static Result<Position> start_sanki(Army white, Army black) {
        return make(chess_position_start_sanki, int32_t(white), int32_t(black));
    }

    const ChessPosition *get() const noexcept { return handle_.get(); }
    Result<std::string> fen() const { return detail::copy<std::string>(chess_position_to_fen, get()); }
    Result<std::string> feen() const { return detail::copy<std::string>(chess_position_to_feen, get()); }
    Side side_to_move() const { return Side(number(chess_position_side_to_move)); }
    bool is_check() const { return number(chess_position_is_check); }
    std::array<Piece, 64> board() const {
        std::array<Piece, 64> squares{};
        size_t count = 0;
        chess_position_board(get(), squares.data(), squares.size(), &count);
        return squares;
    }
    Result<uint32_t> hand_count(Side side, int32_t kind) const {
        return detail::get<uint32_t>(chess_position_hand_count, get(), int32_t(side), kind);
    }
    std::vector<Move> legal_moves() const { return detail::copy<std::vector<Move>>(chess_legal_moves, get()).value(); }
    Result<Position> after(Move move) const { return make(chess_make_move, get(), move); }
    Result<Move> parse_move(const std::string &text) const {
        return detail::parse<Move, Move>(text, chess_parse_move, get());
    }
    Result<std::string> format_move(Move move, Notation notation = Notation::San) const {
        return detail::copy<std::string>(chess_format_move, get(), move, int32_t(notation));
    }
    Result<uint64_t> perft(uint32_t depth) const { return detail::get<uint64_t>(chess_perft, get(), depth); }
    bool operator==(const Position &other) const {
        return detail::get<int32_t>(chess_position_equals, get(), other.get()).value();
    }
    bool operator!=(const Position &other) const { return !(*this == other); }

private:
    template <class... Arguments>
    static Result<Position> make(Arguments... arguments) {
        return detail::get<Position, ChessPosition *>(arguments...);
    }
    int32_t number(ChessStatus (*read)(const ChessPosition *, int32_t *)) const {
        return detail::get<int32_t>(read, get()).value();
    }
    std::shared_ptr<const ChessPosition> handle_;
};

/// A position and its history. It can be moved, and copied by `clone`.
class Game : public detail::Owner<ChessGame, chess_game_free> {
public:
    using Owner::Owner;
    explicit Game(const Position &start = Position())
        : Owner(detail::get<ChessGame *>(chess_game_new, start.get()).value()) {}
    Result<Game> clone() const { return detail::get<Game, ChessGame *>(chess_game_clone, get()); }

    Position position() const { return detail::get<Position, ChessPosition *>(chess_game_position, get()).value(); }
    std::vector<Move> moves() const { return detail::copy<std::vector<Move>>(chess_game_moves, get()).value(); }
    /// A `CHESS_GAME_` constant.
    int32_t status() const { return detail::get<int32_t>(chess_game_status, get()).value(); }
    Outcome outcome() const { return detail::get<Outcome, int32_t>(chess_game_result, get()).value(); }

    Status play(Move move) { return detail::check(chess_game_play(get(), move)); }
    Status play(const std::string &text) {
        Result<Move> move = position().parse_move(text);
        return move ? play(move.value()) : Status(move.error());
    }
    Status undo() { return detail::check(chess_game_undo(get())); }
    Status redo() { return detail::check(chess_game_redo(get())); }
    Status go_to(size_t ply) { return detail::check(chess_game_go_to(get(), ply)); }
    Status resign(Side side) { return detail::check(chess_game_resign(get(), int32_t(side))); }
    Status time_out(Side side) { return detail::check(chess_game_time_out(get(), int32_t(side))); }
    Status agree_draw() { return detail::check(chess_game_agree_draw(get())); }
    Status claim_draw() { return detail::check(chess_game_claim_draw(get())); }

    /// `stop` is any callable that returns true to end the search.
    template <class Stop = std::nullptr_t>
    Result<Choice> choose(const Strength &strength = {}, const Limits &limits = {}, Stop stop = nullptr) const {
        std::nullptr_t none = nullptr;
        detail::Callbacks<Stop, std::nullptr_t> callbacks{stop, none, nullptr, {}};
        return callbacks.run([&](ChessStopFn on_stop, ChessProgressFn, void *user, ChessChoice *out) {
            return chess_choose(get(), &strength, &limits, on_stop, user, out);
        });
    }
};

/// A player that keeps its tables. Any thread may call its const methods at any time.
class Engine : public detail::Owner<ChessEngine, chess_engine_free> {
public:
    using Owner::Owner;
    static Result<Engine> create(uint32_t hash_kb = CHESS_DEFAULT_HASH_KB) {
        return detail::get<Engine, ChessEngine *>(chess_engine_new, hash_kb);
    }
    Status clear() { return detail::check(chess_engine_clear(get())); }
    Status resize(uint32_t hash_kb) { return detail::check(chess_engine_resize(get(), hash_kb)); }
    Status set_threads(uint32_t threads) { return detail::check(chess_engine_set_threads(get(), threads)); }

    /// `progress` is any callable that takes a Choice.
    template <class Stop = std::nullptr_t, class Progress = std::nullptr_t>
    Result<Choice> search(const Game &game, const Strength &strength = {}, const Limits &limits = {},
                          Stop stop = nullptr, Progress progress = nullptr) {
        detail::Callbacks<Stop, Progress> callbacks{stop, progress, get(), {}};
        return callbacks.run([&](ChessStopFn on_stop, ChessProgressFn on_progress, void *user, ChessChoice *out) {
            return chess_engine_search(get(), game.get(), &strength, &limits, on_stop, on_progress, user, out);
        });
    }
    Status begin(const Game &game, const Strength &strength = {}, const Limits &limits = {}) {
        return detail::check(chess_engine_begin(get(), game.get(), &strength, &limits));
    }
    /// The value says whether the search is over.
    Result<bool> step(uint64_t nodes) { return detail::get<bool, int32_t>(chess_engine_step, get(), nodes); }
    Result<Choice> finish() { return detail::get<Choice>(chess_engine_finish, get()); }
    Result<Choice> line(uint32_t rank) { return detail::get<Choice>(chess_engine_line, get(), rank); }

    Result<Choice> progress() const { return detail::get<Choice>(chess_engine_progress, get()); }
    void stop() const { chess_engine_stop(get()); }
    void ponder_hit() const { chess_engine_ponder_hit(get()); }
    void withdraw_stop() const { chess_engine_withdraw_stop(get()); }
};

/// The PGN record of one game.
class Pgn : public detail::Owner<ChessPgn, chess_pgn_free> {
public:
    using Owner::Owner;
    static Result<Pgn> from_game(const Game &game) { return detail::get<Pgn, ChessPgn *>(chess_pgn_from_game, game.get()); }
    /// The first game of a text.
    static Result<Pgn> parse(std::string_view text) {
        ChessPgn *pgn = nullptr;
        ChessError error;
        ChessStatus status = chess_pgn_from_bytes(text.data(), text.size(), &pgn, &error);
        return status == CHESS_OK ? Result<Pgn>(Pgn(pgn)) : Result<Pgn>(Error(status, error.message));
    }
    /// The main line.
    Result<Game> to_game() const {
        int32_t last = detail::get<int32_t>(chess_pgn_last_node, get()).value();
        return detail::get<Game, ChessGame *>(chess_pgn_to_game, get(), last);
    }
    Result<std::string> text() const { return detail::copy<std::string>(chess_pgn_to_text, get()); }
    Result<std::string> tag(const std::string &name) const {
        return detail::copy<std::string>(chess_pgn_tag, get(), name.c_str());
    }
    Status set_tag(const std::string &name, const std::string &value) {
        if ((name + value).find('\0') != name.npos) return Error(CHESS_ERR_INVALID_ARGUMENT, "the tag has a NUL in it");
        ChessError error;
        ChessStatus status = chess_pgn_set_tag(get(), name.c_str(), value.c_str(), &error);
        return detail::check(status, error.message);
    }
};

/// Turns the chunks of a PGN file into records.
class PgnReader : public detail::Owner<ChessPgnReader, chess_pgn_reader_free> {
public:
    PgnReader() : Owner(detail::get<ChessPgnReader *>(chess_pgn_reader_new).value()) {}
    Status feed(std::string_view chunk) { return detail::check(chess_pgn_reader_feed(get(), chunk.data(), chunk.size())); }
    Status finish() { return detail::check(chess_pgn_reader_finish(get())); }
    /// A game or the reason why it is bad; nothing when more bytes are needed or, after `finish`, at the end.
    std::optional<Result<Pgn>> next() {
        ChessPgn *pgn = nullptr;
        ChessError error;
        if (chess_pgn_reader_next(get(), &pgn, &error) != CHESS_OK) return Result<Pgn>(Error(error.status, error.message));
        return pgn ? std::optional(Result<Pgn>(Pgn(pgn))) : std::nullopt;
    }
};

/// A game under review, one move for each `step`.
class Review : public detail::Owner<ChessReview, chess_review_free> {
public:
    using Owner::Owner;
    static Result<Review> create(const Game &game, const Strength &strength = {}, const Limits &limits = {}) {
        return detail::get<Review, ChessReview *>(chess_review_new, game.get(), &strength, &limits);
    }
    /// The value is how many moves are left.
    Result<size_t> step() { return detail::get<size_t>(chess_review_step, get()); }
    Result<Verdict> verdict(size_t ply) const { return detail::get<Verdict>(chess_review_verdict, get(), ply); }
    Result<uint32_t> accuracy(Side side) const { return detail::get<uint32_t>(chess_review_accuracy, get(), int32_t(side)); }
    Status annotate(Pgn &pgn) const { return detail::check(chess_review_annotate(get(), pgn.get())); }
};

}  // namespace chess

#undef CHESS_HPP_EXCEPTIONS
#endif
