//! How the families and the structs lie in the module's memory.

use super::JavaScript;
use crate::code::{Code, commas, emit};
use crate::hosts::Host;
use crate::model::{Api, Field, Int, Struct, Type};
use crate::names::{camel, snake};

fn constant(name: &str) -> String {
    snake(name).to_uppercase()
}

/// The expression for what reads and writes a value, or each item of a list. The generated ones are under `scope`.
pub fn codec(ty: &Type, is_optional: bool, scope: &str) -> String {
    let int =
        |int: Int| format!("codecs.{}", if int == Int::Size { "uint32" } else { int.c_name().trim_end_matches("_t") });
    let word = |family: &str, held| format!("codecs.word({scope}{}, {})", constant(family), int(held));
    let or_none = |held, codec| if is_optional { format!("codecs.orNone({}, {codec})", int(held)) } else { codec };
    match ty {
        Type::Int(held) => int(*held),
        Type::Bits => "codecs.bits".into(),
        Type::Duration => "codecs.duration".into(),
        Type::Square(held) => or_none(*held, format!("codecs.square({})", int(*held))),
        Type::Node => or_none(Int::I32, int(Int::I32)),
        Type::SquareSet => format!("codecs.set(codecs.square({}))", int(Int::I32)),
        Type::MotifSet => format!("codecs.set({})", word("Motif", Int::I32)),
        Type::Bool(held) => format!("codecs.bool({})", int(*held)),
        Type::Enum(family, held) => word(&family.name, *held),
        Type::Letter => "codecs.letter".into(),
        Type::Struct(name) if is_optional => format!("codecs.orNull({scope}{})", constant(name)),
        Type::Struct(name) => format!("{scope}{}", constant(name)),
        Type::List(item) => codec(item, is_optional, scope),
        Type::Handle(name) => format!("owned({name})"),
        Type::Text | Type::RawText | Type::Words | Type::Bytes | Type::Search => int(Int::U8),
    }
}

fn field_codec(field: &Field, range: Option<(i64, i64)>) -> String {
    let item = codec(&field.ty, field.is_optional, "");
    let item = range.map_or(item.clone(), |(least, most)| format!("codecs.bounded({item}, {least}, {most})"));
    let distance = |count: &Field| count.offset as isize - field.offset as isize;
    let count = field.count.as_ref().map(|it| format!("[{}, {}]", distance(it), codec(&it.ty, false, "")));
    match (&field.ty, field.capacity, count) {
        (Type::Text, Some(capacity), _) => format!("codecs.inlineText({capacity})"),
        (_, Some(capacity), Some(count)) => format!("codecs.inlineList({item}, {capacity}, {count})"),
        (_, Some(capacity), None) => format!("codecs.inlineList({item}, {capacity})"),
        (_, None, Some(count)) => format!("codecs.pointedList({item}, {count})"),
        _ => item,
    }
}

/// The size of a struct, and whatever else its codec must know.
fn shape(it: &Struct) -> String {
    let absent = |&(name, value): &(&str, i64)| {
        let field = it.fields.iter().find(|field| field.name == name).expect("the model names a struct's own fields");
        format!("{}: {}.decode({value})", camel(&field.label), codec(&field.ty, false, ""))
    };
    let parts = [
        Some(format!("size: {}", it.size)),
        it.is_sized.then(|| "isSized: true".into()),
        it.init.as_ref().map(|init| format!("init: \"{init}\"")),
        (!it.absent.is_empty()).then(|| format!("absent: {{ {} }}", commas(it.absent, absent))),
    ];
    commas(parts.into_iter().flatten(), String::from)
}

pub fn file(api: &Api) -> Code {
    let mut code = Code::generated("  ");
    code.lines("import * as codecs from \"./runtime/codecs.js\";");
    for family in &api.families {
        emit!(code, "\nexport const {} = {{", constant(&family.name));
        family.members.iter().for_each(|it| emit!(code, "{}: {},", JavaScript.member_name(family, it), it.value));
        code.lines("};");
    }
    let search = api.search();
    for it in &api.structs {
        let range = |field: &Field| {
            search.iter().find(|(part, own)| *part == Some(&snake(&it.name)) && own.name == field.name)?.1.range
        };
        let maker = if it.name == "Move" { "move" } else { "struct" };
        emit!(code, "\nexport const {} = codecs.{maker}({{ {} }}, {{", constant(&it.name), shape(it));
        for field in &it.fields {
            emit!(code, "{}: [{}, {}],", camel(&field.label), field.offset, field_codec(field, range(field)));
        }
        code.lines("});");
        for (name, offset) in &it.hidden {
            emit!(code, "export const {}_OFFSET = {offset};", name.to_uppercase());
        }
    }
    code
}
