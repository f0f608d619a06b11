//! How each type is spelled, passed to the extension, and read from it.

use super::codes;
use crate::hosts::bridge::is_move;
use crate::model::Type;
use crate::names::snake;

/// What holds a list: a method's is the caller's to change, and a value's never changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    List,
    Tuple,
}

fn or_none(name: String, is_optional: bool) -> String {
    if is_optional { format!("{name} | None") } else { name }
}

pub fn result_type(ty: &Type, is_optional: bool, holder: Holder) -> String {
    let name = match ty {
        Type::List(item) if holder == Holder::List => {
            return format!("list[{}]", result_type(item, is_optional, holder));
        }
        Type::List(item) => return format!("tuple[{}, ...]", result_type(item, is_optional, holder)),
        Type::Int(_) | Type::Bits | Type::Node => "int",
        Type::Bool(_) => "bool",
        Type::Square(_) => "Square",
        Type::SquareSet => "SquareSet",
        Type::MotifSet => "frozenset[Motif]",
        Type::Duration => "timedelta",
        Type::Letter | Type::Text | Type::RawText => "str",
        Type::Words if holder == Holder::List => "list[str]",
        Type::Words => "tuple[str, ...]",
        Type::Bytes => "bytes",
        Type::Enum(family, _) => &family.name,
        Type::Struct(name) | Type::Handle(name) => name,
        Type::Search => "Search",
    };
    or_none(name.into(), is_optional)
}

/// An argument may also be the text or the number that stands for its type.
pub fn argument_type(ty: &Type, is_optional: bool) -> String {
    let name = match ty {
        Type::List(item) => return format!("Iterable[{}]", argument_type(item, is_optional)),
        Type::Square(_) => "Square | str | int".into(),
        Type::SquareSet => "Iterable[Square | str | int]".into(),
        Type::MotifSet => "Iterable[Motif | str]".into(),
        Type::Duration => "timedelta | float".into(),
        Type::Bytes => "bytes | bytearray | memoryview".into(),
        Type::Words => "Iterable[str]".into(),
        Type::Enum(family, _) => format!("{} | str", family.name),
        _ if is_move(ty) => "Move | str".into(),
        _ => result_type(ty, false, Holder::List),
    };
    or_none(name, is_optional)
}

/// The extension's arguments for `value`. `place` is where a move is played, if that is known.
pub fn pack(value: &str, name: &str, ty: &Type, is_optional: bool, place: Option<&str>) -> String {
    let place = place.map_or(String::new(), |place| format!(", {place}"));
    let present = match ty {
        Type::List(item) if is_move(item) && !is_optional => return format!("*move_codes({value}, \"{name}\"{place})"),
        Type::List(item) => {
            let item = pack("item", &format!("each of {name}"), item, is_optional, None);
            return format!("*listed({value}, lambda item: ({item},), \"{name}\")");
        }
        _ if is_move(ty) => format!("move_code({value}, \"{name}\"{place})"),
        Type::Struct(inner) => format!("*pack_{}({value}, \"{name}\")", snake(inner)),
        Type::Square(_) => format!("SQUARE.code({value}, \"{name}\")"),
        Type::SquareSet => format!("set_bits(SQUARE, {value}, \"{name}\")"),
        Type::MotifSet => format!("set_bits(MOTIF, {value}, \"{name}\")"),
        Type::Duration => format!("milliseconds({value}, \"{name}\")"),
        Type::Enum(family, _) => format!("{}.code({value}, \"{name}\")", codes(family)),
        Type::Bytes => format!("as_bytes({value}, \"{name}\")"),
        Type::Words => format!("\" \".join({value})"),
        _ => value.into(),
    };
    match ty {
        _ if !is_optional => present,
        _ if is_move(ty) => format!("0 if {value} is None else {present}"),
        Type::Square(_) | Type::Node => format!("-1 if {value} is None else {present}"),
        _ => format!("*((False,) if {value} is None else (True, {present}))"),
    }
}

/// The value whose first part is `raw`. A struct or a list has more, which come from `take`.
pub fn read(raw: &str, ty: &Type, is_optional: bool, holder: Holder) -> String {
    match ty {
        Type::List(item) => {
            let items = format!("{} for _ in range({raw})", read("take()", item, is_optional, holder));
            if holder == Holder::List { format!("[{items}]") } else { format!("tuple({items})") }
        }
        _ if is_move(ty) => format!("MOVES[{raw}]{}", if is_optional { " or None" } else { "" }),
        Type::Struct(name) if is_optional => format!("(read_{}(take) if {raw} else None)", snake(name)),
        Type::Struct(name) => format!("read_{}(take)", snake(name)),
        Type::Square(_) if is_optional => format!("SQUARE.members.get({raw})"),
        Type::Square(_) => format!("SQUARE.members[{raw}]"),
        Type::Node if is_optional => format!("node_or_none({raw})"),
        Type::SquareSet => format!("SquareSet.from_bits({raw})"),
        Type::MotifSet => format!("motifs_from({raw})"),
        Type::Duration => format!("timedelta(milliseconds={raw})"),
        Type::Enum(family, _) => format!("{}.members[{raw}]", codes(family)),
        Type::Words if holder == Holder::List => format!("{raw}.split()"),
        Type::Words => format!("tuple({raw}.split())"),
        _ => raw.into(),
    }
}
