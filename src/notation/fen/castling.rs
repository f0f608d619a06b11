//! The castling field: `KQkq` flags, and the rook-file letters of Chess960.

use crate::board::{Bitboard, Piece, PieceKind, Side, Square};
use crate::error::{ErrorKind, Result, quoted};
use crate::notation::fields::{Field, is_dash};
use crate::rules::{Position, Rules, Setup, Wing};

/// A side's king and rooks, as far as they stand on its first rank.
struct BackRank {
    side: Side,
    king: Option<Square>,
    rooks: Bitboard,
}

impl BackRank {
    fn of(setup: &Setup, side: Side) -> Self {
        let find = |kind| -> Bitboard {
            let holds = |square: &Square| setup.squares[square.index()] == Some(Piece { side, kind });
            Bitboard::own_rank(side, 0).into_iter().filter(holds).collect()
        };
        Self { side, king: find(PieceKind::King).first(), rooks: find(PieceKind::Rook) }
    }

    fn is_standard(&self, rook: Square) -> bool {
        self.rooks.contains(rook)
            && self.king.is_some_and(|king| king.file() == 4 && rook == Wing::of(king, rook).corner(self.side))
    }
}

/// The rook that X-FEN's `K` or `Q` means.
fn outermost(rooks: Bitboard, king: Square, wing: Wing) -> Option<Square> {
    if wing == Wing::King { rooks.last() } else { rooks.first() }.filter(|&rook| Wing::of(king, rook) == wing)
}

/// Sets the castling rights, and the rules too if they are not `forced`.
pub(super) fn read_castling(field: Field<'_>, forced: Option<Rules>, setup: &mut Setup) -> Result<()> {
    let ranks = Side::ALL.map(|side| BackRank::of(setup, side));
    let (mut standard, mut chess960) = (Bitboard::EMPTY, Bitboard::EMPTY);
    let (mut names_chess960, mut all_fit_chess960) = (false, true);
    // Some programs keep a dash in the place of each lost right.
    for flag in field.text.chars().filter(|&flag| !is_dash(flag)) {
        let rank = &ranks[Side::of_letter(flag)];
        let (standard_rook, rook) = match flag.to_ascii_uppercase() {
            letter @ ('K' | 'Q') => {
                let wing = if letter == 'K' { Wing::King } else { Wing::Queen };
                (wing.corner(rank.side), rank.king.and_then(|king| outermost(rank.rooks, king, wing)))
            }
            letter @ 'A'..='H' => {
                let square = Square::at(letter as u8 - b'A', 0).relative_to(rank.side);
                // A corner letter with no king or rook to castle is a stale standard right.
                let stale = matches!(letter, 'A' | 'H') && !(rank.king.is_some() && rank.rooks.contains(square));
                names_chess960 |= !stale && !rank.is_standard(square);
                (square, (!stale).then_some(square))
            }
            _ => {
                let shown = quoted(flag.encode_utf8(&mut [0; 4]));
                let message = format!("castling: {shown} is not one of KQkq, a rook's file or a dash");
                return Err(field.error(ErrorKind::Castling, message));
            }
        };
        standard |= standard_rook.bit().when(rank.is_standard(standard_rook));
        chess960 |= rook.map_or(Bitboard::EMPTY, Square::bit);
        all_fit_chess960 &= rook.is_some() && rank.king.is_some_and(|king| (1..7).contains(&king.file()));
    }
    if forced.is_none() && names_chess960 {
        setup.rules = Rules::Chess960;
    } else if forced.is_none() && all_fit_chess960 && standard != chess960 {
        let message = format!(
            "castling: {} fits Chess960 but not standard chess; for Chess960, name the rooks' files or read it under \
             Chess960 rules; for standard chess, remove the stale flags",
            quoted(field.text)
        );
        return Err(field.error(ErrorKind::AmbiguousCastling, message));
    }
    // Rooks that are named by file are never dropped: under other rules, building the position refuses them.
    setup.castling_rooks = if setup.rules == Rules::Chess960 || names_chess960 { chess960 } else { standard };
    Ok(())
}

/// The letter of each right, in the order `KQkq`. It is the rook's file if `by_file`, or if X-FEN needs it to be.
pub(super) fn castling_letters(position: &Position, by_file: bool) -> impl Iterator<Item = char> {
    Side::ALL.into_iter().flat_map(move |side| {
        let rooks = position.pieces(side, PieceKind::Rook.role()) & Bitboard::own_rank(side, 0);
        Wing::ALL.into_iter().filter_map(move |wing| {
            let rook = position.castling_rook(side, wing)?;
            Some(side.cased(match wing {
                _ if by_file || outermost(rooks, position.royals[side], wing) != Some(rook) => {
                    rook.file_letter().to_ascii_uppercase()
                }
                Wing::King => 'K',
                Wing::Queen => 'Q',
            }))
        })
    })
}
