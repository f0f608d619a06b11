//! The functions with which a catalogue names pieces, sides and moves, such as `THE($piece, case: "acc")`.
//!
//! Fluent cannot choose an entry by an argument, so these functions do: they look up a piece's noun, and hand it to one
//! of the language's `form-` entries. All of the grammar is in those entries.

use std::borrow::Cow;
use std::sync::{Arc, Mutex};

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};

use super::argument::{Argument, NamedMove, NamedPiece};
use super::message::Message;
use super::wording::{Fault, Wording};
use crate::board::{Role, Side, Square};
use crate::notation::PieceLetters;

/// It stands before a phrase that takes a capital if it begins a sentence, which a move or a square never does.
/// Unicode keeps this code point for a program's own use.
const PHRASE: char = '\u{FDD0}';

type Value = FluentValue<'static>;

/// Words a message, with "you" for one side or for none.
pub(super) fn word(wording: &Wording, message: &Message, you: Option<Side>) -> Result<String, Fault> {
    let grammar = Arc::new(Grammar { wording: wording.clone(), you, fault: Mutex::new(None) });
    let mut loaded = wording.load(message.id())?;
    for name in std::mem::take(&mut loaded.functions) {
        let (grammar, called) = (Arc::clone(&grammar), name.clone());
        let added = loaded.bundle.add_function(&name, move |values, options| {
            grammar.call(&called, values, options).unwrap_or_else(|fault| {
                *grammar.fault.lock().expect("nothing panics under the lock") = Some(format!("{called}: {fault}"));
                FluentValue::Error
            })
        });
        added.map_err(|error| error.to_string())?;
    }
    let mut arguments = FluentArgs::new();
    for (name, argument) in message.arguments() {
        arguments.set(name, grammar.value(argument)?);
    }
    let text = loaded.format(&arguments)?;
    let fault = grammar.fault.lock().expect("nothing panics under the lock").take();
    fault.map_or_else(|| Ok(capitalised(&text)), |fault| Err(format!("{}: {fault}", message.id())))
}

/// Gives a capital to each phrase that begins a sentence, and joins the lines that the catalogue wrapped.
fn capitalised(text: &str) -> String {
    let (mut result, mut takes_capital) = (String::with_capacity(text.len()), false);
    for character in text.chars() {
        match character {
            PHRASE => {
                let before = result.trim_end_matches(['¡', '¿']);
                takes_capital = before.is_empty() || [". ", "! ", "? "].iter().any(|end| before.ends_with(end));
            }
            '\n' => result.push(' '),
            _ if std::mem::take(&mut takes_capital) => result.extend(character.to_uppercase()),
            _ => result.push(character),
        }
    }
    result
}

/// An argument that functions can look into, with the text that it has by itself.
#[derive(Clone, Debug, PartialEq)]
struct Compound {
    argument: Argument,
    text: String,
}

impl FluentType for Compound {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }
}

struct Grammar {
    wording: Wording,
    you: Option<Side>,
    /// Fluent does not report that a function failed.
    fault: Mutex<Option<Fault>>,
}

impl Grammar {
    fn value(&self, argument: &Argument) -> Result<Value, Fault> {
        let plain = FluentArgs::new();
        let text = match argument {
            Argument::Side(side) => return Ok(self.who(*side).into()),
            Argument::Square(square) => return Ok(square.to_string().into()),
            Argument::Number(number) => return Ok(number.into()),
            Argument::Text(text) => return Ok(text.replace(PHRASE, "").into()),
            Argument::Keyword(word) => return Ok((*word).into()),
            Argument::Squares(squares) => self.listed(squares.into_iter().map(|it| Ok(it.to_string())))?,
            Argument::Piece(piece) => format!("{PHRASE}{}", self.phrase("form-name", *piece, 1, &plain)?),
            Argument::Pieces(pieces) => format!("{PHRASE}{}", self.pieces("LIST", pieces, &plain)?),
            Argument::Move(mv) => self.moves(std::slice::from_ref(mv))?,
            Argument::Line(line) => self.moves(line)?,
        };
        Ok(FluentValue::Custom(Box::new(Compound { argument: argument.clone(), text })))
    }

