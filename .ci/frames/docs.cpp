// The C++ in the last release's docs, which .ci/examples cuts out of them.
#include <chess.hpp>
#include <iostream>

int main() {
#include "cpp-1.cpp"
    std::cout << '\n';
    return game.play(reply.move) ? 0 : 1;
}
