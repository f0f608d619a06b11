//! The families of constants, the structs and `Search`.

use super::{CLOSED, Swift, doc_comment, from_native, identifier, input_type, native_type, output_type, to_native};
use crate::code::{Code, commas, emit};
use crate::hosts::Host;
use crate::model::{Api, Family, Field, SEARCH_DOC, Struct, Type};

/// These are in Move.swift.
const BY_HAND: [&str; 2] = ["Move", "Piece"];

pub fn write(code: &mut Code, api: &Api) {
    api.families.iter().for_each(|it| family(code, api, it));
    api.plain_structs().filter(|it| !BY_HAND.contains(&&*it.name)).for_each(|it| structure(code, api, it));
    search(code, api);
}

fn family(code: &mut Code, api: &Api, family: &Family) {
    let (name, is_closed) = (Swift.family_name(family), CLOSED.contains(&&*family.name));
    let base = if family.name == "PieceKind" { "UInt8" } else { "Int32" };
    if is_closed {
        emit!(code, "\npublic enum {name}: {base}, CaseIterable, Sendable {{");
    } else {
        emit!(code, "\npublic struct {name}: RawRepresentable, Hashable, Sendable {{\npublic let rawValue: {base}\n");
        emit!(code, "public init(rawValue: {base}) {{ self.rawValue = rawValue }}\n");
    }
    for member in family.members.iter().filter(|member| Swift.member_name(family, member) != "nil") {
        let (word, value) = (identifier(&family.word(member)), member.value);
        doc_comment(code, api, &member.doc);
        match is_closed {
            true => emit!(code, "case {word} = {value}"),
            false => emit!(code, "public static let {word} = Self(rawValue: {value})"),
        }
    }
    code.lines("}");
}

fn field_name(field: &Field) -> String {
    identifier(&field.label)
}

fn structure(code: &mut Code, api: &Api, it: &Struct) {
    let (name, native) = (Swift.type_name(&it.name), format!("Chess{}", it.name));
    code.lines("");
    doc_comment(code, api, &it.doc);
    emit!(code, "public struct {name}: Hashable, Sendable {{");
    for field in &it.fields {
        doc_comment(code, api, &field.doc);
        emit!(code, "public var {}: {}", field_name(field), output_type(&field.ty));
    }
    // A struct that may grow has no such initialiser, which would have to grow with it.
    if !it.is_sized {
        let parameters = commas(&it.fields, |field| format!("{}: {}", field_name(field), output_type(&field.ty)));
        emit!(code, "\npublic init({parameters}) {{");
        it.fields.iter().for_each(|field| emit!(code, "self.{0} = {0}", field_name(field)));
        code.lines("}");
    }
    emit!(code, "\npublic init() {{ self.init(Self.blank) }}\n\ninit(_ raw: {native}) {{");
    for field in &it.fields {
        let (raw, item) = (format!("raw.{}", field.name), native_type(&field.ty));
        let count = field.count.as_ref().map_or(".max".into(), |count| format!("Int(raw.{})", count.name));
        let items = format!("Native.items(in: {raw}, of: {item}.self, count: {count})");
        let value = from_native(&field.ty, if field.capacity.is_some() { &items } else { &raw });
        emit!(code, "self.{} = {value}", field_name(field));
    }
    emit!(code, "}}\n\nstatic var blank: {native} {{");
    match &it.init {
        Some(init) => emit!(code, "var raw = {native}()\n{init}(&raw, MemoryLayout<{native}>.stride)\nreturn raw"),
        None if it.is_sized => {
            emit!(code, "var raw = {native}()\nraw.size = UInt32(MemoryLayout<{native}>.stride)\nreturn raw");
        }
        None => emit!(code, "{native}()"),
    }
    emit!(code, "}}\n\nvar raw: {native} {{\nvar raw = Self.blank");
    for field in &it.fields {
        let (raw, value) = (format!("raw.{}", field.name), format!("self.{}", field_name(field)));
        let stored = format!("Native.store({}, in: &{raw})", to_native(&field.ty, &value));
        match (&field.ty, &field.count) {
            (Type::Text, _) => emit!(code, "Native.store({value}, in: &{raw})"),
            (Type::List(_), None) => emit!(code, "_ = {stored}"),
            (Type::List(_), Some(count)) => emit!(code, "raw.{} = {}({stored})", count.name, native_type(&count.ty)),
            (other, _) => emit!(code, "{raw} = {}", to_native(other, &value)),
        }
    }
    code.lines("return raw\n}\n}");
}

/// The type of a field of a search, and the value that keeps the library's default.
fn search_type(field: &Field) -> (String, String) {
    let ty = input_type(&field.ty);
    match &field.ty {
        Type::Struct(_) => (ty + "?", "nil".into()),
        Type::List(_) => (ty, "[]".into()),
        Type::Bool(_) => (ty, "false".into()),
        Type::Enum(family, _) => (ty, Swift.member_name(family, &family.members[0])),
        _ => (ty, if field.name == "lines" { "1" } else { "0" }.into()),
    }
}

fn search(code: &mut Code, api: &Api) {
    let (fields, name) = (api.search(), field_name);
    code.lines("");
    doc_comment(code, api, SEARCH_DOC);
    code.lines("public struct Search: Hashable, Sendable {");
    for (_, field) in &fields {
        doc_comment(code, api, &field.doc);
        emit!(code, "public var {}: {}", name(field), search_type(field).0);
    }
    let parameters =
        commas(&fields, |(_, it)| format!("\n{}: {} = {}", name(it), search_type(it).0, search_type(it).1));
    emit!(code, "\npublic init({parameters}\n) {{");
    fields.iter().for_each(|(_, field)| emit!(code, "self.{0} = {0}", name(field)));
    code.lines("}\n\nfunc fill(_ request: Request) {");
    for (owner, field) in &fields {
        let Some(owner) = owner.map(|owner| format!("request.{owner}.pointee")) else { continue };
        let (name, target) = (name(field), format!("{owner}.{}", field.name));
        match (&field.ty, &field.count) {
            (Type::Struct(_), _) => emit!(code, "if let {name} {{ {target} = {name}.raw }}"),
            (Type::List(_), Some(count)) => {
                emit!(code, "{target} = request.keep({})", to_native(&field.ty, &name));
                emit!(code, "{owner}.{} = {name}.count", count.name);
            }
            (ty, _) => {
                let value = if input_type(ty) == native_type(ty) { name.clone() } else { to_native(ty, &name) };
                emit!(code, "if {name} != {} {{ {target} = {value} }}", search_type(field).1);
            }
        }
    }
    code.lines("}\n}");
}
