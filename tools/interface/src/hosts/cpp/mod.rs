//! C++17, as the one file `include/chess.hpp`: the parts in `bindings/cpp/parts`, with the methods between them.

mod methods;
mod types;

use std::fs;

use methods::{definition, outputs_struct, result_type, signature, template};

use super::{File, Host};
use crate::code::{Code, emit};
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Method, Type};
use crate::names::{pascal, without_to, without_unit};

pub struct Cpp;

impl Host for Cpp {
    fn name(&self) -> &'static str {
        "C++"
    }

    fn sources(&self) -> &'static str {
        "bindings/cpp/parts"
    }

    fn by_hand(&self) -> &'static [&'static str] {
        &["chess_game_new", "chess_pgn_reader_new", "chess_pgn_reader_next"]
    }

    fn files(&self, api: &Api) -> Vec<File> {
        let mut code = Code::generated("    ");
        code.verbatim(&part("head"));
        types::enums(&mut code, api);
        code.lines("");
        code.verbatim(&part("values"));
        api.structs.iter().for_each(|it| types::structure(&mut code, api, it));
        code.lines("");
        code.verbatim(&part("detail"));
        classes(&mut code, api);
        api.methods.iter().filter(|it| it.outputs().len() > 1).for_each(|it| outputs_struct(&mut code, it));
        code.lines("");
        code.verbatim(&part("explained"));
        // The free functions come first, since the methods call some of them.
        let (free, others): (Vec<_>, Vec<_>) = api.methods.iter().partition(|it| it.class.is_none());
        free.iter().chain(&others).for_each(|it| definition(&mut code, api, it));
        code.lines("");
        code.verbatim(&part("tail"));
        vec![File::new("include/chess.hpp", code)]
    }

    fn method_name(&self, method: &Method) -> String {
        self.variable_name(if method.is_constructor() { "create" } else { without_to(method.overloaded_name()) })
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        format!("{}::{}", self.family_name(family), pascal(&family.word(member)))
    }

    fn constant_name(&self, constant: &Constant) -> String {
        if constant.is_absence() { "std::nullopt".into() } else { format!("CHESS_{}", constant.name) }
    }

    fn family_name(&self, family: &Family) -> String {
        // A `Status` is the `Result` of a call that gives nothing.
        if family.name == "Status" { "Cause" } else { &family.name }.into()
    }

    fn variable_name(&self, name: &str) -> String {
        let is_reserved = ["class", "default", "delete", "new", "operator", "register"].contains(&name);
        format!("{}{}", without_unit(name), if is_reserved { "_" } else { "" })
    }

    fn null(&self) -> &'static str {
        "nullptr"
    }
}

/// A part of the header that is written by hand. One that is named after a type has members for it.
fn part(name: &str) -> String {
    fs::read_to_string(format!("{}/{name}.hpp", Cpp.sources())).unwrap_or_default()
}

fn doc_comment(code: &mut Code, api: &Api, doc: &str) {
    code.comment("///", &reword(doc, api, &Cpp));
}

fn classes(code: &mut Code, api: &Api) {
    code.lines("");
    api.classes.iter().for_each(|class| emit!(code, "class {};", class.name));
    api.methods.iter().filter(|it| it.outputs().len() > 1).for_each(|it| emit!(code, "struct {};", result_type(it)));
    for class in &api.classes {
        let name = &class.name;
        let base = if name == "Position" { "Sharer" } else { "Owner" };
        code.lines("");
        doc_comment(code, api, &class.doc);
        code.push(&format!("class {name} : public detail::{base}<Chess{name}, {}> {{", class.free));
        code.push("public:");
        code.indent();
        emit!(code, "using {base}::{base};");
        code.verbatim(&part(name));
        for method in api.methods_of(Some(name)) {
            code.lines("");
            doc_comment(code, api, &method.doc);
            let storage = if method.receiver().is_none() { "static " } else { "" };
            emit!(code, "{}{storage}{};", template(method, " = std::nullptr_t"), signature(method, "", true));
        }
        code.lines("};");
    }
}

/// If it is a list, `is_optional` is about its items.
fn type_name(ty: &Type, is_optional: bool) -> String {
    let name = match ty {
        Type::Bool(_) => "bool".into(),
        Type::Enum(family, _) => Cpp.family_name(family),
        Type::Square(_) => "Square".into(),
        Type::SquareSet => "SquareSet".into(),
        Type::MotifSet => "MotifSet".into(),
        Type::Duration => "std::chrono::milliseconds".into(),
        Type::Text | Type::RawText => return "std::string".into(),
        Type::Words => "std::vector<std::string>".into(),
        Type::Bytes => "std::vector<uint8_t>".into(),
        Type::Struct(name) | Type::Handle(name) => name.clone(),
        Type::List(item) => return format!("std::vector<{}>", type_name(item, is_optional)),
        Type::Int(_) | Type::Bits | Type::Node | Type::Letter | Type::Search => ty.c_name(),
    };
    if is_optional { format!("std::optional<{name}>") } else { name }
}

/// Converts a value. A text is a `std::string`, and a list is anything that has C's items.
fn from_native(ty: &Type, is_optional: bool, value: &str) -> String {
    let name = type_name(ty, false);
    let converted = match ty {
        Type::Bool(_) => format!("{value} != 0"),
        Type::Duration => format!("detail::duration({value})"),
        Type::RawText => return format!("decode_text({value})"),
        Type::Words => format!("detail::words({value})"),
        Type::Struct(_) => format!("detail::read<{name}>({value})"),
        Type::List(item) => return mapped(value, &from_native(item, is_optional, "item")),
        Type::Enum(..) | Type::Square(_) | Type::SquareSet | Type::MotifSet | Type::Handle(_) => {
            format!("{name}({value})")
        }
        _ => value.into(),
    };
    let is_absent = match ty {
        _ if !is_optional => return converted,
        Type::Struct(_) => format!("detail::is_absent({value})"),
        Type::Handle(_) => format!("!{value}"),
        _ => format!("{value} < 0"),
    };
    format!("{is_absent} ? std::nullopt : std::optional({converted})")
}

/// Converts a value that is no text, no bytes and no handle.
fn to_native(ty: &Type, is_optional: bool, value: &str) -> String {
    let native = ty.c_name();
    match ty {
        Type::List(item) => mapped(value, &to_native(item, is_optional, "item")),
        Type::Struct(_) if is_optional => format!("{value} ? {value}->to_c() : {native}{{}}"),
        Type::Struct(_) => format!("{value}.to_c()"),
        _ if is_optional => format!("{value} ? {native}(*{value}) : -1"),
        Type::SquareSet | Type::MotifSet => format!("{value}.bits()"),
        Type::Duration => format!("uint64_t({value}.count())"),
        Type::Enum(..) | Type::Square(_) | Type::Bool(_) => format!("{native}({value})"),
        _ => value.into(),
    }
}

fn mapped(items: &str, converted_item: &str) -> String {
    format!("detail::mapped({items}, [](const auto &item) {{ return {converted_item}; }})")
}
