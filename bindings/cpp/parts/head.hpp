// libchess for C++17. MIT licence. `chess.h` has the contract of each call, and `get()` gives the raw handle.
//
// A call that can fail returns a Result, so that this header works with exceptions switched off. One that takes
// only squares, constants and moves returns its value, and treats one that is out of its range as `value()` would.
// Define LIBCHESS_NAMESPACE before including it to put everything in another namespace than `chess`.
#ifndef LIBCHESS_HPP
#define LIBCHESS_HPP

// Unreal, X11 and windows.h define these. They are put back at the end.
#pragma push_macro("check")
#undef check
#pragma push_macro("verify")
#undef verify
#pragma push_macro("None")
#undef None
#pragma push_macro("Status")
#undef Status
#pragma push_macro("min")
#undef min
#pragma push_macro("max")
#undef max

#include <algorithm>
#include <bitset>
#include <chrono>
#include <cstdlib>
#include <exception>
#include <initializer_list>
#include <iosfwd>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "chess.h"

#ifndef LIBCHESS_NAMESPACE
#define LIBCHESS_NAMESPACE chess
#endif

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define LIBCHESS_EXCEPTIONS
#endif

inline bool operator==(ChessMove a, ChessMove b) {
    return a.from == b.from && a.to == b.to && a.promotion == b.promotion && a.drop == b.drop;
}
inline bool operator!=(ChessMove a, ChessMove b) { return !(a == b); }

namespace LIBCHESS_NAMESPACE {

enum class Cause : int32_t;

class Error : public std::exception {
public:
    Error(ChessStatus status, std::string message) : status_(status), message_(std::move(message)) {}
    Cause cause() const noexcept { return Cause(status_); }
    /// The cause as C has it.
    ChessStatus status() const noexcept { return status_; }
    const char *what() const noexcept override { return message_.c_str(); }

private:
    ChessStatus status_;
    std::string message_;
};

namespace detail {
[[noreturn]] inline void fail([[maybe_unused]] const Error &error) {
#ifdef LIBCHESS_EXCEPTIONS
    throw error;
#else
    std::abort();
#endif
}
}  // namespace detail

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
        if (!value_) detail::fail(*error_);
    }
    std::optional<T> value_;
    std::optional<Error> error_;
};

struct Done {};
/// The result of a call that gives nothing.
using Status = Result<Done>;

/// A list that a call reads: a vector, an array, or items in braces. It copies nothing, so do not store one.
template <class T>
struct Items {
    const T *data = nullptr;
    size_t size = 0;

    Items() = default;
    Items(const T *first, size_t count) : data(first), size(count) {}
    Items(std::initializer_list<T> items) : Items(items.begin(), items.size()) {}
    template <class List, class = std::enable_if_t<std::is_same_v<typename List::value_type, T>>>
    Items(const List &items) : Items(items.data(), items.size()) {}
    const T *begin() const { return data; }
    const T *end() const { return data + size; }
};

/// Bytes that a call reads: a text, a vector, or a pointer and a length. It copies nothing, so do not store one.
struct Bytes {
    const void *data = nullptr;
    size_t size = 0;

    Bytes() = default;
    Bytes(const void *first, size_t count) : data(first), size(count) {}
    Bytes(const std::vector<uint8_t> &bytes) : Bytes(bytes.data(), bytes.size()) {}
    template <class Text, class = std::enable_if_t<std::is_convertible_v<const Text &, std::string_view>>>
    Bytes(const Text &text) : Bytes(std::string_view(text).data(), std::string_view(text).size()) {}
};
