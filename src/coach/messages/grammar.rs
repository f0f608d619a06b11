//! The functions with which a catalogue names pieces, sides and moves, such as `THE($piece, case: "acc")`.
//!
//! Fluent cannot choose an entry by an argument, so these functions do: they look up a piece's noun, and hand it to one
//! of the language's `form-` entries. All of the grammar is in those entries.

use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};

use super::argument::{Argument, NamedMove, NamedPiece};
use super::limits::MAX_GRAMMAR_LENGTH;
use super::message::Message;
use super::wording::{Flaw, Loaded, Wording};
use crate::board::{Role, Side, Square};
use crate::notation::PieceLetters;

/// It stands before a phrase that takes a capital if it begins a sentence, which a move or a square never does.
/// Unicode keeps this code point for a program's own use.
const PHRASE: char = '\u{FDD0}';

pub(super) const FUNCTIONS: [&str; 24] = [
    "NAME", "A", "THE", "OWN", "YOUR", "LIST", "THE_AT", "OWN_AT", "YOUR_AT", "KIND", "GENDER", "OWNER", "OTHER",
    "SIDE", "DOES", "VERB", "SQUARE", "FILE", "RANK", "SHADE", "COUNT", "FIRST", "SHOWN", "TENTHS",
];

type Value = FluentValue<'static>;

/// Words a message, with "you" for one side or for none.
pub(super) fn word(wording: &Wording, message: &Message, you: Option<Side>) -> Result<String, Flaw> {
    let (parsed, flaw) = (AtomicUsize::new(0), OnceLock::new());
    let grammar = Arc::new(Grammar { wording: wording.clone(), id: message.id(), you, parsed, flaw });
    let mut loaded = wording.load(message.id())?;
    for name in FUNCTIONS.into_iter().filter(|name| loaded.functions.iter().any(|called| called == name)) {
        let grammar = Arc::clone(&grammar);
        let added = loaded.bundle.add_function(name, move |values, options| {
            grammar.call(name, values, options).unwrap_or_else(|flaw| {
                grammar.flaw.get_or_init(|| flaw);
                FluentValue::Error
            })
        });
        added.map_err(|error| Flaw::new(message.id(), error))?;
    }
    let mut arguments = FluentArgs::new();
    for (name, argument) in message.arguments() {
        arguments.set(name, grammar.value(argument)?);
    }
    let text = loaded.format(None, &arguments)?;
    grammar.flaw.get().map_or_else(|| Ok(capitalised(&text)), |flaw| Err(flaw.clone()))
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
            '\r' => {}
            _ if character.is_control() => result.push(' '),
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
    /// The message that is being worded.
    id: &'static str,
    you: Option<Side>,
    /// The bytes of nouns and forms so far.
    parsed: AtomicUsize,
    /// Fluent does not report that a function failed.
    flaw: OnceLock<Flaw>,
}

