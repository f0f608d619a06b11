//! What a short search and a search in slices cost, over 50 openings.

use std::time::Instant;

use chess::bot::Hooks;
use chess::{Engine, Game, Limits, Position, Strength};

const SLICE: u64 = 2_000;

fn openings() -> Vec<Game> {
    let opening = |seed| {
        let (mut game, player) = (Game::new(Position::start()), Strength::at_level(14).unwrap().with_seed(seed));
        while game.ply() < 16 {
            game.play(chess::choose(&game, &player, &Limits::default()).unwrap().mv).unwrap();
        }
        game
    };
    (1..=50).map(opening).collect()
}

fn time_choices(what: &str, games: &[Game], strength: &Strength, limits: &Limits) {
    let milliseconds = |game| {
        let started = Instant::now();
        chess::choose(game, strength, limits).unwrap();
        started.elapsed().as_secs_f64() * 1e3
    };
    let times: Vec<f64> = games.iter().map(milliseconds).collect();
    let (mean, most) = (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("{what}: {mean:.2} ms on average, {most:.2} at most");
}

fn compare_slices(games: &[Game]) {
    let (mut engine, strength, limits) = (Engine::new(16 * 1024).unwrap(), Strength::depth(12), Limits::default());
    let (control, mut whole, mut sliced, mut largest) = (engine.control(), 0, 0, 0);
    for game in games {
        engine.clear();
        whole += engine.search(game, &strength, &limits, Hooks::default()).unwrap().nodes;
        engine.clear();
        engine.begin(game, &strength, &limits).unwrap();
        let (mut done, mut is_over) = (control.progress().unwrap().nodes, false);
        while !is_over {
            is_over = engine.step(SLICE).unwrap();
            let before = std::mem::replace(&mut done, control.progress().unwrap().nodes);
            largest = largest.max(done - before);
        }
        sliced += done;
    }
    println!("depth 12 in slices of {SLICE}: {:.2}x the nodes, largest step {largest}", sliced as f64 / whole as f64);
}

fn main() {
    let games = openings();
    time_choices("choose, 1,000 nodes", &games, &Strength::default(), &Limits::nodes(1_000));
    compare_slices(&games);
}
