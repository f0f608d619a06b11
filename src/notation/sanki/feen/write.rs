use super::hands::write_hand;
use super::style_letter;
use crate::board::{Bitboard, Role, Side, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Setup, Wing};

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
        Ok(write_feen(&self.into(), &self.feen_marks()?))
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
                if is_open {
                    marks.plus |= castle.rook_from.bit();
                } else {
                    marks.minus |= castle.rook_from.bit();
                }
            }
        }
        Ok(marks)
    }
}

impl Setup {
    /// The FEEN of a board that need not be legal. For a legal one it is [`Position::to_feen`].
    ///
    /// Rights are marks on pieces, so one that has no piece to stand on is left out.
    pub fn to_feen(&self) -> Result<String> {
        if let Ok(position) = self.build() {
            return position.to_feen();
        }
        let board = self.build_unchecked();
        let mover = !self.side_to_move;
        let skipped = self.en_passant.map_or(Bitboard::EMPTY, Square::bit) & Bitboard::own_rank(mover, 2);
        let mut marks = Marks {
            plus: board.unmoved & board.board.foot & !self.castling_rooks,
            minus: skipped.shifted(mover.forward()) & board.pieces(mover, Role::Foot),
        };
        for side in Side::ALL {
            let corners = Wing::King.corner(side).bit() | Wing::Queen.corner(side).bit();
            marks.minus |= self.castling_rooks & corners & board.pieces(side, Role::Rook);
        }
        Ok(write_feen(self, &marks))
    }
}

fn write_feen(setup: &Setup, marks: &Marks) -> String {
    let mut feen = String::with_capacity(128);
    for rank in (0..8).rev() {
        write_rank(setup, rank, marks, &mut feen);
        feen.push(if rank > 0 { '/' } else { ' ' });
    }
    write_hand(setup, Side::White, &mut feen);
    feen.push('/');
    write_hand(setup, Side::Black, &mut feen);
    let style = |side: Side| side.cased(style_letter(setup.armies[side]));
    feen.extend([' ', style(setup.side_to_move), '/', style(!setup.side_to_move)]);
    feen
}

fn write_rank(setup: &Setup, rank: u8, marks: &Marks, feen: &mut String) {
    let mut file = 0;
    for square in Bitboard::rank(rank) {
        let Some(piece) = setup.squares[square.index()] else { continue };
        if square.file() > file {
            feen.push(char::from(b'0' + square.file() - file));
        }
        if marks.plus.contains(square) {
            feen.push('+');
        } else if marks.minus.contains(square) {
            feen.push('-');
        }
        feen.push(piece.letter());
        if piece.kind.role() == Role::Royal {
            feen.push('^');
        }
        file = square.file() + 1;
    }
    if file < 8 {
        feen.push(char::from(b'8' - file));
    }
}
