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
        Clock clock = game.clock(side, {}).value();
        Strength player = Strength::rated(side == Side::White ? 1500 : 600, 7);
        Limits limits;
        limits.remaining = clock.remaining;
        limits.increment = clock.increment;
        Move move = game.choose(player, limits)->move;
        game.play_timed(move, game.advise(side, player, limits)->think_time).value();
        std::cout << move << ' ' << clock.remaining.count() << '\n';
    }

    Pgn pgn = Pgn::from_game(game).value();
    Review review = Review::create(game, {}, Limits::nodes(2000)).value();
    std::vector<Verdict> verdicts = review.run().value();
    for (size_t ply = 0; ply < game.ply(); ply++) {
        const Verdict &verdict = verdicts[ply];
        if (verdict.reason == Reason::None) continue;
        std::cout << "reason " << ply << ' ' << verdict.line.size() << ": " << verdict.text << '\n';
    }
    review.annotate(pgn).value();

    int32_t removed = pgn.add_move(CHESS_PGN_ROOT, {Square::H2, Square::H4}).value();
    int32_t kept = pgn.add_move(CHESS_PGN_ROOT, {Square::A2, Square::A3}).value();
    pgn.remove_node(removed).value();
    pgn.set_comment_text(kept, "Anderssen's move ♙").value();
    pgn.set_arrows(kept, {Arrow{Square::B2, Square::B4, ArrowColor::Blue}}).value();
    pgn.make_main_line(kept).value();

    std::ofstream("scenario.pgn", std::ios::binary) << pgn.bytes().value();
    std::ifstream file("scenario.pgn", std::ios::binary);
    std::cout << Pgn::from_bytes(std::string(std::istreambuf_iterator<char>(file), {}))->text().value();
}
