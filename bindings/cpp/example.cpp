#include <chess.hpp>
#include <iostream>

int main() {
    chess::Game game;
    game.play("e4").value();
    chess::Choice reply = game.choose(chess::Strength::at_level(8)).value();
    std::cout << "move: " << game.position().format_move(reply.move).value() << '\n';
}
