//! Runs the coach's analyses on an engine, whole or a budget of nodes at a time.
//!
//! An analysis is an ordinary function that asks for searches and passes their errors up with `?`. When the budget runs
//! out in the middle of a search, that search gives [`Interruption::Paused`], and the function unwinds. The engine
//! keeps the paused search, and [`Searches`] keeps the results of the finished ones. Later steps carry the search on.
//! When it ends, the function is called again from the top: its earlier searches are answered at once from the kept
//! results, so it soon arrives where it left off.
//!
//! An analysis must therefore ask for the same searches whenever it gets the same results, and change nothing outside
//! itself before its last search has returned. Its result then does not depend on the budget. The same replay resumes
//! an analysis after an allocation has failed.
//!
//! A search of all the moves in a position is not repeated, by that analysis or the next few, unless it is to be longer.

use std::fmt;

use crate::board::Move;
use crate::bot::{Cancel, Choice, Engine, Limits, SearchDriver, Strength};
use crate::endgames::Tablebase;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::memory::collected;

/// A search cannot pause during depth 1, which takes up to about this many nodes in the wildest position. So a step
/// begins a search only as its first work, or with this much of its budget left.
const DEPTH_ONE_NODES: u64 = 16_384;

/// How many searches of whole positions are kept for later analyses. A review looks two plies ahead.
const KEPT_SEARCHES: usize = 8;

/// A search of all the moves at some point of a game.
#[derive(Clone, Copy)]
struct WholeSearch {
    key: u64,
    ply: usize,
    max_nodes: u64,
}

impl WholeSearch {
    fn answers(self, wanted: Self) -> bool {
        (self.key, self.ply) == (wanted.key, wanted.ply) && self.max_nodes >= wanted.max_nodes
    }
}

/// Why an analysis returned before its end.
pub(super) enum Interruption {
    /// The step's budget of nodes is spent.
    Paused,
    Failed(Error),
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// The result of a function that searches.
pub(super) type Resumable<T> = Result<T, Interruption>;

/// The searches of one analysis after another. They share a transposition table and histories.
pub(super) struct Searches {
    strength: Strength,
    limits: Limits,
    cancel: Option<Cancel>,
    tablebase: Option<Tablebase>,
    /// It is made for the first search, and replaced by a larger one when a longer search comes.
    engine: Option<Engine>,
    /// The nodes of the search that the engine was made for.
    engine_capacity: u64,
    /// The results of the current analysis's finished searches, in the order that it asked for them.
    results: Vec<(Option<WholeSearch>, Choice)>,
    /// The latest such results of the analyses before it, of whole positions only.
    earlier: Box<[Option<(WholeSearch, Choice)>; KEPT_SEARCHES]>,
    /// How many of those the current call of the analysis has been given.
    replayed: usize,
    /// Whether the engine holds a search that has not ended.
    is_searching: bool,
    /// That search, if it is of a whole position.
    whole: Option<WholeSearch>,
    /// The nodes of all searches so far, and that count at the start and at the end of the current step's budget.
    nodes: u64,
    step_start: u64,
    step_end: u64,
}

impl Searches {
    /// Each search will keep to the limits, but not to their root moves, which belong to one position.
    pub fn new(strength: &Strength, limits: &Limits, tablebase: Option<&Tablebase>) -> Self {
        // Hosts pass their opponent's strength. Its rating, style, contempt and seed must not bend a judgement.
        let Strength { max_depth, hash_kb, base, .. } = *strength;
        let Limits { max_nodes, max_time_ms, clock, mate, .. } = *limits;
        Self {
            strength: Strength { max_depth, hash_kb, base, ..Strength::default() },
            limits: Limits { max_nodes, max_time_ms, clock, mate, ..Limits::default() },
            cancel: limits.cancel.clone(),
            tablebase: tablebase.cloned(),
            engine: None,
            engine_capacity: 0,
            results: Vec::new(),
            earlier: Box::new([None; KEPT_SEARCHES]),
            replayed: 0,
            is_searching: false,
            whole: None,
            nodes: 0,
            step_start: 0,
            step_end: 0,
        }
    }

    pub fn with_same_settings(&self) -> Self {
        Self::new(&self.strength, &self.limits, self.tablebase.as_ref())
    }

    /// Whether the host has left the length of a search to the library.
    pub fn is_unlimited(&self) -> bool {
        self.limits == Limits::default() && self.strength.max_depth == 0
    }

    /// The nodes of all searches so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn tablebase(&self) -> Option<&Tablebase> {
        self.tablebase.as_ref()
    }

    /// The old tables are read no more, and an analysis that is under way starts again.
    pub fn set_tablebase(&mut self, tablebase: Option<&Tablebase>) {
        self.tablebase = tablebase.cloned();
        self.reset();
    }

    /// Frees the engine and forgets every search, so that the next analysis does not depend on earlier ones.
    pub fn reset(&mut self) {
        (self.engine, self.is_searching, *self.earlier) = (None, false, [None; KEPT_SEARCHES]);
        self.results.clear();
    }

    /// Runs an analysis to its end.
    pub fn run<T>(mut self, analysis: impl FnOnce(&mut Self) -> Resumable<T>) -> Result<T> {
        Ok(self.step(u64::MAX, analysis)?.expect("no search spends an unlimited budget"))
    }

