//! Published perft counts. `PERFT_MAX_NODES` raises the largest count that is checked.

use chess::internals::Cpu;
use chess::{Position, Rules};

use crate::support::shared_data;

/// A count up to this is checked on every instruction set, and a larger one on the fastest.
const MOST_ON_EVERY_CPU: u64 = 1_000_000;

fn assert_suite(name: &str, rules: Rules, positions: usize) {
    let most = std::env::var("PERFT_MAX_NODES").map_or(5_000_000, |text| text.parse::<u64>().unwrap());
    let suite = std::fs::read_to_string(shared_data(name)).unwrap();
    assert_eq!(suite.lines().count(), positions);
    for line in suite.lines() {
        let (fen, counts) = line.split_once(';').unwrap();
        let position = Position::from_fen_with_rules(fen, rules).unwrap();
        let counts = counts.split(';').map(|field| {
            let (depth, count) = field.trim().trim_start_matches('D').split_once(' ').unwrap();
            (depth.parse().unwrap(), count.parse::<u64>().unwrap())
        });
        // A line's first count is checked whatever its size, so that no position is passed over.
        for (_, (depth, count)) in counts.enumerate().filter(|&(index, (_, count))| index == 0 || count <= most) {
            let cpus = if count <= MOST_ON_EVERY_CPU { Cpu::available().collect() } else { vec![Cpu::detect()] };
            for cpu in cpus {
                assert_eq!(position.with_cpu(cpu).perft(depth), Ok(count), "{fen} at depth {depth} on {cpu:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_standard_suite_has_its_counts() {
    assert_suite("perft/standard.epd", Rules::Fide, 96);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_tricky_suite_has_its_counts() {
    assert_suite("perft/tricky.epd", Rules::Fide, 5);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_chess960_suite_has_its_counts() {
    assert_suite("perft/chess960.epd", Rules::Chess960, 720);
}
