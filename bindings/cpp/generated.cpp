// One call of each shape that the generator writes.
#include <chess.hpp>
#include <cstdio>

#define CHECK(condition) \
    ((condition) ? void() : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #condition), std::exit(1)))

using namespace chess;

int main() {
    auto [reason, culprits] = Position().diagnose_move({Square::A1, Square::A3});
    CHECK(reason == Illegality::Blocked && culprits.bits() == 1 << 8);

    Setup setup;
    setup.side_to_move = Side::Black;
    auto board = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K - 0 1")->board();
    CHECK(Position::from_board(board, {}, &setup)->fen().value() == "4k3/8/8/8/8/8/8/4K2R b - - 0 1");
    CHECK(Position::from_board(board, {})->side_to_move() == Side::White);

    Position chess960 = Position::start_chess960(100).value();
    CHECK(Position::from_packed(chess960.pack()).value() == chess960);
    CHECK(Pgn::from_bytes({}).error().status() == CHESS_ERR_NOT_FOUND);
    CHECK(Pgn::from_bytes("*")->tag(std::string("a\0b", 3)).error().status() == CHESS_ERR_INVALID_ARGUMENT);
    CHECK(piece_name(PieceKind::Rook, Army::Xiongqi) == "chariot" && !square_is_valid(64));

    Game game;
    CHECK(chess_game_agree_draw(game.get()) == CHESS_OK && game.result() == Outcome::Draw);
}
