use super::hands::write_hand;
use super::style_letter;
use crate::board::{Bitboard, Piece, Side, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Wing};

/// The squares whose pieces are written with a `+` and with a `-`.
struct Marks {
    plus: Bitboard,
    minus: Bitboard,
}

impl Position {
    /// The canonical FEEN, which holds no counters. A FIDE position is written as chess against chess.
    ///
    /// It fails for Chess960 castling rights that standard chess does not have.
    pub fn to_feen(&self) -> Result<String> {
        let marks = self.feen_marks()?;
        let mut feen = String::with_capacity(128);
        for rank in (0..8).rev() {
            self.write_feen_rank(rank, &marks, &mut feen);
            feen.push(if rank > 0 { '/' } else { ' ' });
        }
        write_hand(self, Side::White, &mut feen);
        feen.push('/');
        write_hand(self, Side::Black, &mut feen);
        let style = |side: Side| side.cased(style_letter(self.armies[side]));
        feen.extend([' ', style(self.side), '/', style(!self.side)]);
        Ok(feen)
    }

    fn feen_marks(&self) -> Result<Marks> {
        let victim = self.legal_en_passant_square().map(|skipped| skipped.offset(-self.side.forward()));
        let mut marks = Marks {
            plus: self.unmoved & self.board.foot,
            minus: victim.map_or(Bitboard::EMPTY, Square::bit) | self.royals[self.side].bit().when(self.is_check()),
        };
        for side in Side::ALL {
            for castle in Wing::ALL.into_iter().filter_map(|wing| self.castle(side, wing)) {
                if castle.royal_from.file() != 4 || castle.rook_from != castle.wing().corner(side) {
                    return Err(Error::new(
                        ErrorKind::Unsupported,
                        "FEEN cannot hold Chess960 castling rights; use FEN",
                    ));
                }
                let is_open = (castle.clearance() & self.board.occupied()).is_empty()
                    && (castle.royal_path() & self.attacked_by(!side)).is_empty();
                *(if is_open { &mut marks.plus } else { &mut marks.minus }) |= castle.rook_from.bit();
            }
        }
        Ok(marks)
    }

    fn write_feen_rank(&self, rank: u8, marks: &Marks, feen: &mut String) {
        let mut file = 0;
        for square in self.board.occupied() & Bitboard::rank(rank) {
            if square.file() > file {
                feen.push(char::from(b'0' + square.file() - file));
            }
            if marks.plus.contains(square) {
                feen.push('+');
            } else if marks.minus.contains(square) {
                feen.push('-');
            }
            feen.extend(self.piece_at(square).map(Piece::letter));
            if self.royals.contains(&square) {
                feen.push('^');
            }
            file = square.file() + 1;
        }
        if file < 8 {
            feen.push(char::from(b'8' - file));
        }
    }
}
