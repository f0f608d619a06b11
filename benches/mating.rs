//! Whether a side can mate, and the status that a game checks after each move, on `../shared/data/unwinnable`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use chess::{Game, Side, Status};

/// The result and the time. A slow call is timed again, so that the worst case is not a pause of the machine.
fn timed<T>(work: impl Fn() -> T) -> (T, Duration) {
    let once = || {
        let started = Instant::now();
        (black_box(work()), started.elapsed())
    };
    let (result, time) = once();
    (result, if time > Duration::from_micros(500) { time.min(once().1) } else { time })
}

fn summary(times: &[Duration]) -> String {
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    format!("mean {mean:.1?}, worst {:.1?}", times.iter().max().unwrap())
}

fn main() {
    for file in ["lichess.txt.zst", "hard.txt"] {
        let suite = support::mating_suite(file);
        let (mut times, mut hopeless, mut proved, mut false_claims) = (Vec::new(), 0, 0, 0);
        for (position, can_mate) in &suite {
            for (side, &can_mate) in Side::ALL.into_iter().zip(can_mate) {
                let (may_mate, time) = timed(|| position.may_mate(side));
                times.push(time);
                hopeless += u32::from(!can_mate);
                proved += u32::from(!can_mate && !may_mate);
                false_claims += u32::from(can_mate && !may_mate);
            }
        }
        println!("{file}: {proved} of {hopeless} proved, {false_claims} false claims; {}", summary(&times));

        let games = suite.iter().map(|&(position, _)| Game::new(position));
        let (statuses, times): (Vec<_>, Vec<_>) = games.map(|game| timed(|| game.status())).unzip();
        let dead = statuses.iter().filter(|&&status| status == Status::DeadPosition).count();
        println!("  status: {dead} dead positions; {}", summary(&times));
    }
}
