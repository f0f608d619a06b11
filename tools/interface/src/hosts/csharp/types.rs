//! The enums, the structs as records, and `Search`.

use super::{doc_comment, from_native, input_type, native_type, to_native};
use crate::code::{Code, emit};
use crate::model::{Api, Family, Field, SEARCH_DOC, Struct, Type};
use crate::names::{pascal, squares, without_unit};

/// These are value types, in Values.cs.
const BY_HAND: [&str; 2] = ["Move", "Piece"];

pub fn write(code: &mut Code, api: &Api) {
    code.lines("/// <summary>A square, from 0 for a1 to 63 for h8.</summary>\npublic enum Square : byte\n{");
    let names: Vec<_> = squares().map(|name| name.to_uppercase()).collect();
    names.chunks(8).for_each(|rank| emit!(code, "{},", rank.join(", ")));
    code.lines("}");
    api.families.iter().for_each(|it| family(code, api, it));
    api.family_named("Motif").into_iter().for_each(|it| flags(code, api, it));
    api.plain_structs().filter(|it| !BY_HAND.contains(&&*it.name)).for_each(|it| structure(code, api, it));
    search(code, api);
    status_words(code, api);
}

fn status_words(code: &mut Code, api: &Api) {
    code.lines(
        "\ninternal static partial class Native\n{\npublic static string InWords(Status status) => status switch\n{",
    );
    for family in api.family_named("Status").into_iter() {
        for word in family.members.iter().map(|member| family.word(member)) {
            emit!(code, "Status.{} => \"{}\",", pascal(&word), word.replace('_', " "));
        }
    }
    code.lines("_ => $\"status {status}\",\n};\n}");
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

fn flags(code: &mut Code, api: &Api, motifs: &Family) {
    code.lines("\n/// <summary>A set of motifs.</summary>\n[Flags]\npublic enum Motifs : ulong\n{\nNone = 0,");
    for member in motifs.members.iter().filter(|member| member.value >= 0) {
        doc_comment(code, api, &member.doc);
        emit!(code, "{} = 1UL << {},", pascal(&motifs.word(member)), member.value);
    }
    code.lines("}");
}

fn property_name(owner: &str, field: &Field) -> String {
    match pascal(without_unit(&field.label)) {
        // No member may have the name of its class.
        name if name == owner => "Kind".into(),
        name => name,
    }
}

fn structure(code: &mut Code, api: &Api, it: &Struct) {
    let name = &it.name;
    code.lines("");
    doc_comment(code, api, &it.doc);
    emit!(code, "public sealed unsafe partial record {name}\n{{");
    for field in &it.fields {
        doc_comment(code, api, &field.doc);
        let ty = input_type(&field.ty, field.is_optional);
        emit!(code, "public {ty} {} {{ get; set; }}", property_name(name, field));
    }
    emit!(code, "\npublic {name}() : this(Chess{name}.Blank()) {{ }}\n\ninternal {name}(Chess{name} raw)\n{{");
    for field in &it.fields {
        let (raw, capacity) = (format!("raw.@{}", field.name), field.capacity.unwrap_or_default());
        let value = match &field.ty {
            Type::Text => format!("ReadText({raw})"),
            Type::List(item) => {
                let count = field.count.as_ref().map_or(capacity.to_string(), |it| format!("raw.@{}", it.name));
                let converted = from_native(item, field.is_optional, "item");
                format!("ReadList(({}*){raw}, (int){count}, item => {converted})", native_type(item))
            }
            other => from_native(other, field.is_optional, &raw),
        };
        emit!(code, "{} = {value};", property_name(name, field));
    }
    emit!(code, "}}\n\ninternal Chess{name} Raw\n{{\nget\n{{\nvar raw = Chess{name}.Blank();");
    for field in &it.fields {
        let (raw, value) = (format!("raw.@{}", field.name), property_name(name, field));
        let (capacity, native) = (field.capacity.unwrap_or_default(), to_native(&field.ty, field.is_optional, &value));
        match &field.ty {
            Type::Text => {
                emit!(code, "Terminated({value}, nameof({value})).CopyTo(new Span<byte>({raw}, {capacity}));")
            }
            Type::List(item) => {
                emit!(code, "{native}.CopyTo(new Span<{}>({raw}, {capacity}));", native_type(item));
                for count in field.count.iter() {
                    emit!(code, "raw.@{} = ({}){value}.Count;", count.name, native_type(&count.ty));
                }
            }
            _ => emit!(code, "{raw} = {native};"),
        }
    }
    code.lines("return raw;\n}\n}\n}");
}

fn search(code: &mut Code, api: &Api) {
    let is_nullable = |field: &Field| field.is_optional || matches!(field.ty, Type::Struct(_) | Type::List(_));
    code.lines("");
    doc_comment(code, api, SEARCH_DOC);
    code.lines("public unsafe partial struct Search\n{");
    for (_, field) in api.search() {
        let ty = input_type(&field.ty, false) + if is_nullable(&field) { "?" } else { "" };
        doc_comment(code, api, &field.doc);
        emit!(code, "public {ty} {} {{ get; set; }}", property_name("Search", &field));
    }
    code.lines("\ninternal void Fill(Request request)\n{");
    for (owner, field) in api.search() {
        let Some(owner) = owner.map(|owner| format!("request.{}", pascal(owner))) else { continue };
        let name = property_name("Search", &field);
        let value = match (&field.ty, field.range) {
            (_, Some((least, most))) => format!("Unsigned({name}, nameof({name}), {least}, {most})"),
            (Type::Int(_), _) if field.is_optional => format!("Unsigned({name}.Value, nameof({name}))"),
            (Type::List(_), _) => format!("request.Keep({})", to_native(&field.ty, false, &name)),
            (other, _) => to_native(other, false, &name),
        };
        let is_given = if is_nullable(&field) { "!= null" } else { "!= default" };
        emit!(code, "if ({name} {is_given}) {owner}->@{} = {value};", field.name);
        for count in field.count.iter() {
            emit!(code, "if ({name} != null) {owner}->@{} = ({}){name}.Count;", count.name, native_type(&count.ty));
        }
    }
    code.lines("}\n}");
}
