/// From 0 for the a-file to 7.
constexpr int file_of(Square square) { return int(square) % 8; }
/// From 0 for the first rank to 7.
constexpr int rank_of(Square square) { return int(square) / 8; }

inline std::string to_string(Square square) {
    char name[CHESS_SQUARE_TEXT_SIZE];
    return chess_square_to_text(int(square), name, sizeof name, nullptr) == CHESS_OK ? name : std::to_string(int(square));
}

/// A set of squares or of motifs, in which bit n stands for the member n. A loop visits the lowest first.
template <class T>
class Set {
public:
    struct iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = T;

        uint64_t left;

        T operator*() const { return T(std::bitset<64>(~left & (left - 1)).count()); }
        iterator &operator++() { return left &= left - 1, *this; }
        iterator operator++(int) { return {std::exchange(left, left & (left - 1))}; }
        bool operator==(iterator other) const { return left == other.left; }
        bool operator!=(iterator other) const { return left != other.left; }
    };

    constexpr Set() = default;
    constexpr explicit Set(uint64_t bits) : bits_(bits) {}
    constexpr Set(std::initializer_list<T> members) {
        for (T member : members) bits_ |= bit(member);
    }

    constexpr uint64_t bits() const { return bits_; }
    constexpr bool contains(T member) const { return (bits_ & bit(member)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    size_t size() const { return std::bitset<64>(bits_).count(); }
    iterator begin() const { return {bits_}; }
    iterator end() const { return {0}; }

    constexpr bool operator==(Set other) const { return bits_ == other.bits_; }
    constexpr bool operator!=(Set other) const { return bits_ != other.bits_; }
    constexpr Set operator|(Set other) const { return Set(bits_ | other.bits_); }
    constexpr Set operator&(Set other) const { return Set(bits_ & other.bits_); }
    constexpr Set operator~() const { return Set(~bits_); }

private:
    static constexpr uint64_t bit(T member) { return unsigned(member) < 64 ? uint64_t(1) << unsigned(member) : 0; }
    uint64_t bits_ = 0;
};

using SquareSet = Set<Square>;
using MotifSet = Set<Motif>;

/// Prints a square, a move or a constant by its name.
template <class Traits, class T, class = decltype(to_string(std::declval<T>()))>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &stream, T value) {
    return stream << to_string(value);
}

namespace detail {

template <class T, class Raw>
T read(const Raw &raw) {
    T value;
    value.assign(raw);
    return value;
}

template <class List, class Convert>
auto mapped(const List &items, Convert convert) {
    std::vector<decltype(convert(*items.begin()))> converted;
    converted.reserve(size_t(items.end() - items.begin()));
    for (const auto &item : items) converted.push_back(convert(item));
    return converted;
}

inline std::chrono::milliseconds duration(uint64_t count) {
    return std::chrono::milliseconds(std::min(count, uint64_t(std::chrono::milliseconds::max().count())));
}

template <class T>
std::string show(const T &value) {
    using std::to_string;
    return to_string(value);
}
inline std::string show(const std::string &text) { return text; }
inline std::string show(std::chrono::milliseconds time) { return std::to_string(time.count()) + " ms"; }

/// A status in words, with the arguments that may be at fault.
inline Error failure(ChessStatus status, const std::string &arguments = "") {
    std::string words = to_string(Cause(status));
    std::replace(words.begin(), words.end(), '_', ' ');
    return Error(status, arguments.empty() ? words : words + ": " + arguments);
}

}  // namespace detail
