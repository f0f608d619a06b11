//! A verdict as the fields of the `[%libchess_review]` command that a record keeps with its move.
//!
//! This is a stored format, version 1, which docs/formats.md describes. Its words never change.

use super::{Marks, MoveClass, Verdict};
use crate::board::{Move, Piece};
use crate::bot::{Chances, Choice};
use crate::coach::MAX_PROOF_LENGTH;
use crate::coach::messages::Message;
use crate::coach::motifs::Tactic;
use crate::coach::phase::Phase;
use crate::coach::placed::Placed;
use crate::coach::reason::{Reason, ReasonKind};
use crate::coach::variation::Variation;
use crate::records::pgn::{Fields, add_field};
use crate::rules::Position;
use crate::search::score::MATE_SCORE;

/// The plies of the best line that are kept for a bad move, and shown unless a reason needs more.
pub(super) const BETTER_LINE_LENGTH: usize = 6;
/// No verdict has so many, and the bound keeps a damaged record from taking much memory.
const MAX_MESSAGES: usize = 16;

const CLASSES: [MoveClass; 5] =
    [MoveClass::Best, MoveClass::Good, MoveClass::Inaccuracy, MoveClass::Mistake, MoveClass::Blunder];
const REASONS: [(&str, ReasonKind); 19] = [
    ("allows", ReasonKind::Allows),
    ("ignores_threat", ReasonKind::IgnoresThreat),
    ("misses", ReasonKind::Misses),
    ("misses_recapture", ReasonKind::MissesRecapture),
    ("stalemate", ReasonKind::Stalemate),
    ("repetition", ReasonKind::Repetition),
    ("perpetual_check", ReasonKind::PerpetualCheck),
    ("misses_perpetual_check", ReasonKind::MissesPerpetualCheck),
    ("placement", ReasonKind::Placement),
    ("royal_safety", ReasonKind::RoyalSafety),
    ("structure", ReasonKind::Structure),
    ("mobility", ReasonKind::Mobility),
    ("allows_forcing_move", ReasonKind::AllowsForcingMove),
    ("misses_forcing_move", ReasonKind::MissesForcingMove),
    ("wrong_capture", ReasonKind::WrongCapture),
    ("endgame", ReasonKind::Endgame),
    ("opening", ReasonKind::Opening),
    ("trade", ReasonKind::Trade),
    ("misses_idea", ReasonKind::MissesIdea),
];
const MARKS: [&str; 5] = ["book", "forced", "only_move", "brilliant", "missed_win"];

impl Verdict {
    pub(super) fn to_fields(&self, position: &Position) -> String {
        // A known ending gives chances that the score does not.
        let known_chances = |it: &Choice| {
            let is_usual = it.chances == Chances::of(position, it.score_cp);
            (!is_usual).then_some([it.chances.win, it.chances.loss]).into_iter().flatten()
        };
        let mut fields = format!("class={}", self.class);
        add_field(&mut fields, "played", self.played.pv().iter().take(2));
        add_field(&mut fields, "score", [self.played.score_cp]);
        add_field(&mut fields, "chances", known_chances(&self.played));
        if self.best.mv != self.played.mv {
            let plies = if self.class > MoveClass::Good { BETTER_LINE_LENGTH } else { 1 };
            add_field(&mut fields, "best", self.best.pv().iter().take(plies));
            add_field(&mut fields, "best_score", [self.best.score_cp]);
            add_field(&mut fields, "best_chances", known_chances(&self.best));
            add_field(&mut fields, "loss", [self.loss_permille]);
        }
        let Marks { is_book, is_forced, is_only_move, is_brilliant, is_missed_win } = self.marks;
        let marks = MARKS.into_iter().zip([is_book, is_forced, is_only_move, is_brilliant, is_missed_win]);
        add_field(&mut fields, "marks", marks.filter_map(|(name, holds)| holds.then_some(name)));
        if let Some(reason) = &self.reason {
            add_reason(&mut fields, reason);
        }
        add_field(&mut fields, "advice", self.advice.iter().map(Message::to_stored));
        fields
    }

