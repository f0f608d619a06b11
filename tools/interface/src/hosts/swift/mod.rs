//! Swift 5.9.

mod methods;
mod naming;
mod types;

use super::{File, Host};
use crate::code::Code;
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Int, Method, Type};
use crate::names::{camel_with_initialisms, pascal_with_initialisms, snake, without_unit};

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
            code.lines("import CChess\nimport Foundation");
            write(&mut code, api);
            File::new(&format!("{}/{name}.g.swift", self.sources()), code)
        };
        vec![file("Types", types::write), file("Methods", methods::write)]
    }

    fn method_name(&self, method: &Method) -> String {
        naming::full_name(method)
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        match family.word(member) {
            word if word == "none" && OPTIONAL.contains(&&*family.name) => "nil".into(),
            word => format!(".{}", camel_with_initialisms(&word)),
        }
    }

    fn constant_name(&self, constant: &Constant) -> String {
        match &*constant.name {
            _ if constant.is_absence() => "nil".into(),
            "PGN_ROOT" => "NodeID.root".into(),
            name => format!("Library.{}", camel_with_initialisms(name)),
        }
    }

    fn type_name(&self, name: &str) -> String {
        pascal_with_initialisms(&snake(name))
    }

    fn variable_name(&self, name: &str) -> String {
        camel_with_initialisms(without_unit(name))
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
    let name = Swift.variable_name(name);
    if keywords.contains(&&*name) { format!("`{name}`") } else { name }
}

/// The type of the value, or of each of its items, as Swift imports it.
fn native_type(ty: &Type) -> String {
    match ty {
        Type::List(item) => native_type(item),
        Type::Struct(_) => ty.c_name(),
        Type::Handle(_) => "OpaquePointer?".into(),
        Type::Letter | Type::Text | Type::RawText | Type::Words => "CChar".into(),
        _ => {
            let names = ["Int8", "UInt8", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64", "Int"];
            names[ty.int().unwrap_or(Int::U8) as usize].into()
        }
    }
}

/// Whether a value, or each item of a list, may be nil.
fn may_be_nil(ty: &Type, is_optional: bool) -> bool {
    is_optional || matches!(ty.item(), Type::Enum(family, _) if OPTIONAL.contains(&&*family.name))
}

/// If it is a list, `is_optional` is about its items.
fn type_name(ty: &Type, is_optional: bool) -> String {
    let name = match ty {
        Type::Int(Int::I32 | Int::U32) => "Int".into(),
        Type::Int(_) | Type::Bits => native_type(ty),
        Type::Square(_) => "Square".into(),
        Type::SquareSet => "Set<Square>".into(),
        Type::MotifSet => "Set<Motif>".into(),
        Type::Duration => "TimeInterval".into(),
        Type::Node => "NodeID".into(),
        Type::Bool(_) => "Bool".into(),
        Type::Enum(family, _) => Swift.family_name(family),
        Type::Letter => "Character".into(),
        Type::Text | Type::RawText => "String".into(),
        Type::Words => "[String]".into(),
        Type::Bytes => "[UInt8]".into(),
        Type::Struct(name) | Type::Handle(name) => Swift.type_name(name),
        Type::List(item) => return format!("[{}]", type_name(item, is_optional)),
        Type::Search => "Search".into(),
    };
    name + if is_optional { "?" } else { "" }
}

/// Converts a value. A text, bytes or a list is an array of C's items.
fn from_native(ty: &Type, is_optional: bool, value: &str) -> String {
    let name = type_name(ty, false);
    let by_raw_value = format!("{name}(rawValue: .init(truncatingIfNeeded: {value}))");
    match ty {
        Type::Bool(_) => format!("{value} != 0"),
        Type::Enum(family, _) if CLOSED.contains(&&*family.name) && !is_optional => {
            format!("{by_raw_value} ?? {}", Swift.member_name(family, &family.members[0]))
        }
        Type::Square(_) if !is_optional => format!("{by_raw_value} ?? .a1"),
        Type::Node if is_optional => format!("{value} < 0 ? nil : {by_raw_value}"),
        Type::Enum(..) | Type::Square(_) | Type::Node => by_raw_value,
        Type::SquareSet | Type::MotifSet => format!("{name}(bits: {value})"),
        Type::Duration => format!("TimeInterval({value}) / 1000"),
        Type::Letter => format!("Character(Unicode.Scalar(UInt8(truncatingIfNeeded: {value})))"),
        Type::Text => format!("Native.text({value})"),
        Type::RawText => format!("decodeText(Native.bytes({value}))"),
        Type::Words => format!("Native.text({value}).split(separator: \" \").map(String.init)"),
        Type::Bytes => format!("Native.bytes({value})"),
        Type::Handle(_) if is_optional => format!("{value}.map {{ {name}(owning: $0) }}"),
        Type::Handle(_) => format!("{name}(owning: {value})"),
        Type::Struct(_) if is_optional => format!("{value}.isAbsent ? nil : {name}({value})"),
        Type::List(item) => format!("{value}.map {{ {} }}", from_native(item, is_optional, "$0")),
        _ if name == native_type(ty) => value.into(),
        _ => format!("{name}({value})"),
    }
}

/// Converts a value that is no text and no bytes.
fn to_native(ty: &Type, is_optional: bool, value: &str) -> String {
    let native = native_type(ty);
    match ty {
        Type::Int(Int::I32) => format!("Int32(clamping: {value})"),
        // A negative number must not become a valid 0.
        Type::Int(Int::U32) => format!("UInt32(exactly: {value}) ?? .max"),
        Type::Bool(_) => format!("{native}({value} ? 1 : 0)"),
        Type::Enum(..) if is_optional => format!("{native}({value}?.rawValue ?? 0)"),
        Type::Square(_) | Type::Node if is_optional => format!("{value}.map {{ {native}($0.rawValue) }} ?? -1"),
        Type::Enum(..) | Type::Square(_) | Type::Node => format!("{native}(truncatingIfNeeded: {value}.rawValue)"),
        Type::SquareSet | Type::MotifSet => format!("{value}.bits"),
        Type::Duration => format!("Native.milliseconds({value})"),
        Type::Letter => format!("CChar(truncatingIfNeeded: {value}.asciiValue ?? 0)"),
        Type::Struct(_) if is_optional => format!("{value}?.raw ?? {native}.absent"),
        Type::Struct(_) => format!("{value}.raw"),
        Type::Handle(_) => format!("{value}.handle.pointer"),
        Type::List(item) => format!("{value}.map {{ {} }}", to_native(item, is_optional, "$0")),
        _ => value.into(),
    }
}

/// Whether Swift's type has negative values that C's lacks.
fn must_not_be_negative(ty: &Type) -> bool {
    matches!(ty, Type::Int(Int::U32 | Int::Size) | Type::Duration)
}
