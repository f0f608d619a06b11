//! How each type is spelled, written to a `Call`, and read from its `Results` or from JSON's types.

use crate::hosts::bridge::is_move;
use crate::model::{Int, Type};

fn is_long(ty: &Type) -> bool {
    matches!(ty, Type::Bits | Type::Int(Int::I64 | Int::U64))
}

pub fn type_name(ty: &Type, is_optional: bool) -> String {
    let name = match ty {
        Type::List(item) => return format!("List<{}>", type_name(item, is_optional)),
        _ if is_long(ty) => "Long",
        Type::Int(_) | Type::Bits | Type::Node => "Int",
        Type::Bool(_) => "Boolean",
        Type::Square(_) => "Square",
        Type::SquareSet => "Set<Square>",
        Type::MotifSet => "Set<Motif>",
        Type::Duration => "Duration",
        Type::Letter | Type::Text | Type::RawText => "String",
        Type::Words => "List<String>",
        Type::Bytes => "ByteArray",
        Type::Enum(family, _) => &family.name,
        Type::Struct(name) | Type::Handle(name) => name,
        Type::Search => "Search",
    };
    format!("{name}{}", if is_optional { "?" } else { "" })
}

/// The statement that writes `value`, where a `Call` is `this`.
pub fn write(value: &str, name: &str, ty: &Type, is_optional: bool) -> String {
    match ty {
        Type::List(item) => format!("putList({value}) {{ {} }}", write("it", name, item, is_optional)),
        Type::Square(_) if is_optional => format!("put({value}?.ordinal ?: -1)"),
        Type::Node if is_optional => format!("put({value} ?: -1)"),
        _ if is_optional && is_move(ty) => format!("put({value}?.code ?: 0)"),
        _ if is_optional => format!("putOptional({value}) {{ given -> {} }}", write("given", name, ty, false)),
        Type::Square(_) => format!("put({value}.ordinal)"),
        Type::SquareSet => format!("putBits({value}) {{ member -> member.ordinal }}"),
        Type::MotifSet => format!("putBits({value}) {{ member -> member.code }}"),
        Type::Duration => format!("putTime({value}, \"{name}\")"),
        Type::Words => format!("put({value}.joinToString(\" \"))"),
        Type::Handle(_) => format!("putHandle({value}, \"{name}\", isChanged = false)"),
        Type::Enum(..) => format!("put({value}.code)"),
        _ if is_move(ty) => format!("put({value}.code)"),
        Type::Struct(_) | Type::Search => format!("put{}({value})", type_name(ty, false)),
        _ => format!("put({value})"),
    }
}

/// The next value, where the `Results` are `this`.
pub fn read(ty: &Type, is_optional: bool) -> String {
    let or_null = if is_optional { "OrNull" } else { "" };
    match ty {
        Type::List(item) => format!("List(nextInt()) {{ {} }}", read(item, is_optional)),
        _ if is_long(ty) => "nextLong()".into(),
        _ if is_move(ty) => format!("nextMove{or_null}()"),
        Type::Node if is_optional => "nextInt().takeIf { node -> node >= 0 }".into(),
        Type::Int(_) | Type::Bits | Type::Node => "nextInt()".into(),
        Type::Bool(_) => "nextBoolean()".into(),
        Type::Square(_) => format!("nextSquare{or_null}()"),
        Type::SquareSet => "nextSet(Square.entries) { member -> member.ordinal }".into(),
        Type::MotifSet => "nextSet(Motif.entries) { member -> member.code }".into(),
        Type::Duration => "Duration.ofMillis(nextLong())".into(),
        Type::Letter | Type::Text | Type::RawText => format!("nextText{or_null}()"),
        Type::Words => "nextWords()".into(),
        Type::Bytes => "nextBytes()".into(),
        Type::Enum(family, _) => format!("{}.fromCode(nextInt())", family.name),
        Type::Struct(name) if is_optional => format!("if (nextBoolean()) next{name}() else null"),
        Type::Struct(name) => format!("next{name}()"),
        Type::Handle(name) if is_optional => format!("nextPointerOrNull()?.let {{ pointer -> {name}(pointer) }}"),
        Type::Handle(name) => format!("{name}(nextPointer())"),
        Type::Search => unreachable!("no export gives one"),
    }
}

/// `json` is one of the types that a JSON library gives.
pub fn from_json(json: &str, ty: &Type, is_optional: bool) -> String {
    let items =
        |item: &Type, is_optional| format!("({json} as List<*>).map {{ {} }}", from_json("it", item, is_optional));
    match ty {
        Type::List(item) => items(item, is_optional),
        _ if is_optional => format!("{json}?.let {{ given -> {} }}", from_json("given", ty, false)),
        _ if is_long(ty) => format!("({json} as Number).toLong()"),
        _ if is_move(ty) => format!("Move.parse({json} as String)"),
        Type::Int(_) | Type::Node => format!("({json} as Number).toInt()"),
        Type::SquareSet => format!("{}.toSet()", items(&Type::Square(Int::I32), false)),
        Type::MotifSet => format!("({json} as List<*>).map {{ Motif.parse(it as String) }}.toSet()"),
        Type::Words => items(&Type::Text, false),
        Type::Square(_) | Type::Duration | Type::Enum(..) => {
            format!("{}.parse({json} as String)", type_name(ty, false))
        }
        Type::Struct(name) => format!("{name}.fromMap({json} as Map<*, *>)"),
        _ => format!("{json} as {}", type_name(ty, false)),
    }
}
