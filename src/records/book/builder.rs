//! From games to an explorer's counts and to a Polyglot book.

use std::cmp::Reverse;
use std::fmt;

use super::entry::{Record, encode_move, record};
use super::tallies::{Fate, Tallies, Tally};
use crate::board::{MAX_MOVES, Move, Side};
use crate::error::Result;
use crate::game::{Game, Outcome};
use crate::records::pgn;
use crate::rules::Position;
use crate::sort::sort_short_by_key;

/// What the weight of a book's move stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Weighting {
    /// 2 for each win, and 1 for each draw or game with no result. A move that always lost is never picked, unless
    /// all of the position's did: then they weigh 1 for each game.
    #[default]
    Score,
    /// 1 for each game, so that the book plays what people play.
    Games,
}

/// Which moves a [`BookBuilder`] counts, and which of them its book has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookOptions {
    /// Only this many plies of each game count, 40 by default. 0 means all.
    pub max_plies: u32,
    /// The book leaves out a move that fewer games had. The default is 1.
    pub min_games: u32,
    /// Only this side's moves count, if there is one.
    pub side: Option<Side>,
    /// Whether the variations of a finished game count too, as games with no result. Those of a record with no result,
    /// such as a repertoire, always do.
    pub variations: bool,
    /// What a weight stands for.
    pub weighting: Weighting,
}

impl Default for BookOptions {
    fn default() -> Self {
        Self { max_plies: 40, min_games: 1, side: None, variations: false, weighting: Weighting::Score }
    }
}

/// The games in which a move was played, and how they ended for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveCounts {
    /// The move, with castling in the position's own form.
    pub mv: Move,
    /// All the games, those with no result included.
    pub games: u32,
    /// The games that the mover won.
    pub wins: u32,
    /// The games that were drawn.
    pub draws: u32,
    /// The games that the mover lost.
    pub losses: u32,
}

/// Counts the moves of games by position, for an opening explorer or to write a [`Book`](super::Book).
///
/// A game counts once for a move in a position, however often it repeats it. A call that fails counts nothing.
///
/// ```
/// use chess::records::{Book, BookBuilder, pgn};
/// use chess::Position;
///
/// let mut builder = BookBuilder::default();
/// for record in pgn::read(b"1. e4 e5 1-0\n1. e4 c5 1/2-1/2\n1. d4 d5 0-1") {
///     builder.add_record(&record?)?;
/// }
/// let commonest = builder.counts(&Position::start())[0];
/// assert_eq!((commonest.mv, commonest.games, commonest.wins, commonest.draws), ("e2e4".parse()?, 2, 1, 1));
///
/// let book = Book::from_bytes(&builder.to_bytes()?)?;
/// assert_eq!(book.pick(&Position::start(), 1), Some(commonest.mv));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct BookBuilder {
    options: BookOptions,
    tallies: Tallies,
}

impl BookBuilder {
    /// A builder with no games.
    pub fn new(options: BookOptions) -> Self {
        Self { options, tallies: Tallies::default() }
    }

    /// Counts a game's moves up to its current position, with this result or none.
    pub fn add_game(&mut self, game: &Game, outcome: Option<Outcome>) -> Result<()> {
        let mut found = Vec::new();
        for (position, &mv) in game.positions().iter().zip(game.moves()).take(self.max_plies()) {
            self.note(position, mv, outcome, &mut found)?;
        }
        self.add(found)
    }

    /// Counts a record's moves, with its result, or as won if they end in mate. A line stops counting at a null move.
    pub fn add_record(&mut self, record: &pgn::Record) -> Result<()> {
        let mut found = Vec::new();
        let (stated, end) = (record.outcome(), record.last().position());
        let outcome = if end.is_checkmate() { Some(Outcome::Win(!end.side)) } else { stated };
        let counts_variations = self.options.variations || stated.is_none();
        // Each line that is still to be counted: its first move, that move's ply, and its result.
        let mut lines = vec![(record.root().next(), 0, outcome)];
        while let Some((first, first_ply, outcome)) = lines.pop() {
            for (node, ply) in std::iter::successors(first, |node| node.next()).zip(first_ply..self.max_plies()) {
                if counts_variations && node.alternative().is_some() {
                    lines.try_reserve(1)?;
                    lines.push((node.alternative(), ply, None));
                }
                let (Some(before), Some(mv)) = (node.parent(), node.played().filter(|&mv| mv != Move::NONE)) else {
                    break;
                };
                self.note(before.position(), mv, outcome, &mut found)?;
            }
        }
        self.add(found)
    }

    fn max_plies(&self) -> usize {
        if self.options.max_plies == 0 { usize::MAX } else { self.options.max_plies as usize }
    }

