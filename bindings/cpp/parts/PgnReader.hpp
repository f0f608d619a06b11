
/// A reader at the start of a file.
PgnReader() : Owner(detail::made(chess_pgn_reader_new)) {}

/// A game or the reason why it is bad; nothing when more bytes are needed or, after `finish`, at the end.
std::optional<Result<Pgn>> next();
