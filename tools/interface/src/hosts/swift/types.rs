//! The families of constants, the structs and `Search`.

use super::{
    CLOSED, Swift, doc_comment, from_native, identifier, may_be_nil, must_not_be_negative, native_type, to_native,
    type_name,
};
use crate::code::{Code, commas, emit};
use crate::hosts::Host;
use crate::model::{Api, Family, Field, SEARCH_DOC, Struct, Type};
use crate::names::squares;

/// These are in Values.swift.
const BY_HAND: [&str; 2] = ["Move", "Piece"];

pub fn write(code: &mut Code, api: &Api) {
    code.lines("\n/// From 0 for a1 to 63 for h8.\npublic enum Square: UInt8, CaseIterable, Sendable {");
    squares().collect::<Vec<_>>().chunks(8).for_each(|rank| emit!(code, "case {}", rank.join(", ")));
    code.lines("}");
    api.families.iter().for_each(|it| family(code, api, it));
    api.structs.iter().filter(|it| !it.absent.is_empty()).for_each(|it| absence(code, it));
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
    emit!(
        code,
        "}}\n\nextension {name}: Codable, LosslessStringConvertible {{\nprivate static let names: [{base}: String] = ["
    );
    family.members.iter().for_each(|member| emit!(code, "{}: \"{}\",", member.value, family.word(member)));
    code.lines(
        "]

        public var description: String { Self.names[rawValue] ?? String(rawValue) }

        public init?(_ name: String) {
        guard let number = Self.names.first(where: { $0.value == name })?.key ?? RawValue(name) else { return nil }
        self.init(rawValue: number)
        }

        public init(from decoder: Decoder) throws { self = try Native.decodeName(from: decoder) }

        public func encode(to encoder: Encoder) throws { try description.encode(to: encoder) }
        }",
    );
}

fn absence(code: &mut Code, Struct { name, absent, .. }: &Struct) {
    let tests: Vec<_> = absent.iter().map(|(field, value)| format!("{field} == {value}")).collect();
    emit!(code, "\nextension Chess{name} {{\nvar isAbsent: Bool {{ {} }}\n", tests.join(" && "));
    code.lines("static var absent: Self {\nvar raw = Self()");
    absent.iter().for_each(|(field, value)| emit!(code, "raw.{field} = {value}"));
    code.lines("return raw\n}\n}");
}

fn field_type(field: &Field) -> String {
    type_name(&field.ty, may_be_nil(&field.ty, field.is_optional))
}

fn field_name(field: &Field) -> String {
    identifier(&field.label)
}

fn structure(code: &mut Code, api: &Api, it: &Struct) {
    let (name, native) = (Swift.type_name(&it.name), format!("Chess{}", it.name));
    code.lines("");
    doc_comment(code, api, &it.doc);
    emit!(code, "public struct {name}: Codable, Hashable, Sendable {{");
    for field in &it.fields {
        doc_comment(code, api, &field.doc);
        emit!(code, "public var {}: {}", field_name(field), field_type(field));
    }
    // A struct that may grow has no such initialiser, which would have to grow with it.
    if !it.is_sized {
        let parameters = commas(&it.fields, |field| format!("{}: {}", field_name(field), field_type(field)));
        emit!(code, "\npublic init({parameters}) {{");
        it.fields.iter().for_each(|field| emit!(code, "self.{0} = {0}", field_name(field)));
        code.lines("}");
    }
    emit!(code, "\npublic init() {{ self.init(Self.blank) }}\n\ninit(_ raw: {native}) {{");
    for field in &it.fields {
        let (raw, item) = (format!("raw.{}", field.name), native_type(&field.ty));
        let count = field.count.as_ref().map_or(".max".into(), |count| format!("Int(raw.{})", count.name));
        let items = format!("Native.items(in: {raw}, of: {item}.self, count: {count})");
        let is_optional = may_be_nil(&field.ty, field.is_optional);
        let value = from_native(&field.ty, is_optional, if field.capacity.is_some() { &items } else { &raw });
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
        let native = to_native(&field.ty, may_be_nil(&field.ty, field.is_optional), &value);
        let stored = format!("Native.store({native}, in: &{raw})");
        match (&field.ty, &field.count) {
            (Type::Text, _) => emit!(code, "Native.store({value}, in: &{raw})"),
            (Type::List(_), None) => emit!(code, "_ = {stored}"),
            (Type::List(_), Some(count)) => emit!(code, "raw.{} = {}({stored})", count.name, native_type(&count.ty)),
            _ => emit!(code, "{raw} = {native}"),
        }
    }
    code.lines("return raw\n}\n}");
}

/// The type of a field of a search, and the value that keeps the library's default.
fn search_type(field: &Field) -> (String, String) {
    let ty = type_name(&field.ty, false);
    match &field.ty {
        _ if field.is_optional => (ty + "?", "nil".into()),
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
    code.lines("public struct Search: Codable, Hashable, Sendable {");
    for (_, field) in &fields {
        doc_comment(code, api, &field.doc);
        emit!(code, "public var {}: {}", name(field), search_type(field).0);
    }
    let parameters =
        commas(&fields, |(_, it)| format!("\n{}: {} = {}", name(it), search_type(it).0, search_type(it).1));
    emit!(code, "\npublic init({parameters}\n) {{");
    fields.iter().for_each(|(_, field)| emit!(code, "self.{0} = {0}", name(field)));
    code.lines("}\n\nfunc fill(_ request: Request) throws {");
    for (owner, field) in &fields {
        let Some(owner) = owner.map(|owner| format!("request.{owner}.pointee")) else { continue };
        let (name, target) = (name(field), format!("{owner}.{}", field.name));
        match search_type(field).1 {
            default if default == "nil" => emit!(code, "if let {name} {{"),
            default => emit!(code, "if {name} != {default} {{"),
        }
        if let Some((least, most)) = field.range {
            emit!(code, "try Native.refuse({name}, \"{name}\", outside: {least}...{most})");
        } else if must_not_be_negative(&field.ty) {
            emit!(code, "try Native.refuseNegative({name}, \"{name}\")");
        }
        let native = to_native(&field.ty, false, &name);
        match &field.count {
            Some(count) => emit!(code, "{target} = request.keep({native})\n{owner}.{} = {name}.count\n}}", count.name),
            None => emit!(code, "{target} = {native}\n}}"),
        }
    }
    code.lines("}\n}");
}
