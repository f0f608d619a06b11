//! Drives one search: turns a strength and limits into search parameters, then runs the main thread's searcher a few
//! hundred nodes at a time and checks the limits in between. The searcher itself knows no clock, stop flag or callback.

use super::budget::Budget;
use super::choice::Choice;
use super::control::Control;
use super::hooks::Hooks;
use super::limits::{DEFAULT_NODES, Limits};
use super::policy;
use super::strength::{MAX_DEPTH, Strength};
use super::time_manager::TimeManager;
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::memory::collected;
use crate::records::Book;
use crate::search::{Event, MAX_QUIESCENCE_NODES, SearchParams, Searcher, TranspositionTable};
use crate::sort::sort_short_by_key;

/// The nodes between two checks of the limits. A quiescence search cannot pause, so it may add to them.
const POLL_NODES: u64 = 512;
const _: () = assert!(POLL_NODES + MAX_QUIESCENCE_NODES < 1024, "`should_stop` is called every 1,024 nodes");
/// The nodes between two updates of [`Control::progress`].
const PUBLISH_NODES: u64 = 16_384;
/// A move from the book is searched only to give it a score and a line.
const BOOK_NODES: u64 = 1_000;
/// More than any processor searches in a millisecond.
const NODES_PER_MS: u64 = 10_000;

/// One search, from its arguments to its end.
pub(crate) struct SearchDriver {
    pub(super) params: SearchParams,
    pub(super) root_moves: Vec<Move>,
    /// The largest transposition table that the search may have, or 0 if it uses none.
    pub(super) max_hash_kb: u32,
    /// A rated player gets no helper threads and no tablebase, so that it is the same player on any machine.
    pub(super) is_full_strength: bool,
    max_time_ms: u64,
    time_manager: Option<TimeManager>,
    reported_depth: u32,
    is_over: bool,
}

/// The parts of an engine that its main thread searches with.
pub(super) struct SearchContext<'a> {
    pub searcher: &'a mut Searcher,
    pub table: &'a TranspositionTable,
    pub control: &'a Control,
    pub budget: &'a Budget,
}

impl SearchContext<'_> {
    pub fn choice(&self, rank: usize) -> Choice {
        Choice::new(self.searcher, rank, self.budget, self.table.hashfull())
    }

    fn publish(&self) {
        self.control.publish(Some(self.choice(0)));
    }
}

