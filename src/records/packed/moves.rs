//! A line of moves at about a byte each: which piece moves, and where to.
//!
//! Nothing here depends on the order in which legal moves are listed.

use super::roster::{Roster, SLOTS};
use super::{HOLDS_MOVES, VERSION, check_byte, fault, read_tag, require_intact};
use crate::board::{Move, PieceKind, Side, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, MAX_GAME_PLIES};
use crate::memory::{copied, reserved};
use crate::records::pgn::Record;
use crate::rules::{Position, Rules, Wing};

/// In the first byte: every move is in the long form.
const SANKI: u8 = 1;

// The bytes above those of the slots.
const KINGSIDE: u8 = SLOTS * 8;
const QUEENSIDE: u8 = KINGSIDE + 1;
/// The long form follows, and after it the slots are dealt again.
const LONG_FORM: u8 = KINGSIDE + 2;

/// The moves that [`Game::pack_moves`] wrote, one at a time. Each is checked and played, and nothing is allocated.
///
/// ```
/// use chess::records::PackedMoves;
/// use chess::{Game, Position};
///
/// let mut game = Game::default();
/// for text in ["e4", "d5", "exd5"] {
///     game.play(game.position().parse_move(text)?)?;
/// }
/// let packed = game.pack_moves()?;
///
/// let mut replay = PackedMoves::new(Position::start(), &packed)?;
/// assert_eq!(replay.next().transpose()?, Some("e2e4".parse()?));
/// assert_eq!(replay.position(), game.position_at(1)?);
/// assert_eq!(Game::from_packed_moves(Position::start(), &packed)?.moves(), game.moves());
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PackedMoves<'a> {
    position: Position,
    roster: Roster,
    /// All but the check byte.
    bytes: &'a [u8],
    unread: &'a [u8],
    moves_left: usize,
}

impl<'a> PackedMoves<'a> {
    /// The moves from `start`, which must be where the packed game began. It fails if a byte was changed.
    pub fn new(start: Position, bytes: &'a [u8]) -> Result<Self> {
        if read_tag(bytes, true)? != flags_of(&start) {
            return Err(fault(0, "the moves were packed under other rules than those of the start position"));
        }
        let too_many = || Error::new(ErrorKind::LimitExceeded, format!("a game holds at most {MAX_GAME_PLIES} plies"));
        if bytes.len() > most_bytes(MAX_GAME_PLIES) {
            return Err(too_many());
        }
        require_intact(bytes)?;
        let mut unread = bytes.get(1..bytes.len() - 1).unwrap_or_default();
        let moves_left = read_count(&mut unread).ok_or_else(|| fault(1, "the packed moves have no count"))?;
        if moves_left > MAX_GAME_PLIES {
            return Err(too_many());
        }
        if !(moves_left..=3 * moves_left).contains(&unread.len()) {
            return Err(fault(1, format!("{} bytes cannot hold {moves_left} packed moves", unread.len())));
        }
        Ok(Self { position: start, roster: Roster::of(&start), bytes: &bytes[..bytes.len() - 1], unread, moves_left })
    }

    /// The position after the moves that have been read.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays the next move, if it is there and legal.
    #[inline(never)]
    fn play(&mut self) -> Option<Move> {
        if self.position.rules == Rules::Sanki {
            return self.play_long();
        }
        // Each side has an arm, so that the roster's code is compiled for it.
        match (*self.unread.split_off_first()?, self.position.side) {
            (byte @ KINGSIDE.., _) => self.play_rare(byte),
            (byte, Side::White) => self.roster.play(&mut self.position, Side::White, byte),
            (byte, Side::Black) => self.roster.play(&mut self.position, Side::Black, byte),
        }
    }

    #[cold]
    fn play_rare(&mut self, byte: u8) -> Option<Move> {
        let wing = match byte {
            KINGSIDE => Wing::King,
            QUEENSIDE => Wing::Queen,
            LONG_FORM => {
                let played = self.play_long();
                self.roster = Roster::of(&self.position);
                return played;
            }
            _ => return None,
        };
        let side = self.position.side;
        let castle = self.position.castle(side, wing)?;
        self.play_if_legal(castle.to_move(self.position.rules)).inspect(|_| self.roster.castle(side, castle))
    }

    #[inline(never)]
    fn play_long(&mut self) -> Option<Move> {
        read_long(&mut self.unread).and_then(|mv| self.play_if_legal(mv))
    }

    fn play_if_legal(&mut self, mv: Move) -> Option<Move> {
        self.position.is_legal(mv).then(|| self.position.advance(mv)).map(|()| mv)
    }

    /// Ends the replay at the move that begins with `unread` bytes left.
    #[cold]
    fn fail(&mut self, unread: usize) -> Error {
        (self.unread, self.moves_left) = (&[], 0);
        let message = "a packed move is not legal: the bytes are damaged, or the game began at another position";
        fault(self.bytes.len() - unread, message)
    }
}

