//! What a rated opponent's move costs, beside a search of 1,000 nodes, over the positions of ten games.

use std::time::Instant;

use chess::bot::people::{advise, predict_moves};
use chess::{Game, Limits, Position, Strength, choose};

fn positions() -> Vec<Game> {
    let mut games = Vec::new();
    for seed in 1..=10 {
        let (mut game, player) = (Game::new(Position::start()), Strength::rated(1500).with_seed(seed));
        while game.outcome().is_none() && game.ply() < 80 {
            games.push(game.clone());
            game.play(choose(&game, &player, &Limits::default()).unwrap().mv).unwrap();
        }
    }
    games
}

fn time<T>(what: &str, games: &[Game], work: impl Fn(&Game) -> chess::Result<T>) {
    let milliseconds = |game| {
        let started = Instant::now();
        std::hint::black_box(work(game).unwrap());
        started.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = games.iter().map(milliseconds).collect();
    times.sort_by(f64::total_cmp);
    let (mean, slow) = (times.iter().sum::<f64>() / times.len() as f64, times[times.len() * 99 / 100]);
    println!("{what}: {mean:.2} ms on average, and 99% within {slow:.2}");
}

fn main() {
    let games = positions();
    time("full strength, 1,000 nodes", &games, |game| choose(game, &Strength::default(), &Limits::nodes(1_000)));
    time("a prediction", &games, |game| predict_moves(game, 1500));
    time("advice at 1500", &games, |game| advise(game, game.position().side_to_move(), &Strength::rated(1500), None));
    for rating in [400, 1200, 2000, 2400] {
        time(&format!("a move at {rating}"), &games, |game| choose(game, &Strength::rated(rating), &Limits::default()));
    }
    time("a move at 3000", &games[..80], |game| choose(game, &Strength::rated(3000), &Limits::default()));
}
