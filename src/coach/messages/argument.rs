//! The values that a message is about. Each holds what wording it takes, so a message needs no position.

use crate::board::{Army, Bitboard, Move, Piece, Role, Side, Square};
use crate::coach::placed::Placed;
use crate::rules::{Position, Rules};

/// The type of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArgumentKind {
    /// White or Black.
    Side,
    /// One square.
    Square,
    /// A set of squares.
    Squares,
    /// One piece.
    Piece,
    /// A list of pieces.
    Pieces,
    /// One move.
    Move,
    /// Moves in the order of play.
    Line,
    /// A whole number.
    Number,
    /// Text that is not translated, such as a player's name.
    Text,
    /// One of a few fixed words, on which a catalogue selects.
    Keyword,
}

/// The value of an argument. The variants are those of [`ArgumentKind`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Argument {
    Side(Side),
    Square(Square),
    Squares(Bitboard),
    Piece(NamedPiece),
    Pieces(Vec<NamedPiece>),
    Move(NamedMove),
    Line(NamedLine),
    Number(i32),
    Text(String),
    Keyword(&'static str),
}

/// A piece with the army that gives it its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NamedPiece {
    /// What it is, and whose.
    pub piece: Piece,
    /// Its owner's army.
    pub army: Army,
    /// Where it stands, unless the message speaks only of its kind.
    pub square: Option<Square>,
}

impl NamedPiece {
    /// Any position of the game will do, since it only gives the army.
    pub(crate) fn new(position: &Position, placed: Placed) -> Self {
        Self { piece: placed.piece, army: position.army(placed.piece.side), square: Some(placed.square) }
    }

    /// The piece on a square that has one.
    #[inline(never)]
    pub(crate) fn on(position: &Position, square: Square) -> Self {
        Self::new(position, Placed::on(position, square))
    }

    pub(crate) fn all(position: &Position, pieces: impl IntoIterator<Item = Placed>) -> Vec<Self> {
        pieces.into_iter().map(|placed| Self::new(position, placed)).collect()
    }

    /// A kind of piece, on no square.
    #[inline(never)]
    pub(crate) fn of_role(position: &Position, side: Side, role: Role) -> Self {
        let army = position.army(side);
        Self { piece: Piece::new(side, army.kind(role)), army, square: None }
    }

    /// The same piece with no square, for a hint that must not give one away.
    pub(crate) fn anywhere(self) -> Self {
        Self { square: None, ..self }
    }

    /// Its English name, which is also its key in a catalogue: `knight`, `chariot`.
    pub fn name(self) -> &'static str {
        self.piece.kind.name(self.army)
    }
}

/// A move with its SAN.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NamedMove {
    /// The move.
    pub mv: Move,
    /// Its SAN, in English letters.
    pub san: String,
    /// Sanki has more pieces than a language has letters for.
    pub(crate) is_sanki: bool,
}

impl NamedMove {
    /// A move that is legal in this position.
    #[inline(never)]
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        debug_assert!(position.require_legal(mv).is_ok(), "{mv} is not legal here");
        let mut san = String::new();
        position.write_san(mv, &mut san);
        Self { mv, san, is_sanki: position.rules() == Rules::Sanki }
    }
}

/// Moves in the order of play.
pub type NamedLine = Vec<NamedMove>;

impl NamedMove {
    /// Moves that are legal one after another from this position.
    pub(crate) fn line(position: &Position, moves: &[Move]) -> NamedLine {
        let mut position = *position;
        let name = |&mv: &Move| {
            let named = Self::new(&position, mv);
            position = position.with_move(mv);
            named
        };
        moves.iter().map(name).collect()
    }
}
