inline Status Game::play(const std::string &text) {
    Result<Move> move = position().parse_move(text);
    return move ? play(move.value()) : Status(move.error());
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
