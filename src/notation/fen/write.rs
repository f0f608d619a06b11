use std::hint::select_unpredictable;

use super::castling::{write_castling, x_fen_reads_back};
use crate::board::{Army, Bitboard, Piece, Side, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Rules, Setup};

/// Room for the longest FEN of a legal position.
const CAPACITY: usize = 104;

impl Position {
    /// The six-field FEN. The en passant square is given after every double push.
    ///
    /// Chess960 is written as X-FEN, but with the rooks' files wherever [`Self::from_fen`] could take `KQkq` for the
    /// stale flags of a standard game.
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
        require_chess(self.armies)?;
        let mut fen = String::with_capacity(CAPACITY);
        write_board(&mut fen, self.board.occupied(), |square| self.piece_at(square), self.side);
        let rights = self.castling_rooks(Side::White) | self.castling_rooks(Side::Black);
        if self.rules == Rules::Chess960 && rights.any() {
            let setup = self.to_setup();
            write_castling(&mut fen, rights, Some(&setup), by_file || !x_fen_reads_back(&setup));
        } else {
            write_castling(&mut fen, rights, None, by_file);
        }
        write_last_fields(&mut fen, self.skipped, [self.halfmove_clock, self.fullmove_number()]);
        Ok(fen)
    }
}

impl Setup {
    /// The FEN of a board that need not be legal, as [`Position::to_fen`] writes it.
    ///
    /// It fails unless both armies and all the pieces are those of chess. A castling right is left out if its square
    /// is not on a first rank.
    pub fn to_fen(&self) -> Result<String> {
        require_chess(self.armies)?;
        if !self.squares.iter().flatten().all(|piece| Army::Chess.has(piece.kind)) {
            return Err(Error::new(ErrorKind::Unsupported, "FEN holds only the pieces of chess; use FEEN"));
        }
        let mut fen = String::with_capacity(CAPACITY);
        write_board(&mut fen, self.occupied(), |square| self.squares[square.index()], self.side_to_move);
        if self.rules == Rules::Chess960 {
            write_castling(&mut fen, self.castling_rooks, Some(self), !x_fen_reads_back(self));
        } else {
            write_castling(&mut fen, self.castling_rooks, None, false);
        }
        write_last_fields(&mut fen, self.en_passant, [self.halfmove_clock, self.build_unchecked().fullmove_number()]);
        Ok(fen)
    }
}

fn require_chess(armies: [Army; 2]) -> Result<()> {
    if armies != [Army::Chess; 2] {
        return Err(Error::new(ErrorKind::Unsupported, "FEN holds only chess against chess; use FEEN"));
    }
    Ok(())
}

/// The board and the side to move.
fn write_board(fen: &mut String, occupied: Bitboard, piece_at: impl Fn(Square) -> Option<Piece>, side: Side) {
    let mut letters = [0; 64];
    for square in occupied {
        letters[square.index()] = piece_at(square).map_or(0, |piece| piece.letter() as u8);
    }
    // Whether a square is empty would be mispredicted often, so the loop has no branch. An empty square after another
    // goes back to raise its digit.
    let (mut text, mut length) = ([b'/'; 256], 0_u8);
    for rank in letters.as_chunks::<8>().0.iter().rev() {
        let mut run = 0;
        for &letter in rank {
            run = select_unpredictable(letter == 0, run + 1, 0);
            length -= u8::from(run > 1);
            text[usize::from(length)] = select_unpredictable(letter == 0, b'0' + run, letter);
            length += 1;
        }
        length += 1;
    }
    fen.push_str(str::from_utf8(&text[..usize::from(length) - 1]).unwrap_or_default());
    fen.push_str([" w ", " b "][side]);
}

fn write_last_fields(fen: &mut String, en_passant: Option<Square>, counters: [u32; 2]) {
    fen.push(' ');
    match en_passant {
        Some(square) => fen.extend([square.file_letter(), square.rank_digit()]),
        None => fen.push('-'),
    }
    for counter in counters {
        fen.push(' ');
        fen.push_str(itoa::Buffer::new().format(counter));
    }
}
