//! Plays the games.

use anyhow::{Context, Result};
use chess::{Game, Outcome, Rules, Side};

use crate::engines::{self, Engine, Turn};
use crate::record::{Ending, Fault, GameRecord, MoveRecord, PairRecord, contestant_on};
use crate::referee::Referee;
use crate::settings::Settings;

const WIN_PLIES: usize = 6;
const DRAW_PLIES: usize = 16;
const FIRST_DRAW_PLY: usize = 80;

/// The two running engines of one thread. One that commits a fault is replaced.
#[derive(Default)]
pub struct Table([Option<Box<dyn Engine>>; 2]);

impl Table {
    pub fn play_pair(&mut self, settings: &Settings, index: u64) -> Result<PairRecord> {
        let (opening, mut rng) = settings.opening(index)?;
        let mut play =
            |seat| self.play_game(settings, &opening, seat, &mut rng).with_context(|| format!("in pair {}", index + 1));
        let start = opening.start();
        Ok(PairRecord {
            index,
            start: if start.rules() == Rules::Sanki { start.to_feen()? } else { start.to_fen()? },
            opening: opening.moves().iter().map(ToString::to_string).collect(),
            games: [play(Side::White)?, play(Side::Black)?],
        })
    }

    fn play_game(
        &mut self,
        settings: &Settings,
        opening: &Game,
        seat: Side,
        rng: &mut fastrand::Rng,
    ) -> Result<GameRecord> {
        let mut seated = Vec::new();
        for side in Side::ALL {
            let who = contestant_on(side, seat);
            let mut engine = match self.0[who].take() {
                Some(running) => running,
                None => engines::launch(&settings.contestants[who])?,
            };
            let seed = rng.u32(1..1 << 31);
            if let Err(error) = engine.new_game(opening, seed) {
                let fault = Ending::Fault(Fault::Crash, format!("{error:#}"));
                return Ok(GameRecord::new(Vec::new(), Outcome::Win(!side), fault));
            }
            seated.push(engine);
        }
        let record = play_out(settings, opening, seat, &mut seated)?;
        for (side, engine) in Side::ALL.into_iter().zip(seated) {
            let at_fault = matches!(record.ending, Ending::Fault(..)) && record.half_points(side) == 0;
            self.0[contestant_on(side, seat)] = (!at_fault).then_some(engine);
        }
        Ok(record)
    }
}

fn play_out(settings: &Settings, opening: &Game, seat: Side, seated: &mut [Box<dyn Engine>]) -> Result<GameRecord> {
    let contestants = Side::ALL.map(|side| &settings.contestants[contestant_on(side, seat)]);
    let mut clocks = contestants.map(|contestant| contestant.clock);
    let mut referee = Referee::new(opening, settings.referee)?;
    let mut moves = Vec::new();
    let (outcome, ending) = loop {
        if let Some((outcome, status)) = referee.ending() {
            break (outcome, Ending::Rule(status.to_owned()));
        }
        let side = referee.game().position().side_to_move();
        if let Some(outcome) = adjudicate(settings, &moves, !side) {
            break (outcome, Ending::Adjudication);
        }
        let allowed = contestants[side].allowed(clocks[side]);
        let answer = match seated[side as usize].choose(&Turn { referee: &referee, clocks, allowed }) {
            Ok(answer) => answer,
            Err(failure) => break (Outcome::Win(!side), Ending::Fault(failure.fault, failure.detail)),
        };
        if let Some(clock) = &mut clocks[side] {
            clock.remaining = clock.remaining.saturating_sub(answer.time) + clock.increment;
        }
        let Some(mv) = referee.play(&answer.text)? else {
            let detail = format!("{:?} in {:?}", answer.text, referee.game().position());
            break (Outcome::Win(!side), Ending::Fault(Fault::IllegalMove, detail));
        };
        let microseconds = answer.time.as_micros() as u64;
        moves.push(MoveRecord { uci: mv.to_string(), microseconds, thought: answer.thought });
    };
    Ok(GameRecord::new(moves, outcome, ending))
}

/// The result on which both engines' last scores agree, if they do.
fn adjudicate(settings: &Settings, moves: &[MoveRecord], last_mover: Side) -> Option<Outcome> {
    if let (Some(lead), Some(scores)) = (settings.adjudicate_win, last_scores(moves, WIN_PLIES)) {
        if scores.iter().all(|&score| score >= lead) {
            return Some(Outcome::Win(last_mover));
        }
        if scores.iter().all(|&score| score <= -lead) {
            return Some(Outcome::Win(!last_mover));
        }
    }
    let band = settings.adjudicate_draw?;
    let is_level = last_scores(moves, DRAW_PLIES)?.iter().all(|score| score.abs() <= band);
    (is_level && moves.len() >= FIRST_DRAW_PLY).then_some(Outcome::Draw)
}

/// The scores of the last so many plies, from the last mover's side, unless one of them is missing.
fn last_scores(moves: &[MoveRecord], plies: usize) -> Option<Vec<i32>> {
    let first = moves.len().checked_sub(plies)?;
    let mut scores = Vec::new();
    for (plies_ago, mv) in moves[first..].iter().rev().enumerate() {
        let score = mv.thought.score?.centipawns();
        scores.push(if plies_ago % 2 == 0 { score } else { -score });
    }
    Some(scores)
}
