//! A player that keeps its tables between searches.

use super::budget::Budget;
use super::choice::Choice;
use super::control::Control;
use super::limits::Limits;
use super::session::{Hooks, Means, Session};
use super::strength::Strength;
use super::team::Team;
use crate::endgames::Tablebase;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::memory::{collected, reserved};
use crate::search::{Searcher, TranspositionTable};

/// The most threads that an engine searches with.
pub const MAX_THREADS: u32 = 256;
/// A smaller share of a limit on the nodes would leave the thread that decides too few.
const LEAST_NODES_PER_THREAD: u64 = 4096;

/// A player that keeps its transposition table and its histories from one search to the next.
///
/// With one thread and no limit on time, the same calls in the same order give the same results.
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
    /// One for each thread. The first runs on the caller's, and decides.
    searchers: Vec<Searcher>,
    control: Control,
    /// The search that was begun last.
    session: Option<Session>,
    budget: Budget,
    /// Stands in for the table when a strength turns it off.
    no_table: TranspositionTable,
    tablebase: Option<Tablebase>,
}

impl Engine {
    /// An engine with one thread, and a table of `hash_kb` kilobytes.
    pub fn new(hash_kb: u32) -> Result<Self> {
        Ok(Self {
            table: TranspositionTable::new(hash_kb)?,
            searchers: collected([Searcher::new(u64::MAX)?])?,
            control: Control::default(),
            session: None,
            budget: Budget::default(),
            no_table: TranspositionTable::default(),
            tablebase: None,
        })
    }

    /// Replaces the table by an empty one of this size. On failure the old one stays.
    pub fn resize(&mut self, hash_kb: u32) -> Result<()> {
        self.table = TranspositionTable::new(hash_kb)?;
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

    /// Forgets every earlier search, as for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.searchers.iter_mut().for_each(Searcher::clear);
        self.end_session();
        self.session = None;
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
        self.start(game, strength, limits, hooks.should_stop.is_some())?;
        // A level is the same player on any machine, and so has one thread.
        let helped = strength.is_full() && self.searchers.len() > 1;
        let outcome = if helped { self.run_with_helpers(game, &mut hooks) } else { self.run(&mut hooks) };
        let choice = self.finish();
        outcome.and(choice)
    }

    fn run(&mut self, hooks: &mut Hooks<'_>) -> Result<()> {
        let (session, mut means, _) = self.parts()?;
        session.run(&mut means, hooks, u64::MAX);
        Ok(())
    }

    fn run_with_helpers(&mut self, game: &Game, hooks: &mut Hooks<'_>) -> Result<()> {
        let control = self.control();
        let (session, mut means, helpers) = self.parts()?;
        let affordable = (session.plan.max_nodes / LEAST_NODES_PER_THREAD).min(MAX_THREADS.into());
        // SAFETY: it is disbanded below, or dropped by unwinding.
        let mut team = unsafe { Team::new(means.budget) };
        for helper in helpers.iter_mut().take(affordable.saturating_sub(1) as usize) {
            // Starting many threads takes time, so the limits are looked at before each.
            let is_over = session.run(&mut means, hooks, 0);
            // Where the system gives no more memory or threads, those that it gave do the search.
            if is_over || helper.join(means.searcher, game).is_err() || !team.enlist(helper, means.table, &control) {
                break;
            }
        }
        session.run(&mut means, hooks, u64::MAX);
        team.disband()
    }

    /// Begins a search that [`Self::step`] carries on, with no thread and no callback. It completes depth 1.
    pub fn begin(&mut self, game: &Game, strength: &Strength, limits: &Limits) -> Result<()> {
        self.start(game, strength, limits, false)
    }

    /// Searches at least one more node, and at most 400 more than `nodes`. Returns whether the search is over.
    ///
    /// How a search is sliced does not change its course.
    pub fn step(&mut self, nodes: u64) -> Result<bool> {
        let (session, mut means, _) = self.parts()?;
        if !session.is_over() && session.run(&mut means, &mut Hooks::default(), nodes.max(1)) {
            self.control.withdraw_stop();
        }
        Ok(self.session.as_ref().is_some_and(Session::is_over))
    }

    /// Ends the search, and gives its choice.
    pub fn finish(&mut self) -> Result<Choice> {
        let (session, means, _) = self.parts()?;
        session.end();
        let choice = means.choice(0);
        self.control.publish(Some(choice));
        self.control.withdraw_stop();
        Ok(choice)
    }

    /// The best lines so far of the search that was begun last, the best first: as many as its limits asked for.
    pub fn lines(&self) -> impl Iterator<Item = Choice> {
        (0..).map_while(|rank| self.line(rank))
    }

    pub(crate) fn line(&self, rank: usize) -> Option<Choice> {
        let (session, searcher) = (self.session.as_ref()?, &self.searchers[0]);
        let table = if session.uses_table { &self.table } else { &self.no_table };
        (rank < searcher.best_lines().len()).then(|| Choice::new(searcher, rank, &self.budget, table.hashfull()))
    }

    fn start(&mut self, game: &Game, strength: &Strength, limits: &Limits, has_stop_hook: bool) -> Result<()> {
        let session = Session::new(game, strength, limits, limits.infinite || has_stop_hook)?;
        self.end_session();
        self.table.new_search();
        let table = if session.uses_table { &self.table } else { &self.no_table };
        let tablebase = self.tablebase.as_ref().filter(|_| strength.is_full());
        self.searchers[0].begin(table, game, &session.moves, session.plan, tablebase)?;
        self.budget = Budget::new(session.plan.max_nodes, self.searchers[0].nodes());
        self.control.publish(Some(Choice::new(&self.searchers[0], 0, &self.budget, 0)));
        self.session = Some(session);
        Ok(())
    }

    /// Abandons a search in slices that is still running, and with it the signals that were meant for it.
    fn end_session(&mut self) {
        if let Some(session) = &mut self.session
            && !session.is_over()
        {
            session.end();
            self.control.withdraw_stop();
        }
    }

    fn parts(&mut self) -> Result<(&mut Session, Means<'_>, &mut [Searcher])> {
        let (Some(session), Some((searcher, helpers))) = (&mut self.session, self.searchers.split_first_mut()) else {
            return Err(Error::new(ErrorKind::NotFound, "no search has been begun"));
        };
        let table = if session.uses_table { &self.table } else { &self.no_table };
        Ok((session, Means { searcher, table, control: Some(&self.control), budget: &self.budget }, helpers))
    }
}
