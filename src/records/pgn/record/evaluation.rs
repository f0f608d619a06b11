//! An engine's score in a comment: `[%eval]`.

use std::fmt;

use super::times::thousandths;
use super::{Node, NodeId, Record};
use crate::error::Result;

/// The score of a node's position, from White's side.
///
/// ```
/// use chess::pgn::{Evaluation, Record};
///
/// let mut record: Record = "1. e4 { [%eval 0.3,20] best by test } *".parse()?;
/// assert_eq!(record.last().evaluation(), Some(Evaluation { score_cp: 30, mate_in: 0, depth: 20 }));
/// record.set_evaluation(record.last().id(), Evaluation { mate_in: -3, ..Evaluation::default() })?;
/// assert_eq!(record.last().comment(), b"[%eval #-3] best by test");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Evaluation {
    /// In centipawns. With a mate it is not written, and is read as 0.
    pub score_cp: i32,
    /// The moves to mate, negative if Black mates, or 0 for no mate.
    pub mate_in: i32,
    /// The depth of the search, or 0 if it is not known.
    pub depth: u32,
}

/// As it stands in the command: `-0.35`, `#4`, or with a depth `1.20,18`.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.score_cp < 0 { "-" } else { "" }, self.score_cp.unsigned_abs());
        match self.mate_in {
            0 => write!(f, "{sign}{}.{:02}", size / 100, size % 100)?,
            moves => write!(f, "#{moves}")?,
        }
        if self.depth > 0 { write!(f, ",{}", self.depth) } else { Ok(()) }
    }
}

impl Node<'_> {
    /// The `[%eval]` in the comment. There is none for `#0`, which some programs write after a checkmate.
    pub fn evaluation(self) -> Option<Evaluation> {
        let value = self.command("eval")?;
        let (score, depth) = value.split_once(',').unwrap_or((value, "0"));
        let (score_cp, mate_in) = match score.trim().strip_prefix('#') {
            Some(moves) => (0, moves.parse().ok().filter(|&moves| moves != 0)?),
            None => (centipawns(score.trim())?, 0),
        };
        Some(Evaluation { score_cp, mate_in, depth: depth.trim().parse().ok()? })
    }
}

impl Record {
    /// Sets or adds the `[%eval]` in a comment. The rest of the comment stays.
    pub fn set_evaluation(&mut self, id: NodeId, evaluation: Evaluation) -> Result<()> {
        self.replace_commands(id, &["eval"], &format!("[%eval {evaluation}]"))
    }
}

fn centipawns(pawns: &str) -> Option<i32> {
    let (sign, digits) = pawns.strip_prefix('-').map_or((1, pawns), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let whole: u32 = if whole.is_empty() && !fraction.is_empty() { 0 } else { whole.parse().ok()? };
    (sign * (100 * i64::from(whole) + i64::from(thousandths(fraction)? + 5) / 10)).try_into().ok()
}
