//! UCI move text, which needs no position: `e2e4`, `a7a8q`, `F@e4`, and `0000` for no move.

use std::fmt;
use std::str::FromStr;

use super::fields::{check_length, is_blank};
use crate::board::{Move, PieceKind, Role, Square};
use crate::error::{Error, ErrorKind, quoted};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |square: Square| [square.file_letter() as u8, square.rank_digit() as u8];
        let ([from_file, from_rank], [file, rank]) = (name(self.from()), name(self.to()));
        let text: &[u8] = if *self == Self::NONE {
            b"0000"
        } else if let Some(kind) = self.dropped() {
            &[kind.letter() as u8, b'@', file, rank]
        } else if let Some(kind) = self.promotion() {
            &[from_file, from_rank, file, rank, kind.letter().to_ascii_lowercase() as u8]
        } else {
            &[from_file, from_rank, file, rank]
        };
        f.pad(str::from_utf8(text).unwrap_or_default())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        read(text.trim_matches(is_blank).as_bytes()).ok_or_else(|| {
            let message = format!("{} is not a UCI move such as e2e4, a7a8q or F@e4", quoted(text));
            Error::new(ErrorKind::MoveSyntax, message)
        })
    }
}

fn read(text: &[u8]) -> Option<Move> {
    let square = |file: u8, rank| Square::from_ascii(file.to_ascii_lowercase(), rank);
    let kind = |letter: u8| PieceKind::from_letter(letter.into()).filter(|kind| kind.role() != Role::Royal);
    match *text {
        [b'0', b'0', b'0', b'0'] => Some(Move::NONE),
        [letter, b'@', file, rank] => Some(Move::dropping(kind(letter)?, square(file, rank)?)),
        [from_file, from_rank, to_file, to_rank, ref rest @ ..] => {
            let (from, to) = (square(from_file, from_rank)?, square(to_file, to_rank)?);
            match *rest {
                _ if from == to => None,
                [] => Some(Move::new(from, to)),
                [letter] => Some(Move::promoting(from, to, kind(letter).filter(|kind| kind.role() != Role::Foot)?)),
                _ => None,
            }
        }
        _ => None,
    }
}
