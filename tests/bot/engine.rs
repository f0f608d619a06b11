//! Engines, threads and slices.

use std::thread;
use std::time::Duration;

use chess::bot::Hooks;
use chess::{Clock, Engine, ErrorKind, Limits, Strength};

use crate::support::{KIWIPETE, game, limits, varied_games};

#[test]
fn an_engine_remembers_until_it_is_cleared() {
    let (mut engine, mut fresh_nodes, mut repeated_nodes) = (Engine::new(1024).unwrap(), 0, 0);
    for game in varied_games().iter().step_by(3) {
        let search = |engine: &mut Engine| {
            engine.search(game, &Strength::depth(7), &Limits::default(), Hooks::default()).unwrap()
        };
        engine.clear();
        let first = search(&mut engine);
        fresh_nodes += first.nodes;
        repeated_nodes += search(&mut engine).nodes;
        engine.clear();
        assert_eq!(search(&mut engine), first);
    }
    // What it remembers is also extended, so a single search may grow.
    assert!(repeated_nodes < fresh_nodes, "{repeated_nodes} {fresh_nodes}");
}

#[test]
fn a_new_or_cleared_engine_chooses_as_choose_does() {
    let mut games = varied_games();
    games.push(game("startpos", "e4 e5 Nf3 Nf6 Bc4 d5 Bb5+ c6 Ba4 d4 Nxe5 Nxe4"));
    let (mut engine, limits) = (Engine::new(chess::bot::DEFAULT_HASH_KB).unwrap(), Limits::nodes(5_000));
    for game in games.iter().rev().step_by(2) {
        for strength in [Strength::rated(1200).with_seed(3), Strength::rated(2400), Strength::default()] {
            let mut search = || engine.search(game, &strength, &limits, Hooks::default()).unwrap();
            assert_eq!(search(), chess::choose(game, &strength, &limits).unwrap());
            search();
            engine.clear();
        }
    }
}

#[test]
fn slices_of_any_size_follow_the_unsliced_search() {
    let mut engine = Engine::new(1024).unwrap();
    for (game, slice) in varied_games().iter().zip([1, 37, 2_000].into_iter().cycle()) {
        engine.clear();
        let whole = engine.search(game, &Strength::depth(6), &Limits::default(), Hooks::default()).unwrap();
        engine.clear();
        engine.begin(game, &Strength::depth(6), &Limits::default()).unwrap();
        let control = engine.control();
        let mut done = control.progress().unwrap().nodes;
        while !engine.step(slice).unwrap() {
            let now = control.progress().unwrap().nodes;
            assert!(now > done && now - done <= slice + 400);
            done = now;
        }
        assert_eq!(engine.finish().unwrap(), whole);
    }
}

#[test]
fn another_thread_polls_and_stops_a_search_on_several_threads() {
    let (mut engine, game) = (Engine::new(1024).unwrap(), game(KIWIPETE, ""));
    engine.set_threads(3).unwrap();
    let control = engine.control();
    let watcher = thread::spawn(move || {
        while control.progress().is_none_or(|line| line.depth < 7) {
            thread::yield_now();
        }
        control.stop();
    });
    let mut depths = Vec::new();
    let mut note = |line: &chess::Choice| depths.push(line.depth);
    let endless = limits(|it| it.infinite = true);
    let choice = engine.search(&game, &Strength::default(), &endless, Hooks::default().report_to(&mut note)).unwrap();
    watcher.join().unwrap();
    assert!(choice.depth >= 7 && game.position().is_legal(choice.mv));
    assert_eq!(depths, (1..=choice.depth).collect::<Vec<_>>());
}

#[test]
fn a_stop_that_comes_early_is_not_lost_and_is_used_once() {
    let (mut engine, game) = (Engine::new(1024).unwrap(), game(KIWIPETE, ""));
    engine.control().stop();
    let depths = [(); 2]
        .map(|()| engine.search(&game, &Strength::depth(5), &Limits::default(), Hooks::default()).unwrap().depth);
    assert_eq!(depths, [1, 5]);
}

