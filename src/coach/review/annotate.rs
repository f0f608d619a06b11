//! A review written into a PGN record.

use super::{MoveClass, Review, Verdict};
use crate::board::Side;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::Notation;
use crate::records::pgn::{NodeId, Record};

/// The plies of the better line that are shown.
const LINE_LENGTH: usize = 6;

impl Review {
    /// Adds the verdicts so far to a record whose main line is the reviewed game: an `[%eval]` on each move, a NAG,
    /// a comment and the better line on each bad one, and the tags `WhiteAccuracy` and `BlackAccuracy`.
    ///
    /// The record's own comments and variations stay. On failure it is unchanged.
    pub fn annotate(&self, record: &mut Record) -> Result<()> {
        let mut annotated = record.clone();
        let mut before = record.root();
        for verdict in &self.verdicts {
            let is_same_start = record.root().position() == self.game.start();
            let node = before.next().filter(|node| is_same_start && node.played() == Some(verdict.played.mv));
            let node = node.ok_or_else(|| Error::new(ErrorKind::InvalidArgument, "the record is of another game"))?;
            let is_mate = node.position().is_checkmate();
            let evaluation =
                if is_mate { String::new() } else { evaluation(verdict, before.position().side_to_move()) };
            let mut comment = with_evaluation(node.comment(), &evaluation);
            if let Some((nag, word)) = mark(verdict.class) {
                let better = before.position().format_move(verdict.best.mv, Notation::San)?;
                let note = format!(" {word}. {better} was best.");
                if memchr::memmem::find(&comment, note.as_bytes()).is_none() {
                    comment.extend(note.as_bytes());
                }
                // One judgement of a move is enough, and the record's own comes first.
                if !node.nags().iter().any(|nag| (1..=6).contains(nag)) {
                    annotated.set_nags(node.id(), &[&[nag], node.nags()].concat())?;
                }
                add_line(&mut annotated, before.id(), verdict)?;
            }
            annotated.set_comment(node.id(), comment.trim_ascii())?;
            before = node;
        }
        for (side, tag) in [(Side::White, "WhiteAccuracy"), (Side::Black, "BlackAccuracy")] {
            if let Some(accuracy) = self.accuracy(side) {
                annotated.set_tag(tag, format!("{}.{}", accuracy / 10, accuracy % 10))?;
            }
        }
        *record = annotated;
        Ok(())
    }
}

fn mark(class: MoveClass) -> Option<(u8, &'static str)> {
    match class {
        MoveClass::Best | MoveClass::Good => None,
        MoveClass::Inaccuracy => Some((6, "Inaccuracy")),
        MoveClass::Mistake => Some((2, "Mistake")),
        MoveClass::Blunder => Some((4, "Blunder")),
    }
}

/// The score of the position after the move, from White's side, as PGN viewers read it.
fn evaluation(verdict: &Verdict, mover: Side) -> String {
    let sign = if mover == Side::White { 1 } else { -1 };
    match (verdict.played.mate_in, sign * verdict.played.score_cp) {
        (0, score) => {
            format!("[%eval {}{}.{:02}]", if score < 0 { "-" } else { "" }, score.abs() / 100, score.abs() % 100)
        }
        (mate_in, _) => format!("[%eval #{}]", sign * (mate_in - i32::from(mate_in > 0))),
    }
}

/// Replaces an earlier `[%eval]`, because viewers read only the first of two.
fn with_evaluation(comment: &[u8], evaluation: &str) -> Vec<u8> {
    let start = memchr::memmem::find(comment, b"[%eval ");
    match start.and_then(|start| Some((start, start + memchr::memchr(b']', &comment[start..])?))) {
        Some((start, end)) => [&comment[..start], evaluation.as_bytes(), &comment[end + 1..]].concat(),
        None => [comment, b" ", evaluation.as_bytes()].concat(),
    }
}

/// Adds the better line as a variation, unless the record has one that starts with the same move.
fn add_line(record: &mut Record, mut parent: NodeId, verdict: &Verdict) -> Result<()> {
    let mut known = std::iter::successors(record.node(parent)?.next(), |node| node.alternative());
    if known.all(|node| node.played() != Some(verdict.best.mv)) {
        for &mv in verdict.best.pv().iter().take(LINE_LENGTH) {
            parent = record.add_move(parent, mv)?;
        }
    }
    Ok(())
}
