//! One search from its request to its end: the plan that follows from the request, and the watch over its limits.

use super::budget::Budget;
use super::choice::Choice;
use super::control::Control;
use super::limits::{DEFAULT_NODES, Limits};
use super::pace::Pace;
use super::people;
use super::strength::{MAX_DEPTH, Strength};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::memory::collected;
use crate::search::{Event, MAX_QUIESCENCE_NODES, SearchParams, Searcher, TranspositionTable};

/// The nodes between two looks at the clock and the stops. One more leaf may end before the look.
const POLL_NODES: u64 = 512;
const _: () = assert!(POLL_NODES + MAX_QUIESCENCE_NODES < 1024);
/// The nodes between two updates of the progress that can be polled.
const PUBLISH_NODES: u64 = 16_384;

/// What a search calls, on the calling thread only. Neither is required.
#[derive(Default)]
#[non_exhaustive]
pub struct Hooks<'a> {
    /// Called at least every 1,024 nodes after depth 1. True ends the search. It counts as a limit.
    pub should_stop: Option<&'a mut dyn FnMut() -> bool>,
    /// Called with each line whenever a depth is completed.
    pub on_progress: Option<&'a mut dyn FnMut(&Choice)>,
}

impl<'a> Hooks<'a> {
    /// These hooks, with a stop callback.
    pub fn stop_when(self, should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// These hooks, with a progress callback.
    pub fn report_to(self, on_progress: &'a mut dyn FnMut(&Choice)) -> Self {
        Self { on_progress: Some(on_progress), ..self }
    }
}

pub(super) struct Session {
    pub plan: SearchParams,
    pub moves: Vec<Move>,
    pub uses_table: bool,
    pace: Option<Pace>,
    reported_depth: u32,
    is_over: bool,
}

/// What a session runs on.
pub(super) struct Means<'a> {
    pub searcher: &'a mut Searcher,
    pub table: &'a TranspositionTable,
    pub control: Option<&'a Control>,
    pub budget: &'a Budget,
}

impl Means<'_> {
    pub fn choice(&self, rank: usize) -> Choice {
        Choice::new(self.searcher, rank, self.budget, self.table.hashfull())
    }

    fn publish(&self) {
        if let Some(control) = self.control {
            control.publish(Some(self.choice(0)));
        }
    }
}

impl Session {
    /// Checks a request, and starts its clock. A search that `waits_for_stop` needs no other limit.
    pub fn new(game: &Game, strength: &Strength, limits: &Limits, waits_for_stop: bool) -> Result<Self> {
        let pace = Pace::start(limits)?;
        let is_limited = strength.max_depth > 0
            || !strength.is_full()
            || limits.max_nodes > 0
            || limits.mate > 0
            || limits.is_timed()
            || waits_for_stop;
        let mate = (limits.mate > 0).then_some(limits.mate.min(MAX_DEPTH / 2));
        let depth = if strength.max_depth > 0 { strength.max_depth.min(MAX_DEPTH) } else { MAX_DEPTH };
        let mut plan = SearchParams {
            max_depth: mate.map_or(depth, |moves| depth.min(2 * moves - 1)),
            max_nodes: match limits.max_nodes {
                0 if is_limited => u64::MAX,
                0 => DEFAULT_NODES,
                nodes => nodes,
            },
            mate,
            lines: limits.lines as usize,
            shortlist: 0,
            seed: strength.seed,
            base: strength.base,
            weights: strength.weights,
        };
        let mut moves = root_moves(game, &limits.root_moves)?;
        let wants_table = people::handicap(&mut plan, &mut moves, strength, game)?;
        let uses_table = wants_table && strength.hash_kb > 0;
        Ok(Self { plan, moves, uses_table, pace, reported_depth: 0, is_over: false })
    }

    /// Searches until a limit is reached or about `nodes` more are done, and says whether the search is over.
    pub fn run(&mut self, means: &mut Means<'_>, hooks: &mut Hooks<'_>, nodes: u64) -> bool {
        let slice_end = means.searcher.nodes().saturating_add(nodes);
        let mut published_at = means.searcher.nodes();
        while !self.is_over {
            self.is_over = self.note_depth(means, hooks) || self.has_reached_limit(means, hooks);
            let done = means.searcher.nodes();
            if self.is_over || done >= slice_end {
                break;
            }
            if means.budget.spend(means.searcher, means.table, POLL_NODES.min(slice_end - done)) == Event::Deepened
                || done >= published_at + PUBLISH_NODES
            {
                published_at = done;
                means.publish();
            }
        }
        means.publish();
        self.is_over
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn end(&mut self) {
        self.is_over = true;
    }

    /// Reports a newly completed depth, and says whether the clock is content with it.
    fn note_depth(&mut self, means: &Means<'_>, hooks: &mut Hooks<'_>) -> bool {
        let depth = means.searcher.completed_depth();
        if depth == self.reported_depth {
            return false;
        }
        self.reported_depth = depth;
        if let Some(on_progress) = &mut hooks.on_progress {
            (0..means.searcher.best_lines().len()).for_each(|rank| on_progress(&means.choice(rank)));
        }
        // A forced move is searched a little, for the sake of its score and the reply to ponder on.
        let is_forced = self.moves.len() == 1 && depth >= 4;
        self.pace.as_mut().is_some_and(|pace| pace.is_satisfied(means.searcher, is_forced))
    }

    fn has_reached_limit(&mut self, means: &Means<'_>, hooks: &mut Hooks<'_>) -> bool {
        if let Some(pace) = &mut self.pace {
            if means.control.is_none_or(Control::is_ponder_hit) {
                pace.end_pondering();
            }
            if let Some(deadline) = pace.deadline() {
                means.budget.set_deadline(deadline);
            }
        }
        let is_stopped = || means.control.is_some_and(Control::is_stopped);
        means.searcher.is_finished()
            || means.budget.is_spent()
            || is_stopped()
            // A callback that frees the engine stops it, and may then unmap the tablebase that the next node would probe.
            || hooks.should_stop.as_mut().is_some_and(|should_stop| should_stop() || is_stopped())
    }
}

/// The moves to choose among, captures first so that depth 1 soon has a score to beat.
fn root_moves(game: &Game, wanted: &[Move]) -> Result<Vec<Move>> {
    let position = game.position();
    let legal = position.legal_moves();
    if legal.is_empty() {
        return Err(Error::new(ErrorKind::NoLegalMove, "the position has no legal move"));
    }
    wanted.iter().try_for_each(|&mv| position.require_legal(mv))?;
    let mut moves = collected(legal.iter().copied().filter(|mv| wanted.is_empty() || wanted.contains(mv)))?;
    moves.sort_by_key(|&mv| position.captured_role(mv).is_none());
    Ok(moves)
}
