// Built with and without exceptions. CHESS_EXPECTED_CHOICE is what C gets from the same search.
#include <chess.hpp>
#include <cstdio>
#include <stdexcept>

#define CHECK(condition) \
    ((condition) ? void() : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #condition), std::exit(1)))

using namespace chess;

static void positions_and_moves() {
    Position start;
    CHECK(start.perft(4).value() == 197281 && start.legal_moves().size() == 20);
    Position next = start.make_move(start.parse_move("e4").value()).value();
    CHECK(next.fen().value() == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    CHECK(next != start && next.side_to_move() == Side::Black && next.board()[28].kind == CHESS_PIECE_PAWN);
    CHECK(Position::from_fen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -")->legal_moves().size() == 218);
}

static void an_error_names_its_cause() {
    Result<Position> bad = Position::from_fen("8/8/8/8/8/8/8/8 w");
    CHECK(!bad && bad.error().status() == CHESS_ERR_KINGS);
    CHECK(std::string(bad.error().what()).find("one king") != std::string::npos);
    CHECK(Game().play(std::string("e4\0x", 4)).error().status() == CHESS_ERR_INVALID_ARGUMENT);
}

static void a_sanki_drop() {
    Game game(Position::from_feen("7k^/6ff/8/8/8/8/8/K^7 R/ J/j").value());
    CHECK(game.position().hand_count(Side::White, CHESS_PIECE_ROOK).value() == 1);
    CHECK(game.play("R@a8") && game.result() == Outcome::WhiteWins && game.moves()[0].drop == CHESS_PIECE_ROOK);
    CHECK(game.undo() && game.status() == CHESS_GAME_ONGOING);
}

static void searches() {
    Game game;
    Choice choice = game.choose({}, Limits::nodes(20000)).value();
    const char *expected = std::getenv("CHESS_EXPECTED_CHOICE");
    std::string found = move_to_uci(choice.move).value() + " " + std::to_string(choice.score_cp) + " " + std::to_string(choice.nodes);
    CHECK(expected && found == expected && choice.line()[0] == choice.move);

    int calls = 0;
    CHECK(game.choose({}, {}, [&] { return ++calls == 3; })->nodes < 4096 && calls == 3);

    Engine engine = Engine::create(1024).value();
    uint32_t depth = 0;
    CHECK(engine.search(game, {}, {}, [&] { return depth == 5; }, [&](const Choice &line) { depth = line.depth; })->depth == 5);
    CHECK(engine.begin(game, Strength::at_level(12, 1)));
    while (!engine.step(100).value()) {
    }
    CHECK(game.play(engine.finish()->move));
}

static void pgn_and_review() {
    PgnReader reader;
    CHECK(reader.feed("1. e5 *\n\n[White \"A\"]\n1. f3 e5 2. g4 Qh4# 0-1") && reader.finish());
    CHECK(reader.next()->error().status() == CHESS_ERR_ILLEGAL_MOVE);
    Pgn pgn = reader.next().value().value();
    CHECK(!reader.next() && pgn.tag("White").value() == "A" && pgn.set_tag("Black", "B"));
    Review review = Review::create(pgn.game().value(), {}, Limits::nodes(2000)).value();
    while (review.step().value() > 0) {
    }
    CHECK(review.verdict(2)->move_class == CHESS_CLASS_BLUNDER && review.annotate(pgn));
    CHECK(Pgn::from_bytes(pgn.text().value())->tag("WhiteAccuracy"));
}

#ifdef __cpp_exceptions
template <class Thrown, class Call>
static bool throws(Call call) {
    try {
        call();
    } catch (const Thrown &) {
        return true;
    }
    return false;
}

static void exceptions_stay_on_this_side() {
    Game game;
    Engine engine = Engine::create(1024).value();
    Limits endless;
    endless.infinite = 1;
    CHECK(throws<Error>([&] { game.play("e5").value(); }));
    CHECK(throws<std::logic_error>([&] { (void)game.choose({}, {}, []() -> bool { throw std::logic_error("stop"); }); }));
    CHECK(throws<int>([&] { (void)engine.search(game, {}, endless, nullptr, [](const Choice &) { throw 7; }); }));
    CHECK(engine.search(game, {}, Limits::nodes(5000))->nodes >= 5000);
}
#endif

int main() {
    positions_and_moves();
    an_error_names_its_cause();
    a_sanki_drop();
    searches();
    pgn_and_review();
#ifdef __cpp_exceptions
    exceptions_stay_on_this_side();
#endif
}
