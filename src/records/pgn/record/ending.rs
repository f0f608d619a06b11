//! How a record's game ended, and keeping that true while its main line is edited.

use super::marks::{Fields, Mark, add_field};
use super::notes::invalid;
use super::{Node, NodeId, Record};
use crate::board::Side;
use crate::error::Result;
use crate::game::{Ending, Outcome, Status};
use crate::records::pgn::results::result_text;
use crate::rules::{Position, Rules};

/// The standard's `Termination` is "normal" for most endings, so this tag of our own names the status.
const ENDING: &str = "Ending";
const TERMINATION: &str = "Termination";
/// More bytes than the tags and the mark of one ending take.
const ROOM: usize = 256;
/// As a mark names them. `1-0` is avoided there, since careless readers take it for the end of the game.
const WINNERS: [(&str, Outcome); 3] =
    [("white", Outcome::Win(Side::White)), ("black", Outcome::Win(Side::Black)), ("none", Outcome::Draw)];

/// The outcome that a position leaves a game which ends there with this status, if it leaves only one.
fn outcome_on(position: &Position, status: Option<Status>) -> Option<Outcome> {
    if !position.has_legal_move() {
        return Some(if position.is_checkmate() { Outcome::Win(!position.side_to_move()) } else { Outcome::Draw });
    }
    // Play may go on in a dead position, and an arbiter may still award the game there.
    let is_dead =
        || status != Some(Status::Adjudication) && position.rules() != Rules::Sanki && position.is_plainly_dead();
    (position.is_insufficient_material() || is_dead()).then_some(Outcome::Draw)
}

/// What the tags or a mark say of a game's end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Stated {
    outcome: Option<Outcome>,
    status: Option<Status>,
}

impl Stated {
    fn read(fields: Fields<'_>) -> Self {
        let winner = WINNERS.iter().find(|(name, _)| fields.get("winner") == Some(name));
        Self { outcome: winner.map(|&(_, outcome)| outcome), status: fields.parse("status") }
    }

    fn fields(self) -> String {
        let mut fields = String::new();
        add_field(&mut fields, "winner", WINNERS.iter().filter(|it| Some(it.1) == self.outcome).map(|it| it.0));
        add_field(&mut fields, "status", self.status);
        fields
    }
}

impl Record {
    /// The result. There is none for `*`, or for an arbiter's result such as `0-0`.
    ///
    /// It is the one that the `Result` tag states, unless a file's tag contradicts a main line that ends in mate,
    /// stalemate or a dead position: then it is the board's.
    ///
    /// An edit that ends the main line in such a position sets the tag. One that leaves such a position, or the move at
    /// which [`Self::from_game`] recorded an ending, sets it to `*`. A result that gives way stays with its move, and
    /// is the record's again when the main line ends there again.
    pub fn outcome(&self) -> Option<Outcome> {
        self.stated_outcome().map(|stated| outcome_on(self.last().position(), self.named_status()).unwrap_or(stated))
    }

    pub(super) fn require_possible(&self, outcome: Option<Outcome>) -> Result<()> {
        match outcome.zip(outcome_on(self.last().position(), self.named_status())) {
            Some((stated, decided)) if stated != decided => {
                Err(invalid("the result contradicts the position that the main line ends in"))
            }
            _ => Ok(()),
        }
    }

    /// The status that our own tag names.
    pub(super) fn named_status(&self) -> Option<Status> {
        str::from_utf8(self.tag(ENDING)?).ok()?.parse().ok()
    }

    /// Names a status that has ended the game, unless the last position alone shows it.
    pub(super) fn write_status(&mut self, status: Status) -> Result<()> {
        use Status::*;
        let is_shown =
            matches!(status, Checkmate | Stalemate | NoMove | InsufficientMaterial | Insufficient | DeadPosition);
        if status.is_over() && !is_shown {
            for (name, value) in [(TERMINATION, termination(status)), (ENDING, status.name())] {
                if self.tag(name).is_none() {
                    self.store_tag(name.as_bytes(), value.as_bytes())?;
                }
            }
        }
        Ok(())
    }

    /// A `Termination` in the user's own words stays.
    fn drop_status(&mut self) {
        if let Some(status) = self.named_status() {
            self.drop_tag(ENDING);
            if self.tag(TERMINATION) == Some(termination(status).as_bytes()) {
                self.drop_tag(TERMINATION);
            }
        }
    }

    /// Brings the ending in line with a result that the host has changed. One that cannot have the new result has been
    /// overruled, as by an arbiter.
    pub(super) fn correct_status(&mut self) -> Result<()> {
        let outcome = self.stated_outcome();
        // A resignation is a draw only where the game found that the other side cannot mate.
        let stands = |status: Status| {
            status.can_be_declared_with(outcome) && (status, outcome) != (Status::Resignation, Some(Outcome::Draw))
        };
        if self.named_status().is_none_or(stands) {
            return Ok(());
        }
        self.drop_status();
        outcome.map_or(Ok(()), |_| self.write_status(Status::Adjudication))
    }

