//! Syzygy tables in the search.

#[path = "../endgames/files.rs"]
mod files;
#[path = "../endgames/writer.rs"]
mod writer;

use chess::bot::{Choice, Engine, Hooks, Limits, Strength, TABLEBASE_WIN_SCORE};
use chess::endgames::{Tablebase, Wdl};
use chess::eval::MAX_EVALUATION;
use chess::{Game, Outcome, Position, Side, Status};
use files::shared_tablebase;

use crate::endings::position_of;
use crate::support::{game, limits, position};

/// The rook can take a bishop, and so reach a rook against a knight.
const BEFORE_THE_TABLES: &str = "n6k/8/8/8/b7/8/8/R3K3 w - - 0 1";

fn engine_with(tablebase: &Tablebase) -> Engine {
    let mut engine = Engine::new(1024).unwrap();
    engine.set_tablebase(Some(tablebase.clone()));
    engine
}

fn search(engine: &mut Engine, game: &Game, limits: &Limits) -> Choice {
    engine.search(game, &Strength::default(), limits, Hooks::default()).unwrap()
}

/// It says that a rook always beats a knight, which no search would find.
fn invented_tables() -> Tablebase {
    let mut tablebase = Tablebase::new();
    for (name, results) in
        [("KRvKN.rtbw", [Wdl::Win, Wdl::Loss]), ("KRvK.rtbw", [Wdl::Win, Wdl::Loss]), ("KNvK.rtbw", [Wdl::Draw; 2])]
    {
        tablebase.add(name, writer::uniform_table(name, results)).unwrap();
    }
    tablebase
}

#[test]
fn a_table_win_scores_between_the_evaluations_and_the_mates() {
    let (mut engine, game) = (engine_with(&invented_tables()), game(BEFORE_THE_TABLES, ""));
    for threads in [1, 3] {
        engine.set_threads(threads).unwrap();
        engine.clear();
        let choice = search(&mut engine, &game, &Limits::nodes(15_000));
        assert_eq!((choice.mv.to_string().as_str(), choice.score_cp), ("a1a4", TABLEBASE_WIN_SCORE - 1));
        assert!(choice.mate_in == 0 && choice.chances.win == 1000 && choice.tablebase_hits > 0, "{choice:?}");
    }
    engine.set_tablebase(None);
    let without = search(&mut engine, &game, &Limits::nodes(3_000));
    assert!(without.score_cp < MAX_EVALUATION && without.tablebase_hits == 0, "{without:?}");
}

#[test]
fn a_rated_player_uses_no_table() {
    let (mut engine, game) = (engine_with(&invented_tables()), game(BEFORE_THE_TABLES, ""));
    let choice = engine.search(&game, &Strength::rated(3000), &Limits::nodes(3_000), Hooks::default()).unwrap();
    assert!(choice.score_cp < MAX_EVALUATION && choice.tablebase_hits == 0, "{choice:?}");
}

#[test]
#[ignore = "reads ../shared/data"]
fn every_line_has_its_moves_result_and_the_best_come_first() {
    let tablebase = shared_tablebase();
    let mut engine = engine_with(&tablebase);
    for fen in ["8/8/8/2k5/8/8/r7/4K1Q1 b - - 0 1", "8/8/8/2k5/8/8/r7/4KQ2 w - - 80 90", "8/8/1k6/8/8/2r5/4K3/5RB1 b"] {
        let (game, all) = (game(fen, ""), limits(|it| (it.lines, it.max_nodes) = (256, 5_000)));
        let ranked = tablebase.rank_moves(game.position()).unwrap();
        search(&mut engine, &game, &all);
        let lines: Vec<_> = engine.lines().collect();
        assert_eq!(lines.len(), ranked.len());
        for (line, in_its_place) in lines.iter().zip(&ranked) {
            let result = ranked.iter().find(|it| it.mv == line.mv).unwrap().result;
            let sign = result as i32 / 2;
            assert_eq!((result, line.score_cp.signum()), (in_its_place.result, sign), "{fen}: {line:?}");
            let alone = search(&mut engine, &game, &limits(|it| (it.root_moves, it.max_nodes) = (vec![line.mv], 300)));
            assert_eq!((alone.chances, alone.score_cp.signum()), (line.chances, sign), "{fen}: {alone:?}");
        }
    }
}

/// A random position of these men that White is to move in and wins, though not at once by a capture.
fn won_position(men: &str, tablebase: &Tablebase, random: &mut fastrand::Rng) -> Position {
    loop {
        let mut board = ['1'; 64];
        board.iter_mut().zip(men.chars()).for_each(|(square, man)| *square = man);
        random.shuffle(&mut board);
        if let Some(position) = position_of(&board, Side::White)
            && tablebase.probe(&position).is_ok_and(|probe| probe.result == Wdl::Win && probe.dtz > 1)
        {
            return position;
        }
    }
}

fn assert_beats_perfect_defence(engine: &mut Engine, nodes: u64, start: Position, tablebase: &Tablebase) {
    let mut game = Game::new(start);
    while game.status() == Status::Ongoing {
        let mv = match game.position().side_to_move() {
            Side::White => search(engine, &game, &Limits::nodes(nodes)).mv,
            Side::Black => tablebase.rank_moves(game.position()).unwrap()[0].mv,
        };
        game.play(mv).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::White)), "{:?}", game.start().to_fen());
}

#[test]
#[ignore = "reads ../shared/data"]
fn a_short_search_converts_100_five_man_wins_against_perfect_defence() {
    let (tablebase, mut random) = (shared_tablebase(), fastrand::Rng::with_seed(1));
    let mut engine = engine_with(&tablebase);
    for men in ["KRBkr", "KRNkr", "KBNkb", "KRBkr", "KRRRk"].into_iter().cycle().take(100) {
        assert_beats_perfect_defence(&mut engine, 300, won_position(men, &tablebase, &mut random), &tablebase);
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn with_no_tables_bishop_and_knight_mate_against_perfect_defence() {
    let (tablebase, mut random) = (shared_tablebase(), fastrand::Rng::with_seed(1));
    // From the first, a search that fades its scores and extends its moves goes round in circles.
    let hard = ["8/2k3B1/8/8/8/6K1/6N1/8 w", "4K3/8/4k3/7N/8/8/8/7B w", "k7/8/8/8/8/1N2K3/1B6/8 w"].map(position);
    for start in hard.into_iter().chain((0..50).map(|_| won_position("KBNk", &tablebase, &mut random))) {
        assert_beats_perfect_defence(&mut Engine::new(16 * 1024).unwrap(), 50_000, start, &tablebase);
    }
}