    /// Carries an analysis on for about `nodes`, and gives its result if it ends. Until then, every step must be given
    /// the same analysis.
    pub fn step<T>(&mut self, nodes: u64, analysis: impl FnOnce(&mut Self) -> Resumable<T>) -> Result<Option<T>> {
        (self.step_start, self.step_end, self.replayed) = (self.nodes, self.nodes.saturating_add(nodes.max(1)), 0);
        match self.continue_search().and_then(|()| analysis(self)) {
            Ok(result) => {
                self.keep_results();
                Ok(Some(result))
            }
            Err(Interruption::Paused) => Ok(None),
            Err(Interruption::Failed(error)) => Err(error),
        }
    }

    #[inline(never)]
    fn keep_results(&mut self) {
        for (whole, choice) in self.results.drain(..) {
            // A game with no moves is a position from some line, which no later analysis comes to.
            if let Some(whole) = whole.filter(|whole| whole.ply > 0) {
                self.earlier.rotate_left(1);
                self.earlier[KEPT_SEARCHES - 1] = Some((whole, choice));
            }
        }
    }

    /// The best of `root_moves`, or of all moves if there are none. `max_nodes` tightens the host's limits.
    pub fn search(&mut self, game: &Game, root_moves: &[Move], max_nodes: Option<u64>) -> Resumable<Choice> {
        let (key, ply) = (game.position().key(), game.ply());
        let whole = root_moves.is_empty().then_some(WholeSearch { key, ply, max_nodes: self.node_limit(max_nodes) });
        if let Some(choice) = whole.and_then(|whole| self.recall(whole)) {
            return Ok(choice);
        }
        if self.replayed == self.results.len() {
            if self.nodes > self.step_start && self.nodes_left() < DEPTH_ONE_NODES {
                return Err(Interruption::Paused);
            }
            self.begin_search(game, root_moves, max_nodes)?;
            self.whole = whole;
            self.continue_search()?;
        }
        let (_, choice) = self.results[self.replayed];
        self.replayed += 1;
        debug_assert!(
            game.position().is_legal(choice.mv) && (root_moves.is_empty() || root_moves.contains(&choice.mv)),
            "the analysis asked for another search when it was replayed"
        );
        Ok(choice)
    }

    /// The longest search so far that answers this one. Results that a replay has not yet come to do not count.
    fn recall(&self, wanted: WholeSearch) -> Option<Choice> {
        let earlier = self.earlier.iter().flatten().map(|(whole, choice)| (*whole, choice));
        let own = self.results[..self.replayed].iter().filter_map(|(whole, choice)| Some(((*whole)?, choice)));
        let answers = earlier.chain(own).filter(|(whole, _)| whole.answers(wanted));
        answers.max_by_key(|(whole, _)| whole.max_nodes).map(|(_, &choice)| choice)
    }

    /// The lesser of the host's limit and the analysis's, or `u64::MAX` if there is none.
    fn node_limit(&self, max_nodes: Option<u64>) -> u64 {
        let hosts_nodes = (self.limits.max_nodes > 0).then_some(self.limits.max_nodes);
        hosts_nodes.into_iter().chain(max_nodes).min().unwrap_or(u64::MAX)
    }

    fn nodes_left(&self) -> u64 {
        self.step_end.saturating_sub(self.nodes)
    }

    fn begin_search(&mut self, game: &Game, root_moves: &[Move], max_nodes: Option<u64>) -> Result<()> {
        let max_nodes = Some(self.node_limit(max_nodes)).filter(|&nodes| nodes < u64::MAX).unwrap_or(0);
        let limits = Limits { max_nodes, root_moves: collected(root_moves.iter().copied())?, ..self.limits.clone() };
        let driver = SearchDriver::new(game, &self.strength, &limits, false)?;
        self.results.try_reserve(1)?;
        let engine = match &mut self.engine {
            Some(engine) if driver.expected_nodes() <= self.engine_capacity => engine,
            slot => {
                let mut engine = Engine::sized_for(&driver)?;
                engine.set_tablebase(self.tablebase.clone());
                self.engine_capacity = driver.expected_nodes();
                slot.insert(engine)
            }
        };
        engine.start(driver, game)?;
        self.nodes += engine.nodes();
        self.is_searching = true;
        Ok(())
    }

    /// Spends what is left of the budget on the engine's search, if it has one, and keeps the result if it ends.
    fn continue_search(&mut self) -> Resumable<()> {
        let Some(engine) = self.engine.as_mut().filter(|_| self.is_searching) else { return Ok(()) };
        let mut is_over = false;
        while !is_over {
            let mut nodes = self.step_end.saturating_sub(self.nodes);
            if nodes == 0 {
                return Err(Interruption::Paused);
            }
            if let Some(cancel) = &self.cancel {
                cancel.check()?;
                nodes = nodes.min(Cancel::STEP_NODES);
            }
            let before = engine.nodes();
            is_over = engine.step(nodes)?;
            self.nodes += engine.nodes() - before;
        }
        self.results.push((self.whole, engine.finish()?));
        self.is_searching = false;
        Ok(())
    }
}

impl fmt::Debug for Searches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { strength, limits, nodes, .. } = self;
        f.debug_struct("Searches").field("strength", strength).field("limits", limits).field("nodes", nodes).finish()
    }
}
