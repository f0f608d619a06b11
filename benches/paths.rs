//! Times perft and the listing of moves on each set of instructions that this processor has.

use std::hint::black_box;
use std::time::Instant;

use chess::Position;
use chess::internals::Cpu;

/// The geometric mean of what is counted a second, at the best of three rounds.
fn speed(cpu: Cpu, work: impl Fn(&Position, u32) -> u64) -> f64 {
    let rows = include_str!("positions.tsv").lines().filter_map(|line| line.split_once('\t'));
    let logs: Vec<f64> = rows
        .map(|(depth, fen)| {
            let position = Position::from_fen(fen).unwrap().with_cpu(cpu);
            let round = |_| {
                let started = Instant::now();
                work(&position, depth.parse().unwrap()) as f64 / started.elapsed().as_secs_f64()
            };
            (0..3).map(round).fold(0.0, f64::max).ln()
        })
        .collect();
    (logs.iter().sum::<f64>() / logs.len() as f64).exp()
}

fn walk(position: &Position, depth: u32) -> u64 {
    let moves = black_box(position.legal_moves());
    if depth == 1 {
        moves.len() as u64
    } else {
        moves.iter().map(|&mv| walk(&position.play(mv).unwrap(), depth - 1)).sum()
    }
}

fn main() {
    let mut plain = None;
    for cpu in Cpu::available() {
        let speeds =
            [speed(cpu, |position, depth| position.perft(depth).unwrap()), speed(cpu, |position, _| walk(position, 4))];
        let base = plain.get_or_insert(speeds);
        let name = format!("{cpu:?}");
        let [perft, walk] =
            [0, 1].map(|work| format!("{:.2}x plain ({:.0} M/s)", speeds[work] / base[work], speeds[work] / 1e6));
        println!("{:<8} perft {perft}, play and list {walk}", name.split('(').next().unwrap());
    }
}
