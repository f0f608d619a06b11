//! The enums and the structs.

use super::{Cpp, doc_comment, from_native, part, to_native, type_name};
use crate::code::{Code, emit};
use crate::hosts::Host;
use crate::model::{Api, Field, Struct, Type};
use crate::names::{pascal, squares};

/// These take a byte, so that a `Move` and a `Piece` are laid out as in C.
const SMALL: [&str; 2] = ["PieceKind", "Side"];

pub fn enums(code: &mut Code, api: &Api) {
    code.lines("\n/// From 0 for a1 to 63 for h8.\nenum class Square : uint8_t {");
    let names: Vec<_> = squares().map(|name| name.to_uppercase()).collect();
    names.chunks(8).for_each(|rank| emit!(code, "{},", rank.join(", ")));
    code.lines("};");
    for family in &api.families {
        let name = Cpp.family_name(family);
        emit!(code, "\nenum class {name} : {} {{", if SMALL.contains(&&*name) { "uint8_t" } else { "int32_t" });
        for member in &family.members {
            doc_comment(code, api, &member.doc);
            emit!(code, "{} = CHESS_{},", pascal(&family.word(member)), member.name);
        }
        code.verbatim(&part(&name));
        emit!(code, "}};\n\ninline std::string to_string({name} value) {{\nswitch (value) {{");
        family
            .members
            .iter()
            .for_each(|it| emit!(code, "case {}: return \"{}\";", Cpp.member_name(family, it), family.word(it)));
        code.lines("}\nreturn std::to_string(int(value));\n}");
    }
}

fn field_name(field: &Field) -> String {
    Cpp.variable_name(&field.name)
}

pub fn structure(code: &mut Code, api: &Api, it: &Struct) {
    let name = &it.name;
    code.lines("");
    doc_comment(code, api, &it.doc);
    emit!(code, "struct {name} {{");
    for field in &it.fields {
        doc_comment(code, api, &field.doc);
        emit!(code, "{} {}{{}};", type_name(&field.ty, field.is_optional), field_name(field));
    }
    if let Some(init) = &it.init {
        emit!(code, "\n/// The defaults.\n{name}() {{\nChess{name} raw;\n{init}(&raw, sizeof raw);\nassign(raw);\n}}");
    }
    assign(code, it);
    // One that holds a text or a list of its own is only ever an output.
    if it.fields.iter().all(|field| field.capacity.is_none()) {
        to_c(code, it);
    }
    if api.plain_structs().all(|plain| plain.name != *name) {
        fault(code, api, it);
    }
    code.verbatim(&part(name));
    code.lines("};");
    if !it.absent.is_empty() {
        let tests: Vec<_> = it.absent.iter().map(|(field, value)| format!("raw.{field} == {value}")).collect();
        code.push("");
        code.push("namespace detail {");
        code.push(&format!("inline bool is_absent(const Chess{name} &raw) {{ return {}; }}", tests.join(" && ")));
        code.push("}");
    }
}

fn assign(code: &mut Code, it: &Struct) {
    emit!(code, "\nvoid assign(const Chess{} &raw) {{", it.name);
    for field in &it.fields {
        let count = field.count.as_ref().map(|count| format!("raw.{}", count.name));
        let raw = match (&field.ty, count.or(field.capacity.map(|capacity| capacity.to_string()))) {
            (Type::List(item), Some(count)) => format!("Items<{}>(raw.{}, {count})", item.c_name(), field.name),
            _ => format!("raw.{}", field.name),
        };
        emit!(code, "{} = {};", field_name(field), from_native(&field.ty, field.is_optional, &raw));
    }
    code.lines("}");
}

fn to_c(code: &mut Code, it: &Struct) {
    code.lines("");
    if it.fields.iter().any(|field| field.count.is_some()) {
        code.lines("/// It points into this struct, and lasts until that changes.");
    }
    emit!(code, "Chess{0} to_c() const {{\nChess{0} raw{{}};", it.name);
    if it.is_sized {
        code.lines("raw.size = sizeof raw;");
    }
    for field in &it.fields {
        let (name, target) = (field_name(field), format!("raw.{}", field.name));
        match &field.count {
            Some(count) => {
                emit!(code, "{target} = reinterpret_cast<const {} *>({name}.data());", field.ty.c_name());
                emit!(code, "raw.{} = {name}.size();", count.name);
            }
            None => emit!(code, "{target} = {};", to_native(&field.ty, field.is_optional, &name)),
        }
    }
    code.lines("return raw;\n}");
}

/// For the two halves of a search.
fn fault(code: &mut Code, api: &Api, it: &Struct) {
    code.lines(
        "\n/// The error that a call gives, if a field is out of its range.\nstd::optional<Error> fault() const {",
    );
    for (_, field) in api.search().iter().filter(|(owner, _)| *owner == Some(&*it.name.to_lowercase())) {
        let name = field_name(field);
        let (is_bad, range) = match (&field.ty, field.range) {
            (_, Some((least, most))) => (
                format!("{name} != 0 && ({name} < {least} || {name} > {most})"),
                format!(" + \", outside {least} to {most}\""),
            ),
            (Type::Duration, _) => (format!("{name}.count() < 0"), String::new()),
            _ => continue,
        };
        emit!(code, "if ({is_bad}) {{");
        emit!(
            code,
            "return detail::failure(CHESS_ERR_INVALID_ARGUMENT, \"{name} = \" + detail::show({name}){range});\n}}"
        );
    }
    code.lines("return std::nullopt;\n}");
}