    /// There is none if the fields are damaged, or are about another move than the one played in this position.
    pub(super) fn from_fields(fields: Fields<'_>, position: &Position, mv: Move) -> Option<Self> {
        let choice = |line: &str, score: &str, chances: &str| {
            let score_cp = fields.parse(score).filter(|score| (-MATE_SCORE..=MATE_SCORE).contains(score))?;
            let mut choice = Choice::recalled(position, legal_line(fields, line, position)?.moves(), score_cp);
            choice.chances = if_present(fields, chances, read_chances)?.unwrap_or(choice.chances);
            Some(choice)
        };
        let played = choice("played", "score", "chances").filter(|played| played.mv == mv)?;
        let (best, loss_permille) = match fields.get("best") {
            Some(_) => {
                (choice("best", "best_score", "best_chances")?, fields.parse("loss").filter(|&loss| loss <= 1000)?)
            }
            None => (played, 0),
        };
        let [is_book, is_forced, is_only_move, is_brilliant, is_missed_win] =
            MARKS.map(|name| fields.items("marks").any(|mark| mark == name));
        let (reason, mut advice) = (fields.get("reason"), read_messages(fields, "advice", position));
        let reason = match REASONS.iter().find(|it| Some(it.0) == reason) {
            Some(&(_, kind)) => Some(read_reason(fields, kind, position)?),
            None => {
                // A later release's kind of reason may still have messages that this one knows.
                advice.splice(..0, read_messages(fields, "why", position));
                None
            }
        };
        Some(Self {
            played,
            best,
            loss_cp: (best.score_cp - played.score_cp).max(0) as u32,
            loss_permille,
            class: CLASSES.into_iter().find(|class| fields.get("class") == Some(class.name()))?,
            marks: Marks { is_book, is_forced, is_only_move, is_brilliant, is_missed_win },
            phase: Phase::of(position),
            reason,
            advice,
        })
    }
}

fn add_reason(fields: &mut String, reason: &Reason) {
    let placed = |placed: Placed| format!("{}{}", placed.piece.letter(), placed.square);
    add_field(fields, "reason", REASONS.iter().filter(|it| it.1 == reason.kind).map(|it| it.0));
    add_field(fields, "why", reason.messages.iter().map(Message::to_stored));
    add_field(fields, "line", reason.line());
    add_field(fields, "mate_in", Some(reason.mate_in).filter(|&moves| moves != 0));
    add_field(fields, "material", Some(reason.material_cp).filter(|&centipawns| centipawns != 0));
    add_field(fields, "victim", reason.victim.map(placed));
    if let Some(tactic) = reason.tactic {
        add_field(fields, "motif", [tactic.motif]);
        add_field(fields, "ply", [tactic.ply]);
        for (name, piece) in [("actor", Some(tactic.actor)), ("target", tactic.target), ("second", tactic.second)] {
            add_field(fields, name, piece.map(placed));
        }
    }
}

fn read_reason(fields: Fields<'_>, kind: ReasonKind, position: &Position) -> Option<Reason> {
    let line = legal_line(fields, "line", position)?;
    let placed = |name| if_present(fields, name, read_placed);
    let tactic = |motif: &str| {
        let step = line.step(fields.parse("ply")?)?;
        let (actor, target, second) = (placed("actor")??, placed("target")?, placed("second")?);
        Some(Tactic { motif: motif.parse().ok()?, ply: step.ply, mv: step.mv, actor, target, second })
    };
    let mut reason = Reason::new(kind, &line);
    reason.mate_in = if_present(fields, "mate_in", |moves| moves.parse().ok())?.unwrap_or(0);
    reason.material_cp = if_present(fields, "material", |centipawns| centipawns.parse().ok())?.unwrap_or(0);
    (reason.victim, reason.tactic) = (placed("victim")?, fields.get("motif").and_then(tactic));
    reason.messages = read_messages(fields, "why", position);
    Some(reason)
}

/// Those that this release does not know are left out.
fn read_messages(fields: Fields<'_>, name: &str, position: &Position) -> Vec<Message> {
    fields.items(name).take(MAX_MESSAGES).filter_map(|text| Message::from_stored(text, position)).collect()
}

/// Reads a field that may be left out. The outer `None` is for one that is there and cannot be read.
fn if_present<T>(fields: Fields<'_>, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    fields.get(name).map_or(Some(None), |value| read(value).map(Some))
}

fn read_chances(text: &str) -> Option<Chances> {
    let (win, loss) = text.split_once(',')?;
    let (win, loss): (u32, u32) = (win.parse().ok()?, loss.parse().ok()?);
    Some(Chances { win, draw: 1000_u32.checked_sub(win)?.checked_sub(loss)?, loss })
}

fn read_placed(text: &str) -> Option<Placed> {
    let mut letters = text.chars();
    Some(Placed { piece: Piece::from_letter(letters.next()?)?, square: letters.as_str().parse().ok()? })
}

fn legal_line(fields: Fields<'_>, name: &str, position: &Position) -> Option<Variation> {
    let moves: Option<Vec<Move>> = fields.items(name).take(MAX_PROOF_LENGTH).map(|mv| mv.parse().ok()).collect();
    Variation::new(position, &moves.filter(|moves| !moves.is_empty())?).ok()
}
