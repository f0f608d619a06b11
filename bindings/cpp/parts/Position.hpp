
/// The start position of chess.
Position() : Sharer(detail::made(chess_position_start)) {}

bool operator==(const Position &other) const { return equals(other); }
bool operator!=(const Position &other) const { return !equals(other); }
