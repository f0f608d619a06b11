//! The moves and positions of a game, and the way back and forth through them.

use std::fmt;

use super::Ending;
use super::timing::Timing;
use crate::board::{Move, PieceKind, Side};
use crate::error::{Error, ErrorKind, Result};
use crate::memory::copied;
use crate::notation::Notation;
use crate::rules::{Position, Rules};

/// The most plies that a game holds, and the most earlier positions. The longest legal game of chess has 17,697.
pub const MAX_GAME_PLIES: usize = 100_000;

/// A position and the history that the rules need.
///
/// A game is a line of moves and a current ply on it. Undone moves stay on the line, to be redone, until a move is
/// played or an ending is declared in their place. It prints as its numbered moves.
///
/// ```
/// use chess::{Game, Outcome, Side, Status};
///
/// let mut game = Game::default();
/// for text in ["f3", "e5", "g4", "Qh4"] {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.to_string(), "1. f3 e5 2. g4 Qh4#");
/// assert_eq!((game.status(), game.outcome()), (Status::Checkmate, Some(Outcome::Win(Side::Black))));
/// game.undo()?;
/// assert_eq!(game.status(), Status::Ongoing);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, then the position after each move of the line.
    positions: Vec<Position>,
    moves: Vec<Move>,
    ply: usize,
    /// The keys of positions from before the start, with their counts.
    earlier: Vec<(u64, u32)>,
    /// The ending that was declared after the line's last move.
    declaration: Option<Ending>,
    /// The side whose offer of a draw has not been answered.
    pub(super) draw_offer: Option<Side>,
    pub(crate) timing: Option<Timing>,
    pub(super) is_strict: bool,
}

impl Game {
    /// A game that begins at `start`, with the counters that it has.
    pub fn new(start: Position) -> Self {
        Self::of_line(vec![start], Vec::new())
    }

    /// The game at the end of a line that is known to be legal: the start, and the position after each move.
    pub(crate) fn of_line(positions: Vec<Position>, moves: Vec<Move>) -> Self {
        Self {
            ply: moves.len(),
            positions,
            moves,
            earlier: Vec::new(),
            declaration: None,
            draw_offer: None,
            timing: None,
            is_strict: false,
        }
    }

    /// As `clone`, but a failed allocation is an error.
    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            positions: copied(&self.positions)?,
            moves: copied(&self.moves)?,
            earlier: copied(&self.earlier)?,
            timing: self.timing.as_ref().map(Timing::try_clone).transpose()?,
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
    /// A declared ending stops play. A draw by rule does so only in a [strict](Self::set_strict) game. On a clock the
    /// move takes no time, and its record gets no `[%clk]`; see [`Self::play_timed`].
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<()> {
        if self.is_strict || self.timing.is_some() { self.play_refereed(mv, None) } else { self.append(mv) }
    }

    /// Plays a move that is written in [any notation](Position::parse_move), and returns it.
    pub fn play_text(&mut self, text: &str) -> Result<Move> {
        let mv = self.position().parse_move(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Adds a legal move to the line, with no regard for strictness or the clock.
    #[inline]
    pub(super) fn append(&mut self, mv: Move) -> Result<()> {
        if let Some(declaration) = self.declaration() {
            return Err(declaration.status.game_over());
        }
        self.positions[self.ply].require_legal(mv)?;
        if self.ply == self.moves.len() {
            check_room(self.ply)?;
            self.positions.try_reserve(1)?;
            self.moves.try_reserve(1)?;
        }
        self.draw_offer = self.draw_offer.filter(|&side| side == self.positions[self.ply].side_to_move());
        self.end_line(None);
        self.moves.push(mv);
        self.positions.push(self.positions[self.ply]);
        self.ply += 1;
        self.positions[self.ply].advance(mv);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    #[inline]
    pub fn undo(&mut self) -> Result<Move> {
        let ply =
            self.ply.checked_sub(1).ok_or_else(|| Error::new(ErrorKind::NoSuchPly, "there is no move to undo"))?;
        self.turn_to(ply);
        Ok(self.moves[ply])
    }

    /// Plays the move that was undone last, and returns it.
    #[inline]
    pub fn redo(&mut self) -> Result<Move> {
        let &mv =
            self.moves.get(self.ply).ok_or_else(|| Error::new(ErrorKind::NoSuchPly, "there is no move to redo"))?;
        self.turn_to(self.ply + 1);
        Ok(mv)
    }

    /// Undoes or redoes moves until `ply` of them are played.
    pub fn go_to(&mut self, ply: usize) -> Result<()> {
        self.position_at(ply)?;
        self.turn_to(ply);
        Ok(())
    }

    /// An offer of a draw was made for its position, and does not come along to another.
    #[inline]
    fn turn_to(&mut self, ply: usize) {
        self.draw_offer = self.draw_offer.filter(|_| ply == self.ply);
        self.ply = ply;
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
        self.times_seen(self.position())
    }

    /// How many times the current position, or one that a move from it leads to, has occurred so far.
    pub(super) fn times_seen(&self, position: &Position) -> u32 {
        let wanted = position.key();
        self.occurrences().filter(|&(key, _)| key == wanted).fold(0, |sum, (_, count)| count.saturating_add(sum))
    }

    /// Keys of positions that may yet recur, with counts, the oldest first. A key may come more than once.
    pub(crate) fn occurrences(&self) -> impl Iterator<Item = (u64, u32)> {
        let current = self.position();
        // In Sanki a clock reset is no barrier: drops undo captures, and a soldier's sideways step can be taken back.
        let reach = if current.rules() == Rules::Sanki { usize::MAX } else { current.halfmove_clock() as usize };
        let played = &self.positions[self.ply.saturating_sub(reach)..=self.ply];
        self.earlier.iter().copied().chain(played.iter().map(|position| (position.key(), 1)))
    }

    /// The ending that was declared at the current ply.
    #[inline]
    pub(crate) fn declaration(&self) -> Option<Ending> {
        self.declaration.filter(|_| self.ply == self.moves.len())
    }

    /// Makes the current ply the last one.
    #[inline]
    pub(super) fn end_line(&mut self, declaration: Option<Ending>) {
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

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::start())
    }
}

/// Writes the moves up to the current position in SAN, with their numbers.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (ply, (position, &mv)) in self.positions.iter().zip(self.moves()).enumerate() {
            let number = position.fullmove_number();
            match (ply, position.side_to_move()) {
                (0, Side::White) => write!(f, "{number}. ")?,
                (0, Side::Black) => write!(f, "{number}... ")?,
                (_, Side::White) => write!(f, " {number}. ")?,
                (_, Side::Black) => f.write_str(" ")?,
            }
            f.write_str(&position.format_move(mv, Notation::San).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