    fn note(&self, position: &Position, mv: Move, outcome: Option<Outcome>, found: &mut Vec<Tally>) -> Result<()> {
        if self.options.side == Some(!position.side) {
            return Ok(());
        }
        let fate = match outcome {
            Some(Outcome::Win(winner)) if winner == position.side => Fate::Win,
            Some(Outcome::Win(_)) => Fate::Loss,
            Some(Outcome::Draw) => Fate::Draw,
            None => Fate::Unknown,
        };
        let (key, is_polyglot) = key_of(position);
        found.try_reserve(1)?;
        found.push(Tally { key, mv: code_of(position, mv, is_polyglot), fate, is_polyglot, games: 1 });
        Ok(())
    }

    fn add(&mut self, mut found: Vec<Tally>) -> Result<()> {
        // A move that is in the main line and in a variation keeps the main line's result.
        found.sort_unstable_by_key(|tally| (tally.place(), tally.fate));
        found.dedup_by_key(|tally| tally.place());
        self.tallies.add(&found)
    }

    /// The moves that were played in a position, by whatever order of moves it arose, the commonest first.
    pub fn counts(&self, position: &Position) -> Vec<MoveCounts> {
        self.counted_moves(position).collect()
    }

    /// As [`Self::counts`], with no allocation.
    pub(crate) fn counted_moves(&self, position: &Position) -> impl ExactSizeIterator<Item = MoveCounts> + use<> {
        let ((key, is_polyglot), legal) = (key_of(position), position.legal_moves());
        let unplayed = MoveCounts { mv: Move::NONE, games: 0, wins: 0, draws: 0, losses: 0 };
        let mut all = [(0, unplayed); MAX_MOVES];
        let listed = &mut all[..legal.len()];
        for (entry, &mv) in listed.iter_mut().zip(legal.iter()) {
            *entry = (code_of(position, mv, is_polyglot), MoveCounts { mv, ..unplayed });
        }
        for tally in self.tallies.with_key(key) {
            let Some((_, counts)) = listed.iter_mut().find(|(code, _)| *code == tally.mv) else { continue };
            let add = |count: &mut u32| *count = count.saturating_add(tally.games);
            add(&mut counts.games);
            match tally.fate {
                Fate::Win => add(&mut counts.wins),
                Fate::Draw => add(&mut counts.draws),
                Fate::Loss => add(&mut counts.losses),
                Fate::Unknown => {}
            }
        }
        sort_short_by_key(listed, |&(code, counts)| (Reverse(counts.games), code));
        let played = listed.partition_point(|(_, counts)| counts.games > 0);
        all.into_iter().take(played).map(|(_, counts)| counts)
    }

    /// The contents of a Polyglot `.bin` file, with each position's heaviest move first.
    ///
    /// They do not depend on the order of the games. The format has no place for an ōgi or xiongqi army.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let (mut records, mut moves): (Vec<Record>, _) = (Vec::new(), Vec::new());
        self.tallies.for_each_position(|tallies| {
            let by_move = tallies.chunk_by(|one, other| one.mv == other.mv);
            let kept = by_move.filter(|&tallies| tallies[0].is_polyglot && games(tallies) >= self.options.min_games);
            moves.clear();
            moves.try_reserve(tallies.len())?;
            moves.extend(kept.clone().map(|tallies| (self.weight(tallies), tallies[0].mv)));
            // If every move lost, a book with no weights would have nothing to play.
            if moves.iter().all(|&(weight, _)| weight == 0) {
                moves.clear();
                moves.extend(kept.map(|tallies| (u64::from(games(tallies)), tallies[0].mv)));
            }
            sort_short_by_key(&mut moves, |&(weight, mv)| (Reverse(weight), mv));
            // A stored weight has 16 bits. Rounding up keeps a rare move playable.
            let scale = moves.first().map_or(0, |&(heaviest, _)| heaviest.div_ceil(u16::MAX.into())).max(1);
            records.try_reserve(moves.len())?;
            records.extend(moves.iter().map(|&(weight, mv)| record(tallies[0].key, mv, weight.div_ceil(scale) as u16)));
            Ok(())
        })?;
        Ok(records.into_flattened())
    }

    fn weight(&self, tallies: &[Tally]) -> u64 {
        let each = |fate| match (self.options.weighting, fate) {
            (Weighting::Score, Fate::Win) => 2,
            (Weighting::Score, Fate::Loss) => 0,
            _ => 1,
        };
        tallies.iter().map(|tally| u64::from(tally.games) * each(tally.fate)).sum()
    }
}

/// The position's key, and whether it is Polyglot's. The other is never stored, so it may change between releases.
fn key_of(position: &Position) -> (u64, bool) {
    position.polyglot_key().map_or_else(|_| (position.key(), false), |key| (key, true))
}

fn code_of(position: &Position, mv: Move, is_polyglot: bool) -> u16 {
    if is_polyglot { encode_move(position, mv) } else { mv.pack() }
}

fn games<'a>(tallies: impl IntoIterator<Item = &'a Tally>) -> u32 {
    tallies.into_iter().fold(0, |sum, tally| tally.games.saturating_add(sum))
}

impl fmt::Debug for BookBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BookBuilder").field("options", &self.options).finish_non_exhaustive()
    }
}
