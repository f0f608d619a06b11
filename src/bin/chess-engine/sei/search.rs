//! Runs one search at a time, on a thread of its own.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use chess::bot::{DEFAULT_HASH_KB, Hooks, MATE_SCORE};
use chess::{Choice, Engine, Notation};
use serde_json::{Value, json};

use super::events::{self, Refusal};
use super::options::Options;
use super::request::Search;

const INFO_INTERVAL: Duration = Duration::from_millis(100);

pub struct Searcher {
    shared: Arc<Shared>,
    running: Option<JoinHandle<()>>,
}

struct Shared {
    engine: Mutex<Engine>,
    is_stopped: AtomicBool,
}

impl Searcher {
    pub fn new() -> chess::Result<Self> {
        let shared = Shared { engine: Mutex::new(Engine::new(DEFAULT_HASH_KB)?), is_stopped: false.into() };
        Ok(Self { shared: Arc::new(shared), running: None })
    }

    pub fn configure(&mut self, old: &Options, new: &Options) -> chess::Result<()> {
        let mut engine = self.shared.engine();
        engine.set_threads(new.threads)?;
        if new.hash_mb != old.hash_mb {
            engine.resize(new.hash_mb * 1024).or_else(|error| engine.set_threads(old.threads).and(Err(error)))?;
        }
        Ok(())
    }

    pub fn start(&mut self, id: u64, search: Search) -> io::Result<()> {
        let shared = self.shared.clone();
        shared.is_stopped.store(false, SeqCst);
        self.running = Some(thread::Builder::new().spawn(move || {
            let answer = shared.answer(id, search).map_err(Refusal::internal);
            // A host that has stopped listening also closes the input, which ends the program.
            events::finish(id, answer).ok();
        })?);
        Ok(())
    }

    /// Returns once the running search, if there is one, has sent its last event.
    pub fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            self.shared.is_stopped.store(true, SeqCst);
            running.thread().unpark();
            running.join().ok();
        }
    }
}

impl Shared {
    fn engine(&self) -> MutexGuard<'_, Engine> {
        self.engine.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, id: u64, mut search: Search) -> chess::Result<Value> {
        if search.game.status().is_over() {
            return Ok(json!({"best": null}));
        }
        let mut engine = self.engine();
        if search.is_fresh {
            engine.clear();
        }
        if search.limits.max_time_ms > 0 {
            let spent = search.received.elapsed().as_millis() as u64;
            search.limits.max_time_ms = search.limits.max_time_ms.saturating_sub(spent).max(1);
        }
        let mut next_info = Instant::now();
        let mut report = |line: &Choice| {
            if line.rank == 0 && Instant::now() >= next_info {
                next_info = Instant::now() + INFO_INTERVAL;
                describe(&search, &[*line]).map(|content| events::info(id, content)).ok();
            }
        };
        let mut should_stop = || self.is_stopped.load(SeqCst);
        let hooks = Hooks::default().stop_when(&mut should_stop).report_to(&mut report);
        engine.search(&search.game, &search.strength, &search.limits, hooks)?;
        while search.limits.infinite && !self.is_stopped.load(SeqCst) {
            thread::park();
        }
        let mut answer = describe(&search, &engine.lines().collect::<Vec<_>>())?;
        answer["best"] = answer["variations"][0]["pv"][0].clone();
        Ok(answer)
    }
}

fn describe(search: &Search, lines: &[Choice]) -> chess::Result<Value> {
    let variations = lines.iter().map(|line| variation(search, line)).collect::<chess::Result<Vec<_>>>()?;
    let elapsed = search.received.elapsed().as_millis() as u64;
    Ok(json!({"variations": variations, "depth": lines[0].depth, "nodes": lines[0].nodes, "elapsed": elapsed}))
}

fn variation(search: &Search, line: &Choice) -> chess::Result<Value> {
    let (mut position, mut pv) = (*search.game.position(), Vec::new());
    for &mv in line.pv() {
        pv.push(position.format_move(mv, Notation::Pmn)?);
        position = position.play(mv)?;
    }
    let mut score = json!({"wdl": [line.chances.win, line.chances.draw, line.chances.loss]});
    match line.mate_in.signum() {
        0 => score["cp"] = line.score_cp.into(),
        sign => score["mate"] = (sign * MATE_SCORE - line.score_cp).into(),
    }
    Ok(json!({"pv": pv, "score": score}))
}