impl SearchDriver {
    /// Checks the arguments and starts the clock. A stop callback counts as a limit, and so turns the default one off.
    pub fn new(game: &Game, strength: &Strength, limits: &Limits, has_stop_callback: bool) -> Result<Self> {
        let time_manager = TimeManager::start(limits)?;
        let is_limited = strength.max_depth > 0
            || !strength.is_full()
            || limits.max_nodes > 0
            || limits.mate > 0
            || limits.is_timed()
            || limits.infinite
            || has_stop_callback;
        let mate = (limits.mate > 0).then_some(limits.mate.min(MAX_DEPTH / 2));
        let depth = if strength.max_depth > 0 { strength.max_depth.min(MAX_DEPTH) } else { MAX_DEPTH };
        let mut params = SearchParams {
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
        let mut root_moves = root_moves(game, &limits.root_moves)?;
        let wants_table = policy::limit_strength(&mut params, &mut root_moves, strength, game, limits.clock)?;
        Ok(Self {
            params,
            root_moves,
            max_hash_kb: if wants_table { strength.hash_kb } else { 0 },
            is_full_strength: strength.is_full(),
            max_time_ms: limits.max_time_ms,
            time_manager,
            reported_depth: 0,
            is_over: false,
        })
    }

    /// Makes the book's move the only one that may be chosen, if it has one.
    pub(super) fn follow_book(&mut self, book: &Book, game: &Game, seed: u64) {
        // A book that leads back to a position would go round again, since one seed always picks the same move.
        if game.repetitions() == 1
            && let Some(picked) = book.pick_among(game.position(), seed, &|mv| self.root_moves.contains(&mv))
            && let Some(index) = self.root_moves.iter().position(|&mv| mv == picked)
        {
            self.root_moves.swap(0, index);
            self.params.shortlist = 1;
            self.params.max_nodes = self.params.max_nodes.min(BOOK_NODES);
        }
    }

    /// A generous guess at the nodes that the search will take, by which its tables can be sized.
    pub fn expected_nodes(&self) -> u64 {
        // The effective branching factor is at most about 4.
        let by_depth = 64 * 4_u64.pow(self.params.max_depth.min(20));
        let by_time = if self.max_time_ms > 0 { self.max_time_ms.saturating_mul(NODES_PER_MS) } else { u64::MAX };
        self.params.max_nodes.min(by_depth).min(by_time)
    }

    /// Searches until a limit is reached or about `nodes` more are done. Returns whether the search is over.
    pub(super) fn run(&mut self, context: &mut SearchContext<'_>, hooks: &mut Hooks<'_>, nodes: u64) -> bool {
        let slice_end = context.searcher.nodes().saturating_add(nodes);
        let mut published_at = context.searcher.nodes();
        while !self.is_over {
            self.is_over = self.stops_after_iteration(context, hooks) || self.has_reached_limit(context, hooks);
            let done = context.searcher.nodes();
            if self.is_over || done >= slice_end {
                break;
            }
            let event = context.budget.spend(context.searcher, context.table, POLL_NODES.min(slice_end - done));
            if event == Event::Deepened || done >= published_at + PUBLISH_NODES {
                published_at = done;
                context.publish();
            }
        }
        context.publish();
        self.is_over
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn end(&mut self) {
        self.is_over = true;
    }

    /// If an iteration has just ended, reports its lines and asks the time manager whether to stop here.
    fn stops_after_iteration(&mut self, context: &SearchContext<'_>, hooks: &mut Hooks<'_>) -> bool {
        let depth = context.searcher.completed_depth();
        if depth == self.reported_depth {
            return false;
        }
        self.reported_depth = depth;
        if let Some(on_progress) = &mut hooks.on_progress {
            (0..context.searcher.best_lines().len()).for_each(|rank| on_progress(&context.choice(rank)));
        }
        // Even the only legal move is searched a little, to get a score and a reply to ponder on.
        let is_forced = self.root_moves.len() == 1 && depth >= 4;
        self.time_manager.as_mut().is_some_and(|time| time.stops_after_iteration(context.searcher, is_forced))
    }

    fn has_reached_limit(&mut self, context: &SearchContext<'_>, hooks: &mut Hooks<'_>) -> bool {
        if let Some(time) = &mut self.time_manager {
            if context.control.is_ponder_hit() {
                time.end_pondering();
            }
            if let Some(deadline) = time.deadline() {
                context.budget.set_deadline(deadline);
            }
        }
        // The stop flag is read again after the callback. One that frees the engine sets it, and may then unmap the
        // tablebase that the next node would probe.
        context.searcher.is_finished()
            || context.budget.is_spent()
            || context.control.is_stopped()
            || hooks.should_stop.as_mut().is_some_and(|should_stop| should_stop() || context.control.is_stopped())
    }
}

/// The moves to choose among. Captures come first, so that depth 1 soon has a good alpha.
fn root_moves(game: &Game, wanted: &[Move]) -> Result<Vec<Move>> {
    let position = game.position();
    let legal = position.legal_moves();
    if legal.is_empty() {
        return Err(Error::new(ErrorKind::NoLegalMove, "the position has no legal move"));
    }
    wanted.iter().try_for_each(|&mv| position.require_legal(mv))?;
    let mut moves = collected(legal.iter().copied().filter(|mv| wanted.is_empty() || wanted.contains(mv)))?;
    sort_short_by_key(&mut moves, |&mv| position.captured_role(mv).is_none());
    Ok(moves)
}
