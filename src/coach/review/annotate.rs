//! A review written into a PGN record.

use super::stored::BETTER_LINE_LENGTH;
use super::{MoveClass, Review, Verdict};
use crate::board::{Move, Side};
use crate::coach::messages::Message;
use crate::coach::messages::topics::verdicts;
use crate::coach::motifs::Motif;
use crate::error::{Error, ErrorKind, Result};
use crate::records::pgn::{Annotation, Arrow, Color, Evaluation, Node, Record};
use crate::rules::Position;

/// The NAGs that praise a move.
const PRAISE: [(u8, &str); 3] = [(1, "!"), (3, "!!"), (5, "!?")];

impl Review {
    /// Writes the verdicts so far into a record whose main line is the reviewed game, in place of any earlier review.
    ///
    /// Each move gets an `[%eval]`; a bad one a NAG, the reason, arrows and the lines that show it; and a very good one
    /// a NAG. The [story](Self::story) comes before the first move, and the tags are `WhiteAccuracy` and
    /// `BlackAccuracy`. All of it is marked as ours, for [`Self::from_record`] and [`Record::remove_review`].
    ///
    /// The record's own notes, evaluations, tags and variations stay. Its praise of a bad move goes from the NAGs into
    /// the comment, and comes back when the review is removed. On failure it is unchanged.
    ///
    /// The words are those of the review's [catalogue](Self::set_catalogue), in the record's
    /// [encoding](Record::encoding).
    pub fn annotate(&self, record: &mut Record) -> Result<()> {
        let another_game = || Error::new(ErrorKind::InvalidArgument, "the record is of another game");
        if !record.begins_at(self.line.position(0)?) {
            return Err(another_game());
        }
        let mut annotated = record.without_review()?;
        let mut before = record.root();
        for verdict in &self.verdicts {
            let node =
                before.next().filter(|node| node.played() == Some(verdict.played.mv)).ok_or_else(another_game)?;
            if verdict.played.mv != Move::NONE {
                let (notes, messages) = annotation(verdict, before.position(), annotated.node(node.id())?);
                annotated.annotate(node.id(), notes, &self.text(&messages))?;
            }
            if verdict.class > MoveClass::Good {
                annotated.add_review_line(before.id(), better_line(verdict))?;
                annotated.add_review_line(node.id(), punishment(verdict))?;
            }
            before = node;
        }
        let percent = |side| self.accuracy(side).map(|permille| format!("{}.{}", permille / 10, permille % 10));
        annotated.summarize(&self.story(), Side::ALL.map(percent))?;
        *record = annotated;
        Ok(())
    }
}

/// The notes on a move, and what its words are to say.
fn annotation(verdict: &Verdict, before: &Position, node: Node<'_>) -> (Annotation, Vec<Message>) {
    let (mut messages, mut displaced_nags, is_bad) = (verdict.messages(), Vec::new(), verdict.class > MoveClass::Good);
    for (praise, sign) in PRAISE.into_iter().filter(|(praise, _)| is_bad && node.nags().contains(praise)) {
        displaced_nags.push(praise);
        messages.push(verdicts::marked(sign.into()));
    }
    let annotation = Annotation {
        verdict: verdict.to_fields(before),
        nag: nag(verdict),
        displaced_nags,
        evaluation: (!node.position().is_checkmate()).then(|| evaluation(verdict, before.side_to_move())),
        arrows: if is_bad { arrows(verdict) } else { Vec::new() },
        ..Annotation::default()
    };
    (annotation, messages)
}

/// The score of the position after the move, from White's side, as PGN viewers read it.
fn evaluation(verdict: &Verdict, mover: Side) -> Evaluation {
    let (sign, mate_in) = (if mover == Side::White { 1 } else { -1 }, verdict.played.mate_in);
    Evaluation {
        score_cp: sign * verdict.played.score_cp,
        mate_in: sign * (mate_in - i32::from(mate_in > 0)),
        depth: 0,
    }
}

fn nag(verdict: &Verdict) -> Option<u8> {
    match verdict.class {
        MoveClass::Inaccuracy => Some(6),
        MoveClass::Mistake => Some(2),
        MoveClass::Blunder => Some(4),
        _ if verdict.marks.is_brilliant => Some(3),
        _ => (!verdict.advice.is_empty()).then_some(1),
    }
}

/// Green is the better move and what it would have aimed at. Red is the reply and what that aims at.
fn arrows(verdict: &Verdict) -> Vec<Arrow> {
    let arrow = |mv: Move, color| Arrow { from: mv.from(), to: mv.to(), color };
    let mut arrows = vec![arrow(verdict.best.mv, Color::Green)];
    if let Some(reason) = verdict.reason.as_ref().filter(|reason| reason.mate_in > 0 || reason.material_cp > 0) {
        let (ply, color) = if reason.is_missed() { (0, Color::Green) } else { (1, Color::Red) };
        arrows.extend(reason.line().get(ply).map(|&mv| arrow(mv, color)));
        // A later tactic's pieces are not yet where it needs them.
        if let Some(tactic) = reason.tactic.filter(|tactic| tactic.ply == ply) {
            let second = tactic.second.filter(|_| matches!(tactic.motif, Motif::Fork | Motif::Pin | Motif::Skewer));
            let aims = tactic.target.into_iter().chain(second);
            arrows.extend(aims.map(|aim| Arrow { from: tactic.actor.square, to: aim.square, color }));
        }
    }
    arrows.dedup();
    arrows
}

fn better_line(verdict: &Verdict) -> &[Move] {
    let pv = verdict.best.pv();
    match &verdict.reason {
        Some(reason) if reason.is_missed() && reason.line().len() > BETTER_LINE_LENGTH => reason.line(),
        _ => &pv[..pv.len().min(BETTER_LINE_LENGTH)],
    }
}

/// The replies that mate or win material.
fn punishment(verdict: &Verdict) -> &[Move] {
    match &verdict.reason {
        Some(reason) if !reason.is_missed() && (reason.mate_in > 0 || reason.material_cp > 0) => &reason.line()[1..],
        _ => &[],
    }
}
