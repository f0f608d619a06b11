//! An engine's score in a comment: `[%eval]`.

use std::fmt;

use super::commands::{short_value, value_of};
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

/// ChessBase writes a mate in n as this less n centipawns.
const MATE_CENTIPAWNS: u32 = 32_767;
const LONGEST_MATE: u32 = 767;

impl Evaluation {
    /// Reads a sign, then a mate after `#` or `M` or else a score, and then a depth after `,` or `/`.
    pub(super) fn read(value: &[u8]) -> Option<Self> {
        let text = short_value(value)?;
        let (score, depth) = text.split_once([',', '/']).unwrap_or((&text, "0"));
        let (sign, size) = match score.strip_prefix('-') {
            Some(size) => (-1, size),
            None => (1, score.strip_prefix('+').unwrap_or(score)),
        };
        let whole = size.parse::<u32>().ok();
        let mate = match size.strip_prefix(['#', 'M', 'm']) {
            Some(moves) => Some(moves.parse::<i64>().ok()?),
            None => {
                whole.and_then(|it| MATE_CENTIPAWNS.checked_sub(it)).filter(|&it| it <= LONGEST_MATE).map(i64::from)
            }
        };
        let (score_cp, mate_in) = match (mate, whole) {
            (Some(0), _) => return None,
            (Some(moves), _) => (0, moves),
            // Those who count in pawns write a decimal point, and ChessBase always writes a depth.
            (None, Some(centipawns)) if text.contains(',') => (centipawns.into(), 0),
            (None, _) => (pawns_in_centipawns(size)?, 0),
        };
        let signed = |size: i64| size.checked_mul(sign)?.try_into().ok();
        Some(Self { score_cp: signed(score_cp)?, mate_in: signed(mate_in)?, depth: depth.parse().ok()? })
    }

    pub(super) fn of_comment(comment: &[u8]) -> Option<Self> {
        Self::read(value_of(comment, "eval")?)
    }
}

impl Node<'_> {
    /// The `[%eval]` in the comment. There is none for `#0`, which some programs write after a checkmate.
    pub fn evaluation(self) -> Option<Evaluation> {
        Evaluation::of_comment(self.comment())
    }
}

impl Record {
    /// Sets or adds the `[%eval]` in a comment. The rest of the comment stays.
    pub fn set_evaluation(&mut self, id: NodeId, evaluation: Evaluation) -> Result<()> {
        self.replace_command(id, "eval", &format!("[%eval {evaluation}]"))
    }
}

fn pawns_in_centipawns(pawns: &str) -> Option<i64> {
    let (whole, fraction) = pawns.split_once('.').unwrap_or((pawns, ""));
    let whole: u32 = if whole.is_empty() && !fraction.is_empty() { 0 } else { whole.parse().ok()? };
    Some(100 * i64::from(whole) + i64::from(thousandths(fraction)? + 5) / 10)
}
