//! Messages with made-up arguments, for checking and reading a catalogue.

use super::argument::{Argument, ArgumentKind, NamedMove, NamedPiece};
use super::message::{Message, MessageKind};
use crate::board::{Army, Move, Piece, PieceKind, Role, Side, Square};

/// Each piece that has a name of its own.
const PIECES: [(PieceKind, Army); 14] = {
    use {Army::*, PieceKind::*};
    [
        (Knight, Chess),
        (Rook, Chess),
        (Pawn, Chess),
        (Queen, Chess),
        (Bishop, Chess),
        (King, Chess),
        (Fu, Ogi),
        (Tokin, Ogi),
        (Princess, Ogi),
        (Soldier, Xiongqi),
        (Empress, Xiongqi),
        (General, Xiongqi),
        (Bishop, Xiongqi),
        (Rook, Xiongqi),
    ]
};
/// They cover the plural categories of most languages.
const NUMBERS: [i32; 7] = [2, 1, 5, 21, 3, 11, 0];
const LINE: [(Square, Square, &str); 6] = [
    (Square::G1, Square::F3, "Nf3"),
    (Square::D7, Square::D5, "d5"),
    (Square::F3, Square::E5, "Ne5"),
    (Square::D8, Square::D6, "Qd6"),
    (Square::E5, Square::F7, "Nxf7"),
    (Square::E8, Square::F7, "Kxf7"),
];

/// An argument that is named after a piece is always that piece, or what another army has in its place.
fn role_of(name: &str) -> Option<Role> {
    let roles = [
        ("king", Role::Royal),
        ("queen", Role::Chief),
        ("rook", Role::Rook),
        ("bishop", Role::Bishop),
        ("knight", Role::Knight),
        ("pawn", Role::Foot),
    ];
    roles.into_iter().find_map(|(other, role)| (other == name).then_some(role))
}

impl MessageKind {
    /// So many examples have every piece of each side in each argument that can be any, and every keyword.
    pub const EXAMPLES: usize = 2 * PIECES.len();

    /// A message of this kind with made-up arguments, which differ with the number and need not make sense in chess.
    pub fn example(&'static self, number: usize) -> Message {
        let number = number % Self::EXAMPLES;
        let side = Side::ALL[number / PIECES.len()];
        let square = |place: usize| Square::wrapping((18 + 11 * place + number) as u32);
        let piece = |name: &str, place: usize, square| {
            let (kind, army) = PIECES[(number + place) % PIECES.len()];
            let kind = role_of(name).map_or(kind, |role| army.kind(role));
            NamedPiece { piece: Piece::new(side, kind), army, square: Some(square) }
        };
        let line =
            || LINE.map(|(from, to, san)| NamedMove { mv: Move::new(from, to), san: san.into(), is_sanki: false });
        let arguments = self.parameters.iter().enumerate().map(|(index, parameter)| {
            // Its place among the arguments of its type, so that two of them differ.
            let place = self.parameters[..index].iter().filter(|other| other.kind == parameter.kind).count();
            match parameter.kind {
                ArgumentKind::Side => Argument::Side(if (place + number / 2).is_multiple_of(2) { side } else { !side }),
                ArgumentKind::Square => Argument::Square(square(index)),
                ArgumentKind::Squares => Argument::Squares((0..=(number + 1) % 3).map(square).collect()),
                ArgumentKind::Piece => Argument::Piece(piece(parameter.name, place, square(index))),
                ArgumentKind::Pieces => {
                    let places = [&[0, 2, 2][..], &[0], &[0, 0], &[0, 1, 2]][(number + place) % 4];
                    Argument::Pieces(
                        places
                            .iter()
                            .zip(index..)
                            .map(|(offset, at)| piece(parameter.name, place + offset, square(at)))
                            .collect(),
                    )
                }
                ArgumentKind::Move => Argument::Move(line()[(number + 2 * place) % LINE.len()].clone()),
                ArgumentKind::Line => Argument::Line(line()[..[3, 1, 6][(number + place) % 3]].to_vec()),
                ArgumentKind::Number if parameter.name == "rating" => Argument::Number(1000 + 50 * number as i32),
                ArgumentKind::Number if parameter.name == "percent" => Argument::Number(70 + number as i32),
                ArgumentKind::Number => Argument::Number(NUMBERS[(number + place) % NUMBERS.len()]),
                ArgumentKind::Text => Argument::Text(format!("<{}>", parameter.name)),
                ArgumentKind::Keyword => {
                    let words = parameter.keywords;
                    Argument::Keyword(words[(number + place * (number / words.len())) % words.len()])
                }
            }
        });
        Message::new(self, arguments.collect())
    }
}