    fn call(&self, function: &str, values: &[FluentValue<'_>], options: &FluentArgs<'_>) -> Result<Value, Fault> {
        let [value] = values else { return Err("it takes one argument".into()) };
        let compound = match value {
            FluentValue::Custom(custom) => (**custom).as_any().downcast_ref::<Compound>().map(|it| &it.argument),
            _ => None,
        };
        let pieces = || match compound {
            Some(Argument::Piece(piece)) => Ok(std::slice::from_ref(piece)),
            Some(Argument::Pieces(pieces)) => Ok(&pieces[..]),
            _ => Err(Fault::from("it takes a piece or pieces")),
        };
        let piece = || pieces()?.first().copied().ok_or_else(|| Fault::from("there is no piece"));
        let line = || match compound {
            Some(Argument::Move(mv)) => Ok(std::slice::from_ref(mv)),
            Some(Argument::Line(line)) => Ok(&line[..]),
            _ => Err(Fault::from("it takes a move or a line")),
        };
        let word = if let FluentValue::String(word) = value { word } else { "" };
        let side = || Side::ALL.into_iter().find(|&side| self.who(side) == word).ok_or("it takes a side");
        let square = || match compound {
            Some(Argument::Move(mv)) => Ok(mv.mv.to()),
            Some(_) => piece()?.square.ok_or_else(|| Fault::from("the piece is on no square")),
            None => word.parse::<Square>().map_err(|_| Fault::from("it takes a square, a piece or a move")),
        };
        let phrase = |text: String| Value::from(format!("{PHRASE}{text}"));
        Ok(match function {
            "NAME" | "A" | "THE" | "OWN" | "YOUR" | "LIST" | "THE_AT" | "OWN_AT" | "YOUR_AT" => {
                phrase(self.pieces(function, pieces()?, options)?)
            }
            "KIND" => piece()?.name().into(),
            "GENDER" => self.noun(piece()?)?.into_iter().find(|it| it.0 == "gender").map(|it| it.1).into(),
            "OWNER" => self.who(piece()?.piece.side).into(),
            "OTHER" => self.who(!side()?).into(),
            "SIDE" => phrase(self.form("form-side", options, [("side", self.who(side()?).into())])?),
            "DOES" => phrase(self.form("form-does", options, [("side", self.who(side()?).into())])?),
            "VERB" => {
                let person = if Some(side()?) == self.you { "you" } else { "they" };
                phrase(text_of(options, person).ok_or("it takes you: and they:")?.into())
            }
            "SQUARE" => square()?.to_string().into(),
            "FILE" => square()?.file_letter().to_string().into(),
            "RANK" => square()?.rank_digit().to_digit(10).into(),
            "SHADE" => if (square()?.index() / 8 + square()?.index()) % 2 == 0 { "dark" } else { "light" }.into(),
            "COUNT" => match compound {
                Some(Argument::Squares(squares)) => squares.into_iter().count().into(),
                _ => line().map(<[_]>::len).or_else(|_| pieces().map(<[_]>::len))?.into(),
            },
            "FIRST" => self.moves(line()?.get(..1).unwrap_or_default())?.into(),
            "SHOWN" => {
                let (all, first) = (self.moves(line()?)?, self.moves(line()?.get(..1).unwrap_or_default())?);
                let parts = [("count", line()?.len().into()), ("line", all.into()), ("first", first.into())];
                self.form("form-shown", options, parts)?.into()
            }
            "TENTHS" => {
                let FluentValue::Number(number) = value else { return Err("it takes a number".into()) };
                let tenths = number.value as i64;
                let whole = format!("{}{}", if tenths < 0 { "-" } else { "" }, (tenths / 10).abs());
                self.form("form-tenths", options, [("whole", whole.into()), ("tenth", (tenths % 10).abs().into())])?
                    .into()
            }
            _ => return Err("there is no such function".into()),
        })
    }

    /// The word on which a catalogue selects for a side.
    fn who(&self, side: Side) -> &'static str {
        match side {
            _ if Some(side) == self.you => "you",
            Side::White => "white",
            Side::Black => "black",
        }
    }

