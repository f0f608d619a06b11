//! Why a move was bad.

mod captures;
mod comparison;
mod forcing;
mod forcing_line;
mod guard;
mod hanging;
mod king_attack;
mod losses;
mod plain_reply;
mod point;
mod mates;
pub(super) mod positional;
mod recapture;
mod sentence;
mod stake;
mod stranded;
mod threats;
mod undermining;

pub(super) use comparison::Comparison;

use super::messages::Message;
use super::motifs::Tactic;
use super::placed::Placed;
use super::short_line::ShortLine;
use super::variation::Variation;
use crate::board::Move;
use crate::rules::Position;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// It lets the opponent mate or win material.
    Allows,
    /// It does not stop a mate or a win of material that the opponent already threatened.
    IgnoresThreat,
    /// It misses a mate or a win of material.
    Misses,
    /// It does not take back on the square where the opponent has just captured.
    MissesRecapture,
    /// It leads to stalemate.
    Stalemate,
    /// It lets the opponent draw by perpetual check.
    PerpetualCheck,
    /// It misses a draw by perpetual check.
    MissesPerpetualCheck,
    /// No tactic explains it, but it leaves a piece loose or badly placed, or gives the opponent's a good square.
    Placement,
    /// No tactic explains it, but it weakens the safety of the king.
    RoyalSafety,
    /// No tactic explains it, but it weakens the pawn structure or gives up the centre.
    Structure,
    /// No tactic explains it, but it shuts a piece in, or loses time with one.
    Mobility,
    /// It allows a check, a capture or a threat. No loss of material is proved.
    AllowsForcingMove,
    /// It misses a check, a capture or a threat. No win of material is proved.
    MissesForcingMove,
    /// It makes the right capture with the wrong piece.
    WrongCapture,
    /// It goes against the theory of the endgame, or changes an ending's result.
    Endgame,
    /// No tactic explains it, but it neglects development or breaks another rule of the opening.
    Opening,
    /// No tactic explains it, but it makes a trade that helps the opponent.
    Trade,
    /// Nothing is wrong with it but what it leaves undone: the better move has a purpose that it lacks.
    MissesIdea,
    /// It allows a draw by threefold repetition.
    Repetition,
}

/// Why a move was bad, as data. It prints as one or two English sentences.
///
/// ```
/// use chess::{Game, Limits, Position, Strength, review_move};
///
/// let game = Game::new(Position::from_fen("4k3/6p1/8/1r1N4/8/8/4P1P1/4K3 w - - 0 1")?);
/// let verdict = review_move(&game, "e2e4".parse()?, &Strength::default(), &Limits::nodes(20_000))?;
/// let reason = verdict.reason.expect("Nc7+ wins the rook");
/// assert!(reason.to_string().starts_with("You missed a fork of the king and the rook."));
/// assert_eq!((reason.material_cp, reason.line()[0]), (500, "d5c7".parse()?));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What is wrong.
    pub kind: ReasonKind,
    /// The moves to the mate that is allowed or missed, or 0.
    pub mate_in: u32,
    /// The material that is lost or missed by the end of the line, in centipawns, or 0. It leaves out what the played
    /// move takes, if that is a recapture or the best move takes as much.
    pub material_cp: i32,
    /// The most valuable piece of that material, where the line captures it. It is given even if the amount is not.
    pub victim: Option<Placed>,
    /// The tactic that wins the material or gives the mate. Its ply counts in [`Self::line`].
    pub tactic: Option<Tactic>,
    /// What there is to say, in order.
    pub messages: Vec<Message>,
    position: Position,
    line: ShortLine,
}

impl Reason {
    /// The line that shows it, from the position before the move. It starts with the best move if something was
    /// missed, and otherwise with the played one.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Whether it says that something was missed. Its line is then the best move's.
    pub(super) fn is_missed(&self) -> bool {
        use ReasonKind::*;
        matches!(
            self.kind,
            Misses | MissesRecapture | MissesPerpetualCheck | MissesForcingMove | MissesIdea | WrongCapture
        )
    }

    /// Whether one of its sentences is about this move, and does not merely have it in a line.
    pub(super) fn names(&self, mv: Move) -> bool {
        self.messages.iter().any(|it| it.names_first(mv) && it.id() != "reason-likely-line")
    }

    /// Whether it rests on a proof of a mate or of material, even if it does not say how much.
    pub(super) fn is_proved(&self) -> bool {
        self.mate_in > 0 || self.material_cp > 0 || self.victim.is_some()
    }

    #[inline(never)]
    pub(super) fn new(kind: ReasonKind, variation: &Variation) -> Self {
        let (position, line) = (*variation.position(0), ShortLine::new(variation.moves()));
        Self { kind, mate_in: 0, material_cp: 0, victim: None, tactic: None, messages: Vec::new(), position, line }
    }

    /// The plies of the line up to the capture of the victim, or all of them if there is none.
    pub(super) fn plies_to_victim(&self) -> usize {
        let capture = self.line.iter().position(|mv| self.victim.is_some_and(|victim| victim.square == mv.to()));
        capture.map_or(self.line.len(), |ply| ply + 1)
    }

    /// With one more message.
    #[inline(never)]
    pub(super) fn saying(mut self, message: Message) -> Self {
        self.messages.push(message);
        self
    }

    /// With one more message, if there is one.
    pub(super) fn saying_if(mut self, message: Option<Message>) -> Self {
        self.messages.extend(message);
        self
    }
}
