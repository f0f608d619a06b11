// The game at the table: what the player has done, and what the bot is thinking. Every rule is the library's.
#pragma once

#include <chess.hpp>

/// A piece that the player has picked up: from a square, or from the hand.
struct Held {
    chess::Piece piece;
    std::optional<chess::Square> square;
};

struct Promotion {
    chess::Square from, to;
    std::vector<chess::Piece> choices;
};

class Table {
public:
    bool is_sanki = false;
    chess::Army armies[2] = {chess::Army::Chess, chess::Army::Chess};
    chess::Side player = chess::Side::White;
    uint32_t level = 5;

    chess::Game game;
    std::optional<Held> held;
    std::optional<Promotion> promotion;
    /// The best line for the player so far, which gives the hint.
    std::optional<chess::Choice> analysis;
    /// The step of the hint that is shown.
    std::optional<chess::HintStep> hint_step;
    /// White's expected result, in thousandths.
    int balance = 500;
    std::string complaint;
    /// The coach's verdict on the player's last move, if that was a mistake or a blunder.
    std::optional<chess::Verdict> lesson;

    explicit Table(uint64_t seed);
    void start();
    /// Starts from a position, with the player to move.
    void start(const chess::Position &position);
    /// Does one frame's share of the search.
    void think();
    void undo();
    /// Gives away one more step of the hint.
    void ask_for_hint();
    std::optional<chess::Hint> hint() const;

    bool is_players_turn() const;
    /// The squares that the held piece can go to.
    chess::SquareSet targets() const;
    void pick_up(chess::Piece piece, std::optional<chess::Square> square);
    void put_down(chess::Square square);
    void promote(chess::PieceKind kind);

private:
    void drag(chess::Square from, chess::Square to, chess::PieceKind kind);
    void play(chess::Move move);
    void judge(chess::Move move);
    void turn_changed();

    chess::Engine engine_ = chess::Engine::create().value();
    uint64_t seed_;
    bool is_thinking_ = false;
    int frames_ = 0;
};
