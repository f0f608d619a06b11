//! Obeys the commands that wait their turn.

use std::fmt::Write;
use std::time::Instant;

use anyhow::{Result, anyhow};
use chess::bot::Hooks;
use chess::{Choice, Engine, ErrorKind, Game, Position};

use super::go::Go;
use super::options::Options;
use super::position::read_game;
use super::queue::{self, Command};
use super::replies::{complain, note, say};
use super::signals::Signals;
use crate::player::keep_calm;
use crate::seeds::GameSeed;
use crate::{perft, show};

pub struct Player<'a> {
    signals: &'a Signals,
    options: Options,
    engine: Engine,
    seed: GameSeed,
    /// Or why the last `position` was refused. The host would play a move for the board before on its own.
    game: Result<Game, String>,
}

impl<'a> Player<'a> {
    pub fn new(signals: &'a Signals) -> Result<Self> {
        let (options, engine) = (Options::new(), Engine::new(chess::bot::DEFAULT_HASH_KB)?);
        Ok(Self { signals, options, engine, seed: GameSeed::default(), game: Ok(Game::new(Position::start())) })
    }

    pub fn obey(&mut self, command: Command) {
        if let Err(error) = self.try_to_obey(command) {
            complain(format_args!("{error:#}"));
        }
    }

    fn try_to_obey(&mut self, Command { name, arguments, received }: Command) -> Result<()> {
        match name {
            "uci" => {
                say(concat!("id name libchess ", env!("CARGO_PKG_VERSION"), "\nid author the libchess project"));
                self.options.describe().for_each(say);
                say("uciok");
            }
            "isready" => say("readyok"),
            "setoption" => self.options.set(&arguments?, &mut self.engine)?,
            "ucinewgame" => {
                self.engine.clear();
                self.seed.end_game();
            }
            "position" => {
                let game = arguments.and_then(|words| read_game(&words, self.options.is_on("UCI_Chess960")));
                self.game = game.map_err(|error| format!("{error:#}"));
                if let Err(cause) = &self.game {
                    complain(cause);
                }
            }
            "d" => show::draw(accepted(&self.game)?, chess::notation::DiagramStyle::Ascii)?,
            "eval" => {
                let terms = chess::evaluate_terms(accepted(&self.game)?.position(), &self.options.strength())?;
                say(format_args!("info string {terms:?}"));
            }
            "go" => {
                (0..self.signals.begin_search()).for_each(|_| say("readyok"));
                let last_line = self.go(arguments, received);
                // A host that has read the last line must find the search over.
                self.signals.finish_search();
                say(last_line?);
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns the last line of the answer.
    fn go(&mut self, arguments: Result<String>, received: Instant) -> Result<String> {
        let Ok(arguments) = arguments.map_err(complain) else { return Ok(best_move(&[])) };
        let overhead_ms = self.options.number("Move Overhead") as u64;
        let position = self.game.as_ref().map_or(Position::start(), |game| *game.position());
        let go = Go::read(&arguments, &position, overhead_ms, received.elapsed().as_millis() as u64);
        if let Some(depth) = go.perft {
            return Ok(format!("\nNodes searched: {}", perft::divide(accepted(&self.game)?.position(), depth)?));
        }
        let hold = Hold { signals: self.signals, infinite: go.limits.infinite, ponder: go.limits.ponder };
        let outcome = self.search(go, &hold, received);
        match &outcome {
            Ok(_) => {}
            Err(error) if error.downcast_ref::<chess::Error>().is_none_or(|it| it.kind() != ErrorKind::NoLegalMove) => {
                complain(error)
            }
            Err(_) if position.is_checkmate() => say("info depth 0 score mate 0"),
            Err(_) => say("info depth 0 score cp 0"),
        }
        hold.wait();
        Ok(best_move(outcome.as_ref().map_or(&[], Choice::pv)))
    }

    /// Searches, and reports each depth and the last lines.
    fn search(&mut self, Go { mut limits, depth, .. }: Go, hold: &Hold<'_>, received: Instant) -> Result<Choice> {
        let mut strength = self.options.strength();
        (strength.max_depth, limits.lines) = (depth, self.options.number("MultiPV") as u32);
        keep_calm(&strength, &mut limits);
        if let Some(seed) = self.seed.apply(&mut strength, accepted(&self.game)?, limits.ponder) {
            note(format_args!("this game's Seed is {seed}"));
        }
        let (control, shows_chances) = (self.engine.control(), self.options.is_on("UCI_ShowWDL"));
        let mut should_stop = || {
            if self.signals.is_ponder_hit() {
                control.ponder_hit();
            }
            hold.is_stopped()
        };
        let mut reported = None;
        let mut report = |line: &Choice| {
            reported = Some(line.nodes);
            say(describe(line, received, shows_chances));
        };
        let hooks = Hooks::default().stop_when(&mut should_stop).report_to(&mut report);
        let choice = self.engine.search(accepted(&self.game)?, &strength, &limits, hooks)?;
        if reported != Some(choice.nodes) {
            self.engine.lines().for_each(|line| say(describe(&line, received, shows_chances)));
        }
        Ok(choice)
    }
}

/// What keeps an infinite or pondering search from answering.
struct Hold<'a> {
    signals: &'a Signals,
    infinite: bool,
    ponder: bool,
}

impl Hold<'_> {
    fn is_held(&self) -> bool {
        self.infinite || self.ponder && !self.signals.is_ponder_hit()
    }

    /// A search that waits for the host also ends when the host can no longer be heard.
    fn is_stopped(&self) -> bool {
        self.signals.is_stopped() || self.is_held() && (self.signals.has_input_ended() || self.signals.is_queue_full())
    }

    fn wait(&self) {
        while self.is_held() && !self.is_stopped() {
            std::thread::park();
        }
        if self.is_held() && !self.signals.is_stopped() && self.signals.is_queue_full() {
            complain(format_args!("the search was stopped, as more than {} were waiting", queue::limit()));
        }
    }
}

fn accepted(game: &Result<Game, String>) -> Result<&Game> {
    game.as_ref().map_err(|cause| anyhow!("the last position was refused: {cause}"))
}

fn best_move(line: &[chess::Move]) -> String {
    match line {
        [] => "bestmove 0000".to_owned(),
        [best] => format!("bestmove {best}"),
        [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
    }
}

fn describe(line: &Choice, started: Instant, shows_chances: bool) -> String {
    let Choice { depth, selective_depth, nodes, hash_permille, tablebase_hits, chances, .. } = line;
    let elapsed = started.elapsed();
    let mut text = format!("info depth {depth} seldepth {selective_depth} multipv {} score ", line.rank + 1);
    text += &crate::choose::score(line);
    if shows_chances {
        write!(text, " wdl {} {} {}", chances.win, chances.draw, chances.loss).ok();
    }
    let (speed, time) = (u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1), elapsed.as_millis());
    write!(text, " nodes {nodes} nps {speed} hashfull {hash_permille} tbhits {tablebase_hits} time {time}").ok();
    format!("{text} pv {}", crate::choose::pv(line))
}
