//! A player that keeps its tables between searches.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::choice::Choice;
use super::control::Control;
use super::limits::Limits;
use super::session::{Hooks, Means, POLL_NODES, Session};
use super::strength::Strength;
use super::thread::Thread;
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::search::{Plan, Searcher, Table};

/// The most threads that an engine searches with.
pub const MAX_THREADS: u32 = 256;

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
    table: Table,
    /// One for each thread. The first runs on the caller's, and decides.
    searchers: Vec<Searcher>,
    control: Control,
    /// The search that was begun last.
    session: Option<Session>,
    helper_nodes: AtomicU64,
    /// Stands in for the table when a strength turns it off.
    no_table: Table,
}

impl Engine {
    /// An engine with one thread, and a table of `hash_kb` kilobytes.
    pub fn new(hash_kb: u32) -> Result<Self> {
        Ok(Self {
            table: Table::new(hash_kb)?,
            searchers: vec![Searcher::new(u64::MAX)?],
            control: Control::default(),
            session: None,
            helper_nodes: AtomicU64::new(0),
            no_table: Table::default(),
        })
    }

    /// Replaces the table by an empty one of this size. On failure the old one stays.
    pub fn resize(&mut self, hash_kb: u32) -> Result<()> {
        self.table = Table::new(hash_kb)?;
        Ok(())
    }

    /// Sets how many threads [`Self::search`] uses, the caller's included. The others live only as long as a search.
    pub fn set_threads(&mut self, threads: u32) -> Result<()> {
        if !(1..=MAX_THREADS).contains(&threads) {
            let message = format!("an engine has 1 to {MAX_THREADS} threads, not {threads}");
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        let more = (self.searchers.len()..threads as usize).map(|_| Searcher::new(u64::MAX));
        self.searchers.extend(more.collect::<Result<Vec<_>>>()?);
        self.searchers.truncate(threads as usize);
        Ok(())
    }

    /// Forgets every earlier search, as for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.searchers.iter_mut().for_each(Searcher::clear);
        self.session = None;
        self.control.publish(None);
    }

    /// The handle through which other threads stop a search and read its progress.
    pub fn control(&self) -> Control {
        self.control.clone()
    }

    /// Searches until a limit is reached or it is stopped. It fails as [`choose`](super::choose) does.
    pub fn search(
        &mut self,
        game: &Game,
        strength: &Strength,
        limits: &Limits,
        mut hooks: Hooks<'_>,
    ) -> Result<Choice> {
        self.start(game, strength, limits, &hooks)?;
        // A level is the same player on any machine, and so has one thread.
        let threads = if strength.is_full() { self.searchers.len() } else { 1 };
        let (session, mut means, helpers) = self.parts()?;
        let (plan, moves, table, nodes) = (session.plan, session.moves.clone(), means.table, means.other_nodes);
        let dismissed = AtomicBool::new(false);
        let start = |helper| {
            let work = || drop(help(helper, table, game, &moves, plan, nodes, &dismissed));
            // SAFETY: the team is dropped below, or by unwinding.
            unsafe { Thread::start(work) }
        };
        // Where the system gives no more threads, those that it gave do the search.
        let team =
            Team { dismissed: &dismissed, _threads: helpers[..threads - 1].iter_mut().map_while(start).collect() };
        session.run(&mut means, &mut hooks, u64::MAX);
        drop(team);
        self.finish()
    }

    /// Begins a search that [`Self::step`] carries on, with no thread and no callback. It completes depth 1.
    pub fn begin(&mut self, game: &Game, strength: &Strength, limits: &Limits) -> Result<()> {
        self.start(game, strength, limits, &Hooks::default())
    }

    /// Searches at least one more node, and at most 400 more than `nodes`. Returns whether the search is over.
    ///
    /// How a search is sliced does not change its course.
    pub fn step(&mut self, nodes: u64) -> Result<bool> {
        let (session, mut means, _) = self.parts()?;
        Ok(session.run(&mut means, &mut Hooks::default(), nodes.max(1)))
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
    pub fn lines(&self) -> Vec<Choice> {
        let (searcher, other_nodes) = (&self.searchers[0], self.helper_nodes.load(Relaxed));
        let count = if self.session.is_some() { searcher.findings().len() } else { 0 };
        (0..count).map(|rank| Choice::new(searcher, rank, other_nodes, self.table.permille_full())).collect()
    }

    fn start(&mut self, game: &Game, strength: &Strength, limits: &Limits, hooks: &Hooks<'_>) -> Result<()> {
        let session = Session::new(game, strength, limits, hooks)?;
        self.table.grow_older();
        let table = if session.uses_table { &self.table } else { &self.no_table };
        self.searchers[0].begin(table, game, &session.moves, session.plan)?;
        self.helper_nodes.store(0, Relaxed);
        self.control.publish(Some(Choice::new(&self.searchers[0], 0, 0, 0)));
        self.session = Some(session);
        Ok(())
    }

    fn parts(&mut self) -> Result<(&mut Session, Means<'_>, &mut [Searcher])> {
        let (Some(session), Some((searcher, helpers))) = (&mut self.session, self.searchers.split_first_mut()) else {
            return Err(Error::new(ErrorKind::NotFound, "no search has been begun"));
        };
        let table = if session.uses_table { &self.table } else { &self.no_table };
        Ok((session, Means { searcher, table, control: Some(&self.control), other_nodes: &self.helper_nodes }, helpers))
    }
}

/// Sends the helpers home and waits for them when it is dropped, even by a callback's panic.
struct Team<'a> {
    dismissed: &'a AtomicBool,
    _threads: Vec<Thread<'a>>,
}

impl Drop for Team<'_> {
    fn drop(&mut self) {
        self.dismissed.store(true, Relaxed);
    }
}

/// Searches the same position on another thread. All that comes of it is what it leaves in the table.
fn help(
    searcher: &mut Searcher,
    table: &Table,
    game: &Game,
    moves: &[Move],
    plan: Plan,
    nodes: &AtomicU64,
    dismissed: &AtomicBool,
) -> Result<()> {
    searcher.begin(table, game, moves, plan)?;
    let mut counted = 0;
    while !searcher.is_finished() && !dismissed.load(Relaxed) {
        searcher.run(table, POLL_NODES);
        nodes.fetch_add(searcher.nodes() - std::mem::replace(&mut counted, searcher.nodes()), Relaxed);
    }
    Ok(())
}
