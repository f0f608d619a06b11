
/// A game that begins at a copy of `start`.
explicit Game(const Position &start = Position()) : Owner(nullptr) {
    ChessGame *game = nullptr;
    detail::require(chess_game_new(start.get(), &game));
    *this = Game(game);
}

/// Plays a move in any notation.
Status play(const std::string &text);
