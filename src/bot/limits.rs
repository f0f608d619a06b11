//! What one search is asked for, and when it must end.

use super::cancel::Cancel;
use crate::board::Move;

/// The budget of a search that has no limit of any kind: no depth, rating, nodes, time, clock, mate or stop callback.
pub const DEFAULT_NODES: u64 = 200_000;

/// The mover's clock, from which the search decides how long to think.
///
/// ```
/// use chess::{Clock, Limits};
///
/// let limits = Limits::default().with_clock(Clock { remaining_ms: 180_000, increment_ms: 2_000, moves_to_go: 0 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clock {
    /// The time left, less any delay that the host expects in passing the move on.
    pub remaining_ms: u64,
    /// The time that is added after each move.
    pub increment_ms: u64,
    /// The moves until more time is added, this one included, or 0 if the time is for the rest of the game.
    pub moves_to_go: u32,
}

impl Clock {
    /// The time left and the increments of some moves. Time that need last only a few moves counts for more.
    pub(super) fn seconds_for_the_game(self, increments: u64) -> u32 {
        const PLANNED_MOVES: u64 = 30;
        let moves =
            if self.moves_to_go == 0 { PLANNED_MOVES } else { PLANNED_MOVES.min(u64::from(self.moves_to_go) + 1) };
        let own_ms = self.remaining_ms.saturating_mul(PLANNED_MOVES) / moves;
        (own_ms.saturating_add(self.increment_ms.saturating_mul(increments)) / 1000).min(i32::MAX as u64) as u32
    }
}

/// The limits of one search. The first that is reached ends it, but depth 1 is always completed. 0 is no limit.
///
/// ```
/// use chess::{Game, Limits, Move, Square, Strength};
///
/// let candidates = [Move::new(Square::E2, Square::E4), Move::new(Square::D2, Square::D4)];
/// let limits = Limits::nodes(5_000).with_time_ms(1_000).with_root_moves(candidates);
/// let choice = chess::choose(&Game::default(), &Strength::default(), &limits)?;
/// assert!(candidates.contains(&choice.mv));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions to visit.
    pub max_nodes: u64,
    /// The most time to take.
    pub max_time_ms: u64,
    /// The mover's clock. A rated player errs more when it is short of time.
    pub clock: Option<Clock>,
    /// Looks for a mate in at most this many moves, with no pruning that could hide one.
    pub mate: u32,
    /// The legal moves to choose among, or none for all of them.
    pub root_moves: Vec<Move>,
    /// MultiPV: how many of the best moves get a line and an exact score. 0 means 1.
    pub lines: u32,
    /// Turns the default budget off, for a search that runs until it is stopped. `choose` ignores it.
    pub infinite: bool,
    /// Suspends the time and the clock until [`Control::ponder_hit`](super::Control::ponder_hit). `choose` ignores it.
    pub ponder: bool,
    /// Only the coach reads it.
    pub(crate) cancel: Option<Cancel>,
}

impl Limits {
    /// A limit on the nodes, and no other.
    pub fn nodes(max_nodes: u64) -> Self {
        Self { max_nodes, ..Self::default() }
    }

    /// A limit on the time, and no other.
    pub fn time_ms(max_time_ms: u64) -> Self {
        Self { max_time_ms, ..Self::default() }
    }

    /// Sets [`max_nodes`](Self::max_nodes).
    #[must_use]
    pub fn with_nodes(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }

    /// Sets [`max_time_ms`](Self::max_time_ms).
    #[must_use]
    pub fn with_time_ms(self, max_time_ms: u64) -> Self {
        Self { max_time_ms, ..self }
    }

    /// Sets [`clock`](Self::clock).
    #[must_use]
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Sets [`mate`](Self::mate).
    #[must_use]
    pub fn with_mate(self, mate: u32) -> Self {
        Self { mate, ..self }
    }

    /// Sets [`root_moves`](Self::root_moves).
    #[must_use]
    pub fn with_root_moves(self, root_moves: impl IntoIterator<Item = Move>) -> Self {
        Self { root_moves: root_moves.into_iter().collect(), ..self }
    }

    /// Sets [`lines`](Self::lines).
    #[must_use]
    pub fn with_lines(self, lines: u32) -> Self {
        Self { lines, ..self }
    }

    /// Sets [`infinite`](Self::infinite).
    #[must_use]
    pub fn with_infinite(self, infinite: bool) -> Self {
        Self { infinite, ..self }
    }

    /// Sets [`ponder`](Self::ponder).
    #[must_use]
    pub fn with_ponder(self, ponder: bool) -> Self {
        Self { ponder, ..self }
    }

    pub(super) fn is_timed(&self) -> bool {
        self.max_time_ms > 0 || self.clock.is_some()
    }
}
