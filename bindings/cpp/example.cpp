#include <chess.hpp>
#include <iostream>

int main() {
    chess::Game game;
    game.play("e4").value();
    chess::Choice reply = game.choose(chess::Strength::rated(1200)).value();
    std::cout << "move: " << game.position().format_move(reply.move).value() << '\n';
}
