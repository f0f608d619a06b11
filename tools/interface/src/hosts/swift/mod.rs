//! Swift 5.9.

mod methods;
mod types;

use super::{File, Host};
use crate::code::Code;
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Int, Method, Type};
use crate::names::{camel_with_initialisms, look_up, pascal_with_initialisms, snake, without_to};

/// The methods that are not named after their export. One with an underscore is internal, behind a member written by hand.
const NAMES: &[(&str, &str)] = &[("chess_engine_progress", "_progress"), ("chess_engine_search", "choose")];

/// The families that never grow, which are enums. Every other is a struct with static members.
const CLOSED: [&str; 7] = ["Army", "MoveClass", "Notation", "Outcome", "PieceKind", "Side", "Style"];

/// The enums whose "none" is nil.
const OPTIONAL: [&str; 2] = ["Outcome", "PieceKind"];

pub struct Swift;

impl Host for Swift {
    fn name(&self) -> &'static str {
        "Swift"
    }

    fn sources(&self) -> &'static str {
        "bindings/swift/Sources/Chess"
    }

    fn files(&self, api: &Api) -> Vec<File> {
        let file = |name: &str, write: fn(&mut Code, &Api)| {
            let mut code = Code::generated("    ");
            code.lines("import CChess");
            write(&mut code, api);
            File::new(&format!("{}/{name}.g.swift", self.sources()), code)
        };
        vec![file("Types", types::write), file("Methods", methods::write)]
    }

    fn method_name(&self, method: &Method) -> String {
        let usual = if method.is_constructor() { "init".into() } else { self.variable_name(without_to(&method.name)) };
        look_up(NAMES, &method.symbol).map_or(usual, String::from)
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        match family.word(member) {
            word if word == "none" && OPTIONAL.contains(&&*family.name) => "nil".into(),
            word => format!(".{}", camel_with_initialisms(&word)),
        }
    }

    fn constant_name(&self, constant: &Constant) -> String {
        format!("Library.{}", camel_with_initialisms(&constant.name))
    }

    fn type_name(&self, name: &str) -> String {
        pascal_with_initialisms(&snake(name))
    }

    fn variable_name(&self, name: &str) -> String {
        camel_with_initialisms(name)
    }

    fn null(&self) -> &'static str {
        "nil"
    }
}

fn doc_comment(code: &mut Code, api: &Api, doc: &str) {
    code.comment("///", &reword(doc, api, &Swift));
}

fn identifier(name: &str) -> String {
    let keywords = ["case", "class", "default", "false", "in", "internal", "operator", "repeat", "static", "true"];
    let name = camel_with_initialisms(name);
    if keywords.contains(&&*name) { format!("`{name}`") } else { name }
}

/// The type of the value, or of each of its items, as Swift imports it.
fn native_type(ty: &Type) -> String {
    match ty {
        Type::List(item) => native_type(item),
        Type::Struct(_) => ty.c_name(),
        Type::Handle(_) => "OpaquePointer?".into(),
        Type::Letter | Type::Text => "CChar".into(),
        _ => {
            let names = ["Int8", "UInt8", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64", "Int"];
            names[ty.int().unwrap_or(Int::U8) as usize].into()
        }
    }
}

/// The type of an input. An output's differs in being an `Int` for a `uint32_t`.
fn input_type(ty: &Type) -> String {
    match ty {
        Type::Int(Int::I32) => "Int".into(),
        Type::Int(_) | Type::Bits => native_type(ty),
        Type::Bool(_) => "Bool".into(),
        Type::Enum(family, _) if OPTIONAL.contains(&&*family.name) => format!("{}?", family.name),
        Type::Enum(family, _) => Swift.family_name(family),
        Type::Letter => "Character".into(),
        Type::Text => "String".into(),
        Type::Bytes => "some Sequence<UInt8>".into(),
        Type::Struct(name) if name == "Piece" => "Piece?".into(),
        Type::Struct(name) | Type::Handle(name) => Swift.type_name(name),
        Type::List(item) => format!("[{}]", output_type(item)),
        Type::Search => "Search".into(),
        _ => unreachable!("the interface is untyped"),
    }
}

fn output_type(ty: &Type) -> String {
    match ty {
        Type::Int(Int::U32) => "Int".into(),
        Type::Bytes => "[UInt8]".into(),
        _ => input_type(ty),
    }
}

/// Converts a value. A text, bytes or a list is an array of C's items.
fn from_native(ty: &Type, value: &str) -> String {
    let name = output_type(ty).replace('?', "");
    match ty {
        Type::Bool(_) => format!("{value} != 0"),
        Type::Enum(family, _) if CLOSED.contains(&&*family.name) && !OPTIONAL.contains(&&*family.name) => {
            let first = Swift.member_name(family, &family.members[0]);
            format!("{name}(rawValue: .init(truncatingIfNeeded: {value})) ?? {first}")
        }
        Type::Enum(..) => format!("{name}(rawValue: .init(truncatingIfNeeded: {value}))"),
        Type::Letter => format!("Character(Unicode.Scalar(UInt8(truncatingIfNeeded: {value})))"),
        Type::Text => format!("Native.text({value})"),
        Type::Handle(_) => format!("{name}(owning: {value})"),
        Type::List(item) => format!("{value}.map {{ {} }}", from_native(item, "$0")),
        _ if name == native_type(ty) || matches!(ty, Type::Bytes) => value.into(),
        _ => format!("{name}({value})"),
    }
}

/// Converts a value that is no text and no bytes.
fn to_native(ty: &Type, value: &str) -> String {
    let native = native_type(ty);
    match ty {
        Type::Int(Int::I32) => format!("Int32(clamping: {value})"),
        // A negative number must not become a valid 0.
        Type::Int(Int::U32) => format!("UInt32(exactly: {value}) ?? .max"),
        Type::Bool(_) => format!("{native}({value} ? 1 : 0)"),
        Type::Enum(..) if input_type(ty).ends_with('?') => format!("{native}({value}?.rawValue ?? 0)"),
        Type::Enum(..) => format!("{native}(truncatingIfNeeded: {value}.rawValue)"),
        Type::Letter => format!("CChar(truncatingIfNeeded: {value}.asciiValue ?? 0)"),
        Type::Struct(name) if name == "Piece" => format!("{value}?.raw ?? ChessPiece()"),
        Type::Struct(_) => format!("{value}.raw"),
        Type::Handle(_) => format!("{value}.handle.pointer"),
        Type::List(item) => format!("{value}.map {{ {} }}", to_native(item, "$0")),
        _ => value.into(),
    }
}
