//! The review of an 80-ply game beside Stockfish's search of its positions to depth 14, the largest step of that review
//! in slices, and the motifs of a line.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use chess::coach::line_motifs;
use chess::{Game, Limits, Position, Review, Strength};

const PLIES: usize = 80;
const LINE_PLIES: usize = 7;
const REPEATS: u32 = 100;
const STEP_NODES: [u64; 3] = [1_000, 5_000, 50_000];

/// The first game between two players rated 1200 that lasts long enough. They blunder as people do.
fn club_game() -> Game {
    let play = |seed| {
        let (mut game, player) = (Game::new(Position::start()), Strength::rated(1200).with_seed(seed));
        while game.ply() < PLIES && game.outcome().is_none() {
            game.play(chess::choose(&game, &player, &Limits::default()).unwrap().mv).unwrap();
        }
        game
    };
    (1..).map(play).find(|game| game.outcome().is_none()).unwrap()
}

/// Stockfish keeps its table from one position to the next, and its start is not counted.
fn time_stockfish(game: &Game) -> Duration {
    let mut command = Command::new("stockfish");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("stockfish is on the PATH");
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |request: &str, answer: &str| {
        writeln!(input, "{request}").unwrap();
        assert!(output.any(|line| line.unwrap().starts_with(answer)));
    };
    ask("isready", "readyok");
    let started = Instant::now();
    for position in &game.positions()[..PLIES] {
        ask(&format!("position fen {position}\ngo depth 14"), "bestmove");
    }
    let elapsed = started.elapsed();
    drop(input);
    child.wait().unwrap();
    elapsed
}

/// Reviews the game again in steps of `budget` nodes, and prints the largest step.
fn measure_slices(game: &Game, budget: u64, whole: &Review, whole_time: Duration) {
    let mut review = Review::new(game, &Strength::default(), &Limits::default()).unwrap();
    review.set_step_nodes(budget);
    let (mut most_nodes, mut longest, mut total, mut is_complete) = (0, Duration::ZERO, Duration::ZERO, false);
    while !is_complete {
        let (nodes, started) = (review.nodes(), Instant::now());
        is_complete = review.step().unwrap();
        let elapsed = started.elapsed();
        (most_nodes, longest, total) = (most_nodes.max(review.nodes() - nodes), longest.max(elapsed), total + elapsed);
    }
    let ratio = total.as_secs_f64() / whole_time.as_secs_f64();
    println!(
        "in steps of {budget} nodes: the largest has {most_nodes}, the longest takes {longest:.2?}, {ratio:.2}x in all"
    );
    assert!(most_nodes <= budget + 400 && review.verdicts() == whole.verdicts());
}

fn main() {
    let game = club_game();
    let started = Instant::now();
    let mut review = Review::new(&game, &Strength::default(), &Limits::default()).unwrap();
    while !review.step().unwrap() {}
    let reasons: Vec<String> =
        review.verdicts().iter().filter_map(|it| Some(it.reason.as_ref()?.to_string())).collect();
    let (ours, theirs) = (started.elapsed(), time_stockfish(&game));
    let ratio = ours.as_secs_f64() / theirs.as_secs_f64();
    println!("review with {} reasons: {ours:.2?}, Stockfish to depth 14: {theirs:.2?}, {ratio:.2}x", reasons.len());
    for budget in STEP_NODES {
        measure_slices(&game, budget, &review, ours);
    }

    let started = Instant::now();
    for _ in 0..REPEATS {
        for (position, verdict) in game.positions().iter().zip(review.verdicts()) {
            let line = verdict.best.pv();
            black_box(line_motifs(position, &line[..line.len().min(LINE_PLIES)]).unwrap());
        }
    }
    println!("motifs of a line of {LINE_PLIES} plies: {:.2?}", started.elapsed() / (REPEATS * PLIES as u32));
}
