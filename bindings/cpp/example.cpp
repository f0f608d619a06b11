#include <chess.hpp>
#include <iostream>
#include <random>

int main() {
    chess::Game game;
    game.play("e4").value();
    auto opponent = chess::Strength::rated(1200, std::random_device{}()); // a new seed for each game
    chess::Choice reply = game.choose(opponent).value();
    std::cout << "move: " << game.position().format_move(reply.move).value() << '\n';
}
