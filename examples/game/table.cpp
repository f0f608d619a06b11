#include "table.hpp"

#include <algorithm>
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
    int32_t rules, army;
    chess_position_rules(position.get(), &rules);
    is_sanki = rules == CHESS_RULES_SANKI;
    for (int side : {CHESS_WHITE, CHESS_BLACK}) {
        chess_position_army(position.get(), side, &army);
        armies[side] = chess::Army(army);
    }
    player = position.side_to_move();
    game = chess::Game(position);
    turn_changed();
}

void Table::start() {
    game = chess::Game(is_sanki ? chess::Position::start_sanki(armies[0], armies[1]).value() : chess::Position());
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
        std::puts(chess_game_status_name(game.status()));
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

void Table::ask_for_hint() { hint_step = hint_step ? std::min(*hint_step + 1, CHESS_HINT_MOVE) : CHESS_HINT_IDEA; }

std::optional<ChessHint> Table::hint() const {
    if (!hint_step || !analysis) return std::nullopt;
    ChessHint hint{};
    hint.size = sizeof hint;
    if (chess_game_hint(game.get(), analysis->pv, analysis->pv_length, *hint_step, &hint) != CHESS_OK) return std::nullopt;
    return hint;
}

void Table::judge(chess::Move move) {
    auto verdict = game.review_move(move, {}, chess::Limits::nodes(VERDICT_NODES));
    lesson.reset();
    if (verdict && verdict->move_class >= CHESS_CLASS_MISTAKE) lesson = verdict.value();
}

bool Table::is_players_turn() const {
    return game.result() == chess::Outcome::None && game.position().side_to_move() == player;
}

uint64_t Table::targets() const {
    uint64_t squares = 0;
    if (held && held->square == CHESS_SQUARE_NONE) {
        chess_drop_targets(game.position().get(), held->piece.kind, &squares);
    } else if (held) {
        chess_drag_targets(game.position().get(), held->square, &squares);
    }
    return squares;
}

void Table::pick_up(chess::Piece piece, int square) {
    if (is_players_turn() && piece.kind != CHESS_PIECE_NONE && chess::Side(piece.side) == player) {
        held = Held{piece, square};
        complaint.clear();
    }
}

void Table::put_down(int square) {
    Held piece = *std::exchange(held, std::nullopt);
    if (piece.square != CHESS_SQUARE_NONE) return drag(piece.square, square, CHESS_PIECE_NONE);
    play({uint8_t(square), uint8_t(square), CHESS_PIECE_NONE, piece.piece.kind});
}

void Table::promote(int kind) { drag(promotion->from, promotion->to, kind); }

void Table::drag(int from, int to, int kind) {
    chess::Position position = game.position();
    chess::Move move;
    ChessError error;
    ChessStatus status = chess_drag_move(position.get(), from, to, kind, &move, &error);
    if (status == CHESS_OK) {
        play(move);
    } else if (status == CHESS_ERR_PROMOTION_REQUIRED) {
        chess::Piece choices[CHESS_MAX_PROMOTION_CHOICES];
        size_t count = 0;
        chess_promotion_choices(position.get(), from, to, choices, CHESS_MAX_PROMOTION_CHOICES, &count);
        promotion = Promotion{from, to, {choices, choices + count}};
    } else {
        complaint = error.message;
    }
}

void Table::play(chess::Move move) {
    chess::Position before = game.position();
    if (is_players_turn()) judge(move);
    if (game.play(move)) {
        std::puts(before.format_move(move).value().c_str());
        turn_changed();
    } else {
        char reason[CHESS_EXPLANATION_SIZE] = "";
        chess_explain_move(before.get(), move, reason, sizeof reason, nullptr);
        complaint = reason;
    }
}