impl Iterator for PackedMoves<'_> {
    /// After an error there are no more.
    type Item = Result<Move>;

    #[inline]
    fn next(&mut self) -> Option<Result<Move>> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        let unread = self.unread.len();
        let played = self.play().filter(|_| self.moves_left > 0 || self.unread.is_empty());
        Some(played.ok_or_else(|| self.fail(unread)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.moves_left.min(1), Some(self.moves_left))
    }
}

impl Game {
    /// The moves up to the current position, in bytes that every later release reads: about one a move, or two in Sanki.
    ///
    /// The start position and the result are not among them.
    pub fn pack_moves(&self) -> Result<Vec<u8>> {
        pack_line(self.start(), self.ply(), self.positions().iter().zip(self.moves().iter().copied()))
    }

    /// The game that began at `start`, after the moves that [`Self::pack_moves`] wrote.
    pub fn from_packed_moves(start: Position, bytes: &[u8]) -> Result<Self> {
        let mut replay = PackedMoves::new(start, bytes)?;
        let (mut positions, mut moves) = (reserved(replay.moves_left + 1)?, reserved(replay.moves_left)?);
        positions.push(start);
        while let Some(mv) = replay.next() {
            moves.push(mv?);
            positions.push(replay.position);
        }
        Ok(Self::of_line(positions, moves))
    }
}

impl Record {
    /// As [`Game::pack_moves`], for the main line as far as any null move.
    #[doc(hidden)]
    pub fn pack_moves(&self) -> Result<Vec<u8>> {
        let nodes = std::iter::successors(Some(self.root()), |node| node.next());
        let line = nodes.map_while(|node| Some((node.position(), node.next()?.played()?)));
        pack_line(self.root().position(), self.legal_plies(), line)
    }
}

/// Packs the first `count` moves of a line. Each comes with the position that it is played in.
fn pack_line<'a>(start: &Position, count: usize, line: impl Iterator<Item = (&'a Position, Move)>) -> Result<Vec<u8>> {
    let mut bytes = reserved(most_bytes(count))?;
    bytes.push(VERSION << 4 | HOLDS_MOVES | flags_of(start));
    write_count(count, &mut bytes);
    let mut roster = Roster::of(start);
    for (position, mv) in line.take(count) {
        write_move(position, mv, &mut roster, &mut bytes);
    }
    bytes.push(check_byte(&bytes));
    // `shrink_to_fit` would abort if the allocator refused.
    copied(&bytes)
}

/// Three for each move in the long form, three for the count, the first byte and the check byte.
fn most_bytes(moves: usize) -> usize {
    3 * moves + 5
}

fn flags_of(start: &Position) -> u8 {
    if start.rules == Rules::Sanki { SANKI } else { 0 }
}

/// Seven bits to a byte, the lowest first, with the eighth set in all but the last.
fn write_count(mut count: usize, bytes: &mut Vec<u8>) {
    while count >= 128 {
        bytes.push(count as u8 | 128);
        count >>= 7;
    }
    bytes.push(count as u8);
}

fn read_count(bytes: &mut &[u8]) -> Option<usize> {
    let length = bytes.iter().take(3).position(|&byte| byte < 128)? + 1;
    Some(bytes.split_off(..length)?.iter().rev().fold(0, |count, &byte| count << 7 | usize::from(byte & 127)))
}

fn write_move(position: &Position, mv: Move, roster: &mut Roster, bytes: &mut Vec<u8>) {
    if position.rules == Rules::Sanki {
        return write_long(mv, bytes);
    }
    // Few moves need this look, which is slow.
    let may_be_special = mv.from() == position.royals[position.side] || position.skipped == Some(mv.to());
    let effect = may_be_special.then(|| position.effect(mv));
    let is_en_passant = effect.and_then(|effect| effect.victim).is_some_and(|(_, square)| square != mv.to());
    if let Some(castle) = effect.and_then(|effect| effect.castle) {
        roster.castle(position.side, castle);
        bytes.push(if castle.wing() == Wing::King { KINGSIDE } else { QUEENSIDE });
    } else if !is_en_passant && let Some(byte) = roster.write(position.side, mv) {
        bytes.push(byte);
    } else {
        bytes.push(LONG_FORM);
        write_long(mv, bytes);
        *roster = Roster::of(&position.after(mv));
    }
}

/// The two squares, then the number in C of any piece that is promoted to or dropped.
fn write_long(mv: Move, bytes: &mut Vec<u8>) {
    let kind = mv.promotion().or(mv.dropped()).map_or(0, |kind| kind as u16);
    bytes.extend((mv.from().index() as u16 | (mv.to().index() as u16) << 6 | kind << 12).to_le_bytes());
}

fn read_long(bytes: &mut &[u8]) -> Option<Move> {
    let bits = u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
    let (from, to) = (Square::wrapping(bits.into()), Square::wrapping((bits >> 6).into()));
    Some(match (bits >> 12) as u8 {
        0 => Move::new(from, to),
        code if from == to => Move::dropping(PieceKind::from_code(code)?, to),
        code => Move::promoting(from, to, PieceKind::from_code(code)?),
    })
}
