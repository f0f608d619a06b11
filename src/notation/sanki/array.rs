//! A move as the JSON array `[from, to, actor]`: `["e2","e4",null]`, `["a7","a8","queen"]`, `[null,"e4","fu"]`.

use crate::board::{Move, PieceKind, Square};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::is_blank;
use crate::rules::Position;

/// Sanki's limits on the whole array and on the actor's name, in bytes.
const MAX_ARRAY_LENGTH: usize = 256;
const MAX_NAME_LENGTH: usize = 16;

impl Position {
    /// The array of a legal move.
    pub(crate) fn format_array(&self, mv: Move) -> String {
        let (from, to, army) = (mv.from(), mv.to(), self.armies[self.side]);
        match (mv.dropped(), mv.promotion()) {
            (Some(kind), _) => format!(r#"[null,"{to}","{}"]"#, kind.name(army)),
            // A fu has no choice to name.
            (_, None | Some(PieceKind::Tokin)) => format!(r#"["{from}","{to}",null]"#),
            (_, Some(kind)) => format!(r#"["{from}","{to}","{}"]"#, kind.name(army)),
        }
    }

    /// The legal move that an array stands for.
    pub(crate) fn parse_array(&self, text: &str) -> Result<Move> {
        let text = text.trim_matches(is_blank);
        if text.len() > MAX_ARRAY_LENGTH {
            let message = format!("the move array is longer than the limit of {MAX_ARRAY_LENGTH} bytes");
            return Err(Error::new(ErrorKind::LimitExceeded, message).at(MAX_ARRAY_LENGTH));
        }
        let mv = match read(text) {
            Some(Array { from: Some(from), to, actor }) if from != to => self.board_move(from, to, actor.as_deref())?,
            Some(Array { from: None, to, actor: Some(actor) }) => Move::dropping(self.kind_named(&actor)?, to),
            _ => {
                let examples = r#"["e2","e4",null] or [null,"e4","fu"]"#;
                let message = format!("{} is not a move array such as {examples}", quoted(text));
                return Err(Error::new(ErrorKind::MoveSyntax, message));
            }
        };
        self.require_legal(mv)?;
        Ok(mv)
    }

    fn board_move(&self, from: Square, to: Square, actor: Option<&str>) -> Result<Move> {
        let (plain, to_tokin) = (Move::new(from, to), Move::promoting(from, to, PieceKind::Tokin));
        let nameless = [plain, to_tokin].into_iter().find(|&mv| self.is_legal(mv));
        match (nameless, actor) {
            (_, None) => Ok(nameless.unwrap_or(plain)),
            (None, Some(name)) => Ok(Move::promoting(from, to, self.kind_named(name)?)),
            // Sanki hosts ignore the actor of a castling.
            (Some(mv), Some(_)) if self.effect(mv).castle.is_some() => Ok(mv),
            (Some(_), Some(name)) => {
                let message = format!("the move from {from} to {to} takes null as its actor, not \"{name}\"");
                Err(Error::new(ErrorKind::IllegalMove, message))
            }
        }
    }

    fn kind_named(&self, name: &str) -> Result<PieceKind> {
        let army = self.armies[self.side];
        PieceKind::ALL.into_iter().find(|&kind| army.has(kind) && kind.name(army) == name).ok_or_else(|| {
            Error::new(ErrorKind::IllegalMove, format!("the {} army has no piece named \"{name}\"", army.name()))
        })
    }
}

/// An array as it was written, with `None` for `null`.
struct Array {
    from: Option<Square>,
    to: Square,
    actor: Option<String>,
}

/// No item can hold a comma, so commas split the array.
fn read(text: &str) -> Option<Array> {
    let inside = text.strip_prefix('[')?.strip_suffix(']')?;
    let items: Vec<&str> = inside.splitn(4, ',').map(|item| item.trim_matches(is_blank)).collect();
    let [from, to, actor] = items[..] else { return None };
    Some(Array {
        from: if from == "null" { None } else { Some(read_square(from)?) },
        to: read_square(to)?,
        actor: if actor == "null" { None } else { Some(read_name(actor)?) },
    })
}

fn read_square(item: &str) -> Option<Square> {
    match *read_string(item)?.as_bytes() {
        [file, rank] => Square::from_ascii(file, rank),
        _ => None,
    }
}

fn read_name(item: &str) -> Option<String> {
    let name = read_string(item)?;
    let is_name = (1..=MAX_NAME_LENGTH).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_lowercase());
    is_name.then_some(name)
}

/// A JSON string. Of JSON's escapes only `\u` can spell a letter or a digit.
fn read_string(item: &str) -> Option<String> {
    let mut parts = item.strip_prefix('"')?.strip_suffix('"')?.split("\\u00");
    let mut text = parts.next()?.to_owned();
    for part in parts {
        let (code, rest) = part.split_at_checked(2)?;
        text.push(u8::from_str_radix(code, 16).ok()?.into());
        text.push_str(rest);
    }
    Some(text)
}
