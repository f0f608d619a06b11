//! C++17, as the one file `include/chess.hpp`: the parts in `bindings/cpp/parts`, with the methods between them.

mod methods;

use std::fs;

use methods::{definition, outputs_struct, result_type, signature, template};

use super::{File, Host};
use crate::code::{Code, emit};
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Method, Struct, Type};
use crate::names::{pascal, without_to};

/// The families that are enums. The others stay C's constants, as they are in the fields of structs.
const ENUMS: [&str; 4] = ["Army", "Notation", "Outcome", "Side"];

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
        enums(&mut code, api);
        api.structs.iter().for_each(|it| structure(&mut code, api, it));
        code.lines("");
        code.verbatim(&part("detail"));
        classes(&mut code, api);
        api.methods.iter().filter(|it| it.outputs().len() > 1).for_each(|it| outputs_struct(&mut code, it));
        api.methods.iter().for_each(|it| definition(&mut code, api, it));
        code.lines("");
        code.verbatim(&part("tail"));
        vec![File::new("include/chess.hpp", code)]
    }

    fn method_name(&self, method: &Method) -> String {
        self.variable_name(if method.is_constructor() { "create" } else { without_to(&method.name) })
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        match ENUMS.contains(&&*family.name) {
            true => format!("{}::{}", family.name, pascal(&family.word(member))),
            false => self.constant_name(member),
        }
    }

    fn constant_name(&self, constant: &Constant) -> String {
        format!("CHESS_{}", constant.name)
    }

    fn family_name(&self, family: &Family) -> String {
        if ENUMS.contains(&&*family.name) { family.name.clone() } else { format!("CHESS_{}", family.prefix) }
    }

    fn variable_name(&self, name: &str) -> String {
        let is_reserved = ["class", "default", "delete", "new", "operator", "register"].contains(&name);
        format!("{name}{}", if is_reserved { "_" } else { "" })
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

fn enums(code: &mut Code, api: &Api) {
    for family in api.families.iter().filter(|family| ENUMS.contains(&&*family.name)) {
        emit!(code, "\nenum class {} : int32_t {{", family.name);
        for member in &family.members {
            doc_comment(code, api, &member.doc);
            emit!(code, "{} = CHESS_{},", pascal(&family.word(member)), member.name);
        }
        code.verbatim(&part(&family.name));
        code.lines("};");
    }
}

fn structure(code: &mut Code, api: &Api, it: &Struct) {
    let name = &it.name;
    code.lines("");
    doc_comment(code, api, &it.doc);
    if !it.is_sized {
        return emit!(code, "using {name} = Chess{name};");
    }
    let start = match &it.init {
        Some(init) => format!("{init}(this, sizeof(Chess{name}));"),
        None => format!("size = sizeof(Chess{name});"),
    };
    emit!(
        code,
        "struct {name} : Chess{name} {{
        {name}() : Chess{name}() {{ {start} }}
        explicit {name}(const Chess{name} &other) : Chess{name}(other) {{}}"
    );
    for field in it.fields.iter().filter(|field| field.capacity.is_some()) {
        let Some(count) = &field.count else { continue };
        let (items, item) = (&field.name, field.ty.c_name());
        let getter = if field.label == *items { format!("{items}_vector") } else { field.label.clone() };
        emit!(code, "std::vector<{item}> {getter}() const {{ return {{{items}, {items} + {}}}; }}", count.name);
    }
    code.verbatim(&part(name));
    code.lines("};");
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

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool(_) => "bool".into(),
        Type::Enum(family, _) if ENUMS.contains(&&*family.name) => family.name.clone(),
        Type::Text => "std::string".into(),
        Type::Bytes => "std::vector<uint8_t>".into(),
        Type::Struct(name) | Type::Handle(name) => name.clone(),
        Type::List(item) => format!("std::vector<{}>", item.c_name()),
        _ => ty.c_name(),
    }
}
