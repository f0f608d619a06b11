namespace detail {

/// The same failure with the rule that the move breaks as its message, if that is the cause.
inline Error explained(const Error &error, const Position &position, Move move) {
    bool is_about_a_move = error.cause() == Cause::IllegalMove || error.cause() == Cause::PromotionRequired;
    std::string reason = is_about_a_move ? position.explain_move(move) : "";
    return reason.empty() ? error : Error(error.status(), reason);
}

inline Error explained(const Error &error, const Game &game, Move move) { return explained(error, game.position(), move); }

inline Error explained(const Error &error, const Pgn &pgn, int32_t node, Move move) {
    Result<Position> position = pgn.position(node);
    return position ? explained(error, position.value(), move) : error;
}

inline Error explained(const Error &error, const Review &review, size_t ply, Move move) {
    Result<Position> position = review.position(ply);
    return position ? explained(error, position.value(), move) : error;
}

}  // namespace detail
