//! One entry of a book, as it is stored and as it is given out.

use crate::board::{Move, PieceKind, Square};
use crate::rules::Position;

/// An entry as it is stored: a key of 8 bytes, a move of 2, a weight of 2 and 4 for learning, all big-endian.
pub(super) type Record = [u8; 16];

/// By the number in a stored move's top bits.
const PROMOTIONS: [Option<PieceKind>; 5] =
    [None, Some(PieceKind::Knight), Some(PieceKind::Bishop), Some(PieceKind::Rook), Some(PieceKind::Queen)];

/// A legal move that a book gives for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookEntry {
    /// The move, with castling in the position's own form.
    pub mv: Move,
    /// How often to play it, against the other entries. 0 means never.
    pub weight: u32,
    /// A number that the format leaves to the program that wrote the book.
    pub learn: u32,
}

pub(super) fn key_of(record: &Record) -> u64 {
    (u128::from_be_bytes(*record) >> 64) as u64
}

pub(super) fn record(key: u64, mv: u16, weight: u16) -> Record {
    (u128::from(key) << 64 | u128::from(mv) << 48 | u128::from(weight) << 32).to_be_bytes()
}

/// A legal move of chess as it is stored, with castling as king takes rook.
pub(super) fn encode_move(position: &Position, mv: Move) -> u16 {
    let to = position.effect(mv).castle.map_or(mv.to(), |castle| castle.rook_from);
    let promotion = PROMOTIONS.iter().position(|&kind| kind == mv.promotion()).unwrap_or(0);
    (promotion << 12 | mv.from().index() << 6 | to.index()) as u16
}

/// Whether some piece could make the stored move on an empty board.
pub(super) fn holds_move(record: &Record) -> bool {
    let packed = u16::from_be_bytes([record[8], record[9]]);
    let [to_file, to_rank, from_file, from_rank] = [0, 3, 6, 9].map(|shift| packed >> shift & 7);
    let (files, ranks) = (from_file.abs_diff(to_file), from_rank.abs_diff(to_rank));
    match packed >> 12 {
        0 => (files == 0) != (ranks == 0) || files == ranks && files != 0 || files * ranks == 2,
        1..=4 => files <= 1 && matches!((from_rank, to_rank), (6, 7) | (1, 0)),
        _ => false,
    }
}

/// The entry, if its move is legal.
pub(super) fn decode(record: &Record, position: &Position) -> Option<BookEntry> {
    let bits = u128::from_be_bytes(*record);
    let (packed, weight, learn) = ((bits >> 48) as u16, (bits >> 32) as u16, bits as u32);
    let promotion = *PROMOTIONS.get(usize::from(packed >> 12))?;
    // Castling is stored as king takes rook.
    let mv = position.dragged_move(Square::wrapping((packed >> 6).into()), Square::wrapping(packed.into()), promotion);
    position.is_legal(mv).then_some(BookEntry { mv, weight: weight.into(), learn })
}
