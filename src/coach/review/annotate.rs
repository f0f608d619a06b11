//! A review written into a PGN record.

use std::ops::RangeInclusive;

use super::{MoveClass, Review, Verdict};
use crate::board::{Move, Side};
use crate::coach::motifs::Motif;
use crate::coach::words::san;
use crate::error::{Error, ErrorKind, Result};
use crate::records::pgn::{Arrow, Color, Evaluation, Node, NodeId, Record};
use crate::rules::Position;

/// The plies of the better line that are shown, unless a reason needs more.
const LINE_LENGTH: usize = 6;
/// The NAGs that judge a move, and those of them that praise it.
const JUDGEMENTS: RangeInclusive<u8> = 1..=6;
const PRAISE: [(u8, &str); 3] = [(1, "!"), (3, "!!"), (5, "!?")];

impl Review {
    /// Adds the verdicts so far to a record whose main line is the reviewed game: an `[%eval]` on each move; a NAG,
    /// the reason, arrows and the lines that show it on each bad one; a NAG on each very good one; and the tags
    /// `WhiteAccuracy` and `BlackAccuracy`.
    ///
    /// The record's own comments and variations stay, but its praise of a bad move goes from the NAGs into the
    /// comment. On failure it is unchanged.
    pub fn annotate(&self, record: &mut Record) -> Result<()> {
        let mut annotated = record.try_clone()?;
        let mut before = record.root();
        for verdict in &self.verdicts {
            let is_same_start = record.root().position() == self.game.start();
            let node = before.next().filter(|node| is_same_start && node.played() == Some(verdict.played.mv));
            let node = node.ok_or_else(|| Error::new(ErrorKind::InvalidArgument, "the record is of another game"))?;
            if node.position().is_checkmate() {
                annotated.remove_command(node.id(), "eval")?;
            } else {
                annotated.set_evaluation(node.id(), evaluation(verdict, before.position().side_to_move()))?;
            }
            if let Some((nag, remark)) = remark(verdict, before.position()) {
                add_remark(&mut annotated, node, nag, remark)?;
            }
            if verdict.class > MoveClass::Good {
                add_arrows(&mut annotated, node, verdict)?;
                add_lines(&mut annotated, before, node, verdict)?;
            }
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

/// The score of the position after the move, from White's side, as PGN viewers read it.
fn evaluation(verdict: &Verdict, mover: Side) -> Evaluation {
    let (sign, mate_in) = (if mover == Side::White { 1 } else { -1 }, verdict.played.mate_in);
    Evaluation {
        score_cp: sign * verdict.played.score_cp,
        mate_in: sign * (mate_in - i32::from(mate_in > 0)),
        depth: 0,
    }
}

/// The NAG and the words for a move that deserves some.
fn remark(verdict: &Verdict, before: &Position) -> Option<(u8, String)> {
    let (nag, word) = match verdict.class {
        MoveClass::Inaccuracy => (6, "Inaccuracy"),
        MoveClass::Mistake => (2, "Mistake"),
        MoveClass::Blunder => (4, "Blunder"),
        _ if verdict.marks.is_brilliant => return Some((3, "Brilliant: a sound sacrifice that few find.".into())),
        _ => return verdict.is_praiseworthy(before).then(|| (1, "The only good move.".into())),
    };
    let mut sentences = vec![format!("{word}.")];
    sentences.extend(verdict.reason.map(|reason| reason.to_string()));
    if !verdict.reason.is_some_and(|reason| reason.is_missed()) {
        let merit = if verdict.marks.is_missed_win { "winning" } else { "best" };
        sentences.push(format!("{} was {merit}.", san(before, verdict.best.mv)));
    }
    Some((nag, sentences.join(" ")))
}

fn add_remark(record: &mut Record, node: Node<'_>, nag: u8, mut remark: String) -> Result<()> {
    let is_blame = |nag: &u8| JUDGEMENTS.contains(nag) && PRAISE.iter().all(|(praise, _)| praise != nag);
    let mut nags = node.nags().to_vec();
    let is_told = memchr::memmem::find(&node.text(), remark.as_bytes()).is_some();
    for (praise, sign) in PRAISE.into_iter().filter(|(praise, _)| is_blame(&nag) && node.nags().contains(praise)) {
        nags.retain(|&nag| nag != praise);
        remark += &format!(" The move had been marked {sign}");
    }
    // One judgement of a move is enough, and the record's own comes first.
    if !nags.iter().any(|nag| JUDGEMENTS.contains(nag)) {
        nags.insert(0, nag);
    }
    record.set_nags(node.id(), &nags)?;
    if is_told {
        Ok(())
    } else {
        record.set_text(node.id(), [&node.text()[..], b" ", remark.as_bytes()].concat().trim_ascii())
    }
}

/// Green is the better move and what it would have aimed at. Red is the reply and what that aims at.
fn add_arrows(record: &mut Record, node: Node<'_>, verdict: &Verdict) -> Result<()> {
    let arrow = |mv: Move, color| Arrow { from: mv.from(), to: mv.to(), color };
    let mut ours = vec![arrow(verdict.best.mv, Color::Green)];
    if let Some(reason) = verdict.reason.filter(|reason| reason.mate_in > 0 || reason.material_cp > 0) {
        let (ply, color) = if reason.is_missed() { (0, Color::Green) } else { (1, Color::Red) };
        ours.push(arrow(reason.line()[ply], color));
        // A later tactic's pieces are not yet where it needs them.
        if let Some(tactic) = reason.tactic.filter(|tactic| tactic.ply == ply) {
            let second = tactic.second.filter(|_| matches!(tactic.motif, Motif::Fork | Motif::Pin | Motif::Skewer));
            let aims = tactic.target.into_iter().chain(second);
            ours.extend(aims.map(|aim| Arrow { from: tactic.actor.square, to: aim.square, color }));
        }
    }
    let mut arrows: Vec<Arrow> = node.arrows().collect();
    for arrow in ours {
        if !arrows.contains(&arrow) {
            arrows.push(arrow);
        }
    }
    record.set_arrows(node.id(), &arrows)
}

/// Adds the better line, and the line that punishes the move if the game went another way.
fn add_lines(record: &mut Record, before: Node<'_>, node: Node<'_>, verdict: &Verdict) -> Result<()> {
    let (missed, allowed) = match &verdict.reason {
        Some(reason) if reason.is_missed() => (reason.line(), &[][..]),
        Some(reason) if reason.mate_in > 0 || reason.material_cp > 0 => (&[][..], &reason.line()[1..]),
        _ => (&[][..], &[][..]),
    };
    let pv = verdict.best.pv();
    let better = if missed.len() > LINE_LENGTH { missed } else { &pv[..pv.len().min(LINE_LENGTH)] };
    add_variation(record, before.id(), better)?;
    // After the game's last move, a line would lengthen the game.
    if node.next().is_some() { add_variation(record, node.id(), allowed) } else { Ok(()) }
}

/// Adds a line, unless the record has one that starts with the same move.
fn add_variation(record: &mut Record, mut parent: NodeId, line: &[Move]) -> Result<()> {
    let mut known = std::iter::successors(record.node(parent)?.next(), |node| node.alternative());
    if known.all(|node| node.played() != line.first().copied()) {
        for &mv in line {
            parent = record.add_move(parent, mv)?;
        }
    }
    Ok(())
}