    /// Keeps the ending that we recorded in another record at its move in this one, unless this one says otherwise.
    pub(super) fn adopt_ending(&mut self, id: NodeId, other: &Self) -> Result<()> {
        let has_own = Node::new(self, id).mark(Mark::Ending).is_some();
        match other.named_status().filter(|_| !has_own) {
            None => Ok(()),
            status => self.store_mark(id, Mark::Ending, &Stated { outcome: other.outcome(), status }.fields()),
        }
    }

    /// Makes an edit of the tree that fails without changing it, and then brings the result in line.
    pub(super) fn edit_lines<T>(&mut self, edit: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (end, position, had_mark) = (self.last, *self.last().position(), self.last().mark(Mark::Ending).is_some());
        // The edit cannot be taken back, so the memory for what follows it is found first.
        self.reclaim_text()?;
        self.text.allocate(ROOM + Node::new(self, end).marks().len())?;
        self.tags.try_reserve(3)?;
        let edited = edit(self)?;
        let is_new_end = self.last != end || self.last().mark(Mark::Ending).is_some() && !had_mark;
        if is_new_end && self.move_result(end, &position).is_err() {
            // The record is at a limit, and must still be able to shrink. No result is better than a wrong one.
            ["Result", ENDING].into_iter().for_each(|name| self.drop_tag(name));
        }
        Ok(edited)
    }

    #[inline(never)]
    fn move_result(&mut self, old_end: NodeId, old_position: &Position) -> Result<()> {
        let stated = Stated { outcome: self.stated_outcome(), status: self.named_status() };
        let kept = self.last().mark(Mark::Ending).map(Stated::read);
        let was_decided = outcome_on(old_position, stated.status);
        let is_decided = outcome_on(self.last().position(), kept.and_then(|it| it.status));
        let kept = kept.filter(|it| it.outcome.zip(is_decided).is_none_or(|(kept, decided)| kept == decided));
        let is_arbiters = stated.outcome.is_none() && !matches!(self.tag("Result"), None | Some(b"*" | b"?" | b""));
        // Another program's result, such as a resignation, is tied to no move, and outlasts a corrected score.
        if is_arbiters || stated.status.is_none() && kept.is_none() && was_decided.or(is_decided).is_none() {
            return Ok(());
        }
        let is_shown_by_board = stated.status.is_none() && stated.outcome.is_none_or(|it| Some(it) == was_decided);
        if !is_shown_by_board && self.node(old_end).is_ok() {
            self.store_mark(old_end, Mark::Ending, &stated.fields())?;
        }
        self.drop_status();
        let new = kept.unwrap_or(Stated { outcome: is_decided, status: None });
        self.store_tag(b"Result", result_text(new.outcome).as_bytes())?;
        if kept.is_some() {
            self.store_mark(self.last, Mark::Ending, "")?;
        }
        new.status.map_or(Ok(()), |status| self.write_status(status))
    }

    /// The ending that the result and the `Termination` tag suggest, unless the game has a status that ends it.
    pub(crate) fn likely_ending(&self, on_the_board: Status) -> Option<Ending> {
        let outcome = self.outcome().filter(|_| !on_the_board.is_over())?;
        let manner = manner(self.tag(TERMINATION).unwrap_or_default());
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| manner.contains(phrase));
        let is_on_time = says(&[" time forfeit", " on time ", " timeout ", " time out "]) || manner == " time ";
        let is_by_arbiter = manner == " death "
            || says(&[" adjudicat", " abandon", " infraction", " illegal move", " stalled", " emergency", " forfeit"]);
        let status = match (outcome, on_the_board) {
            (Outcome::Win(_), _) if says(&[" resign"]) => Status::Resignation,
            (Outcome::Win(_), _) if is_on_time => Status::TimeoutLoss,
            (Outcome::Draw, _) if is_on_time => Status::TimeoutDraw,
            _ if is_by_arbiter => Status::Adjudication,
            (Outcome::Win(_), _) => Status::Resignation,
            _ if says(&[" agree"]) => Status::Agreement,
            (_, Status::ThreefoldClaimable) => Status::ThreefoldClaimed,
            (_, Status::FiftyMovesClaimable) => Status::FiftyMovesClaimed,
            _ => Status::Agreement,
        };
        Some(Ending { status, outcome: Some(outcome) })
    }
}

/// The standard's word for an ending.
fn termination(status: Status) -> &'static str {
    match status {
        Status::TimeoutLoss | Status::TimeoutDraw => "time forfeit",
        Status::Adjudication => "adjudication",
        Status::Aborted => "abandoned",
        _ => "normal",
    }
}

/// The words of a `Termination` tag that say how the game ended, in lower case and with a space on both sides of each.
///
/// The tag is a word of the standard, or a sentence such as "Ann won on time", which begins with a name.
fn manner(termination: &[u8]) -> String {
    /// The manner is at the end, and a tag may be long.
    const LONGEST: usize = 200;
    let text = String::from_utf8_lossy(&termination[termination.len().saturating_sub(LONGEST)..]).to_lowercase();
    let after_name = [" won ", " wins ", " lost "].iter().find_map(|verb| text.rsplit_once(verb));
    let words = after_name.map_or(&*text, |(_, rest)| rest).split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).fold(" ".to_owned(), |manner, word| manner + word + " ")
}
