
/// The main line.
Result<Game> to_game() const;
