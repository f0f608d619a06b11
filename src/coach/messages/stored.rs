//! A message as one word of a record's comment command: `risk-capture:b:Qe6:f7e6/fxe6`.
//!
//! This is part of a stored format, which docs/formats.md describes.

use super::argument::{Argument, ArgumentKind, NamedMove, NamedPiece};
use super::message::{Message, MessageKind, Parameter};
use crate::board::{Piece, Side};
use crate::rules::{Position, Rules};

impl Message {
    pub(crate) fn to_stored(&self) -> String {
        self.arguments().fold(self.id().into(), |text, (_, argument)| format!("{text}:{}", write(argument)))
    }

    /// Any position of the game gives the armies. There is none for a later release's message, or a damaged one.
    pub(crate) fn from_stored(text: &str, position: &Position) -> Option<Self> {
        let mut words = text.split(':');
        let kind = MessageKind::find(words.next()?)?;
        let arguments = kind.parameters.iter().map(|parameter| read(words.next()?, parameter, position));
        Some(Self::new(kind, arguments.collect::<Option<_>>()?))
    }
}

fn write(argument: &Argument) -> String {
    let piece = |it: &NamedPiece| format!("{}{}", it.piece, it.square.map(|it| it.to_string()).unwrap_or_default());
    let mv = |it: &NamedMove| format!("{}/{}", it.mv, it.san);
    let list = |items: Vec<String>| items.join(".");
    match argument {
        Argument::Side(side) => if *side == Side::White { "w" } else { "b" }.into(),
        Argument::Square(square) => square.to_string(),
        Argument::Squares(squares) => list(squares.into_iter().map(|square| square.to_string()).collect()),
        Argument::Piece(it) => piece(it),
        Argument::Pieces(all) => list(all.iter().map(piece).collect()),
        Argument::Move(it) => mv(it),
        Argument::Line(all) => list(all.iter().map(mv).collect()),
        Argument::Number(number) => number.to_string(),
        Argument::Text(text) => {
            percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).collect()
        }
        Argument::Keyword(word) => (*word).into(),
    }
}

fn read(text: &str, parameter: &Parameter, position: &Position) -> Option<Argument> {
    /// No message has more, and the bound keeps a damaged record from taking much memory.
    const MAX_ITEMS: usize = 64;
    let piece = |text: &str| {
        let (letter, square) = text.split_at_checked(1)?;
        let piece: Piece = letter.parse().ok()?;
        let square = if square.is_empty() { None } else { Some(square.parse().ok()?) };
        Some(NamedPiece { piece, army: position.army(piece.side), square })
    };
    let mv = |text: &str| {
        let is_san =
            |san: &str| san.len() <= 10 && san.bytes().all(|it| it.is_ascii_alphanumeric() || b"-=+#@".contains(&it));
        let (mv, san) = text.split_once('/').filter(|(_, san)| is_san(san))?;
        Some(NamedMove { mv: mv.parse().ok()?, san: san.into(), is_sanki: position.rules() == Rules::Sanki })
    };
    let items = || text.split_terminator('.').take(MAX_ITEMS);
    Some(match parameter.kind {
        ArgumentKind::Side => Argument::Side(Side::ALL[["w", "b"].iter().position(|&side| side == text)?]),
        ArgumentKind::Square => Argument::Square(text.parse().ok()?),
        ArgumentKind::Squares => {
            Argument::Squares(items().map(|it| it.parse::<crate::board::Square>().ok()).collect::<Option<_>>()?)
        }
        ArgumentKind::Piece => Argument::Piece(piece(text)?),
        ArgumentKind::Pieces => Argument::Pieces(items().map(piece).collect::<Option<_>>()?),
        ArgumentKind::Move => Argument::Move(mv(text)?),
        ArgumentKind::Line => Argument::Line(items().map(mv).collect::<Option<_>>()?),
        ArgumentKind::Number => Argument::Number(text.parse().ok()?),
        ArgumentKind::Text => {
            let text = Some(text).filter(|text| text.len() <= 1000)?;
            Argument::Text(percent_encoding::percent_decode_str(text).decode_utf8().ok()?.into())
        }
        ArgumentKind::Keyword => Argument::Keyword(parameter.keywords.iter().find(|&&word| word == text)?),
    })
}
