//! A player that keeps its tables between searches.

use super::budget::Budget;
use super::choice::Choice;
use super::control::Control;
use super::driver::{SearchContext, SearchDriver};
use super::helpers::Helpers;
use super::hooks::Hooks;
use super::limits::Limits;
use super::strength::{DEFAULT_HASH_KB, Strength};
use crate::endgames::Tablebase;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::memory::{collected, reserved};
use crate::records::Book;
use crate::search::{Searcher, SizedTables, TranspositionTable};

/// The most threads that an engine searches with.
pub const MAX_THREADS: u32 = 256;
/// Threads share a limit on the nodes. With less than this each, the main thread's search would be too shallow.
const LEAST_NODES_PER_THREAD: u64 = 4096;
/// This gives a search two entries of the transposition table for each node. A larger table would be no better.
const NODES_PER_KB: u64 = 64;

fn table_kb_for(nodes: u64, most_kb: u32) -> u32 {
    nodes.div_ceil(NODES_PER_KB).min(most_kb.into()) as u32
}

/// A player that keeps its transposition table and its histories from one search to the next.
///
/// With one thread and no limit on time, the same calls in the same order give the same results. Its first search, and
/// its first after [`Self::clear`], gives what [`choose`](super::choose) does, unless it has been resized or has a table
/// larger than [`DEFAULT_HASH_KB`].
///
/// ```
/// use chess::bot::{Engine, Hooks, Limits, Strength};
/// use chess::game::Game;
///
/// let (mut engine, mut game) = (Engine::new(1024)?, Game::default());
/// let (strength, limits) = (Strength::default(), Limits::nodes(5_000));
/// let first = engine.search(&game, &strength, &limits, Hooks::default())?;
/// game.play(first.mv)?;
///
/// // The reply is searched in slices, as a frame loop would.
/// engine.begin(&game, &strength, &limits)?;
/// while !engine.step(1_000)? {}
/// let reply = engine.finish()?;
/// assert!(game.position().is_legal(reply.mv) && reply.nodes >= 5_000);
/// # Ok::<(), chess::Error>(())
/// ```
pub struct Engine {
    table: TranspositionTable,
    /// The table's full size, if it is allocated by the searches that need it.
    deferred_hash_kb: Option<u32>,
    /// The size that such a table has now.
    table_kb: u32,
    /// The nodes that the main searcher's histories are sized for.
    history_nodes: u64,
    /// It has begun a search since it was made or cleared.
    has_searched: bool,
    /// One for each thread. The first is the main one: it runs on the caller's thread, and chooses the move.
    searchers: Vec<Searcher>,
    control: Control,
    /// The search that was begun last.
    driver: Option<SearchDriver>,
    budget: Budget,
    /// A table of no size, for a search whose strength turns the table off.
    no_table: TranspositionTable,
    tablebase: Option<Tablebase>,
    book: Option<Book>,
}

impl Engine {
    /// An engine with one thread, and a table of `hash_kb` kilobytes.
    ///
    /// A table of up to [`DEFAULT_HASH_KB`] is allocated by the first search that uses one, which a weak player's never
    /// does. A larger one is allocated now, so that the call that asks for too much is the one that fails.
    pub fn new(hash_kb: u32) -> Result<Self> {
        if hash_kb > DEFAULT_HASH_KB {
            return Self::with_sizes(hash_kb, u64::MAX);
        }
        Ok(Self { deferred_hash_kb: Some(hash_kb), ..Self::with_sizes(0, 0)? })
    }

    /// An engine whose tables are just large enough for a search like this one. A short search would otherwise spend
    /// much of its time on fresh memory.
    pub(crate) fn sized_for(driver: &SearchDriver) -> Result<Self> {
        let nodes = driver.expected_nodes();
        Self::with_sizes(table_kb_for(nodes, driver.max_hash_kb), nodes)
    }

    fn with_sizes(hash_kb: u32, expected_nodes: u64) -> Result<Self> {
        Ok(Self {
            table: TranspositionTable::new(hash_kb)?,
            deferred_hash_kb: None,
            table_kb: hash_kb,
            history_nodes: expected_nodes.min(SizedTables::FULL_SIZE_NODES),
            has_searched: false,
            searchers: collected([Searcher::new(expected_nodes)?])?,
            control: Control::default(),
            driver: None,
            budget: Budget::default(),
            no_table: TranspositionTable::default(),
            tablebase: None,
            book: None,
        })
    }

    /// Replaces the table by an empty one of this size. On failure the old one stays.
    pub fn resize(&mut self, hash_kb: u32) -> Result<()> {
        self.table = TranspositionTable::new(hash_kb)?;
        self.deferred_hash_kb = None;
        Ok(())
    }

