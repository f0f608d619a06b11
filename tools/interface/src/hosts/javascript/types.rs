//! The types that a user sees, and the constants.

use super::{JavaScript, NULLS, doc_comment, words};
use crate::code::{Code, emit};
use crate::hosts::Host;
use crate::model::{Api, SEARCH_DOC, Type};
use crate::names::camel;

/// A list's items are what may be absent.
fn or_null(name: String, is_optional: bool) -> String {
    if is_optional { name + " | null" } else { name }
}

pub fn output_type(ty: &Type, is_optional: bool) -> String {
    let name = match ty {
        Type::List(item) if is_optional => return format!("({})[]", output_type(item, true)),
        Type::List(item) => format!("{}[]", output_type(item, false)),
        Type::Int(_) | Type::Duration | Type::Node => "number".into(),
        Type::Square(_) => "Square".into(),
        Type::SquareSet => "Square[]".into(),
        Type::MotifSet => "Motif[]".into(),
        Type::Bool(_) => "boolean".into(),
        Type::Enum(family, _) => family.name.clone(),
        Type::Bits | Type::Letter | Type::Text | Type::RawText => "string".into(),
        Type::Words => "string[]".into(),
        Type::Bytes => "Uint8Array".into(),
        Type::Struct(name) | Type::Handle(name) => name.clone(),
        Type::Search => "Search".into(),
    };
    or_null(name, is_optional)
}

pub fn input_type(ty: &Type, is_optional: bool) -> String {
    let name = match ty {
        Type::List(item) => return format!("ReadonlyArray<{}>", input_type(item, is_optional)),
        Type::Bits => "number | bigint | string".into(),
        Type::Square(_) => "SquareInput".into(),
        Type::SquareSet => "ReadonlyArray<SquareInput>".into(),
        Type::Bytes => "Uint8Array | string".into(),
        Type::Struct(name) if name == "Move" => "MoveInput".into(),
        Type::Struct(name) => format!("Partial<{name}>"),
        _ => output_type(ty, false),
    };
    or_null(name, is_optional)
}

/// No page loads this file, which is all comments.
pub fn file(api: &Api) -> Code {
    let mut code = Code::generated("  ");
    code.lines("/** @import { MoveInput, Square } from \"./values.js\" */\n");
    let property = |name: String, ty: String, doc| format!("@property {{{ty}}} {name} {}", words(doc, api));
    for family in &api.families {
        let names: Vec<_> = family.members.iter().map(|member| JavaScript.member_name(family, member)).collect();
        let meanings = names.iter().zip(&family.members);
        let mut tags: Vec<_> = meanings.map(|(word, it)| format!("- `{word}`: {}", words(&it.doc, api))).collect();
        tags.push(format!("@typedef {{{}}} {}", names.join(" | "), family.name));
        doc_comment(&mut code, api, "", &tags);
        code.lines("");
    }
    for it in api.plain_structs() {
        let mut tags = vec![format!("@typedef {{object}} {}", it.name)];
        for field in &it.fields {
            tags.push(property(camel(&field.label), output_type(&field.ty, field.is_optional), &field.doc));
        }
        doc_comment(&mut code, api, &it.doc, &tags);
        code.lines("");
    }
    let search = api.search();
    let mut tags = vec!["@typedef {object} Search".into()];
    for (_, field) in &search {
        tags.push(property(format!("[{}]", camel(&field.label)), input_type(&field.ty, false), &field.doc));
    }
    doc_comment(&mut code, api, SEARCH_DOC, &tags);
    code.lines("\nexport {};");
    code
}

pub fn constants(api: &Api) -> Code {
    let mut code = Code::generated("  ");
    for constant in api.constants.iter().filter(|constant| !NULLS.contains(&&*constant.name)) {
        doc_comment(&mut code, api, &constant.doc, &[]);
        emit!(code, "export const {} = {};\n", constant.name, constant.value);
    }
    code
}
