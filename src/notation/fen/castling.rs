//! The castling field: `KQkq` flags, and the rook-file letters of Chess960.

use crate::board::{Bitboard, PieceKind, Side, Square};
use crate::error::{ErrorKind, Result, quoted};
use crate::notation::fields::{Field, is_dash};
use crate::rules::{Rules, Setup, Wing};

/// A side's king and rooks, as far as they stand on its first rank.
struct BackRank {
    side: Side,
    king: Option<Square>,
    rooks: Bitboard,
}

impl BackRank {
    fn of(setup: &Setup, side: Side) -> Self {
        let (mut kings, mut rooks) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for file in 0..8 {
            let square = Square::at(file, 0).relative_to(side);
            let own = setup.squares[square.index()].map_or(0, |piece| piece.kind as u8 * u8::from(piece.side == side));
            kings |= square.bit().when(own == PieceKind::King as u8);
            rooks |= square.bit().when(own == PieceKind::Rook as u8);
        }
        Self { side, king: kings.first(), rooks }
    }

    fn is_standard(&self, rook: Square) -> bool {
        self.rooks.contains(rook)
            && self.king.is_some_and(|king| king.file() == 4 && rook == Wing::of(king, rook).corner(self.side))
    }

    /// The rook that X-FEN's `K` or `Q` means.
    fn outermost(&self, wing: Wing) -> Option<Square> {
        let king = self.king?;
        if wing == Wing::King { self.rooks.last() } else { self.rooks.first() }
            .filter(|&rook| Wing::of(king, rook) == wing)
    }
}

/// The rooks that a castling field can mean.
#[derive(Default)]
struct Readings {
    /// The corners and files that the letters name, whatever stands there.
    literal: Bitboard,
    /// Those of them whose letter means no rook in Chess960 either.
    without_rook: Bitboard,
    standard: Bitboard,
    chess960: Bitboard,
    /// A rook is named by a file that standard chess cannot explain.
    names_chess960: bool,
    /// Every letter has a rook, and a king that can have started between two.
    fits_chess960: bool,
}

/// What a castling field says about the rules.
#[derive(PartialEq)]
enum Verdict {
    Standard,
    Chess960,
    Ambiguous,
}

impl Readings {
    fn of(field: Field<'_>, setup: &Setup) -> Result<Self> {
        let ranks = Side::ALL.map(|side| BackRank::of(setup, side));
        let mut readings = Self { fits_chess960: true, ..Self::default() };
        // Some programs keep a dash in the place of each lost right.
        for flag in field.text.chars().filter(|&flag| !is_dash(flag)) {
            let rank = &ranks[Side::of_letter(flag)];
            let (literal, rook) = match flag.to_ascii_uppercase() {
                letter @ ('K' | 'Q') => {
                    let wing = if letter == 'K' { Wing::King } else { Wing::Queen };
                    (wing.corner(rank.side), rank.outermost(wing))
                }
                letter @ 'A'..='H' => {
                    let square = Square::at(letter as u8 - b'A', 0).relative_to(rank.side);
                    // A corner letter with no king or rook to castle is a stale standard right.
                    let stale = matches!(letter, 'A' | 'H') && !(rank.king.is_some() && rank.rooks.contains(square));
                    readings.names_chess960 |= !stale && !rank.is_standard(square);
                    (square, (!stale).then_some(square))
                }
                _ => {
                    let shown = quoted(flag.encode_utf8(&mut [0; 4]));
                    let message = format!("castling: {shown} is not one of KQkq, a rook's file or a dash");
                    return Err(field.error(ErrorKind::Castling, message));
                }
            };
            readings.literal |= literal.bit();
            readings.without_rook |= literal.bit().when(rook.is_none());
            readings.standard |= literal.bit().when(rank.is_standard(literal));
            readings.chess960 |= rook.map_or(Bitboard::EMPTY, Square::bit);
            readings.fits_chess960 &= rook.is_some() && rank.king.is_some_and(|king| (1..7).contains(&king.file()));
        }
        Ok(readings)
    }

    fn verdict(&self, setup: &Setup) -> Verdict {
        if self.names_chess960 {
            Verdict::Chess960
        } else if !self.fits_chess960 || self.standard == self.chess960 {
            Verdict::Standard
        } else if Side::ALL.into_iter().any(|side| started_shuffled(setup, side)) {
            Verdict::Chess960
        } else if sides_agree(setup, self.chess960) {
            Verdict::Ambiguous
        } else {
            Verdict::Standard
        }
    }
}

