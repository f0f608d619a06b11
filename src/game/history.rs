//! The moves and positions of a game, and the way back and forth through them.

use super::declarations::Declaration;
use crate::board::{Move, PieceKind, Side};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Rules};

/// The most plies that a game holds, and the most earlier positions. The longest legal game of chess has 17,697.
pub const MAX_GAME_PLIES: usize = 100_000;

/// A position and the history that the rules need.
///
/// A game is a line of moves and a current ply on it. Undone moves stay on the line, to be redone, until a move is
/// played or an ending is declared in their place.
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, then the position after each move of the line.
    positions: Vec<Position>,
    moves: Vec<Move>,
    ply: usize,
    /// The keys of positions from before the start, with their counts.
    earlier: Vec<(u64, u32)>,
    /// The ending that was declared after the line's last move.
    declaration: Option<Declaration>,
}

impl Game {
    /// A game that begins at `start`, with the counters that it has.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), ply: 0, earlier: Vec::new(), declaration: None }
    }

    /// As `clone`, but a failed allocation is an error.
    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            positions: try_to_vec(&self.positions)?,
            moves: try_to_vec(&self.moves)?,
            earlier: try_to_vec(&self.earlier)?,
            ..*self
        })
    }

    /// The position that the game began at.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.ply]
    }

    /// The position after `ply` moves, undone ones included. The game stays where it is.
    pub fn position_at(&self, ply: usize) -> Result<&Position> {
        self.positions.get(ply).ok_or_else(|| {
            Error::new(ErrorKind::NoSuchPly, format!("the game has plies 0 to {}, and no ply {ply}", self.moves.len()))
        })
    }

    /// How many moves lead from the start to the current position.
    #[inline]
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The moves from the start to the current position.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.ply]
    }

    /// The moves that [`Self::redo`] would play, the next one first.
    pub fn undone_moves(&self) -> &[Move] {
        &self.moves[self.ply..]
    }

    /// The positions from the start to the current one: one more than there are [`Self::moves`].
    pub fn positions(&self) -> &[Position] {
        &self.positions[..=self.ply]
    }

    /// Plays a legal move, and discards the undone ones.
    ///
    /// A declared ending stops play. A draw by rule does not: the host reads [`Self::status`] and decides.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<()> {
        if let Some(declaration) = self.declaration() {
            return Err(declaration.status.game_over());
        }
        self.positions[self.ply].require_legal(mv)?;
        if self.ply == self.moves.len() {
            check_room(self.ply)?;
            self.positions.try_reserve(1)?;
            self.moves.try_reserve(1)?;
        }
        self.end_line(None);
        self.moves.push(mv);
        self.positions.extend_from_within(self.ply..=self.ply);
        self.ply += 1;
        self.positions[self.ply].advance(mv);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    #[inline]
    pub fn undo(&mut self) -> Result<Move> {
        self.ply =
            self.ply.checked_sub(1).ok_or_else(|| Error::new(ErrorKind::NoSuchPly, "there is no move to undo"))?;
        Ok(self.moves[self.ply])
    }

    /// Plays the move that was undone last, and returns it.
    #[inline]
    pub fn redo(&mut self) -> Result<Move> {
        let &mv =
            self.moves.get(self.ply).ok_or_else(|| Error::new(ErrorKind::NoSuchPly, "there is no move to redo"))?;
        self.ply += 1;
        Ok(mv)
    }

    /// Undoes or redoes moves until `ply` of them are played.
    pub fn go_to(&mut self, ply: usize) -> Result<()> {
        self.position_at(ply)?;
        self.ply = ply;
        Ok(())
    }

    /// The pieces that `side` has captured between the start and the current position, in order, as they stood.
    pub fn captured_by(&self, side: Side) -> impl Iterator<Item = PieceKind> {
        let victims = self.start().army(!side);
        let played = self.positions.iter().zip(self.moves());
        played
            .filter(move |(position, _)| position.side_to_move() == side)
            .filter_map(move |(position, &mv)| Some(victims.kind(position.captured_role(mv)?)))
    }

    /// Records that `position` occurred `count` more times before the game's start.
    ///
    /// This is for a host that keeps its own history, and starts a game at the current position.
    pub fn add_earlier_position(&mut self, position: &Position, count: u32) -> Result<()> {
        check_room(self.earlier.len())?;
        self.earlier.try_reserve(1)?;
        self.earlier.push((position.key(), count));
        Ok(())
    }

    /// How many times the current position has occurred, this time included.
    pub fn repetitions(&self) -> u32 {
        let current = self.position().key();
        self.occurrences().filter(|&(key, _)| key == current).fold(0, |sum, (_, count)| count.saturating_add(sum))
    }

    /// Keys of positions that may yet recur, with counts. A key may come more than once.
    pub(crate) fn occurrences(&self) -> impl Iterator<Item = (u64, u32)> {
        let current = self.position();
        // In Sanki a clock reset is no barrier: drops undo captures, and a soldier's sideways step can be taken back.
        let reach = if current.rules() == Rules::Sanki { usize::MAX } else { current.halfmove_clock() as usize };
        let played = &self.positions[self.ply.saturating_sub(reach)..=self.ply];
        played.iter().map(|position| (position.key(), 1)).chain(self.earlier.iter().copied())
    }

    /// The ending that was declared at the current ply.
    #[inline]
    pub(super) fn declaration(&self) -> Option<Declaration> {
        self.declaration.filter(|_| self.ply == self.moves.len())
    }

    /// Makes the current ply the last one.
    #[inline]
    pub(super) fn end_line(&mut self, declaration: Option<Declaration>) {
        self.positions.truncate(self.ply + 1);
        self.moves.truncate(self.ply);
        self.declaration = declaration;
    }
}

#[inline]
fn check_room(used: usize) -> Result<()> {
    if used >= MAX_GAME_PLIES {
        return Err(Error::new(ErrorKind::LimitExceeded, format!("a game holds at most {MAX_GAME_PLIES} plies")));
    }
    Ok(())
}

fn try_to_vec<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::start())
    }
}
