// The program of bindings/c/scenario.c.
#include <chess.hpp>
#include <fstream>
#include <iostream>
#include <iterator>

using namespace chess;

int main() {
    Game game;
    game.set_time_control("180+2").value();
    while (game.ply() < 40 && game.result() == Outcome::Ongoing) {
        Side side = game.position().side_to_move();
        Clock clock = game.clock(side, 0).value();
        Strength player = Strength::rated(side == Side::White ? 1500 : 600, 7);
        Limits limits;
        limits.remaining_ms = clock.remaining_ms;
        limits.increment_ms = clock.increment_ms;
        Move move = game.choose(player, limits)->move;
        game.play_timed(move, game.advise(side, player, limits)->think_ms).value();
        std::cout << move_to_uci(move).value() << ' ' << clock.remaining_ms << '\n';
    }

    Pgn pgn = Pgn::from_game(game).value();
    Review review = Review::create(game, {}, Limits::nodes(2000)).value();
    for (size_t ply = 0; ply < game.ply(); ply++) {
        review.step().value();
        Verdict verdict = review.verdict(ply).value();
        if (verdict.reason == CHESS_REASON_NONE) continue;
        std::cout << "reason " << ply << ' ' << verdict.line_vector().size() << ": " << verdict.text << '\n';
    }
    review.annotate(pgn).value();

    int32_t removed = pgn.add_move(CHESS_PGN_ROOT, move_from_uci("h2h4").value()).value();
    int32_t kept = pgn.add_move(CHESS_PGN_ROOT, move_from_uci("a2a3").value()).value();
    pgn.remove_node(removed).value();
    pgn.set_comment_text(kept, "Anderssen's move ♙").value();
    pgn.set_arrows(kept, {Arrow{9, 25, CHESS_COLOR_BLUE}}).value();
    pgn.make_main_line(kept).value();

    std::ofstream("scenario.pgn", std::ios::binary) << pgn.text().value();
    std::ifstream file("scenario.pgn", std::ios::binary);
    std::cout << Pgn::from_bytes(std::string(std::istreambuf_iterator<char>(file), {}))->text().value();
}
