//! A line of moves with its positions, so that each move can be examined with what comes before and after it.

use super::placed::Placed;
use crate::board::{Move, Side, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::memory::reserved;
use crate::rules::Position;
use crate::search::MAX_LINE_LENGTH;

/// A copy of this many plies takes under 4 KB, which is too little for its allocation to need a check.
pub(super) const MAX_PREFIX_PLIES: usize = 20;
const _: () = assert!((MAX_PREFIX_PLIES + 1) * size_of::<Position>() < 4096);

/// Whether `mv` takes back on the square where the game's last move captured.
pub(super) fn is_recapture(game: &Game, mv: Move) -> bool {
    let ([.., before, _], [.., last]) = (game.positions(), game.moves()) else { return false };
    last.to() == mv.to() && before.captured_role(*last).is_some()
}

impl Position {
    /// As [`Self::after`], which is inlined for speed, but one copy serves the whole coach.
    #[inline(never)]
    pub(super) fn with_move(&self, mv: Move) -> Self {
        self.after(mv)
    }
}

/// Legal moves, and the position before each and after the last.
pub(super) struct Variation {
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Variation {
    pub fn new(start: &Position, line: &[Move]) -> Result<Self> {
        if line.len() > MAX_LINE_LENGTH {
            return Err(Error::new(ErrorKind::LimitExceeded, format!("a line has at most {MAX_LINE_LENGTH} moves")));
        }
        let mut variation = Self { positions: reserved(line.len() + 1)?, moves: Vec::new() };
        variation.positions.push(*start);
        variation.extend(line)?;
        Ok(variation)
    }

    /// Adds moves, and fails if one is illegal.
    pub fn extend(&mut self, line: &[Move]) -> Result<()> {
        self.positions.try_reserve_exact(line.len())?;
        self.moves.try_reserve_exact(line.len())?;
        for &mv in line {
            self.positions.push(self.end().play(mv)?);
            self.moves.push(mv);
        }
        Ok(())
    }

    /// A copy of at most the first `plies`, with room to [push](Self::push) up to [`MAX_PREFIX_PLIES`] in all.
    #[inline(never)]
    pub fn prefix(&self, plies: usize) -> Self {
        let plies = plies.min(self.len());
        debug_assert!(plies <= MAX_PREFIX_PLIES);
        let mut positions = Vec::with_capacity(MAX_PREFIX_PLIES + 1);
        positions.extend_from_slice(&self.positions[..=plies]);
        Self { positions, moves: self.moves[..plies].to_vec() }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after so many plies.
    pub fn position(&self, plies: usize) -> &Position {
        &self.positions[plies]
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether the line ends with `side` giving mate.
    #[inline(never)]
    pub fn is_mate_by(&self, side: Side) -> bool {
        self.end().side != side && self.end().is_checkmate()
    }

    /// Whether the line ends in a position that it has had before.
    pub fn repeats(&self) -> bool {
        self.positions[..self.len()].iter().any(|position| position.key() == self.end().key())
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    #[inline(never)]
    pub fn step(&self, ply: usize) -> Option<Step<'_>> {
        let &mv = self.moves.get(ply)?;
        Some(Step { variation: self, ply, mv, before: &self.positions[ply], after: &self.positions[ply + 1] })
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_>> {
        (0..self.moves.len()).filter_map(|ply| self.step(ply))
    }

    /// Adds a move that is known to be legal to a [prefix](Self::prefix).
    #[inline(never)]
    pub fn push(&mut self, mv: Move) {
        self.positions.push(self.end().with_move(mv));
        self.moves.push(mv);
    }

    pub fn truncate(&mut self, plies: usize) {
        self.positions.truncate(plies + 1);
        self.moves.truncate(plies);
    }

    /// Where the piece that is on `square` after so many plies stood at the start, unless it was dropped since.
    pub fn origin(&self, plies: usize, mut square: Square) -> Option<Square> {
        for step in self.steps().rev().filter(|step| step.ply < plies) {
            if step.mover().square == square {
                square = step.mv.dropped().is_none().then(|| step.mv.from())?;
            }
        }
        Some(square)
    }

    /// The ply that captures the piece which is on `square` at the start, wherever it has gone by then.
    pub fn capture_of(&self, square: Square) -> Option<usize> {
        self.capture_from(0, square)
    }

    fn capture_from(&self, ply: usize, mut square: Square) -> Option<usize> {
        for step in self.steps().skip(ply) {
            if step.victim().is_some_and(|victim| victim.square == square) {
                return Some(step.ply);
            }
            if step.mv.dropped().is_none() && step.mv.from() == square {
                square = step.mover().square;
            }
        }
        None
    }

    /// The material that `side` has gained after so many plies, in centipawns.
    #[inline(never)]
    pub fn gain(&self, side: Side, plies: usize) -> i32 {
        let balance = |position: &Position| position.material_balance() * if position.side == side { 1 } else { -1 };
        balance(&self.positions[plies]) - balance(&self.positions[0])
    }
}

/// One move of a [`Variation`].
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub variation: &'a Variation,
    pub ply: usize,
    pub mv: Move,
    pub before: &'a Position,
    pub after: &'a Position,
}

impl Step<'_> {
    pub fn side(self) -> Side {
        self.before.side
    }

    #[inline(never)]
    pub fn reply(self) -> Option<Self> {
        self.variation.step(self.ply + 1)
    }

    /// The same side's next move.
    #[inline(never)]
    pub fn follow_up(self) -> Option<Self> {
        self.variation.step(self.ply + 2)
    }

    /// The piece that moved, where it has arrived.
    #[inline(never)]
    pub fn mover(self) -> Placed {
        Placed::on(self.after, self.before.landing(self.mv))
    }

    /// The piece that moved, where it stood. A dropped piece stood nowhere.
    #[inline(never)]
    pub fn origin(self) -> Option<Placed> {
        self.mv.dropped().is_none().then(|| Placed::on(self.before, self.mv.from()))
    }

    /// The captured piece, where it stood.
    #[inline(never)]
    pub fn victim(self) -> Option<Placed> {
        self.before.effect(self.mv).victim.map(|(_, square)| Placed::on(self.before, square))
    }

    pub fn gives_check(self) -> bool {
        self.after.is_check()
    }

    #[inline(never)]
    pub fn changes_material(self) -> bool {
        self.victim().is_some() || self.mv.promotion().is_some()
    }

    /// Whether the reply captures the piece that moved.
    #[inline(never)]
    pub fn is_taken(self) -> bool {
        self.reply().and_then(Step::victim).is_some_and(|victim| victim.square == self.mover().square)
    }

    /// Whether it captures, and is taken back once a check has been answered. That is a trade all the same.
    pub fn is_taken_after_check(self) -> bool {
        self.victim().is_some()
            && self.reply().is_some_and(Step::gives_check)
            && self.capture_of(self.mover().square) == Some(self.ply + 3)
    }

    /// The ply that captures the piece which is on `square` after this step, wherever it has gone by then.
    pub fn capture_of(self, square: Square) -> Option<usize> {
        self.variation.capture_from(self.ply + 1, square)
    }

    /// Whether the reply is one that a person expects: it answers a check, or takes the piece that moved.
    pub fn is_forcing(self) -> bool {
        self.gives_check() || self.is_taken()
    }
}
