//! The constants, the structs and `Search`.

use super::{Go, KEYWORDS, doc_comment, from_native, input_type, native_type, output_type, to_native};
use crate::code::{Code, emit};
use crate::hosts::Host;
use crate::model::{Api, Family, Field, SEARCH_DOC, Struct, Type};
use crate::names::{camel_with_initialisms, pascal_with_initialisms, snake};

pub fn write(code: &mut Code, api: &Api) {
    for constant in &api.constants {
        let name = Go.constant_name(constant);
        code.lines("");
        doc_comment(code, api, &name, &constant.doc);
        emit!(code, "const {name} = {}", constant.value);
    }
    api.families.iter().for_each(|it| family(code, api, it));
    api.plain_structs().for_each(|it| structure(code, api, it));
    search(code, api);
}

fn family(code: &mut Code, api: &Api, family: &Family) {
    let name = Go.family_name(family);
    let base = if family.name == "PieceKind" { "uint8" } else { "int32" };
    emit!(code, "\n// {name} is one of the constants below.\ntype {name} {base}\n\nconst (");
    for member in &family.members {
        let member_name = Go.member_name(family, member);
        doc_comment(code, api, &member_name, &member.doc);
        emit!(code, "{member_name} {name} = {}", member.value);
    }
    code.lines(")");
}

fn field_name(field: &Field) -> String {
    pascal_with_initialisms(&field.label)
}

/// As cgo names it.
fn raw(field: &Field) -> String {
    format!("raw.{}{}", if KEYWORDS.contains(&&*field.name) { "_" } else { "" }, field.name)
}

fn structure(code: &mut Code, api: &Api, it: &Struct) {
    let (name, native) = (Go.type_name(&it.name), format!("C.Chess{}", it.name));
    let items = |field: &Field| format!("{}[:{}]", raw(field), field.count.as_deref().map_or(String::new(), raw));
    code.lines("");
    doc_comment(code, api, &name, &it.doc);
    emit!(code, "type {name} struct {{");
    for field in &it.fields {
        doc_comment(code, api, &field_name(field), &field.doc);
        emit!(code, "{} {}", field_name(field), output_type(&field.ty));
    }
    code.lines("}");

    let reader = format!("{}Of", camel_with_initialisms(&snake(&it.name)));
    if let Some(init) = &it.init {
        emit!(
            code,
            "\n// New{name} gives the defaults, which the zero value does not have.
            func New{name}() {name} {{
            var raw {native}
            C.{init}(&raw, C.sizeof_Chess{})
            return {reader}(raw)
            }}",
            it.name
        );
    }
    emit!(code, "\nfunc {reader}(raw {native}) (value {name}) {{");
    for field in &it.fields {
        let source = if field.capacity.is_some() { items(field) } else { raw(field) };
        emit!(code, "value.{} = {}", field_name(field), from_native(&field.ty, &source));
    }
    code.lines("return value\n}");

    emit!(code, "\nfunc (value {name}) native() (raw {native}) {{");
    if it.is_sized {
        emit!(code, "raw.size = C.sizeof_Chess{}", it.name);
    }
    for field in &it.fields {
        let (raw, value) = (raw(field), format!("value.{}", field_name(field)));
        match (&field.ty, &field.count) {
            (Type::Text, _) => emit!(code, "storeText({raw}[:], {value})"),
            (Type::List(_), None) => emit!(code, "copy({raw}[:], {})", to_native(&field.ty, &value)),
            (Type::List(_), Some(count)) => {
                let copied = format!("copy({raw}[:], {})", to_native(&field.ty, &value));
                emit!(code, "{} = {}({copied})", self::raw(count), native_type(&count.ty));
            }
            (other, _) => emit!(code, "{raw} = {}", to_native(other, &value)),
        }
    }
    code.lines("return raw\n}");
}

fn search(code: &mut Code, api: &Api) {
    let name = |field: &Field| pascal_with_initialisms(field.label.trim_end_matches("_ms"));
    code.lines("");
    doc_comment(code, api, "Search", SEARCH_DOC);
    code.lines("type Search struct {");
    for (_, field) in api.search() {
        let ty = match &field.ty {
            _ if field.name.ends_with("_ms") => "time.Duration".into(),
            Type::Struct(_) => format!("*{}", input_type(&field.ty)),
            other => input_type(other),
        };
        doc_comment(code, api, &name(&field), &field.doc);
        emit!(code, "{} {ty}", name(&field));
    }
    code.lines("}\n\nfunc (s Search) fill(r *request) {");
    for (owner, field) in api.search() {
        let Some(owner) = owner else { continue };
        let value = format!("s.{}", name(&field));
        let (is_given, native) = match &field.ty {
            _ if field.name.ends_with("_ms") => (" != 0", format!("r.milliseconds({value})")),
            Type::List(_) => (" != nil", format!("keep(r, {})", to_native(&field.ty, &value))),
            Type::Struct(_) => (" != nil", to_native(&field.ty, &value)),
            Type::Bool(_) => ("", "1".into()),
            other => (" != 0", to_native(other, &value)),
        };
        emit!(code, "if {value}{is_given} {{\nr.{owner}.{} = {native}", field.name);
        for count in field.count.iter() {
            emit!(code, "r.{owner}.{} = {}(len({value}))", count.name, native_type(&count.ty));
        }
        code.lines("}");
    }
    code.lines("}");
}
