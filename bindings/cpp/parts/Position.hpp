
/// The start position of chess.
Position() : Sharer(detail::made(chess_position_start)) {}

bool operator==(const Position &other) const { return equals(other); }
bool operator!=(const Position &other) const { return !equals(other); }

/// What stands on each square, from a1 to h8.
std::array<Piece, 64> board() const {
    std::array<Piece, 64> squares{};
    size_t count = 0;
    chess_position_board(get(), squares.data(), squares.size(), &count);
    return squares;
}
