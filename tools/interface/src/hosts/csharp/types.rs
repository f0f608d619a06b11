//! The enums, the structs as classes, and `Search`.

use super::{doc_comment, from_native, input_type, native_type, output_type, to_native};
use crate::code::{Code, emit};
use crate::model::{Api, Family, Field, SEARCH_DOC, Struct, Type};
use crate::names::pascal;

/// These are value types, in Move.cs.
const BY_HAND: [&str; 2] = ["Move", "Piece"];

pub fn write(code: &mut Code, api: &Api) {
    api.families.iter().for_each(|it| family(code, api, it));
    api.plain_structs().filter(|it| !BY_HAND.contains(&&*it.name)).for_each(|it| structure(code, api, it));
    search(code, api);
}

fn family(code: &mut Code, api: &Api, family: &Family) {
    let base = match &*family.name {
        "Side" | "PieceKind" => " : byte",
        _ if family.members.iter().any(|member| i32::try_from(member.value).is_err()) => " : long",
        _ => "",
    };
    emit!(code, "\npublic enum {}{base}\n{{", family.name);
    for member in &family.members {
        doc_comment(code, api, &member.doc);
        emit!(code, "{} = {},", pascal(&family.word(member)), member.value);
    }
    code.lines("}");
}

fn property_name(owner: &str, field: &Field) -> String {
    match pascal(&field.label) {
        // No member may have the name of its class.
        name if name == owner => "Kind".into(),
        name => name,
    }
}

fn structure(code: &mut Code, api: &Api, it: &Struct) {
    let name = &it.name;
    code.lines("");
    doc_comment(code, api, &it.doc);
    emit!(code, "public sealed unsafe partial class {name}\n{{");
    for field in &it.fields {
        doc_comment(code, api, &field.doc);
        let ty = if matches!(field.ty, Type::List(_)) { input_type(&field.ty) } else { output_type(&field.ty) };
        emit!(code, "public {ty} {} {{ get; set; }}", property_name(name, field));
    }
    emit!(code, "\npublic {name}() : this(Chess{name}.Blank()) {{ }}\n\ninternal {name}(Chess{name} raw)\n{{");
    for field in &it.fields {
        let (raw, capacity) = (format!("raw.@{}", field.name), field.capacity.unwrap_or_default());
        let value = match &field.ty {
            Type::Text => format!("ReadText({raw})"),
            Type::List(item) => {
                let count = field.count.as_ref().map_or(capacity.to_string(), |it| format!("raw.@{}", it.name));
                format!("ReadList(({}*){raw}, (int){count}, item => {})", native_type(item), from_native(item, "item"))
            }
            other => from_native(other, &raw),
        };
        emit!(code, "{} = {value};", property_name(name, field));
    }
    emit!(code, "}}\n\ninternal Chess{name} Raw\n{{\nget\n{{\nvar raw = Chess{name}.Blank();");
    for field in &it.fields {
        let (raw, value) = (format!("raw.@{}", field.name), property_name(name, field));
        let capacity = field.capacity.unwrap_or_default();
        match &field.ty {
            Type::Text => emit!(code, "Terminated({value}).CopyTo(new Span<byte>({raw}, {capacity}));"),
            Type::List(item) => {
                let (native, converted) = (native_type(item), to_native(item, "item"));
                emit!(code, "NativeList({value}, item => {converted}).CopyTo(new Span<{native}>({raw}, {capacity}));");
                for count in field.count.iter() {
                    emit!(code, "raw.@{} = ({}){value}.Count;", count.name, native_type(&count.ty));
                }
            }
            other => emit!(code, "{raw} = {};", to_native(other, &value)),
        }
    }
    code.lines("return raw;\n}\n}\n}");
}

fn search(code: &mut Code, api: &Api) {
    let name = |field: &Field| pascal(field.label.trim_end_matches("_ms"));
    code.lines("");
    doc_comment(code, api, SEARCH_DOC);
    code.lines("public unsafe partial struct Search\n{");
    for (_, field) in api.search() {
        let ty = match &field.ty {
            _ if field.name.ends_with("_ms") => "TimeSpan".into(),
            Type::Struct(_) | Type::List(_) => format!("{}?", input_type(&field.ty)),
            other => input_type(other),
        };
        doc_comment(code, api, &field.doc);
        emit!(code, "public {ty} {} {{ get; set; }}", name(&field));
    }
    code.lines("\ninternal void Fill(Request request)\n{");
    for (owner, field) in api.search() {
        let Some(owner) = owner.map(|owner| format!("request.{}", pascal(owner))) else { continue };
        let name = name(&field);
        let value = match &field.ty {
            _ if field.name.ends_with("_ms") => format!("Milliseconds({name})"),
            Type::List(item) => format!("request.Keep(NativeList({name}, item => {}))", to_native(item, "item")),
            other => to_native(other, &name),
        };
        let is_given = if matches!(field.ty, Type::Struct(_) | Type::List(_)) { "!= null" } else { "!= default" };
        emit!(code, "if ({name} {is_given}) {owner}->@{} = {value};", field.name);
        for count in field.count.iter() {
            emit!(code, "if ({name} != null) {owner}->@{} = ({}){name}.Count;", count.name, native_type(&count.ty));
        }
    }
    code.lines("}\n}");
}
