//! Judges moves and endings.

use anyhow::{Result, anyhow, ensure};
use chess::{Game, Move, Notation, Outcome, Rules, Side, Status};
use sashite_sanki_engine::domain::time::{Duration, Timestamp};
use sashite_sanki_engine::domain::time_control::{Period, TimeControl};
use sashite_sanki_engine::kernel::state::SessionState;
use sashite_sanki_engine::kernel::step::{StepResult, step};
use sashite_sanki_engine::{pmn, prelude as reference};

use crate::settings::Authority;

/// The reference's clock never runs: the match keeps the time.
const NOW: Timestamp = Timestamp::from_unix(0);

type Verdict = Option<(Outcome, &'static str)>;

/// A game in progress. With the reference as the authority, any disagreement with the library is an error.
pub struct Referee {
    game: Game,
    texts: Vec<String>,
    session: Option<SessionState>,
}

impl Referee {
    pub fn new(opening: &Game, authority: Authority) -> Result<Self> {
        let mut referee = Self { game: Game::new(*opening.start()), texts: Vec::new(), session: None };
        if authority == Authority::Reference {
            let refused = |error: &dyn std::fmt::Debug| anyhow!("the reference cannot start the game: {error:?}");
            let start = reference::Position::parse(&opening.start().to_feen()?).map_err(|error| refused(&error))?;
            let period = Period::new(Duration::from_secs(1), None, None).map_err(|error| refused(&error))?;
            referee.session = Some(SessionState::start(start, TimeControl::new(period, Vec::new()), NOW));
        }
        for &mv in opening.moves() {
            referee.play(&referee.text_of(mv)?)?;
        }
        Ok(referee)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves so far, as the engines write them.
    pub fn move_texts(&self) -> &[String] {
        &self.texts
    }

    /// A legal move as the engines write it: PMN in Sanki, and otherwise UCI.
    pub fn text_of(&self, mv: Move) -> chess::Result<String> {
        let position = self.game.position();
        position.format_move(mv, if position.rules() == Rules::Sanki { Notation::Pmn } else { Notation::Uci })
    }

    /// Plays the move, if it is legal and spelled as its protocol requires.
    pub fn play(&mut self, text: &str) -> Result<Option<Move>> {
        let before = *self.game.position();
        let ours = before.parse_move(text).ok().filter(|&mv| self.text_of(mv).is_ok_and(|proper| proper == text));
        if let Some(mv) = ours {
            self.game.play(mv)?;
            self.texts.push(text.to_owned());
        }
        if self.session.is_some() {
            let theirs = self.consult_reference(text);
            let ours = ours.map(|_| self.game.position().to_feen().map(|feen| (feen, self.ending()))).transpose()?;
            ensure!(ours == theirs, "after {text} in {before:?} the library has {ours:?} and the reference {theirs:?}");
        }
        Ok(ours)
    }

    /// The reference's next position and verdict, if it allows the move.
    fn consult_reference(&mut self, text: &str) -> Option<(String, Verdict)> {
        let session = self.session.take()?;
        let mv = pmn::parse_canonical(session.position(), text).ok()?;
        let StepResult::Advanced { outcome, next } = step(session, &mv, NOW) else { return None };
        self.session = next;
        let reference::Verdict::Terminated { status, result } = outcome.verdict else {
            return Some((outcome.position, None));
        };
        let winner = match result.points() {
            (first, second) if first > second => Outcome::Win(Side::White),
            (first, second) if first < second => Outcome::Win(Side::Black),
            _ => Outcome::Draw,
        };
        Some((outcome.position, Some((winner, status.as_str()))))
    }

    /// The result and the name of the status, once the game is over. A draw that can be claimed is claimed.
    pub fn ending(&self) -> Verdict {
        let status = self.game.status();
        (status != Status::Ongoing).then(|| (self.game.outcome().unwrap_or(Outcome::Draw), status.name()))
    }
}
