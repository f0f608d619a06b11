// chess.hpp after the headers of a game engine, a window system and another chess library.
#ifdef _WIN32
#include <windows.h>
#else
#include <X11/Xlib.h>
#endif

// As Unreal has them.
#define check(condition) { if (!(condition)) return __LINE__; }
#define verify(condition) check(condition)

// As Disservin's chess-library has them.
#define CHESS_HPP
namespace chess {
class Move {};
class Piece {};
}  // namespace chess

#define LIBCHESS_NAMESPACE libchess
#include <chess.hpp>

int main() {
    libchess::Game game;
    check(game.play("e4") && game.result() == libchess::Outcome::Ongoing);
    auto effect = game.position().describe_move(libchess::move_from_uci("e7e5").value());
    verify(effect && !effect->check && !effect->captured && effect->to == libchess::Square::E5);
#ifndef _WIN32
    // X11's macros are as they were.
    Status status = None;
    check(status == Success);
#endif
}
