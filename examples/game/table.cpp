#include "table.hpp"

#include <cstdio>

namespace {
constexpr uint64_t NODES_PER_FRAME = 4000, ANALYSIS_NODES = 200000;
/// A verdict takes a few searches within one frame, so they are short.
constexpr uint64_t VERDICT_NODES = 10000;
/// A reply that comes at once is hard to follow.
constexpr int PAUSE_FRAMES = 20;
}  // namespace

Table::Table(uint64_t seed) : seed_(seed) { start(); }

void Table::start(const chess::Position &position) {
    is_sanki = position.rules() == chess::Rules::Sanki;
    for (chess::Side side : {chess::Side::White, chess::Side::Black}) armies[int(side)] = position.army(side);
    player = position.side_to_move();
    game = chess::Game(position);
    turn_changed();
}

void Table::start() {
    game = chess::Game(is_sanki ? chess::Position::start_sanki(armies[0], armies[1]) : chess::Position());
    engine_.clear().value();
    seed_++;
    balance = 500;
    lesson.reset();
    turn_changed();
}

void Table::turn_changed() {
    held.reset();
    promotion.reset();
    analysis.reset();
    complaint.clear();
    hint_step.reset();
    frames_ = 0;
    is_thinking_ = game.result() == chess::Outcome::None;
    if (!is_thinking_) {
        balance = game.result() == chess::Outcome::Draw ? 500 : game.result() == chess::Outcome::WhiteWins ? 1000 : 0;
        std::puts(to_string(game.status()).c_str());
    } else if (is_players_turn()) {
        engine_.begin(game, {}, chess::Limits::nodes(ANALYSIS_NODES)).value();
    } else {
        engine_.begin(game, chess::Strength::at_level(level, seed_)).value();
    }
}

void Table::think() {
    if (!is_thinking_) return;
    bool is_over = engine_.step(NODES_PER_FRAME).value();
    if (is_players_turn()) {
        analysis = engine_.progress().value();
        int expected = analysis->win_permille + analysis->draw_permille / 2;
        balance = player == chess::Side::White ? expected : 1000 - expected;
        is_thinking_ = !is_over;
    } else if (++frames_ >= PAUSE_FRAMES && is_over) {
        play(engine_.finish()->move);
    }
}

void Table::undo() {
    while (game.undo() && !is_players_turn()) {
    }
    lesson.reset();
    turn_changed();
}

void Table::ask_for_hint() {
    hint_step = !hint_step ? chess::HintStep::Idea : hint_step == chess::HintStep::Idea ? chess::HintStep::Piece : chess::HintStep::Move;
}

std::optional<chess::Hint> Table::hint() const {
    if (!hint_step || !analysis) return std::nullopt;
    auto hint = game.hint(analysis->pv, *hint_step);
    return hint ? std::optional(hint.value()) : std::nullopt;
}

void Table::judge(chess::Move move) {
    auto verdict = game.review_move(move, {}, chess::Limits::nodes(VERDICT_NODES));
    lesson.reset();
    if (verdict && verdict->move_class >= chess::MoveClass::Mistake) lesson = verdict.value();
}

bool Table::is_players_turn() const {
    return game.result() == chess::Outcome::None && game.position().side_to_move() == player;
}

chess::SquareSet Table::targets() const {
    if (!held) return {};
    return held->square ? game.position().drag_targets(*held->square) : game.position().drop_targets(held->piece.kind);
}

void Table::pick_up(chess::Piece piece, std::optional<chess::Square> square) {
    if (is_players_turn() && piece.side == player) {
        held = Held{piece, square};
        complaint.clear();
    }
}

void Table::put_down(chess::Square square) {
    Held piece = *std::exchange(held, std::nullopt);
    if (piece.square) return drag(*piece.square, square, chess::PieceKind::None);
    play({square, square, chess::PieceKind::None, piece.piece.kind});
}

void Table::promote(chess::PieceKind kind) { drag(promotion->from, promotion->to, kind); }

void Table::drag(chess::Square from, chess::Square to, chess::PieceKind kind) {
    chess::Position position = game.position();
    if (auto move = position.drag_move(from, to, kind)) {
        play(move.value());
    } else if (move.error().cause() == chess::Cause::PromotionRequired) {
        promotion = Promotion{from, to, position.promotion_choices(from, to)};
    } else {
        complaint = move.error().what();
    }
}

void Table::play(chess::Move move) {
    if (is_players_turn()) judge(move);
    if (auto played = game.play(move)) {
        std::puts(game.history().back().c_str());
        turn_changed();
    } else {
        complaint = played.error().what();
    }
}