    /// Sets how many threads [`Self::search`] uses, the caller's included. The others live only as long as a search.
    pub fn set_threads(&mut self, threads: u32) -> Result<()> {
        if !(1..=MAX_THREADS).contains(&threads) {
            let message = format!("an engine has 1 to {MAX_THREADS} threads, not {threads}");
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        let missing = (threads as usize).saturating_sub(self.searchers.len());
        let mut more = reserved(missing)?;
        for _ in 0..missing {
            more.push(Searcher::new(u64::MAX)?);
        }
        self.searchers.try_reserve_exact(missing)?;
        self.searchers.append(&mut more);
        self.searchers.truncate(threads as usize);
        Ok(())
    }

    /// Sets the Syzygy tables that later searches use at full strength, and lets go of those that it had.
    pub fn set_tablebase(&mut self, tablebase: Option<Tablebase>) {
        self.searchers.iter_mut().for_each(Searcher::drop_tablebase);
        self.tablebase = tablebase;
    }

    /// Sets the opening book that later searches play from, at any strength. The strength's seed draws the move, as in
    /// [`Book::pick`]. The book is not asked in a repeated position, by an infinite search, or in a search for a mate.
    pub fn set_book(&mut self, book: Option<Book>) {
        self.book = book;
    }

    /// Forgets every earlier search, as for a new game.
    pub fn clear(&mut self) {
        self.has_searched = false;
        self.table.clear();
        self.searchers.iter_mut().for_each(Searcher::clear);
        self.abandon_search();
        self.control.publish(None);
    }

    /// The handle through which other threads stop a search and read its progress.
    pub fn control(&self) -> Control {
        self.control.clone()
    }

    /// Searches until a limit is reached or it is stopped. It fails as [`choose`](super::choose) does, or with
    /// [`ErrorKind::Internal`] if one of its own threads has panicked.
    pub fn search(
        &mut self,
        game: &Game,
        strength: &Strength,
        limits: &Limits,
        mut hooks: Hooks<'_>,
    ) -> Result<Choice> {
        self.fit_and_start(self.new_driver(game, strength, limits, hooks.should_stop.is_some())?, game)?;
        let outcome = self.run_with_helpers(game, &mut hooks);
        let choice = self.finish();
        outcome.and(choice)
    }

    /// Runs the search to its end on the calling thread alone.
    pub(super) fn run(&mut self, hooks: &mut Hooks<'_>) -> Result<()> {
        let (driver, mut context, _) = self.parts()?;
        driver.run(&mut context, hooks, u64::MAX);
        Ok(())
    }

    /// Runs the search to its end, with as many helper threads as the engine has and the search can use.
    fn run_with_helpers(&mut self, game: &Game, hooks: &mut Hooks<'_>) -> Result<()> {
        let (driver, mut context, searchers) = self.parts()?;
        let threads = if driver.is_full_strength { driver.params.max_nodes / LEAST_NODES_PER_THREAD } else { 1 };
        // SAFETY: they are joined below, or dropped by unwinding.
        let mut helpers = unsafe { Helpers::new(context.budget) };
        for (searcher, _) in searchers.iter_mut().zip(1..threads) {
            // Starting many threads takes time, so the limits are checked before each.
            let is_over = driver.run(&mut context, hooks, 0);
            // If the system has no more memory or threads, the search goes on with those that it has.
            if is_over
                || searcher.join(context.searcher, game).is_err()
                || !helpers.spawn(searcher, context.table, context.control)
            {
                break;
            }
        }
        driver.run(&mut context, hooks, u64::MAX);
        helpers.join()
    }

    /// Begins a search that [`Self::step`] carries on, with no thread and no callback. It completes depth 1.
    pub fn begin(&mut self, game: &Game, strength: &Strength, limits: &Limits) -> Result<()> {
        self.fit_and_start(self.new_driver(game, strength, limits, false)?, game)
    }

    /// Searches at least one more node, and at most 400 more than `nodes`. Returns whether the search is over.
    ///
    /// A search visits the same nodes however it is sliced.
    pub fn step(&mut self, nodes: u64) -> Result<bool> {
        let (driver, mut context, _) = self.parts()?;
        if !driver.is_over() && driver.run(&mut context, &mut Hooks::default(), nodes.max(1)) {
            self.control.withdraw_stop();
        }
        Ok(self.driver.as_ref().is_some_and(SearchDriver::is_over))
    }

    /// Ends the search, and gives its choice.
    pub fn finish(&mut self) -> Result<Choice> {
        let (driver, context, _) = self.parts()?;
        driver.end();
        let choice = context.choice(0);
        self.control.publish(Some(choice));
        self.control.withdraw_stop();
        Ok(choice)
    }

    /// The best lines so far of the search that was begun last, the best first: as many as its limits asked for.
    pub fn lines(&self) -> impl Iterator<Item = Choice> {
        (0..).map_while(|rank| self.line(rank))
    }

    pub(crate) fn line(&self, rank: usize) -> Option<Choice> {
        let (driver, searcher) = (self.driver.as_ref()?, &self.searchers[0]);
        let table = if driver.max_hash_kb > 0 { &self.table } else { &self.no_table };
        (rank < searcher.best_lines().len()).then(|| Choice::new(searcher, rank, &self.budget, table.hashfull()))
    }

    fn new_driver(&self, game: &Game, strength: &Strength, limits: &Limits, can_stop: bool) -> Result<SearchDriver> {
        let mut driver = SearchDriver::new(game, strength, limits, can_stop)?;
        if let Some(book) = self.book.as_ref().filter(|_| !limits.infinite && limits.mate == 0) {
            driver.follow_book(book, game, strength.seed);
        }
        Ok(driver)
    }

    /// Starts a search with tables of the right sizes. Their sizes decide which entries collide, and so can change a
    /// move. The first search therefore gets those of [`Self::sized_for`], and later ones the full sizes.
    fn fit_and_start(&mut self, driver: SearchDriver, game: &Game) -> Result<()> {
        let nodes = if self.has_searched { u64::MAX } else { driver.expected_nodes() };
        let history_nodes = nodes.min(SizedTables::FULL_SIZE_NODES);
        let full_kb = self.deferred_hash_kb.filter(|_| driver.max_hash_kb > 0);
        let table_kb = full_kb.map_or(self.table_kb, |full_kb| table_kb_for(nodes, full_kb));
        let mut table = (table_kb != self.table_kb).then(|| TranspositionTable::new(table_kb)).transpose()?;
        let mut histories = (history_nodes != self.history_nodes).then(|| SizedTables::new(nodes)).transpose()?;
        let mut swap = |engine: &mut Self| {
            table.iter_mut().for_each(|table| std::mem::swap(table, &mut engine.table));
            histories.iter_mut().for_each(|histories| histories.swap_with(&mut engine.searchers[0]));
        };
        swap(self);
        self.start(driver, game).inspect_err(|_| swap(self))?;
        (self.table_kb, self.history_nodes, self.has_searched) = (table_kb, history_nodes, true);
        Ok(())
    }

    /// Begins a search and completes depth 1. It replaces a search in slices that is still running.
    pub(crate) fn start(&mut self, driver: SearchDriver, game: &Game) -> Result<()> {
        self.table.new_search();
        let table = if driver.max_hash_kb > 0 { &self.table } else { &self.no_table };
        let tablebase = self.tablebase.as_ref().filter(|_| driver.is_full_strength);
        let (old_nodes, searcher) = (self.nodes(), &mut self.searchers[0]);
        if let Err(error) = searcher.begin(table, game, &driver.root_moves, driver.params, tablebase) {
            self.table.undo_new_search();
            // The searcher allocates before it overwrites the old search, except in the extra search that it makes when
            // several moves allow a claim of a draw. The old search is then lost.
            if searcher.nodes() != old_nodes {
                self.abandon_search();
            }
            return Err(error);
        }
        self.abandon_search();
        self.budget = Budget::new(driver.params.max_nodes, self.nodes());
        self.control.publish(Some(Choice::new(&self.searchers[0], 0, &self.budget, 0)));
        self.driver = Some(driver);
        Ok(())
    }

    /// The main thread's nodes in the search that was begun last.
    pub(crate) fn nodes(&self) -> u64 {
        self.searchers[0].nodes()
    }

    /// Forgets the last search. If it was still running, a stop or a ponder hit was meant for it, and is withdrawn.
    fn abandon_search(&mut self) {
        if self.driver.take().is_some_and(|driver| !driver.is_over()) {
            self.control.withdraw_stop();
        }
    }

    /// The current search, what the main thread runs it with, and the helpers' searchers.
    fn parts(&mut self) -> Result<(&mut SearchDriver, SearchContext<'_>, &mut [Searcher])> {
        let (Some(driver), Some((searcher, helpers))) = (&mut self.driver, self.searchers.split_first_mut()) else {
            return Err(Error::new(ErrorKind::NotFound, "no search has been begun"));
        };
        let table = if driver.max_hash_kb > 0 { &self.table } else { &self.no_table };
        Ok((driver, SearchContext { searcher, table, control: &self.control, budget: &self.budget }, helpers))
    }
}
