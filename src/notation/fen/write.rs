use super::castling::castling_letters;
use crate::board::{Army, Bitboard, Piece};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Rules};

impl Position {
    /// The six-field FEN, which for Chess960 is X-FEN. The en passant square is given after every double push.
    ///
    /// It fails unless both armies are chess. FEN has no place for Sanki's trays, or for a pawn on its second rank
    /// that may not double-step.
    pub fn to_fen(&self) -> Result<String> {
        self.write_fen(false)
    }

    /// As [`Self::to_fen`], with each castling right named by its rook's file.
    pub fn to_shredder_fen(&self) -> Result<String> {
        self.write_fen(true)
    }

    fn write_fen(&self, by_file: bool) -> Result<String> {
        if self.armies != [Army::Chess; 2] {
            return Err(Error::new(ErrorKind::Unsupported, "FEN holds only chess against chess; use FEEN"));
        }
        let mut fen = String::with_capacity(104);
        self.write_fen_board(&mut fen);
        fen.push_str([" w ", " b "][self.side]);
        fen.extend(castling_letters(self, by_file));
        fen.push_str(if fen.ends_with(' ') { "- " } else { " " });
        match self.skipped {
            Some(square) => fen.extend([square.file_letter(), square.rank_digit()]),
            None => fen.push('-'),
        }
        for counter in [self.halfmove_clock, self.fullmove_number()] {
            fen.push(' ');
            fen.push_str(itoa::Buffer::new().format(counter));
        }
        Ok(fen)
    }

    fn write_fen_board(&self, fen: &mut String) {
        let occupied = self.board.occupied();
        for rank in (0..8).rev() {
            let mut file = 0;
            for square in occupied & Bitboard::rank(rank) {
                if square.file() > file {
                    fen.push(char::from(b'0' + square.file() - file));
                }
                fen.extend(self.piece_at(square).map(Piece::letter));
                file = square.file() + 1;
            }
            if file < 8 {
                fen.push(char::from(b'8' - file));
            }
            if rank > 0 {
                fen.push('/');
            }
        }
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let text = if self.rules == Rules::Sanki { self.to_feen() } else { self.to_fen() };
        write!(f, "{:?}({})", self.rules, text.map_err(|_| std::fmt::Error)?)
    }
}
