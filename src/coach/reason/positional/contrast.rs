//! What comes of the played move and of the better one, once the captures that they start are over.

use crate::board::{Bitboard, Role, Side, Square};
use crate::coach::messages::{NamedLine, NamedMove, NamedPiece};
use crate::coach::phase::Phase;
use crate::coach::placed::Placed;
use crate::coach::reason::Comparison;
use crate::coach::variation::{Step, Variation};
use crate::game::Game;
use crate::rules::Position;

/// A fact must last for this many more plies.
const LASTING_PLIES: usize = 4;
/// The moves of a line after this many plies were searched too shallowly to count their material.
const FAR_PLIES: usize = 12;

/// A move, and what the search expects after it.
pub(super) struct Outcome<'a> {
    pub line: &'a Variation,
    pub step: Step<'a>,
    pub reply: Step<'a>,
    /// The plies that the move, the reply and their recaptures take.
    pub settled_plies: usize,
    pub later_plies: usize,
}

impl<'a> Outcome<'a> {
    /// There is none if the line stops before the reply, or in the middle of its first exchange.
    fn of(line: &'a Variation, least_plies: usize) -> Option<Self> {
        let (step, reply) = (line.step(0)?, line.step(1)?);
        let points = || (least_plies..=line.len()).filter(|&plies| is_settled(line, plies));
        let later_plies =
            points().find(|&plies| plies >= least_plies + LASTING_PLIES).or_else(|| points().next_back())?;
        Some(Self { line, step, reply, settled_plies: points().next()?, later_plies })
    }

    /// The position after the move, the reply and their recaptures.
    pub fn settled(&self) -> &'a Position {
        self.line.position(self.settled_plies)
    }

    /// The position some three moves on.
    pub fn later(&self) -> &'a Position {
        self.line.position(self.later_plies)
    }

    /// The moves that lead to [`Self::later`].
    pub fn steps(&self) -> impl Iterator<Item = Step<'a>> {
        self.line.steps().take(self.later_plies)
    }

    /// The opponent's moves among [`Self::steps`].
    pub fn replies(&self) -> impl Iterator<Item = Step<'a>> {
        self.steps().skip(1).step_by(2)
    }

    /// The material that the mover has gained in the settled position.
    #[inline(never)]
    pub fn gain(&self) -> i32 {
        self.line.gain(self.step.side(), self.settled_plies)
    }

    pub fn later_gain(&self) -> i32 {
        self.line.gain(self.step.side(), self.later_plies)
    }

    /// The material that the mover has gained as far as the line can be trusted.
    pub fn final_gain(&self) -> i32 {
        let plies = (self.later_plies..=self.line.len().min(FAR_PLIES)).rfind(|&plies| is_settled(self.line, plies));
        self.line.gain(self.step.side(), plies.unwrap_or(self.later_plies))
    }

    /// The role of the piece that moves.
    #[inline(never)]
    pub fn role(&self) -> Role {
        self.step.before.moved_role(self.step.mv)
    }

    /// The piece that moved, where it has arrived.
    pub fn mover(&self) -> NamedPiece {
        NamedPiece::new(self.step.after, self.step.mover())
    }

    /// Whether the piece that moved attacks an enemy piece or pawn.
    pub fn attacks_something(&self) -> bool {
        (self.step.mover().attacks(self.step.after) & self.step.after.occupied_by(!self.step.side())).any()
    }

    pub fn castles(&self) -> bool {
        self.step.before.effect(self.step.mv).castle.is_some()
    }

    /// Whether the move is no capture, promotion, check or way out of check.
    #[inline(never)]
    pub fn is_quiet(&self) -> bool {
        !self.step.changes_material() && !self.step.gives_check() && !self.step.before.is_check()
    }

    /// The piece that the move takes, if the mover is taken back at once and is worth as much.
    pub fn traded_for(&self) -> Option<Placed> {
        even_trade(self.step).filter(|_| self.gain() == 0)
    }

    /// The moves after the first, up to so many plies of the line.
    pub fn sequel(&self, plies: usize) -> NamedLine {
        NamedMove::line(self.step.after, &self.line.moves()[1..plies])
    }

    /// The first number of plies after which a fact holds, and goes on holding up to the settled position. If a capture
    /// brings it about, its recapture is counted too.
    #[inline(never)]
    pub fn plies_until(&self, holds: &dyn Fn(&Position) -> bool) -> usize {
        let plies = (1..self.settled_plies).rev().take_while(|&plies| holds(self.line.position(plies)));
        let plies = plies.last().unwrap_or(self.settled_plies);
        plies + usize::from(self.line.step(plies - 1).is_some_and(|step| step.victim().is_some() && step.is_taken()))
    }
}

