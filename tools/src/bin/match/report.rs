//! The figures of a match, from the engine's side.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use chess::{Position, Rules, Side};
use libchess_tools::pairing::Pairing;

use crate::record::{Ending, Fault, GameRecord, PairRecord, contestant_on};
use crate::settings::Settings;
use crate::statistics::{Pairs, Sprt};

/// The summary describes this many faults. The PGN has them all.
const FAULTS_SHOWN: usize = 20;

pub struct Report {
    names: [String; 2],
    overall: Results,
    by_pairing: BTreeMap<String, Results>,
    endings: BTreeMap<String, u32>,
    conduct: [Conduct; 2],
    faults: Vec<String>,
    sprt: Option<Sprt>,
    /// The Elo difference accepted when the ratio first crossed a bound. Games then under way do not change it.
    accepted: Option<f64>,
}

#[derive(Default)]
struct Results {
    pairs: Pairs,
    by_seat: [Tally; 2],
}

/// Losses, draws and wins.
#[derive(Clone, Copy, Default)]
struct Tally([u32; 3]);

#[derive(Default)]
struct Conduct {
    moves: u64,
    microseconds: u64,
    nodes: u64,
    faults: [u32; Fault::ALL.len()],
}

impl Report {
    pub fn new(settings: &Settings, sprt: Option<Sprt>) -> Self {
        Self {
            names: settings.contestants.each_ref().map(|contestant| contestant.name.clone()),
            overall: Results::default(),
            by_pairing: BTreeMap::new(),
            endings: BTreeMap::new(),
            conduct: Default::default(),
            faults: Vec::new(),
            sprt,
            accepted: None,
        }
    }

    pub fn add(&mut self, pair: &PairRecord) -> Result<()> {
        let start = Position::from_text(&pair.start)?;
        self.overall.add(pair);
        if start.rules() == Rules::Sanki {
            self.by_pairing.entry(Pairing::of(&start).to_string()).or_default().add(pair);
        }
        let first_mover =
            if pair.opening.len().is_multiple_of(2) { start.side_to_move() } else { !start.side_to_move() };
        for seat in Side::ALL {
            self.add_conduct(&pair.games[seat], seat, first_mover);
            self.add_ending(&pair.games[seat], seat, pair.index);
        }
        if let (Some(sprt), None) = (self.sprt, self.accepted) {
            let ratio = sprt.log_likelihood_ratio(self.overall.pairs);
            let Sprt([low, high]) = sprt;
            if ratio >= Sprt::BOUND {
                self.accepted = Some(high);
            } else if ratio <= -Sprt::BOUND {
                self.accepted = Some(low);
            }
        }
        Ok(())
    }

    fn add_conduct(&mut self, game: &GameRecord, seat: Side, first_mover: Side) {
        for (mv, side) in game.moves.iter().zip([first_mover, !first_mover].into_iter().cycle()) {
            let conduct = &mut self.conduct[contestant_on(side, seat)];
            conduct.moves += 1;
            conduct.microseconds += mv.microseconds;
            conduct.nodes = conduct.nodes.saturating_add(mv.thought.nodes.unwrap_or(0));
        }
    }

    fn add_ending(&mut self, game: &GameRecord, seat: Side, pair: u64) {
        if let Ending::Fault(fault, detail) = &game.ending {
            let loser = if game.half_points(Side::White) == 0 { Side::White } else { Side::Black };
            let culprit = contestant_on(loser, seat);
            self.conduct[culprit].faults[*fault as usize] += 1;
            let round = format!("{}.{}", pair + 1, seat as u8 + 1);
            self.faults.push(format!("Game {round}: {} by {}: {detail}", fault.name(), self.names[culprit]));
        }
        *self.endings.entry(game.ending.name().to_owned()).or_default() += 1;
    }

    pub fn is_decided(&self) -> bool {
        self.accepted.is_some()
    }

    pub fn headline(&self) -> String {
        let ratio = self.sprt.map(|sprt| format!(", LLR {:+.2}", sprt.log_likelihood_ratio(self.overall.pairs)));
        format!("{}, Elo {}{}", self.overall.total(), self.overall.pairs.elo(), ratio.unwrap_or_default())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.overall.total().games();
        writeln!(f, "{} against {}: {games} games", self.names[0], self.names[1])?;
        if games == 0 {
            return Ok(());
        }
        writeln!(f, "{}\nPairs by half points, 0 to 4: {:?}", self.headline(), self.overall.pairs.0)?;
        if let Some(Sprt([low, high])) = self.sprt {
            let verdict = self.accepted.map_or("undecided".to_owned(), |elo| format!("accepted {elo}"));
            writeln!(f, "SPRT [{low}, {high}], bounds ±{:.2}: {verdict}", Sprt::BOUND)?;
        }
        writeln!(f, "\n{:9}{:26}{:26}{:26}Elo", "Pairing", "As White", "As Black", "Both")?;
        let rows = self.by_pairing.iter().map(|(pairing, results)| (pairing.as_str(), results));
        for (name, results) in rows.chain([("all", &self.overall)]) {
            let [white, black] = results.by_seat;
            writeln!(f, "{name:9}{white:26}{black:26}{:26}{}", results.total(), results.pairs.elo())?;
        }
        let endings: Vec<_> = self.endings.iter().map(|(name, count)| format!("{name} {count}")).collect();
        writeln!(f, "\nEndings: {}", endings.join(", "))?;
        for (name, conduct) in self.names.iter().zip(&self.conduct) {
            let moves = conduct.moves.max(1);
            let (milliseconds, nodes) = (conduct.microseconds as f64 / moves as f64 / 1000.0, conduct.nodes / moves);
            let faults = Fault::ALL.map(|fault| format!("{} {}", fault.name(), conduct.faults[fault as usize]));
            writeln!(f, "{name}: {milliseconds:.1} ms and {nodes} nodes a move; {}", faults.join(", "))?;
        }
        self.faults.iter().take(FAULTS_SHOWN).try_for_each(|fault| writeln!(f, "{fault}"))
    }
}

impl Results {
    fn add(&mut self, pair: &PairRecord) {
        let half_points = Side::ALL.map(|seat| pair.games[seat].half_points(seat));
        self.pairs.0[half_points[0] + half_points[1]] += 1;
        for seat in Side::ALL {
            self.by_seat[seat].0[half_points[seat]] += 1;
        }
    }

    fn total(&self) -> Tally {
        Tally(std::array::from_fn(|result| self.by_seat[0].0[result] + self.by_seat[1].0[result]))
    }
}

impl Tally {
    fn games(self) -> u32 {
        self.0.iter().sum()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.0;
        let percent = 50.0 * f64::from(2 * wins + draws) / f64::from(self.games());
        f.pad(&format!("+{wins} ={draws} -{losses} {percent:.1}%"))
    }
}
