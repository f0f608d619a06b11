//! A line of moves at about a byte each: where a piece goes, and which of those that could go there it is.
//!
//! Nothing here depends on the order in which legal moves are listed.

use super::{HOLDS_MOVES, VERSION, check_byte, fault, read_tag, require_intact};
use crate::board::{Army, Bitboard, Move, PieceKind, Square, attacks};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, MAX_GAME_PLIES};
use crate::memory::reserved;
use crate::rules::{Position, Rules, Wing};

/// In the first byte: every move is in the long form.
const SANKI: u8 = 1;

// No move goes to the square of the mover's own king, so with it the two high bits say something else.
const KINGSIDE: u8 = 0;
const QUEENSIDE: u8 = 1;
const LONG_FORM: u8 = 2;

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
        Ok(Self { position: start, bytes: &bytes[..bytes.len() - 1], unread, moves_left })
    }

    /// The position after the moves that have been read.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The next move, if it is there and legal.
    #[inline(always)]
    fn read(&mut self) -> Option<Move> {
        let position = &self.position;
        if position.rules == Rules::Sanki {
            return read_long(position, &mut self.unread);
        }
        let &byte = self.unread.split_off_first()?;
        let (to, choice) = (Square::wrapping(byte.into()), byte >> 6);
        if !position.board.sides[position.side].contains(to) {
            return short_move(position, to, choice);
        }
        let wing = match choice {
            _ if to != position.royals[position.side] => return None,
            KINGSIDE => Wing::King,
            QUEENSIDE => Wing::Queen,
            LONG_FORM => return read_long(position, &mut self.unread),
            _ => return None,
        };
        Some(position.castle(position.side, wing)?.to_move(position.rules)).filter(|&mv| position.is_legal(mv))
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
        Some(match self.read() {
            Some(mv) if self.moves_left > 0 || self.unread.is_empty() => {
                self.position.advance(mv);
                Ok(mv)
            }
            _ => Err(self.fail(unread)),
        })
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
        let mut bytes = reserved(most_bytes(self.ply()))?;
        bytes.push(VERSION << 4 | HOLDS_MOVES | flags_of(self.start()));
        write_count(self.ply(), &mut bytes);
        for (position, &mv) in self.positions().iter().zip(self.moves()) {
            write_move(position, mv, &mut bytes);
        }
        bytes.push(check_byte(&bytes));
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    /// The game that began at `start`, after the moves that [`Self::pack_moves`] wrote.
    pub fn from_packed_moves(start: Position, bytes: &[u8]) -> Result<Self> {
        let mut game = Self::new(start);
        PackedMoves::new(start, bytes)?.try_for_each(|mv| game.play(mv?))?;
        Ok(game)
    }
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

fn write_move(position: &Position, mv: Move, bytes: &mut Vec<u8>) {
    if position.rules == Rules::Sanki {
        return write_long(mv, bytes);
    }
    let byte = |square: Square, choice: u8| square.index() as u8 | choice << 6;
    let king = position.royals[position.side];
    if let Some(castle) = position.effect(mv).castle {
        return bytes.push(byte(king, if castle.wing() == Wing::King { KINGSIDE } else { QUEENSIDE }));
    }
    match candidates(position, mv.to()).into_iter().take(4).position(|from| from == mv.from()) {
        Some(choice) if mv.promotion().is_none() => bytes.push(byte(mv.to(), choice as u8)),
        _ => {
            bytes.push(byte(king, LONG_FORM));
            write_long(mv, bytes);
        }
    }
}

/// The chess pieces that could go to `to` if their king's safety did not count, other than by castling or en passant.
#[inline(always)]
fn candidates(position: &Position, to: Square) -> Bitboard {
    let (us, board) = (position.side, &position.board);
    let occupied = board.occupied();
    let officers = attacks::knight(to) & board.leapers
        | attacks::bishop(to, occupied) & board.diagonals
        | attacks::rook(to, occupied) & board.orthogonals
        | attacks::king(to) & position.royals[us].bit();
    // A shift past the edge comes round to a back rank, where no pawn stands.
    let behind = to.bit().shifted(-us.forward());
    let stepping = behind | (behind & !occupied).shifted(-us.forward()) & Bitboard::own_rank(us, 1);
    let captures = occupied.contains(to);
    let pawns = attacks::foot_origins(us, Army::Chess, to).when(captures) | stepping.when(!captures);
    (officers | pawns & board.foot) & board.sides[us]
}

/// A candidate's move is legal unless it must promote or exposes the king, which is quicker to ask than `is_legal`.
#[inline(always)]
fn short_move(position: &Position, to: Square, choice: u8) -> Option<Move> {
    let (us, board) = (position.side, &position.board);
    // Each step drops the lowest square. A loop that ends at `choice` would be mispredicted.
    let skip = |set: u64, step: u8| set & set.wrapping_sub(u64::from(step < choice));
    let from = Bitboard((0..3).fold(candidates(position, to).0, skip)).first()?;
    let promotes = board.foot.contains(from) & Bitboard::own_rank(us, 7).contains(to);
    let king = if from == position.royals[us] { to } else { position.royals[us] };
    let checkers = position.attackers_through(king, !us, board.occupied() ^ from.bit() | to.bit()) & !to.bit();
    (!promotes && checkers.is_empty()).then(|| Move::new(from, to))
}

/// The two squares, then the number in C of any piece that is promoted to or dropped.
fn write_long(mv: Move, bytes: &mut Vec<u8>) {
    let kind = mv.promotion().or(mv.dropped()).map_or(0, |kind| kind as u16);
    bytes.extend((mv.from().index() as u16 | (mv.to().index() as u16) << 6 | kind << 12).to_le_bytes());
}

fn read_long(position: &Position, bytes: &mut &[u8]) -> Option<Move> {
    let bits = u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
    let (from, to) = (Square::wrapping(bits.into()), Square::wrapping((bits >> 6).into()));
    let mv = match (bits >> 12) as u8 {
        0 => Move::new(from, to),
        code if from == to => Move::dropping(PieceKind::from_code(code)?, to),
        code => Move::promoting(from, to, PieceKind::from_code(code)?),
    };
    position.is_legal(mv).then_some(mv)
}