/// Whether no check waits for its answer after so many plies, and no capture for its recapture.
#[inline(never)]
fn is_settled(line: &Variation, plies: usize) -> bool {
    let Some(last) = line.step(plies - 1) else { return true };
    let goes_on = || match last.reply() {
        Some(next) => next.changes_material() || next.gives_check(),
        None => last.after.winning_capture(last.mover().square).is_some(),
    };
    !(last.gives_check() || last.changes_material() && goes_on())
}

/// The piece that a step takes, if the reply takes back a piece of the same worth.
pub(super) fn even_trade(step: Step<'_>) -> Option<Placed> {
    step.victim().filter(|victim| step.is_taken() && victim.worth(step.before) == step.mover().worth(step.after))
}

fn is_recapture(step: Step<'_>) -> bool {
    step.ply > 0 && step.variation.step(step.ply - 1).is_some_and(|last| last.victim().is_some() && last.is_taken())
}

pub(super) fn named(step: Step<'_>) -> NamedMove {
    NamedMove::new(step.before, step.mv)
}

/// The played move's outcome beside the better move's.
pub(super) struct Contrast<'a> {
    pub game: &'a Game,
    pub before: &'a Position,
    /// The side that played the move.
    pub side: Side,
    pub phase: Phase,
    pub played: Outcome<'a>,
    pub best: Outcome<'a>,
    pub best_cp: i32,
    pub played_cp: i32,
    /// The most plies that a sentence shows of the way to a weak pawn.
    shown_plies: usize,
}

impl<'a> Contrast<'a> {
    /// The outcomes are those after at least so many plies.
    pub fn of(comparison: &'a Comparison<'a>, least_plies: usize) -> Option<Self> {
        let before = comparison.game.position();
        Some(Self {
            game: comparison.game,
            before,
            side: before.side,
            phase: Phase::of(before),
            played: Outcome::of(&comparison.played_line, least_plies)?,
            best: Outcome::of(&comparison.best_line, least_plies)?,
            shown_plies: least_plies + 1 + usize::from(least_plies > 2),
            best_cp: comparison.best.score_cp,
            played_cp: comparison.played.score_cp,
        })
    }

    /// Whether the played move makes a fact hold for good, and the better move does not.
    #[inline(never)]
    pub fn brings_about(&self, holds: &dyn Fn(&Position) -> bool) -> bool {
        [self.played.settled(), self.played.later()].into_iter().all(holds)
            && ![self.before, self.best.settled(), self.best.later()].into_iter().any(holds)
    }

    /// A pawn of a kind that the played move makes more numerous, in the settled position, and the plies that it takes.
    #[inline(never)]
    pub fn new_pawn(&self, kind: &dyn Fn(&Position) -> Bitboard) -> Option<(Square, usize)> {
        let old = kind(self.before);
        let has_more = |position: &Position| kind(position).len() > old.len();
        let square = (kind(self.played.settled()) & !old.files() & kind(self.played.later()).files()).first()?;
        let plies = self.played.plies_until(&|position| kind(position).contains(square));
        // After a loss of material, a long exchange or an unrelated capture, the pawn is not the point.
        let mut sequel = self.played.steps().take(self.played.settled_plies).skip(1);
        let is_direct = sequel.all(|step| step.victim().is_none() || step.is_taken() || is_recapture(step));
        (is_direct && plies <= self.shown_plies && self.played.gain() >= 0 && self.brings_about(&has_more))
            .then_some((square, plies))
    }

    /// Whether the opponent soon plays the same reply after the better move too.
    #[inline(never)]
    pub fn reply_comes_anyway(&self) -> bool {
        self.best.replies().take(3).any(|step| step.mv == self.played.reply.mv)
    }

    /// Whether the mover soon plays the played move after the better one too, so that only its timing is wrong.
    pub fn is_played_anyway(&self) -> bool {
        self.best.steps().step_by(2).any(|step| step.mv == self.played.step.mv)
    }

    /// Whether the opponent keeps a queen, without which a king is in little danger.
    pub fn faces_queen(&self) -> bool {
        self.played.later().pieces(!self.side, Role::Chief).any()
    }
}
