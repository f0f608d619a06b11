//! Obeys the commands that wait their turn.

use std::fmt::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use chess::{Choice, Engine, Game, Hooks, Position};

use super::go::Go;
use super::options::Options;
use super::signals::Signals;
use super::{Command, complain, say};
use crate::input::{play_all, read_position};
use crate::{perft, show};

pub struct Player<'a> {
    signals: &'a Signals,
    options: Options,
    engine: Engine,
    game: Game,
}

impl<'a> Player<'a> {
    pub fn new(signals: &'a Signals) -> Result<Self> {
        let (options, engine) = (Options::new()?, Engine::new(chess::DEFAULT_HASH_KB)?);
        Ok(Self { signals, options, engine, game: Game::new(Position::start()) })
    }

    pub fn obey(&mut self, command: &Command) {
        if let Err(error) = self.try_to_obey(command) {
            complain(format_args!("{error:#}"));
        }
    }

    fn try_to_obey(&mut self, Command { name, arguments, received }: &Command) -> Result<()> {
        match *name {
            "uci" => {
                say(concat!("id name libchess ", env!("CARGO_PKG_VERSION"), "\nid author the libchess project"));
                self.options.describe().for_each(say);
                say("uciok");
            }
            "isready" => say("readyok"),
            "setoption" => self.options.set(arguments, &mut self.engine)?,
            "ucinewgame" => self.engine.clear(),
            "position" => self.game = self.read_game(arguments)?,
            "d" => show::draw(&self.game, chess::DiagramStyle::Ascii)?,
            "eval" => say(format_args!(
                "info string {:?}",
                chess::evaluate_terms(self.game.position(), &self.options.strength())?
            )),
            "go" => {
                let outcome = self.go(arguments, *received);
                self.signals.answer();
                outcome?;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_game(&self, arguments: &str) -> Result<Game> {
        let (start, moves) = arguments.split_once("moves").unwrap_or((arguments, ""));
        let text = start.strip_prefix("fen ").or_else(|| (start.trim() == "startpos").then_some(start));
        let text = text.context("the form is: position startpos | fen FEN [moves MOVE...]")?;
        play_all(
            read_position(text, self.options.is_on("UCI_Chess960")).context("bad position")?,
            moves.split_whitespace(),
        )
    }

    fn go(&mut self, arguments: &str, received: Instant) -> Result<()> {
        let spent_ms = self.options.number("Move Overhead") as u64 + received.elapsed().as_millis() as u64;
        let Go { mut limits, depth, perft } = Go::read(arguments, self.game.position(), spent_ms);
        if let Some(depth) = perft {
            say(format_args!("\nNodes searched: {}", perft::divide(self.game.position(), depth)?));
            return Ok(());
        }
        let mut strength = self.options.strength();
        (strength.max_depth, limits.lines) = (depth, self.options.number("MultiPV") as u32);

        let (signals, control, shows_chances) =
            (self.signals, self.engine.control(), self.options.is_on("UCI_ShowWDL"));
        let is_held = || limits.infinite || limits.ponder && !signals.is_ponder_hit();
        let is_stopped = || signals.is_stopped() || signals.has_input_ended() && is_held();
        let mut should_stop = || {
            if signals.is_ponder_hit() {
                control.ponder_hit();
            }
            is_stopped()
        };
        let mut reported = None;
        let mut report = |line: &Choice| {
            reported = Some(line.nodes);
            say(describe(line, received, shows_chances));
        };
        let hooks = Hooks::default().stop_when(&mut should_stop).report_to(&mut report);
        let outcome = self.engine.search(&self.game, &strength, &limits, hooks);
        match &outcome {
            Ok(choice) if reported == Some(choice.nodes) => {}
            Ok(_) => self.engine.lines().iter().for_each(|line| say(describe(line, received, shows_chances))),
            Err(_) if self.game.position().is_checkmate() => say("info depth 0 score mate 0"),
            Err(error) if error.kind() == chess::ErrorKind::NoLegalMove => say("info depth 0 score cp 0"),
            Err(error) => complain(error),
        }
        while is_held() && !is_stopped() {
            std::thread::park();
        }
        match outcome.as_ref().map_or(&[][..], Choice::pv) {
            [] => say("bestmove 0000"),
            [best] => say(format_args!("bestmove {best}")),
            [best, reply, ..] => say(format_args!("bestmove {best} ponder {reply}")),
        }
        Ok(())
    }
}

fn describe(line: &Choice, started: Instant, shows_chances: bool) -> String {
    let Choice { depth, selective_depth, nodes, hash_permille, chances, .. } = line;
    let elapsed = started.elapsed();
    let mut text = format!("info depth {depth} seldepth {selective_depth} multipv {} score ", line.rank + 1);
    text += &crate::choose::score(line);
    if shows_chances {
        write!(text, " wdl {} {} {}", chances.win, chances.draw, chances.loss).ok();
    }
    let (speed, time) = (u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1), elapsed.as_millis());
    format!("{text} nodes {nodes} nps {speed} hashfull {hash_permille} time {time} pv {}", crate::choose::pv(line))
}