#[test]
fn root_moves_narrow_the_choice_and_lines_are_distinct() {
    let (mut engine, game) = (Engine::new(1024).unwrap(), game("startpos", ""));
    let among = |moves: &[&str]| {
        limits(|it| (it.root_moves, it.lines) = (moves.iter().map(|mv| mv.parse().unwrap()).collect(), 5))
    };
    engine.search(&game, &Strength::depth(5), &among(&["g2g4", "e2e4"]), Hooks::default()).unwrap();
    assert_eq!(
        engine.lines().map(|line| format!("{} {}", line.rank, line.mv)).collect::<Vec<_>>(),
        ["0 e2e4", "1 g2g4"]
    );
    let refused = engine.search(&game, &Strength::depth(5), &among(&["e2e5"]), Hooks::default());
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn a_clock_of_any_size_gives_a_move() {
    let game = game(KIWIPETE, "");
    for (remaining_ms, increment_ms, moves_to_go) in [(0, 0, 0), (1, u64::MAX, 1), (u64::MAX, u64::MAX, u32::MAX)] {
        let limits = limits(|it| {
            (it.clock, it.max_time_ms) = (Some(Clock { remaining_ms, increment_ms, moves_to_go }), u64::MAX)
        });
        assert!(game.position().is_legal(chess::choose(&game, &Strength::depth(4), &limits).unwrap().mv));
    }
}

#[test]
fn a_stop_ends_only_the_search_in_slices_that_it_was_meant_for() {
    let (mut engine, game) = (Engine::new(1024).unwrap(), game(KIWIPETE, ""));
    let endings: [fn(&mut Engine); 5] = [
        |engine| assert!(engine.step(100).unwrap()),
        |engine| drop(engine.finish()),
        |engine| engine.clear(),
        |engine| {
            assert!(engine.step(100).unwrap());
            engine.clear();
        },
        |_| {},
    ];
    for end in endings {
        engine.begin(&game, &Strength::default(), &Limits::default()).unwrap();
        assert!(!engine.step(100).unwrap());
        engine.control().stop();
        end(&mut engine);
        engine.begin(&game, &Strength::depth(5), &Limits::default()).unwrap();
        while !engine.step(1_000).unwrap() {}
        assert_eq!(engine.finish().unwrap().depth, 5);
    }
}

#[test]
fn a_ponder_hit_starts_only_the_clock_that_it_was_meant_for() {
    let (mut engine, game) = (Engine::new(1024).unwrap(), game(KIWIPETE, ""));
    let pondering = limits(|it| (it.ponder, it.max_time_ms) = (true, 1));
    engine.begin(&game, &Strength::default(), &pondering).unwrap();
    engine.control().ponder_hit();
    while !engine.step(100).unwrap() {}

    engine.begin(&game, &Strength::default(), &pondering).unwrap();
    assert!(!engine.step(100).unwrap());
    thread::sleep(Duration::from_millis(3));
    assert!(!engine.step(100).unwrap());
}

#[test]
fn threads_pass_a_limit_on_the_nodes_by_at_most_400_each() {
    let (mut engine, game) = (Engine::new(1024).unwrap(), game(KIWIPETE, ""));
    for (threads, nodes) in [(2, 20_000), (16, 5_000), (16, 70_000), (40, 170_000)] {
        engine.set_threads(threads).unwrap();
        let choice = engine.search(&game, &Strength::default(), &Limits::nodes(nodes), Hooks::default()).unwrap();
        assert!(choice.nodes.abs_diff(nodes) <= 400 * u64::from(threads), "{threads} threads: {}", choice.nodes);
    }
}

#[test]
fn helpers_keep_to_the_time_while_the_calling_thread_is_held_up() {
    let (mut engine, game) = (Engine::new(1024).unwrap(), game(KIWIPETE, ""));
    engine.set_threads(2).unwrap();
    // Whenever the deadline passes, the helper then ends the slice that it has begun, and no other.
    let mut nodes_at_deadline = None;
    let mut hold_up = |line: &chess::Choice| {
        if line.depth == 2 {
            thread::sleep(Duration::from_millis(if line.rank == 2 { 0 } else { 100 }));
        }
        if line.depth == 2 && line.rank == 1 {
            nodes_at_deadline = Some(line.nodes);
        }
    };
    let limits = limits(|it| (it.max_time_ms, it.lines) = (100, 3));
    let choice = engine.search(&game, &Strength::default(), &limits, Hooks::default().report_to(&mut hold_up)).unwrap();
    assert!(choice.nodes - nodes_at_deadline.unwrap_or(choice.nodes) < 1024, "{nodes_at_deadline:?} {choice:?}");
}