impl Grammar {
    fn value(&self, argument: &Argument) -> Result<Value, Flaw> {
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

    fn call(&self, function: &str, values: &[FluentValue<'_>], options: &FluentArgs<'_>) -> Result<Value, Flaw> {
        let takes = |what: &str| Flaw::new(self.id, format!("{function} takes {what}"));
        let [value] = values else { return Err(takes("one argument")) };
        let compound = match value {
            FluentValue::Custom(custom) => (**custom).as_any().downcast_ref::<Compound>().map(|it| &it.argument),
            _ => None,
        };
        let pieces = || match compound {
            Some(Argument::Piece(piece)) => Ok(std::slice::from_ref(piece)),
            Some(Argument::Pieces(pieces)) => Ok(&pieces[..]),
            _ => Err(takes("a piece or pieces")),
        };
        let piece = || pieces()?.first().copied().ok_or_else(|| takes("at least one piece"));
        let line = || match compound {
            Some(Argument::Move(mv)) => Ok(std::slice::from_ref(mv)),
            Some(Argument::Line(line)) => Ok(&line[..]),
            _ => Err(takes("a move or a line")),
        };
        let word = if let FluentValue::String(word) = value { word } else { "" };
        let side = || Side::ALL.into_iter().find(|&side| self.who(side) == word).ok_or_else(|| takes("a side"));
        let square = || match compound {
            Some(Argument::Move(mv)) => Ok(mv.mv.to()),
            Some(_) => piece()?.square.ok_or_else(|| takes("a piece that is on a square")),
            None => word.parse::<Square>().map_err(|_| takes("a square, a piece or a move")),
        };
        let phrase = |text: String| match text_of(options, "capital") {
            Some("never") => Value::from(text),
            Some("always") => Value::from(capitalised(&format!("{PHRASE}{text}"))),
            _ => Value::from(format!("{PHRASE}{text}")),
        };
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
                phrase(text_of(options, person).ok_or_else(|| takes("you: and they:"))?.into())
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
                let FluentValue::Number(number) = value else { return Err(takes("a number")) };
                let tenths = number.value as i64;
                let whole = format!("{}{}", if tenths < 0 { "-" } else { "" }, (tenths / 10).abs());
                self.form("form-tenths", options, [("whole", whole.into()), ("tenth", (tenths % 10).abs().into())])?
                    .into()
            }
            _ => return Err(takes("nothing, since it does not exist")),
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
    #[inline(never)]
    fn form(
        &self,
        id: &str,
        options: &FluentArgs<'_>,
        parts: impl IntoIterator<Item = (impl Into<Cow<'static, str>>, Value)>,
    ) -> Result<String, Flaw> {
        // That is room for a Russian noun, in less than the 4 KB from which an allocation must be able to fail.
        let mut arguments = FluentArgs::with_capacity(24);
        arguments.set("case", "nom");
        arguments.set("gender", "");
        options.iter().for_each(|(name, value)| arguments.set(name.to_owned(), value.into_owned()));
        parts.into_iter().for_each(|(name, value)| arguments.set(name.into(), value));
        self.load(id)?.format(None, &arguments)
    }

    /// The attributes of a piece's noun, and its plain form as `nom`.
    fn noun(&self, piece: NamedPiece) -> Result<Vec<(String, String)>, Flaw> {
        let noun = self.load(&format!("piece-{}", piece.name()))?;
        let form = |name: Option<&str>| Ok((name.unwrap_or("nom").into(), noun.format(name, &FluentArgs::new())?));
        noun.attributes().into_iter().map(Some).chain([None]).map(form).collect()
    }

    fn load(&self, id: &str) -> Result<Loaded, Flaw> {
        if self.parsed.load(Ordering::Relaxed) > MAX_GRAMMAR_LENGTH {
            return Err(Flaw::new(
                self.id,
                format!("its phrases take more than {MAX_GRAMMAR_LENGTH} bytes of entries"),
            ));
        }
        self.wording.load(id).inspect(|loaded| _ = self.parsed.fetch_add(loaded.length, Ordering::Relaxed))
    }

    /// A phrase for so many pieces of one kind.
    fn phrase(&self, form: &str, piece: NamedPiece, count: usize, options: &FluentArgs<'_>) -> Result<String, Flaw> {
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
    fn pieces(&self, function: &str, pieces: &[NamedPiece], options: &FluentArgs<'_>) -> Result<String, Flaw> {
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
    fn listed(&self, items: impl Iterator<Item = Result<String, Flaw>>) -> Result<String, Flaw> {
        let mut items = items.peekable();
        let mut text = items.next().transpose()?.unwrap_or_default();
        while let Some(item) = items.next() {
            let form = if items.peek().is_some() { "form-comma" } else { "form-and" };
            text = self.form(form, &FluentArgs::new(), [("first", text.into()), ("second", item?.into())])?;
        }
        Ok(text)
    }

    /// Moves in the language's piece letters.
    fn moves(&self, moves: &[NamedMove]) -> Result<String, Flaw> {
        let letters = self.load("piece-letters")?.format(None, &FluentArgs::new())?;
        let letters: PieceLetters = letters.parse().map_err(|error| Flaw::new("piece-letters", error))?;
        Ok(moves.iter().map(|mv| letters.respell(&mv.san, mv.is_sanki)).collect::<Vec<_>>().join(" "))
    }
}

fn text_of<'a>(options: &'a FluentArgs<'_>, name: &str) -> Option<&'a str> {
    options.iter().find_map(|(other, value)| match value {
        FluentValue::String(text) if other == name => Some(&**text),
        _ => None,
    })
}
