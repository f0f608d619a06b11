
/// Reviews the moves that have no verdict yet, and gives every verdict by its ply. If `should_stop` says so first, it
/// fails with `Cause::Cancelled`, and another call goes on from there. `on_progress` is told how many moves are left,
/// each time that changes. It undoes `set_step_nodes`.
template <class Stop = std::nullptr_t, class Progress = std::nullptr_t>
Result<std::vector<Verdict>> run(Stop should_stop = nullptr, Progress on_progress = nullptr) {
    if (Status done = step_to_end(&Review::step, should_stop, on_progress); !done) return done.error();
    std::vector<Verdict> verdicts;
    while (Result<Verdict> next = verdict(verdicts.size())) verdicts.push_back(std::move(next).value());
    return verdicts;
}

/// Searches every position of the game, as `run` does, and gives each one's puzzle or nothing, by its ply.
template <class Stop = std::nullptr_t, class Progress = std::nullptr_t>
Result<std::vector<std::optional<Puzzle>>> find_puzzles(Stop should_stop = nullptr, Progress on_progress = nullptr) {
    if (Status done = step_to_end(&Review::step_puzzles, should_stop, on_progress); !done) return done.error();
    for (std::vector<std::optional<Puzzle>> puzzles;;) {
        Result<Puzzle> next = puzzle(puzzles.size());
        if (!next && next.error().cause() != Cause::NotFound) return puzzles;
        puzzles.push_back(next ? std::optional(std::move(next).value()) : std::nullopt);
    }
}

/// Prepares to judge a move in any notation, in place of the reviewed one at `ply`.
Result<Review> retry(size_t ply, const std::string &text) const;

private:
template <class Stop, class Progress>
Status step_to_end(Result<size_t> (Review::*take_step)(), [[maybe_unused]] Stop &should_stop,
                   [[maybe_unused]] Progress &on_progress) {
    struct Budget {
        Review &review;
        ~Budget() { chess_review_set_step_nodes(review.get(), 0); }
    } budget{*this};
    // That takes a few milliseconds.
    set_step_nodes(4000);
    for (size_t told = SIZE_MAX; told != 0;) {
        if constexpr (!std::is_null_pointer_v<Stop>) {
            if (should_stop()) return detail::failure(CHESS_ERR_CANCELLED);
        }
        Result<size_t> remaining = (this->*take_step)();
        if (!remaining) return remaining.error();
        if constexpr (!std::is_null_pointer_v<Progress>) {
            if (remaining.value() != told) on_progress(remaining.value());
        }
        told = remaining.value();
    }
    return Done{};
}

public:
