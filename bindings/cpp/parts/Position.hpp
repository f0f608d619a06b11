
/// The start position of chess.
Position() : Sharer(detail::made(chess_position_start)) {}

bool operator==(const Position &other) const { return equals(other); }
bool operator!=(const Position &other) const { return !equals(other); }

/// The best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply with the
/// depth. If `should_stop` says so first, it gives the best move so far.
template <class Stop = std::nullptr_t>
Result<Move> best_move(uint32_t depth, Stop should_stop = nullptr) const;
