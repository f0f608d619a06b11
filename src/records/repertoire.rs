//! The opening moves that a player has prepared.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::pgn::{Node, Record};
use crate::board::{Move, Side};
use crate::error::Result;
use crate::game::Game;
use crate::memory::append;
use crate::rules::Position;
use crate::sort::sort_short_by_key;

/// The NAGs `?` and `??`.
const BAD_MOVE: [u8; 2] = [2, 4];

/// The opening moves that a player has prepared for one side, with the replies that they expect.
///
/// It is kept by position, so a line that is reached by another order of moves is the same line.
///
/// ```
/// use chess::{Position, Side, pgn::Record, records::Repertoire};
///
/// let mut repertoire = Repertoire::new(Side::White);
/// repertoire.add_record(&"1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 *".parse()?)?;
/// assert_eq!(repertoire.moves(&Position::start()), ["e2e4".parse()?]);
///
/// let played: Record = "1. e4 e5 2. Nf3 d6 3. d4 *".parse()?;
/// let departure = repertoire.departure(&played.to_finished_game()?).expect("d6 is not prepared");
/// assert_eq!((departure.ply, departure.side), (3, Side::Black));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repertoire {
    side: Side,
    /// A position's key with one of its moves, and how many entries are older. Each position also has an entry with
    /// [`Move::NONE`], so that the ends of lines are known too.
    entries: HashMap<(u64, Move), usize, BuildHasherDefault<DefaultHasher>>,
}

/// The move with which a game left a repertoire for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Departure {
    /// The move's ply in the game, from 0.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// The move.
    pub mv: Move,
    /// Whether the repertoire has no move there, so that nobody deviated from it.
    pub is_past_end: bool,
}

impl Repertoire {
    /// An empty repertoire for the player of a side.
    pub fn new(side: Side) -> Self {
        Self { side, entries: HashMap::default() }
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Adds a record's main line and variations. A line stops before a null move, and before a move of the player's
    /// that is marked `?` or `??`. The lines that a review has added are left out. A call that fails adds nothing.
    pub fn add_record(&mut self, record: &Record) -> Result<()> {
        let record = record.without_review()?;
        let (mut found, mut nodes) = (Vec::new(), vec![record.root()]);
        while let Some(node) = nodes.pop() {
            let key = node.position().key();
            append(&mut found, &[&[(key, Move::NONE)]])?;
            let first_child = nodes.len();
            for child in node.children() {
                let Some(mv) = self.prepared_move(child) else { continue };
                append(&mut found, &[&[(key, mv)]])?;
                append(&mut nodes, &[&[child]])?;
            }
            // The main line is walked first, so that its move comes first where a variation transposes into it.
            nodes[first_child..].reverse();
        }
        self.entries.try_reserve(found.len())?;
        for entry in found {
            let older = self.entries.len();
            self.entries.entry(entry).or_insert(older);
        }
        Ok(())
    }

    fn prepared_move(&self, node: Node<'_>) -> Option<Move> {
        let is_own = node.position().side_to_move() != self.side;
        let is_warning = is_own && node.nags().iter().any(|nag| BAD_MOVE.contains(nag));
        node.played().filter(|&mv| mv != Move::NONE && !is_warning)
    }

    /// The moves that it has in a position, for whichever side is to move, in the order in which they were added.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let key = position.key();
        let age = |&mv: &Move| self.entries.get(&(key, mv));
        let mut moves: Vec<Move> = position.legal_moves().iter().copied().filter(|mv| age(mv).is_some()).collect();
        sort_short_by_key(&mut moves, age);
        moves
    }

    /// The move after the last of a game's positions that the repertoire has, or the first move if it has none of them.
    /// There is none while the game's current position is in the repertoire.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let has = |position: &Position| self.entries.contains_key(&(position.key(), Move::NONE));
        let ply = game.positions().iter().rposition(has).unwrap_or(0);
        let (position, &mv) = (&game.positions()[ply], game.moves().get(ply)?);
        Some(Departure { ply, side: position.side_to_move(), mv, is_past_end: self.moves(position).is_empty() })
    }
}
