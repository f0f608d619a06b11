//! Engines, threads and slices.

use std::thread;

use chess::{Clock, Engine, ErrorKind, Hooks, Limits, Strength};

use crate::support::{KIWIPETE, game, limits, varied_games};

#[test]
fn an_engine_remembers_until_it_is_cleared() {
    let (mut engine, game) = (Engine::new(4096).unwrap(), game(KIWIPETE, ""));
    let search =
        |engine: &mut Engine| engine.search(&game, &Strength::depth(8), &Limits::default(), Hooks::default()).unwrap();
    let first = search(&mut engine);
    assert!(search(&mut engine).nodes < first.nodes);
    engine.clear();
    assert_eq!(search(&mut engine), first);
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
        engine.lines().iter().map(|line| format!("{} {}", line.rank, line.mv)).collect::<Vec<_>>(),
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
