//! What the player and the coach ask of the allocator, and what they do when it refuses.

use std::fmt::Debug;

use chess::bot::Hooks;
use chess::bot::people::{Rater, advise, predict_moves};
use chess::coach::{Hint, Puzzle, line_tactics};
use chess::{Engine, ErrorKind, Limits, Position, Review, Side, Strength, Style, choose};

use crate::allocator::{ASKED, REFUSES_AFTER};
use crate::support::{KIWIPETE, game, random_game, varied_games};

#[test]
fn a_search_allocates_nothing_once_it_has_begun() {
    let mut engine = Engine::new(1024).unwrap();
    for game in varied_games() {
        engine.begin(&game, &Strength::default(), &Limits::nodes(20_000)).unwrap();
        let before = ASKED.get();
        while !engine.step(5_000).unwrap() {}
        assert_eq!(ASKED.get(), before);
    }
}

#[test]
fn an_engine_takes_less_than_8_mb_beyond_its_table() {
    let (game, before) = (game(KIWIPETE, ""), ASKED.get().1);
    Engine::new(1024).unwrap().search(&game, &Strength::depth(6), &Limits::default(), Hooks::default()).unwrap();
    assert!((1 << 20..9 << 20).contains(&(ASKED.get().1 - before)));
}

#[test]
fn an_engine_allocates_its_table_once_and_only_for_a_search_that_uses_it() {
    let (game, before) = (game(KIWIPETE, ""), ASKED.get().1);
    let mut engine = Engine::new(16 * 1024).unwrap();
    assert!(ASKED.get().1 - before < 8 << 20);
    let mut megabytes = |strength: Strength| {
        let before = ASKED.get().1;
        engine.search(&game, &strength, &Limits::nodes(2_000), Hooks::default()).unwrap();
        (ASKED.get().1 - before) >> 20
    };
    assert_eq!(megabytes(Strength::rated(800)), 0);
    // The second search brings the histories to their full size.
    assert!(megabytes(Strength::default().with_hash_kb(0)) < 8);
    assert_eq!(megabytes(Strength::default().with_hash_kb(0)), 0);
    // It may take 2 MB more, to begin at a huge page.
    assert!((16..=18).contains(&megabytes(Strength::default())));
    assert_eq!(megabytes(Strength::default()), 0);
}

#[test]
fn an_engine_with_no_memory_for_its_table_searches_once_there_is_some() {
    let (game, limits) = (game(KIWIPETE, ""), Limits::nodes(5_000));
    let search = |engine: &mut Engine| engine.search(&game, &Strength::default(), &limits, Hooks::default());
    survives_every_refusal(|| Engine::new(1024).unwrap(), search);
}

/// Refuses each large allocation of `call` in turn, on a new handle each time. The call must fail with an error, and
/// then give on the same handle what it gives when nothing is refused.
#[track_caller]
fn survives_every_refusal<H, T: PartialEq + Debug>(new: impl Fn() -> H, call: impl Fn(&mut H) -> chess::Result<T>) {
    let expected = call(&mut new()).unwrap();
    for granted in 0.. {
        let mut handle = new();
        REFUSES_AFTER.set(Some(granted));
        let result = call(&mut handle);
        if REFUSES_AFTER.take().is_some() {
            return assert!(granted > 0, "the call makes no large allocation");
        }
        assert_eq!(result.unwrap_err().kind(), ErrorKind::OutOfMemory);
        assert_eq!(call(&mut handle).unwrap(), expected, "after {granted} allocations");
    }
}

#[test]
fn the_model_of_people_fails_cleanly_without_memory() {
    let opponent = Strength::rated(1500).with_style(Style::Attacking);
    let most_moves = game("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w", "");
    for game in [game(KIWIPETE, ""), most_moves] {
        survives_every_refusal(|| (), |()| predict_moves(&game, 1500));
        survives_every_refusal(|| (), |()| advise(&game, Side::White, &opponent, None));
        survives_every_refusal(|| (), |()| choose(&game, &opponent, &Limits::default()));
    }
    let played = game("startpos", "e4 e5 Nf3");
    survives_every_refusal(Rater::new, |rater| rater.add_game(&played, Side::White).map(|()| rater.estimate()));
}

#[test]
fn the_coach_fails_cleanly_without_memory() {
    let (strength, limits) = (Strength::default(), Limits::nodes(1_000));
    let blunder = game("r2k4/p5pp/8/3N4/8/8/P3P1PP/4K3 b", "Ke8");
    survives_every_refusal(
        || Review::new(&blunder, &strength, &limits).unwrap(),
        |review| review.step().map(|_| (review.verdicts()[0].clone(), review.rating(Side::Black))),
    );
    survives_every_refusal(|| (), |()| Puzzle::find(&blunder, &strength, &limits, None).map(Option::unwrap));
    let fork = game("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w", "");
    survives_every_refusal(
        || Review::new(&fork, &strength, &limits).unwrap(),
        |review| review.step_puzzles().map(|_| review.puzzles()[0].unwrap()),
    );
    let (start, long) = (game("startpos", ""), random_game(Position::start(), 1, 64));
    survives_every_refusal(|| (), |()| line_tactics(start.position(), long.moves()));
    survives_every_refusal(|| (), |()| Hint::new(&start, long.moves()));
}

#[test]
fn an_engine_that_cannot_begin_a_search_goes_on_with_the_last() {
    let (strength, limits) = (Strength::default(), Limits::nodes(5_000));
    let new = || {
        let mut engine = Engine::new(16).unwrap();
        engine.begin(&game(KIWIPETE, ""), &strength, &limits).unwrap();
        engine.step(2_000).unwrap();
        engine
    };
    let finish = |mut engine: Engine| engine.step(u64::MAX).and_then(|_| engine.finish()).unwrap();
    let (mut engine, start, all_lines) = (new(), game("startpos", ""), limits.clone().with_lines(20));
    REFUSES_AFTER.set(Some(0));
    assert_eq!(engine.begin(&start, &strength, &all_lines).unwrap_err().kind(), ErrorKind::OutOfMemory);
    assert_eq!(finish(engine), finish(new()));
}

#[test]
fn a_lack_of_memory_never_decides_a_game() {
    let new = || game("k7/Pp5p/1P6/8/8/8/7P/K7 b", "");
    survives_every_refusal(new, |game| game.time_out(Side::White).map(|()| game.outcome()));
    survives_every_refusal(new, |game| game.resign(Side::White).map(|()| game.outcome()));
}

#[test]
fn a_status_allocates_nothing() {
    for game in ["8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w", "k7/Pp6/1P6/7p/8/7P/8/4K3 w"].map(|fen| game(fen, "")) {
        let before = ASKED.get();
        assert!(game.status().is_over());
        assert_eq!(ASKED.get(), before);
    }
}
