// Built with and without exceptions. CHESS_EXPECTED_CHOICE is what C gets from the same search.
#include <chess.hpp>
#include <cstdio>
#include <set>
#include <sstream>
#include <stdexcept>

#define CHECK(condition) \
    ((condition) ? void() : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #condition), std::exit(1)))

using namespace chess;
using namespace std::chrono_literals;

static void positions_and_moves() {
    Position start;
    CHECK(start.perft(4).value() == 197281 && start.legal_moves().size() == 20);
    Position next = start.make_move(start.parse_move("e4").value()).value();
    CHECK(next.fen().value() == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    CHECK(next != start && next.side_to_move() == Side::Black && next.board()[28]->kind == PieceKind::Pawn);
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
    CHECK(game.position().hand_count(Side::White, PieceKind::Rook) == 1);
    CHECK(game.play("R@a8") && game.result() == Outcome::WhiteWins && game.moves()[0].drop == PieceKind::Rook);
    CHECK(game.undo() && game.status() == GameStatus::Ongoing);
}

static void searches() {
    Game game;
    Choice choice = game.choose({}, Limits::nodes(20000)).value();
    const char *expected = std::getenv("CHESS_EXPECTED_CHOICE");
    std::string found = to_string(choice.move) + " " + std::to_string(choice.score_cp) + " " + std::to_string(choice.nodes);
    CHECK(expected && found == expected && choice.pv[0] == choice.move);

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
    CHECK(review.verdict(2)->move_class == MoveClass::Blunder && review.annotate(pgn));
    CHECK(Pgn::from_bytes(pgn.text().value())->tag("WhiteAccuracy"));
}

static Game game_of(std::initializer_list<const char *> moves, const Position &start = Position()) {
    Game game(start);
    for (const char *move : moves) CHECK(game.play(move));
    return game;
}

template <class T>
static std::string message(const Result<T> &result) {
    return result ? "" : result.error().what();
}

static void squares_sets_and_names() {
    Position start;
    CHECK(start.drag_targets(Square::G1) == SquareSet({Square::F3, Square::H3}) && start.occupied_by(Side::Black).size() == 16);
    CHECK(start.piece_count(Side::White, PieceKind::Pawn) == 8 && file_of(Square::E2) == 4 && rank_of(Square::E2) == 1);
    CHECK(start.piece_at(Square::D8) == Piece({PieceKind::Queen, Side::Black}) && !start.piece_at(Square::D4));
    CHECK(!start.en_passant_square() && start.format_move({Square::G1, Square::F3}, "KDTLS").value() == "Sf3");
    std::ostringstream printed;
    for (Square square : start.pieces_of(Side::Black, PieceKind::Rook)) printed << square << ' ';
    printed << Idea::WinMaterial << ' ' << Move{Square::A7, Square::A8, PieceKind::Queen};
    CHECK(printed.str() == "a8 h8 win_material a7a8q");
}

static void fen_history_and_durations() {
    Game game = game_of({"e2e4", "e7e5", "g1f3"});
    CHECK(game.history() == std::vector<std::string>({"e4", "e5", "Nf3"}) && Game().history().empty());
    CHECK(game.fen().value() == "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    Game timed;
    CHECK(timed.set_time_control("60+2") && timed.play_timed({Square::E2, Square::E4}, 1500ms));
    CHECK(timed.clock(Side::White, 0s)->remaining == 60500ms);
    CHECK(message(timed.play_timed({Square::E7, Square::E5}, -1s)) == "invalid argument: spent = -1000 ms");
    CHECK(message(timed.choose({}, Limits::time(-1ms))) == "invalid argument: max_time = -1 ms");
}

static void errors_name_the_argument_and_the_rule() {
    Game game;
    Move blocked{Square::A1, Square::A3};
    std::string reason = game.position().explain_move(blocked);
    CHECK(reason.find("a2") != reason.npos && game.play(blocked).error().cause() == Cause::IllegalMove);
    CHECK(message(game.play(blocked)) == reason && message(Pgn::from_game(game)->add_move(CHESS_PGN_ROOT, blocked)) == reason);
    CHECK(message(game.go_to(9)) == "no such ply: ply = 9");
    CHECK(message(game.choose(Strength::rated(5000))) == "invalid argument: rating = 5000, outside 100 to 3000");
}

static void a_rated_opponent_varies_unless_it_has_a_seed() {
    auto first_moves = [](uint64_t seed) {
        std::set<std::string> seen;
        for (int game = 0; game < 60; game++) seen.insert(to_string(Game().choose(Strength::rated(800, seed))->move));
        return seen.size();
    };
    CHECK(first_moves(0) > 1 && first_moves(7) == 1);
}

static void the_coach_can_be_cancelled() {
    Game game = game_of({"Ke8"}, Position::from_fen("r2k4/6p1/8/3N4/8/8/4P1P1/4K3 b").value());
    Limits endless = Limits::nodes(UINT64_MAX / 2);
    int calls = 0;
    auto soon = [&] { return ++calls % 3 == 0; };
    CHECK(game.review_move({Square::E2, Square::E3}, {}, endless, soon).error().cause() == Cause::Cancelled);
    CHECK(game.find_puzzle({}, endless, nullptr, soon).error().cause() == Cause::Cancelled);
    Review review = Review::create(game, {}, Limits::nodes(10000)).value();
    CHECK(review.run(soon).error().cause() == Cause::Cancelled);
    size_t left = 1;
    std::vector<Verdict> verdicts = review.run(nullptr, [&](size_t remaining) { left = remaining; }).value();
    CHECK(left == 0 && verdicts.size() == 1 && verdicts[0].move_class == MoveClass::Blunder);
    auto puzzles = review.find_puzzles().value();
    CHECK(puzzles.size() == 2 && puzzles[1]->motifs == MotifSet{Motif::Fork});
    CHECK(game.hint(puzzles[1]->solution, HintStep::Idea)->tactic->motif == Motif::Fork);
    CHECK(!Game().find_puzzle() && !Game().hint({{Square::E2, Square::E4}}, HintStep::Idea)->tactic);
}

static void latin1_shows_right_and_keeps_its_bytes() {
    Pgn pgn = Pgn::from_bytes("[White \"H\374bner\"]\n\n1. e4 {sch\366n} *").value();
    CHECK(pgn.tag("White").value() == "Hübner" && pgn.comment_text(pgn.last_node()).value() == "schön");
    CHECK(pgn.text()->find("Hübner") != std::string::npos && pgn.bytes()->find("H\374bner") != std::string::npos);
}

static void windows_1251_shows_right_and_stays_in_one_encoding() {
    Pgn pgn = Pgn::from_bytes("[White \"\xca\xe0\xf1\xef\xe0\xf0\xee\xe2\"] *").value();
    CHECK(pgn.tag("White").value() == "Каспаров" && pgn.set_tag("Black", "Таль"));
    CHECK(pgn.bytes()->find("\xd2\xe0\xeb\xfc") != std::string::npos);
    CHECK(pgn.set_tag("Site", "Köln") && pgn.encoding() == "utf-8" && pgn.bytes().value() == pgn.text().value());
}

static void best_move_can_be_stopped() {
    Position start;
    CHECK(start.make_move(start.best_move(60, [] { return true; }).value()));
    CHECK(start.best_move(0, [] { return false; }).value() == start.best_move(0).value());
}

template <class Failed>
static bool says(const Failed &result, const char *words) {
    return !result && std::string(result.error().what()).find(words) != std::string::npos;
}

static void a_retry_takes_any_notation_and_a_refusal_names_its_cause() {
    Pgn pgn = Pgn::from_bytes("1. f3 *").value(), other = Pgn::from_bytes("1. e4 *").value();
    Review review = Review::from_pgn(pgn, {}, Limits::nodes(500)).value();
    CHECK(review.run() && review.retry(0, "Nf3"));
    CHECK(says(review.retry(0, move_from_uci("f1c4").value()), "blocked by the pawn on e2"));
    CHECK(says(review.annotate(other), "another game"));
    CHECK(says(Game().hint(std::vector<Move>(), HintStep::Idea), "the line has no move"));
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
    endless.infinite = true;
    CHECK(throws<Error>([&] { game.play("e5").value(); }));
    CHECK(throws<Error>([&] { game.position().piece_at(Square(64)); }));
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
    squares_sets_and_names();
    fen_history_and_durations();
    errors_name_the_argument_and_the_rule();
    a_rated_opponent_varies_unless_it_has_a_seed();
    the_coach_can_be_cancelled();
    latin1_shows_right_and_keeps_its_bytes();
    windows_1251_shows_right_and_stays_in_one_encoding();
    best_move_can_be_stopped();
    a_retry_takes_any_notation_and_a_refusal_names_its_cause();
#ifdef __cpp_exceptions
    exceptions_stay_on_this_side();
#endif
}