    /// Formats a `form-` entry. It gets the function's options too, with `$case` as `nom` unless they give one.
    fn form(
        &self,
        id: &str,
        options: &FluentArgs<'_>,
        parts: impl IntoIterator<Item = (impl Into<Cow<'static, str>>, Value)>,
    ) -> Result<String, Fault> {
        let mut arguments = FluentArgs::from_iter([("case", "nom")]);
        options.iter().for_each(|(name, value)| arguments.set(name.to_owned(), value.into_owned()));
        parts.into_iter().for_each(|(name, value)| arguments.set(name.into(), value));
        self.wording.load(id)?.format(&arguments)
    }

    /// The attributes of a piece's noun, and its plain form as `nom`.
    fn noun(&self, piece: NamedPiece) -> Result<Vec<(String, String)>, Fault> {
        let noun = self.wording.load(&format!("piece-{}", piece.name()))?;
        let mut forms = noun.attributes();
        forms.push(("nom".into(), noun.format(&FluentArgs::new())?));
        Ok(forms)
    }

    /// A phrase for so many pieces of one kind.
    fn phrase(&self, form: &str, piece: NamedPiece, count: usize, options: &FluentArgs<'_>) -> Result<String, Fault> {
        let (forms, case) = (self.noun(piece)?, text_of(options, "case").unwrap_or("nom"));
        let is_plural = count > 1 || text_of(options, "number") == Some("plural");
        let wanted = [&format!("plural-{case}"), "plural", case, "nom"];
        let noun =
            wanted[if is_plural { 0 } else { 2 }..].iter().find_map(|name| forms.iter().find(|it| it.0 == *name));
        let parts = [
            ("noun", noun.map(|it| it.1.clone()).into()),
            ("number", if is_plural { "plural" } else { "singular" }.into()),
            ("count", count.into()),
            ("side", self.who(piece.piece.side).into()),
        ];
        let parts = parts.map(|(name, value): (&str, Value)| (name.to_owned(), value));
        self.form(form, options, forms.into_iter().map(|(name, text)| (name, text.into())).chain(parts))
    }

    /// Pieces as a list. Unless their squares are named, those of one kind and side are counted.
    fn pieces(&self, function: &str, pieces: &[NamedPiece], options: &FluentArgs<'_>) -> Result<String, Fault> {
        let (function, has_square) = function.strip_suffix("_AT").map_or((function, false), |it| (it, true));
        let is_same = |a: &NamedPiece, b: &NamedPiece| !has_square && a.piece == b.piece;
        let firsts = pieces.iter().enumerate().filter(|&(at, it)| !pieces[..at].iter().any(|other| is_same(it, other)));
        self.listed(firsts.map(|(_, &piece)| {
            let count = pieces.iter().filter(|other| is_same(&piece, other)).count().max(1);
            let form = match function {
                "NAME" => "form-name",
                "OWN" => "form-own",
                "YOUR" if Some(piece.piece.side) == self.you => "form-own",
                _ if count > 1 => "form-several",
                // A side has one queen and one king.
                "LIST" if matches!(piece.piece.kind.role(), Role::Chief | Role::Royal) => "form-the",
                "A" | "LIST" => "form-a",
                _ => "form-the",
            };
            let phrase = self.phrase(form, piece, count, options)?;
            match piece.square.filter(|_| has_square) {
                Some(at) => {
                    self.form("form-at", options, [("piece", phrase.into()), ("square", at.to_string().into())])
                }
                None => Ok(phrase),
            }
        }))
    }

    /// "a, b and c".
    fn listed(&self, items: impl Iterator<Item = Result<String, Fault>>) -> Result<String, Fault> {
        let mut items = items.peekable();
        let mut text = items.next().transpose()?.unwrap_or_default();
        while let Some(item) = items.next() {
            let form = if items.peek().is_some() { "form-comma" } else { "form-and" };
            text = self.form(form, &FluentArgs::new(), [("first", text.into()), ("second", item?.into())])?;
        }
        Ok(text)
    }

    /// Moves in the language's piece letters.
    fn moves(&self, moves: &[NamedMove]) -> Result<String, Fault> {
        let letters = self.wording.load("piece-letters")?.format(&FluentArgs::new())?;
        let letters: PieceLetters = letters.parse().map_err(|error| format!("piece-letters: {error}"))?;
        Ok(moves.iter().map(|mv| letters.respell(&mv.san, mv.is_sanki)).collect::<Vec<_>>().join(" "))
    }
}

fn text_of<'a>(options: &'a FluentArgs<'_>, name: &str) -> Option<&'a str> {
    options.iter().find_map(|(other, value)| match value {
        FluentValue::String(text) if other == name => Some(&**text),
        _ => None,
    })
}
