//! What is kept of each game.

use chess::{Outcome, Side};
use libchess_tools::uci::Score;
use serde::{Deserialize, Serialize};

/// Two games from one opening. The engine has White in the first and Black in the second.
#[derive(Serialize, Deserialize)]
pub struct PairRecord {
    pub index: u64,
    /// A FEN or a FEEN.
    pub start: String,
    /// The random plies, in UCI.
    pub opening: Vec<String>,
    pub games: [GameRecord; 2],
}

#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    pub moves: Vec<MoveRecord>,
    /// White's half points: 0, 1 or 2.
    pub result: u8,
    pub ending: Ending,
}

#[derive(Serialize, Deserialize)]
pub struct MoveRecord {
    pub uci: String,
    pub microseconds: u64,
    #[serde(flatten)]
    pub thought: Thought,
}

/// What an engine last said of its search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thought {
    pub score: Option<Score>,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum Ending {
    /// With the name of the status.
    Rule(String),
    Adjudication,
    /// By the loser, with what happened.
    Fault(Fault, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Time,
    IllegalMove,
    /// The engine exited, or answered with an error.
    Crash,
}

impl Ending {
    pub fn name(&self) -> &str {
        match self {
            Self::Rule(status) => status,
            Self::Adjudication => "adjudication",
            Self::Fault(fault, _) => fault.name(),
        }
    }
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Time, Self::IllegalMove, Self::Crash];

    pub fn name(self) -> &'static str {
        ["time loss", "illegal move", "crash"][self as usize]
    }
}

impl GameRecord {
    pub fn new(moves: Vec<MoveRecord>, outcome: Outcome, ending: Ending) -> Self {
        let result = match outcome {
            Outcome::Win(Side::White) => 2,
            Outcome::Draw => 1,
            Outcome::Win(Side::Black) => 0,
        };
        Self { moves, result, ending }
    }

    pub fn half_points(&self, side: Side) -> usize {
        let white = usize::from(self.result.min(2));
        [white, 2 - white][side]
    }
}

/// Which contestant plays `side` in the game where the engine has `seat`: 0 is the engine, and 1 its opponent.
pub fn contestant_on(side: Side, seat: Side) -> usize {
    usize::from(side != seat)
}
