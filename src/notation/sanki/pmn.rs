//! PMN, in which each legal move has one spelling: `e2-e4`, `e4+d5/F`, `e1~g1`, `a7-a8=Q`, `F*e4`.

use super::feen::hand_case;
use crate::board::{Move, Piece, PieceKind, Square};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{check_length, is_blank};
use crate::rules::Position;

impl Position {
    /// The PMN of a legal move. Chess960 castling names the king's square and the rook's.
    pub(crate) fn format_pmn(&self, mv: Move) -> String {
        let (us, from, to) = (self.side, mv.from(), mv.to());
        if let Some(kind) = mv.dropped() {
            return String::from_iter([us.cased(kind.letter()), '*', to.file_letter(), to.rank_digit()]);
        }
        let effect = self.effect(mv);
        let operator = match effect.victim {
            Some((_, square)) if square == to => '+',
            None if effect.castle.is_none() => '-',
            _ => '~',
        };
        let mut text = String::with_capacity(9);
        text.extend([from.file_letter(), from.rank_digit(), operator, to.file_letter(), to.rank_digit()]);
        if let Some(kind) = mv.promotion() {
            text.extend(['=', us.cased(kind.letter())]);
        }
        if let Some((role, square)) = effect.victim {
            let held =
                Piece { side: hand_case(self.armies, us), kind: self.hand_army(us).kind(self.role_in_hand(role)) };
            if self.piece_at(square) != Some(held) {
                text.extend(['/', held.letter()]);
            }
        }
        text
    }

    /// The legal move that has exactly this PMN.
    pub(crate) fn parse_pmn(&self, text: &str) -> Result<Move> {
        check_length(text)?;
        let text = text.trim_matches(is_blank);
        let mv = read(text.as_bytes()).ok_or_else(|| {
            let message = format!("{} is not a PMN move such as e2-e4, e4+d5, e1~g1, a7-a8=Q or F*e4", quoted(text));
            Error::new(ErrorKind::MoveSyntax, message)
        })?;
        self.require_legal(mv)?;
        match self.format_pmn(mv) {
            spelling if spelling == text => Ok(mv),
            spelling => Err(Error::new(ErrorKind::IllegalMove, format!("in PMN that move is {spelling}, not {text}"))),
        }
    }
}

/// The squares and the piece that the text names. Its operator, cases and hand letter are left to the caller.
fn read(text: &[u8]) -> Option<Move> {
    let kind = |letter: u8| PieceKind::from_letter(letter.into());
    match *text {
        [letter, b'*', file, rank] => Some(Move::dropping(kind(letter)?, Square::from_ascii(file, rank)?)),
        [from_file, from_rank, b'-' | b'+' | b'~', to_file, to_rank, ref suffixes @ ..] => {
            let (from, to) = (Square::from_ascii(from_file, from_rank)?, Square::from_ascii(to_file, to_rank)?);
            let promotion = match suffixes {
                [before @ .., b'/', held] if kind(*held).is_some() => before,
                _ => suffixes,
            };
            match *promotion {
                _ if from == to => None,
                [] => Some(Move::new(from, to)),
                [b'=', letter] => Some(Move::promoting(from, to, kind(letter)?)),
                _ => None,
            }
        }
        _ => None,
    }
}
