//! What can be wrong with a [`Setup`].

mod errors;
mod last_move;
mod warnings;

use std::fmt;

use super::Setup;
use crate::board::{Bitboard, Side};
use crate::error::{Error, ErrorKind};

/// What is wrong with a board. An error keeps it from being a position. A warning says that no game can reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// Error: an army is ōgi or xiongqi, and the rules are not Sanki's.
    Army,
    /// Error: a piece is not of its owner's army.
    ForeignPiece,
    /// Error: a side does not have exactly one king or general.
    Kings,
    /// Error: a pawn, fu or soldier stands on a rank where it cannot be.
    PawnRank,
    /// Error: a hand holds what it cannot.
    Hand,
    /// Error: a castling right contradicts the board.
    Castling,
    /// Error: the en passant square contradicts the board.
    EnPassant,
    /// Error: the side that is not to move is in check.
    OpponentInCheck,
    /// Error: a move counter is too large.
    Counter,
    /// Warning: a side has more than eight pawns or soldiers.
    TooManyPawns,
    /// Warning: a side has more pieces than promotions and captures can have given it.
    TooManyPieces,
    /// Warning: the pawns cannot have reached their files, or two fu share one.
    PawnFiles,
    /// Warning: a bishop is shut in by pawns that never moved, on a square where it does not start.
    StrandedBishop,
    /// Warning: no last move can have given this check, as with three checkers or two knights.
    ImpossibleCheck,
}

impl FaultKind {
    /// Whether the board is still a legal position.
    pub const fn is_warning(self) -> bool {
        self.error_kind().is_none()
    }

    const fn error_kind(self) -> Option<ErrorKind> {
        Some(match self {
            Self::Army => ErrorKind::Unsupported,
            Self::ForeignPiece => ErrorKind::ForeignPiece,
            Self::Kings => ErrorKind::Kings,
            Self::PawnRank => ErrorKind::PawnRank,
            Self::Hand => ErrorKind::Hand,
            Self::Castling => ErrorKind::Castling,
            Self::EnPassant => ErrorKind::EnPassant,
            Self::OpponentInCheck => ErrorKind::OpponentInCheck,
            Self::Counter => ErrorKind::Counter,
            Self::TooManyPawns
            | Self::TooManyPieces
            | Self::PawnFiles
            | Self::StrandedBishop
            | Self::ImpossibleCheck => {
                return None;
            }
        })
    }
}

/// One thing that is wrong with a board. It prints as an English sentence for the editor's user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// Whose pieces, right or king it is about. For a fault of the whole board, it is the side to move.
    pub side: Side,
    /// The squares to mark. There are none for what is missing, or is not on the board.
    pub squares: Bitboard,
    message: String,
}

impl Fault {
    pub(super) fn into_error(self) -> Error {
        Error::new(self.kind.error_kind().unwrap_or(ErrorKind::Internal), self.message)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Setup {
    /// All that is wrong with the board: the errors, and then the warnings. It [builds](Self::build) if there is no error.
    ///
    /// A warning is certain, but a board with none may still be one that no game reaches.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let checked = self.check(&mut |fault| {
            faults.push(fault);
            Ok(())
        });
        if let Ok(board) = checked {
            self.add_warnings(&board, &mut faults);
        }
        faults
    }
}
