//! Whole games of self-play over every pairing, Chess960 and every level. `SOAK_GAMES` sets how many.

use std::alloc::System;

use chess::bot::{Hooks, MAX_LEVEL};
use chess::{Army, Engine, Game, Limits, Position, Strength, Style};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// What an engine keeps of its last search varies by its root moves and their lines.
const SLACK_BYTES: usize = 128 * 1024;

fn bytes_in_use() -> usize {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

fn start(number: u32) -> Position {
    match number as usize % 11 {
        9 => Position::start(),
        10 => Position::start_chess960(number % 960).unwrap(),
        pairing => Position::start_sanki(Army::ALL[pairing / 3], Army::ALL[pairing % 3]),
    }
}

/// Gives the game's length.
fn play(number: u32, engine: &mut Engine) -> usize {
    let (mut game, mut random) = (Game::new(start(number)), fastrand::Rng::with_seed(number.into()));
    let players = [number % (MAX_LEVEL + 1), random.u32(..=MAX_LEVEL)].map(|level| {
        let mut strength = Strength::at_level(level).unwrap().with_seed(random.u64(..));
        strength.weights = random.choice(Style::ALL).unwrap().weights();
        strength
    });
    while !game.status().is_over() {
        let strength = &players[game.ply() % 2];
        let limits = Limits::nodes(if random.u8(..50) == 0 { 5_000 } else { 200 });
        let choice = match number % 2 {
            0 => engine.search(&game, strength, &limits, Hooks::default()),
            _ => chess::choose(&game, strength, &limits),
        };
        let choice = choice.unwrap_or_else(|error| panic!("game {number}: {error}"));
        let end = choice.pv().iter().try_fold(*game.position(), |position, &mv| position.play(mv));
        assert!(end.is_ok() && choice.pv()[0] == choice.mv, "game {number}: {choice:?} in {:?}", game.position());
        game.play(choice.mv).unwrap();
    }
    game.ply()
}

#[test]
fn every_move_and_line_is_legal_and_memory_stays_flat() {
    let games = std::env::var("SOAK_GAMES").map_or(44, |games| games.parse().unwrap());
    let mut engine = Engine::new(256).unwrap();
    let mut plies = play(0, &mut engine);
    let (at_first, mut most) = (bytes_in_use(), 0);
    for number in 1..games {
        plies += play(number, &mut engine);
        most = most.max(bytes_in_use());
    }
    println!("{games} games, {plies} plies; {at_first} bytes in use after the first, and at most {most} after any");
    assert!(most < at_first + SLACK_BYTES);
}
