//! The words after `go`.

use anyhow::{Context, anyhow};
use chess::{Clock, Limits, Position, Side};

use super::complain;

const NUMBERED: [&str; 10] =
    ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"];

#[derive(Default)]
pub struct Go {
    pub limits: Limits,
    pub depth: u32,
    pub perft: Option<u32>,
}

impl Go {
    /// A word that makes no sense is reported and passed over, because the host waits for a move whatever happens.
    /// `spent_ms` is taken off the clock.
    pub fn read(arguments: &str, position: &Position, spent_ms: u64) -> Self {
        let (mut go, mut clock, mut has_clock) = (Self::default(), Clock::default(), false);
        let (mut is_bounded, mut takes_moves, mut has_fault) = (false, false, false);
        let (time, increment) =
            if position.side_to_move() == Side::White { ("wtime", "winc") } else { ("btime", "binc") };
        let mut words = arguments.split_whitespace();
        while let Some(word) = words.next() {
            let outcome = match word {
                "infinite" | "ponder" | "searchmoves" => {
                    go.limits.infinite |= word == "infinite";
                    go.limits.ponder |= word == "ponder";
                    takes_moves = word == "searchmoves";
                    Ok(())
                }
                _ if NUMBERED.contains(&word) => number(word, words.next()).map(|number| {
                    // To the library 0 is no limit, but here it is the tightest.
                    let small = number.min(u32::MAX.into()) as u32;
                    match word {
                        "depth" => go.depth = small.max(1),
                        "mate" => go.limits.mate = small.max(1),
                        "nodes" => go.limits.max_nodes = number.max(1),
                        "movetime" => go.limits.max_time_ms = number.max(1),
                        "perft" => go.perft = Some(small),
                        "movestogo" => clock.moves_to_go = small,
                        _ if word == time => (clock.remaining_ms, has_clock) = (number.saturating_sub(spent_ms), true),
                        _ if word == increment => clock.increment_ms = number,
                        _ => {}
                    }
                    is_bounded |= has_clock || ["depth", "mate", "nodes", "movetime"].contains(&word);
                }),
                _ if takes_moves => {
                    position.parse_move(word).map(|mv| go.limits.root_moves.push(mv)).map_err(Into::into)
                }
                _ => Err(anyhow!("go has no word {word:.40}")),
            };
            has_fault |= outcome.map_err(complain).is_err();
        }
        go.limits.clock = has_clock.then_some(clock);
        if !is_bounded && !go.limits.infinite {
            // A bare `go` waits for `stop`. A host that meant a limit would never send one.
            if has_fault || arguments.contains("time") {
                go.limits.max_nodes = chess::DEFAULT_NODES;
            } else {
                go.limits.infinite = true;
            }
        }
        go
    }
}

/// A clock that has run out is sent as a negative number.
fn number(name: &str, word: Option<&str>) -> anyhow::Result<u64> {
    let number: i128 =
        word.and_then(|word| word.parse().ok()).with_context(|| format!("{name} needs a whole number"))?;
    Ok(number.clamp(0, u64::MAX.into()) as u64)
}
