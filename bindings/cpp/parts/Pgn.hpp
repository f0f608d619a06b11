
/// The main line.
Result<Game> game() const;
