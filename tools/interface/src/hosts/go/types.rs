//! The constants, the structs and `Search`.

use super::{Go, KEYWORDS, doc_comment, from_native, must_not_be_negative, native_type, to_native, type_name};
use crate::code::{Code, emit};
use crate::hosts::Host;
use crate::model::{Api, Family, Field, SEARCH_DOC, Struct, Type};
use crate::names::{camel_with_initialisms, pascal_with_initialisms, snake, squares, without_unit};

pub fn write(code: &mut Code, api: &Api) {
    for constant in &api.constants {
        let name = Go.constant_name(constant);
        code.lines("");
        doc_comment(code, api, &name, &constant.doc);
        let ty = if constant.name == "SQUARE_NONE" { " Square" } else { "" };
        emit!(code, "const {name}{ty} = {}", constant.value);
    }
    code.lines("\n// The squares.\nconst (");
    squares().enumerate().for_each(|(number, name)| emit!(code, "{} Square = {number}", name.to_uppercase()));
    code.lines(")");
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
    let words = format!("{}Words", camel_with_initialisms(&snake(&family.name)));
    emit!(code, ")\n\nvar {words} = words[{name}]{{");
    family.members.iter().for_each(|it| emit!(code, "{{{}, \"{}\"}},", Go.member_name(family, it), family.word(it)));
    emit!(
        code,
        "}}

        // String is its name, such as \"{}\".
        func (value {name}) String() string {{
        return {words}.of(value)
        }}

        // MarshalText writes its name.
        func (value {name}) MarshalText() ([]byte, error) {{
        return []byte({words}.of(value)), nil
        }}

        // UnmarshalText reads its name.
        func (value *{name}) UnmarshalText(text []byte) error {{
        return {words}.read(string(text), value)
        }}",
        family.word(&family.members[1])
    );
}

/// A move and a piece have a zero value that means none. Any other struct that may be absent is a pointer.
fn pointed_struct<'a>(api: &'a Api, field: &Field) -> Option<&'a Struct> {
    let Type::Struct(name) = &field.ty else { return None };
    api.struct_named(name).filter(|it| field.is_optional && it.absent.iter().any(|(_, value)| *value != 0))
}

fn field_name(field: &Field) -> String {
    pascal_with_initialisms(without_unit(&field.label))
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
        let pointer = if pointed_struct(api, field).is_some() { "*" } else { "" };
        emit!(code, "{} {pointer}{}", field_name(field), type_name(&field.ty));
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
        let (name, value) = (field_name(field), from_native(&field.ty, &source));
        match pointed_struct(api, field) {
            Some(Struct { absent, .. }) => {
                let differences: Vec<_> =
                    absent.iter().map(|(part, none)| format!("{source}.{part} != {none}")).collect();
                emit!(code, "if {} {{\nvalue.{name} = addressOf({value})\n}}", differences.join(" || "));
            }
            None => emit!(code, "value.{name} = {value}"),
        }
    }
    code.lines("return value\n}");

    emit!(code, "\nfunc (value {name}) native() (raw {native}) {{");
    if it.is_sized {
        emit!(code, "raw.size = C.sizeof_Chess{}", it.name);
    }
    for field in &it.fields {
        let (raw, value) = (raw(field), format!("value.{}", field_name(field)));
        match (&field.ty, &field.count) {
            _ if pointed_struct(api, field).is_some() => {
                emit!(code, "if {value} != nil {{\n{raw} = {value}.native()\n}}")
            }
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
    code.lines("");
    doc_comment(code, api, "Search", SEARCH_DOC);
    code.lines("type Search struct {");
    for (_, field) in api.search() {
        let pointer = if matches!(field.ty, Type::Struct(_)) { "*" } else { "" };
        doc_comment(code, api, &field_name(&field), &field.doc.replace(" 0 turns the", " Off turns the"));
        emit!(code, "{} {pointer}{}", field_name(&field), type_name(&field.ty));
    }
    code.lines("}\n\nfunc (s Search) fill(r *request) error {");
    for (owner, field) in api.search() {
        let Some(owner) = owner else { continue };
        let (name, target) = (field_name(&field), format!("r.{owner}.{}", field.name));
        let value = format!("s.{name}");
        let (is_given, native) = match &field.ty {
            Type::List(_) => (" != nil", format!("keep(r, {})", to_native(&field.ty, &value))),
            Type::Struct(_) => (" != nil", to_native(&field.ty, &value)),
            Type::Bool(_) => ("", "1".into()),
            other => (" != 0", to_native(other, &value)),
        };
        match field.is_optional {
            true => emit!(code, "if {value} == Off {{\n{target} = 0\n}} else if {value}{is_given} {{"),
            false => emit!(code, "if {value}{is_given} {{"),
        }
        if let Some((least, most)) = field.range {
            emit!(code, "if {value} < {least} || {value} > {most} {{");
            emit!(
                code,
                "return failure(ErrInvalidArgument, \"Search.{name} = %v, outside {least} to {most}\", {value})\n}}"
            );
        } else if must_not_be_negative(&field.ty) {
            emit!(code, "if {value} < 0 {{\nreturn failure(ErrInvalidArgument, \"Search.{name} = %v\", {value})\n}}");
        }
        emit!(code, "{target} = {native}");
        for count in field.count.iter() {
            emit!(code, "r.{owner}.{} = {}(len({value}))", count.name, native_type(&count.ty));
        }
        code.lines("}");
    }
    code.lines("return nil\n}");
}
