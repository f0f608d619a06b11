inline Status Game::play(const std::string &text) {
    Result<Move> move = position().parse_move(text);
    return move ? play(move.value()) : Status(move.error());
}

template <class Stop>
inline Result<Move> Position::best_move(uint32_t depth, Stop should_stop) const {
    Strength strength;
    Limits limits;
    strength.max_depth = depth;
    // The library counts `should_stop` as a limit, but it may never say so.
    limits.max_nodes = depth == 0 ? CHESS_DEFAULT_NODES : 0;
    Result<Choice> choice = Game(*this).choose(strength, limits, std::move(should_stop));
    return choice ? Result<Move>(choice->move) : choice.error();
}

inline Result<Review> Review::retry(size_t ply, const std::string &text) const {
    Result<Position> before = position(ply);
    Result<Move> move = before ? before->parse_move(text) : before.error();
    return move ? retry(ply, move.value()) : move.error();
}

inline Result<Game> Pgn::game() const { return game(last_node()); }

inline std::optional<Result<Pgn>> PgnReader::next() {
    ChessPgn *pgn = nullptr;
    ChessError error;
    if (chess_pgn_reader_next(get(), &pgn, &error) != CHESS_OK) return Result<Pgn>(Error(error.status, error.message));
    return pgn ? std::optional(Result<Pgn>(Pgn(pgn))) : std::nullopt;
}

}  // namespace LIBCHESS_NAMESPACE

#undef LIBCHESS_EXCEPTIONS
#pragma pop_macro("check")
#pragma pop_macro("verify")
#pragma pop_macro("None")
#pragma pop_macro("Status")
#pragma pop_macro("min")
#pragma pop_macro("max")
#endif
