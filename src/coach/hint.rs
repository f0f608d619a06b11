//! A hint that gives a move away in three steps: the idea, the piece, the move.

use super::material::{MaterialGain, mating_tactic};
use super::motifs::{Motif, Tactic};
use super::placed::Placed;
use super::risk::{best_capture, mate_in_one};
use super::variation::{Step, Variation, is_recapture};
use super::words::{self, at, name, one, san};
use crate::board::{Bitboard, Move, Piece, Role, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::rules::Position;

/// Material that takes longer than this to win is not the idea of a move.
const PLAIN_PLIES: usize = 7;

/// What a move is for. Where several hold, it is the first of them.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    position: Position,
}

impl Hint {
    /// The hint for a line from the game's current position, such as a search's. It searches nothing itself.
    pub fn new(game: &Game, line: &[Move]) -> Result<Self> {
        let variation = Variation::new(game.position(), line)?;
        let step = variation.step(0).ok_or_else(|| Error::new(ErrorKind::InvalidArgument, "a hint needs a move"))?;
        let (position, mv) = (*game.position(), step.mv);
        let won_material =
            MaterialGain::of(&variation, step.side()).filter(|won_material| won_material.proof.len() <= PLAIN_PLIES);
        let (idea, tactic) = match won_material {
            _ if variation.is_mate_by(step.side()) => (Idea::Mate, mating_tactic(&variation)),
            _ if is_recapture(game, mv) => (Idea::Recapture, None),
            Some(won_material) => (Idea::WinMaterial, won_material.tactic()),
            None => (quiet_idea(step), None),
        };
        let mate_in = if idea == Idea::Mate { line.len().div_ceil(2) as u32 } else { 0 };
        let piece = Piece { side: step.side(), kind: position.army(step.side()).kind(position.moved_role(mv)) };
        Ok(Self { idea, mate_in, tactic, piece, square: mv.dropped().is_none().then(|| mv.from()), mv, position })
    }

    /// One step of it in English.
    pub fn text(&self, step: HintStep) -> String {
        let (position, piece) = (&self.position, self.piece);
        match (step, self.square) {
            (HintStep::Idea, _) => self.idea_text(),
            (HintStep::Piece, Some(square)) => format!("Move {}.", at(position, Placed { piece, square })),
            (HintStep::Piece, None) => format!("Drop {}.", one(piece.kind.name(position.army(piece.side)))),
            (HintStep::Move, _) => format!("Play {}.", san(position, self.mv)),
        }
    }

    fn idea_text(&self) -> String {
        let royal = name(&self.position, Placed::royal(&self.position, self.piece.side));
        match (self.idea, self.tactic.map(|tactic| tactic.motif)) {
            (Idea::Mate, None) => format!("Look for mate in {}.", self.mate_in),
            (Idea::Mate, Some(motif)) => {
                format!("There is mate in {}. Look for {}.", self.mate_in, words::motif(motif))
            }
            (_, Some(Motif::Promotion)) => "Look for a way to promote.".into(),
            (_, Some(motif)) => format!("Look for {}.", words::motif(motif)),
            (Idea::Recapture, _) => "Look for the best way to take back.".into(),
            (Idea::WinMaterial, _) => "You can win material.".into(),
            (Idea::AnswerCheck, _) => "Find the best way out of check.".into(),
            (Idea::StopMate, _) => format!("{} threatens mate.", !self.piece.side),
            (Idea::SavePiece, _) => format!("{} threatens to win material.", !self.piece.side),
            (Idea::Castle, _) => format!("Bring your {royal} to safety."),
            (Idea::Trade, _) => "Look for a good capture.".into(),
            (Idea::Develop, _) => "Bring a new piece into play.".into(),
            (Idea::Improve, _) => "Look for a move that improves your position.".into(),
        }
    }
}

/// The idea of a move that wins nothing.
fn quiet_idea(step: Step<'_>) -> Idea {
    let position = step.before;
    if position.is_check() {
        return Idea::AnswerCheck;
    }
    let (passed, effect) = (position.after_pass(), position.effect(step.mv));
    let capturable = |position: &Position| best_capture(position).map_or(0, |(_, won)| won);
    let leaves_home = |rank: Bitboard| rank.contains(step.mv.from()) && !rank.contains(step.mv.to());
    if mate_in_one(&passed).is_some() {
        Idea::StopMate
    } else if !step.gives_check()
        && capturable(step.after) - step.variation.gain(step.side(), 1) < capturable(&passed)
        && capturable(&passed) > 0
    {
        Idea::SavePiece
    } else if effect.castle.is_some() {
        Idea::Castle
    } else if effect.victim.is_some() {
        Idea::Trade
    } else if matches!(effect.role, Role::Knight | Role::Bishop) && leaves_home(Bitboard::own_rank(step.side(), 0)) {
        Idea::Develop
    } else {
        Idea::Improve
    }
}