/// Whether a side plainly did not start from the standard array: its first rank is full and in another order, or has
/// a bishop that cannot have come there.
#[cold]
fn started_shuffled(setup: &Setup, side: Side) -> bool {
    let mut letters = [0; 8];
    for square in Bitboard::own_rank(side, 0) {
        let own = setup.squares[square.index()].filter(|piece| piece.side == side);
        letters[usize::from(square.file())] = own.map_or(0, |piece| piece.kind.letter() as u8);
    }
    let is_full = letters.iter().all(|&letter| letter != 0);
    is_full && letters != *b"RNBQKBNR" || setup.stranded_bishops(side).any()
}

/// Whether the kings and the rooks with these rights stand on the same files for both sides, as Chess960 sets them up.
#[cold]
fn sides_agree(setup: &Setup, rights: Bitboard) -> bool {
    let [white, black] = Side::ALL.map(|side| BackRank::of(setup, side));
    let same_file =
        |one: Option<Square>, other: Option<Square>| one.zip(other).is_none_or(|(a, b)| a.file() == b.file());
    let rook = |rank: &BackRank, wing| rank.outermost(wing).filter(|&rook| rights.contains(rook));
    (rights & white.rooks).is_empty()
        || (rights & black.rooks).is_empty()
        || same_file(white.king, black.king)
            && Wing::ALL.into_iter().all(|wing| same_file(rook(&white, wing), rook(&black, wing)))
}

/// Sets the castling rights, and the rules too if they are not `forced`.
pub(super) fn read_castling(field: Field<'_>, forced: Option<Rules>, setup: &mut Setup) -> Result<()> {
    let readings = Readings::of(field, setup)?;
    match forced.is_none().then(|| readings.verdict(setup)) {
        Some(Verdict::Chess960) => setup.rules = Rules::Chess960,
        Some(Verdict::Ambiguous) => {
            let message = format!(
                "castling: {} fits Chess960 but not standard chess; for Chess960, name the rooks' files or read it \
                 under Chess960 rules; for standard chess, remove the stale flags",
                quoted(field.text)
            );
            return Err(field.error(ErrorKind::AmbiguousCastling, message));
        }
        Some(Verdict::Standard) | None => {}
    }
    // Rooks that are named by file are never dropped: under other rules, building the position refuses them.
    let is_chess960 = setup.rules == Rules::Chess960 || readings.names_chess960;
    setup.castling_rooks = if is_chess960 { readings.chess960 } else { readings.standard };
    Ok(())
}

/// As [`read_castling`], but no right is dropped, and flags that could be stale are standard ones.
pub(super) fn read_unchecked_castling(field: Field<'_>, setup: &mut Setup) -> Result<()> {
    let readings = Readings::of(field, setup)?;
    if readings.verdict(setup) == Verdict::Chess960 {
        (setup.rules, setup.castling_rooks) = (Rules::Chess960, readings.chess960 | readings.without_rook);
    } else {
        setup.castling_rooks = readings.literal;
    }
    Ok(())
}

/// Whether X-FEN's letters would give a reader that is not told the rules this Chess960 setup's rights.
pub(super) fn x_fen_reads_back(setup: &Setup) -> bool {
    let mut text = String::new();
    write_castling(&mut text, setup.castling_rooks, Some(setup), false);
    Readings::of(Field { text: &text, offset: 0 }, setup).is_ok_and(|readings| {
        readings.standard == setup.castling_rooks
            || readings.chess960 == setup.castling_rooks && readings.verdict(setup) == Verdict::Chess960
    })
}

/// Writes the rights in the order `KQkq`. A letter is the rook's file if `by_file`, or if `K` or `Q` would mean another
/// square: in standard chess the corner, and on a `chess960` board the outermost rook.
pub(super) fn write_castling(fen: &mut String, rights: Bitboard, chess960: Option<&Setup>, by_file: bool) {
    let start = fen.len();
    for side in Side::ALL {
        let rank = chess960.map(|setup| BackRank::of(setup, side));
        let meant_by = |wing: Wing| rank.as_ref().map_or(Some(wing.corner(side)), |rank| rank.outermost(wing));
        let mut rooks = rights & Bitboard::own_rank(side, 0);
        while let Some(rook) = rooks.last() {
            rooks ^= rook.bit();
            fen.push(side.cased(match Wing::ALL.into_iter().find(|&wing| !by_file && meant_by(wing) == Some(rook)) {
                Some(Wing::King) => 'K',
                Some(Wing::Queen) => 'Q',
                None => rook.file_letter().to_ascii_uppercase(),
            }));
        }
    }
    if fen.len() == start {
        fen.push('-');
    }
}
