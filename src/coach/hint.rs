//! A hint that gives a move away in three steps: the idea, the piece, the move.

use super::facts;
use super::learner::Learner;
use super::messages::topics::hints;
use super::messages::{Catalogue, Message, NamedMove, NamedPiece};
use super::motifs::Tactic;
use super::purpose::{Aim, Purpose, purposes};
use super::variation::{Step, Variation};
use crate::board::{Move, Piece, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;

/// What a move is for, in broad terms. Where several hold, it is the first of them. A hint's message says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// It leads to mate.
    Mate,
    /// It takes back on the square where the opponent has just captured.
    Recapture,
    /// It wins material.
    WinMaterial,
    /// It gets out of check.
    AnswerCheck,
    /// It stops a mate in 1.
    StopMate,
    /// It stops the loss of a piece that hangs.
    SavePiece,
    /// It castles.
    Castle,
    /// It captures, and wins nothing at once.
    Trade,
    /// It brings a knight or a bishop off the first rank.
    Develop,
    /// None of these.
    Improve,
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HintStep {
    /// What to look for.
    Idea,
    /// Which piece to move.
    Piece,
    /// The move.
    Move,
}

/// A hint at the first move of a line.
///
/// ```
/// use chess::coach::{Hint, HintStep};
/// use chess::{Game, Limits, Position, Strength};
///
/// let game = Game::new(Position::from_fen("4k3/6p1/8/1r1N4/8/8/4P1P1/4K3 w - - 0 1")?);
/// let best = chess::choose(&game, &Strength::default(), &Limits::nodes(20_000))?;
/// let hint = Hint::new(&game, best.pv())?;
/// assert_eq!(hint.text(HintStep::Idea), "Look for a fork.");
/// assert_eq!(hint.text(HintStep::Piece), "Move the knight on d5.");
/// assert_eq!(hint.text(HintStep::Move), "Play Nc7+.");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What the move is for.
    pub idea: Idea,
    /// The moves to mate, or 0.
    pub mate_in: u32,
    /// The tactic that wins the material or gives the mate.
    pub tactic: Option<Tactic>,
    /// The piece to move or drop.
    pub piece: Piece,
    /// Where it stands, unless it is in the hand.
    pub square: Option<Square>,
    /// The move.
    pub mv: Move,
    steps: [Message; 3],
    purpose: Option<Message>,
}

impl Hint {
    /// The hint for a line from the game's current position, such as a search's. It searches nothing itself.
    pub fn new(game: &Game, line: &[Move]) -> Result<Self> {
        Self::for_learner(game, line, Learner::default())
    }

    /// As [`Self::new`]. Where the move has several purposes, the first step gives one within the learner's reach.
    pub fn for_learner(game: &Game, line: &[Move], learner: Learner) -> Result<Self> {
        let variation = Variation::new(game.position(), line)?;
        let step = variation.step(0).ok_or_else(|| Error::new(ErrorKind::InvalidArgument, "a hint needs a move"))?;
        let (position, mv, purposes) = (game.position(), step.mv, purposes(game, step, learner));
        let (idea, tactic) = idea_of(step, &purposes);
        let mate_in = if idea == Idea::Mate { line.len().div_ceil(2) as u32 } else { 0 };
        let square = mv.dropped().is_none().then(|| mv.from());
        let piece = NamedPiece { square, ..NamedPiece::of_role(position, step.side(), position.moved_role(mv)) };
        let (first, purpose) =
            purposes.into_iter().next().map_or_else(|| (hints::improve(), None), |it| (it.hint, it.why));
        let steps = [
            first,
            if square.is_some() { hints::piece(piece) } else { hints::drop(piece) },
            hints::play(NamedMove::new(position, mv)),
        ];
        Ok(Self { idea, mate_in, tactic, piece: piece.piece, square, mv, steps, purpose })
    }

    /// One step of it, for a [`Catalogue`] to word. It speaks to the side to move.
    pub fn message(&self, step: HintStep) -> &Message {
        &self.steps[step as usize]
    }

    /// What a review would say that the move is for.
    #[doc(hidden)]
    pub fn purpose(&self) -> Option<&Message> {
        self.purpose.as_ref()
    }

    /// One step of it in English.
    pub fn text(&self, step: HintStep) -> String {
        Catalogue::default().text(std::slice::from_ref(self.message(step)), Some(self.piece.side))
    }
}

/// The first idea that holds, and its tactic.
fn idea_of(step: Step<'_>, purposes: &[Purpose]) -> (Idea, Option<Tactic>) {
    const IDEAS: [(Aim, Idea); 7] = [
        (Aim::Mate, Idea::Mate),
        (Aim::Recapture, Idea::Recapture),
        (Aim::WinMaterial, Idea::WinMaterial),
        (Aim::AnswerCheck, Idea::AnswerCheck),
        (Aim::StopMate, Idea::StopMate),
        (Aim::SavePiece, Idea::SavePiece),
        (Aim::Castle, Idea::Castle),
    ];
    let holds = |(aim, idea)| purposes.iter().find(|purpose| purpose.aim == aim).map(|purpose| (idea, purpose.tactic));
    IDEAS.into_iter().find_map(holds).unwrap_or_else(|| match step.victim() {
        Some(_) => (Idea::Trade, None),
        None if facts::develops(step.before, step.mv) => (Idea::Develop, None),
        None => (Idea::Improve, None),
    })
}
