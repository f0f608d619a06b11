static_assert(sizeof(Move) == sizeof(ChessMove), "a list of root moves is lent to C as it is");

/// The move in UCI, such as "e7e8q", or "?" if a field is out of its range.
inline std::string to_string(Move move) {
    char text[CHESS_MOVE_TEXT_SIZE];
    return chess_move_to_uci(move.to_c(), text, sizeof text, nullptr) == CHESS_OK ? text : "?";
}

namespace detail {

/// For a call that can fail only on an object that was moved from.
inline void require(ChessStatus status) {
    if (status != CHESS_OK) fail(failure(status));
}

inline bool has_nul(const std::string &text) { return text.find('\0') != text.npos; }
inline Error nul_error(const std::string &name) { return Error(CHESS_ERR_INVALID_ARGUMENT, name + " has a NUL in it"); }
inline std::string text(const char *text) { return text ? text : ""; }

inline std::vector<std::string> words(const std::string &text) {
    std::vector<std::string> all;
    for (size_t start = 0; start < text.size(); start += all.back().size() + 1) {
        all.push_back(text.substr(start, text.find(' ', start) - start));
    }
    return all;
}

inline ChessStrength seeded(const Strength &strength) {
    ChessStrength raw = strength.to_c();
    if (raw.seed == 0 && (raw.rating != 0 || raw.level != 0)) raw.seed = uint64_t(std::random_device{}()) + 1;
    return raw;
}

template <class Handle>
Handle *made(ChessStatus (*make)(Handle **)) {
    Handle *handle = nullptr;
    require(make(&handle));
    return handle;
}

/// Calls a function that fills a buffer, and again if the first guess at its size was short.
template <class List, class Call>
ChessStatus fill(List &items, Call call) {
    size_t length = 95;
    ChessStatus status;
    do {
        items.resize(length + 1);
        status = call(items.data(), items.size(), &length);
    } while (status == CHESS_ERR_BUFFER_TOO_SMALL && length >= items.size());
    items.resize(status == CHESS_OK ? length : 0);
    return status;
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

/// For a handle that never changes, so that copies can share it.
template <class Handle, void (*release)(Handle *)>
class Sharer {
public:
    /// Takes over a handle from the C interface.
    explicit Sharer(Handle *handle) : handle_(handle, release) {}
    // With no move constructor, none is ever left empty.
    Sharer(const Sharer &) = default;
    Sharer &operator=(const Sharer &) = default;
    const Handle *get() const noexcept { return handle_.get(); }

private:
    std::shared_ptr<const Handle> handle_;
};

/// Keeps a callback's exception out of the library: it stops the search, and is thrown again afterwards.
template <class Stop, class Progress>
struct Callbacks {
    Stop stop;
    Progress progress;
    const ChessEngine *engine;
    std::exception_ptr thrown;

    static ChessStopFn stop_function() {
        if constexpr (std::is_null_pointer_v<std::decay_t<Stop>>) {
            return nullptr;
        } else {
            return [](void *user) noexcept -> int32_t {
                auto &self = *static_cast<Callbacks *>(user);
                return self.guard([&] { return static_cast<bool>(self.stop()); });
            };
        }
    }

    static ChessProgressFn progress_function() {
        if constexpr (std::is_null_pointer_v<std::decay_t<Progress>>) {
            return nullptr;
        } else {
            return [](void *user, const ChessChoice *line) noexcept {
                auto &self = *static_cast<Callbacks *>(user);
                if (self.guard([&] { return static_cast<void>(self.progress(read<Choice>(*line))), false; })) {
                    chess_engine_stop(self.engine);
                }
            };
        }
    }

    void rethrow() const {
#ifdef LIBCHESS_EXCEPTIONS
        if (thrown) std::rethrow_exception(thrown);
#endif
    }

    template <class Call>
    bool guard(Call call) noexcept {
#ifdef LIBCHESS_EXCEPTIONS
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
