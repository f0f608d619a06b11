use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Position;

/// The most plies that a game holds, and the most earlier positions. The longest legal game of chess has 17,697.
pub const MAX_GAME_PLIES: usize = 100_000;

/// A position and the history that the rules need.
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// The keys of positions from before the start, with their counts.
    earlier: Vec<(u64, u32)>,
}

impl Game {
    /// A game that begins at `start`, with the counters that it has.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), earlier: Vec::new() }
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Plays a legal move. A draw by rule does not stop play: the host reads [`Self::status`] and decides.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<()> {
        let next = self.position().play(mv)?;
        check_room(self.moves.len())?;
        self.positions.try_reserve(1)?;
        self.moves.try_reserve(1)?;
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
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
        let reach = if current.rules() == crate::Rules::Sanki { usize::MAX } else { current.halfmove_clock() as usize };
        let played = &self.positions[self.moves.len().saturating_sub(reach)..=self.moves.len()];
        played.iter().map(|position| (position.key(), 1)).chain(self.earlier.iter().copied())
    }
}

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
