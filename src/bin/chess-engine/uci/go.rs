//! The words after `go`.

use std::collections::{BTreeMap, BTreeSet};

use chess::{Clock, ErrorKind, Limits, Move, Position, Side};

use super::numbers::whole_number;
use super::replies::{complain, skip};

const NUMBERED: [&str; 10] =
    ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"];
const BARE: [&str; 3] = ["infinite", "ponder", "searchmoves"];

pub struct Go {
    pub limits: Limits,
    pub depth: u32,
    pub perft: Option<u32>,
}

/// What a host has said, before any of it is given a meaning.
#[derive(Default)]
struct Words<'a> {
    numbers: BTreeMap<&'a str, u64>,
    bare: BTreeSet<&'a str>,
    moves: Vec<Move>,
    has_fault: bool,
}

impl Go {
    /// A word that makes no sense is reported and passed over, because the host waits for a move whatever happens.
    ///
    /// `overhead_ms` is taken off every time. `waited_ms`, for which the command waited its turn, ran only on the clock.
    pub fn read(arguments: &str, position: &Position, overhead_ms: u64, waited_ms: u64) -> Self {
        let words = Words::read(arguments, position);
        let number = |name| words.numbers.get(name).copied();
        let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        // To the library 0 is no limit, but here it is the tightest.
        let limit = |name| number(name).map_or(0, |number| number.max(1));
        let (time, increment) =
            if position.side_to_move() == Side::White { ("wtime", "winc") } else { ("btime", "binc") };

        let mut limits = Limits::nodes(limit("nodes"));
        limits.max_time_ms = number("movetime").map_or(0, |time_ms| time_ms.saturating_sub(overhead_ms).max(1));
        limits.mate = small(limit("mate"));
        limits.clock = number(time).map(|remaining_ms| Clock {
            remaining_ms: remaining_ms.saturating_sub(overhead_ms + waited_ms),
            increment_ms: number(increment).unwrap_or(0),
            moves_to_go: number("movestogo").map_or(0, small),
        });
        limits.ponder = words.bare.contains("ponder");
        // A bare `go` waits for `stop`. A host that meant a limit would never send one.
        limits.infinite = words.bare.contains("infinite") || words.numbers.is_empty() && !words.has_fault;
        let is_bounded = [time, "depth", "mate", "nodes", "movetime"].into_iter().any(|name| number(name).is_some());
        if !is_bounded && !limits.infinite {
            limits.max_nodes = chess::bot::DEFAULT_NODES;
        }
        let (depth, perft) = (small(limit("depth")), number("perft").map(small));
        limits.root_moves = words.moves;
        Self { limits, depth, perft }
    }
}

impl<'a> Words<'a> {
    fn read(arguments: &'a str, position: &Position) -> Self {
        let mut read = Self::default();
        let mut waiting_name = None;
        for word in arguments.split_whitespace() {
            if NUMBERED.contains(&word) {
                read.miss_number(waiting_name.replace(word));
            } else if BARE.contains(&word) {
                read.miss_number(waiting_name.take());
                read.bare.insert(word);
            } else if let (Some(name), Some(number)) = (waiting_name, whole_number(word)) {
                // A clock that has run out is sent as a negative number.
                read.numbers.insert(name, number.clamp(0, u64::MAX.into()) as u64);
                waiting_name = None;
            } else {
                read.take_other(word, position);
            }
        }
        read.miss_number(waiting_name);
        read
    }

    fn miss_number(&mut self, name: Option<&str>) {
        if let Some(name) = name {
            complain(format_args!("{name} needs a whole number"));
            self.has_fault = true;
        }
    }

    /// A move after `searchmoves`, or an unknown word.
    fn take_other(&mut self, word: &str, position: &Position) {
        match self.bare.contains("searchmoves").then(|| position.parse_move(word)) {
            Some(Ok(mv)) => return self.moves.push(mv),
            Some(Err(error)) if error.kind() != ErrorKind::MoveSyntax => complain(error),
            _ => skip(word),
        }
        self.has_fault = true;
    }
}
