//! C++17, as the one file `include/chess.hpp`: the parts in `bindings/cpp/parts`, with the methods between them.

use std::fs;

use super::{File, Host};
use crate::code::{Code, commas, emit};
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Method, Slot, Struct, Type, Value};
use crate::names::{look_up, pascal, without_to};

const NAMES: &[(&str, &str)] = &[
    ("chess_game_result", "outcome"),
    ("chess_make_move", "after"),
    ("chess_move_to_uci", "to_uci"),
    ("chess_pgn_from_bytes", "parse"),
    ("chess_pgn_to_game", "to_game"),
];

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
        &["chess_game_new", "chess_pgn_reader_new", "chess_pgn_reader_next", "chess_position_board"]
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
        let usual = if method.is_constructor() { "create" } else { without_to(&method.name) };
        self.variable_name(look_up(NAMES, &method.symbol).unwrap_or(usual))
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

fn result_type(method: &Method) -> String {
    match method.outputs()[..] {
        [] => "void".into(),
        [only] => type_name(&only.ty),
        _ => format!("{}Outputs", pascal(method.symbol.trim_start_matches("chess_"))),
    }
}

fn outputs_struct(code: &mut Code, method: &Method) {
    emit!(code, "\nstruct {} {{", result_type(method));
    method.outputs().iter().for_each(|output| emit!(code, "{} {};", type_name(&output.ty), output.name));
    code.lines("};");
}

fn template(method: &Method, default: &str) -> String {
    match (method.can_stop(), method.reports_progress()) {
        (true, true) => format!("template <class Stop{default}, class Progress{default}>\n"),
        (true, false) => format!("template <class Stop{default}>\n"),
        _ => String::new(),
    }
}

/// An input's declaration, and its default.
fn parameter(value: &Value, by_pointer: bool) -> (String, Option<String>) {
    let (name, ty) = (Cpp.variable_name(&value.name), type_name(&value.ty));
    let constness = if value.is_mutable { "" } else { "const " };
    let declaration = match &value.ty {
        Type::Text if value.is_optional => format!("const char *{name}"),
        _ if value.is_optional => format!("{constness}{ty} *{name}"),
        Type::Bytes => format!("Bytes {name}"),
        Type::List(item) => format!("Items<{}> {name}", item.c_name()),
        _ if by_pointer => format!("{constness}{ty} &{name}"),
        _ => format!("{ty} {name}"),
    };
    let default = value.default.as_ref().map(|constant| match &value.ty {
        Type::Enum(family, _) => Cpp.member_name(family, constant),
        _ => Cpp.constant_name(constant),
    });
    (declaration, default.or(value.is_optional.then(|| "nullptr".into())))
}

fn signature(method: &Method, scope: &str, with_defaults: bool) -> String {
    let usual = |declaration: &str, default: &str| Some((declaration.to_string(), Some(default.to_string())));
    let parameters = method.slots.iter().filter_map(|slot| match slot {
        Slot::Input { value, by_pointer } => Some(parameter(value, *by_pointer)),
        Slot::Strength => usual("const Strength &strength", "{}"),
        Slot::Limits => usual("const Limits &limits", "{}"),
        Slot::Stop => usual("Stop should_stop", "nullptr"),
        Slot::Progress => usual("Progress on_progress", "nullptr"),
        _ => None,
    });
    let parameters: Vec<_> = parameters.collect();
    let last_required = parameters.iter().rposition(|(_, default)| default.is_none());
    let parameters = commas(parameters.iter().enumerate(), |(index, (declaration, default))| match default {
        Some(default) if with_defaults && Some(index) > last_required => format!("{declaration} = {default}"),
        _ => declaration.clone(),
    });
    let result = match (method.can_fail(), result_type(method)) {
        (true, result) if result == "void" => "Status".into(),
        (true, result) => format!("Result<{result}>"),
        (false, result) => result,
    };
    let constness = if method.receiver().is_some_and(|receiver| !receiver.is_mutable) { " const" } else { "" };
    format!("{result} {scope}{}({parameters}){constness}", Cpp.method_name(method))
}

fn argument(slot: &Slot) -> String {
    match slot {
        Slot::Receiver(_) => "get()".into(),
        Slot::Input { value, by_pointer } => {
            let name = Cpp.variable_name(&value.name);
            match &value.ty {
                Type::Handle(_) if value.is_optional => format!("{name} ? {name}->get() : nullptr"),
                _ if value.is_optional => name,
                Type::Handle(_) => format!("{name}.get()"),
                Type::Text => format!("{name}.c_str()"),
                Type::Bytes => format!("static_cast<const {} *>({name}.data), {name}.size", value.c_base),
                Type::List(_) => format!("{name}.data, {name}.size"),
                Type::Enum(..) | Type::Bool(_) => format!("{}({name})", value.c_base),
                _ => format!("{}{name}", if *by_pointer { "&" } else { "" }),
            }
        }
        Slot::Strength => "&strength".into(),
        Slot::Limits => "&limits".into(),
        Slot::Stop => "callbacks.stop_function()".into(),
        Slot::Progress => "callbacks.progress_function()".into(),
        Slot::User => "&callbacks".into(),
        Slot::Output(value) => format!("&{}_", value.name),
        Slot::Buffer(_) => "items_, capacity_, length_".into(),
        Slot::Error => "&error".into(),
    }
}

fn definition(code: &mut Code, api: &Api, method: &Method) {
    code.lines("");
    if method.class.is_none() {
        doc_comment(code, api, &method.doc);
    }
    let scope = method.class.as_ref().map_or(String::new(), |class| format!("{class}::"));
    emit!(code, "{}inline {} {{", template(method, ""), signature(method, &scope, method.class.is_none()));
    let call = format!("{}({})", method.symbol, commas(&method.slots, argument));
    match &method.returned {
        Some(Value { ty: Type::Text, .. }) => return emit!(code, "return detail::text({call});\n}}"),
        Some(value) => return emit!(code, "return {}({call});\n}}", type_name(&value.ty)),
        None => {}
    }
    for text in method.inputs().iter().filter(|input| matches!(input.ty, Type::Text) && !input.is_optional) {
        emit!(code, "if (detail::has_nul({})) return detail::nul_error();", Cpp.variable_name(&text.name));
    }
    for output in method.outputs() {
        let ty = match &output.ty {
            Type::Handle(_) => format!("{} *", output.c_base),
            Type::Enum(..) | Type::Bool(_) => format!("{} ", output.c_base),
            other => format!("{} ", type_name(other)),
        };
        emit!(code, "{ty}{}_{{}};", output.name);
    }
    if method.explains_errors() {
        code.lines("ChessError error;");
    }
    if method.reports_progress() {
        code.lines("detail::Callbacks<Stop &, Progress &> callbacks{should_stop, on_progress, get(), {}};");
    } else if method.can_stop() {
        code.lines("detail::Callbacks<Stop &, std::nullptr_t> callbacks{should_stop, nullptr, nullptr, {}};");
    }
    match method.buffer() {
        Some(buffer) => emit!(
            code,
            "ChessStatus code_ = detail::fill({}_, [&](auto *items_, size_t capacity_, size_t *length_) {{
            return {call};
            }});",
            buffer.name
        ),
        None => emit!(code, "ChessStatus code_ = {call};"),
    }
    if method.can_stop() {
        code.lines("callbacks.rethrow();");
    }
    match (method.can_fail(), method.explains_errors()) {
        (true, true) => code.lines("if (code_ != CHESS_OK) return Error(code_, error.message);"),
        (true, false) => code.lines("if (code_ != CHESS_OK) return Error(code_);"),
        (false, _) => code.lines("detail::require(code_);"),
    }
    let converted = |output: &Value| match output.ty {
        Type::Handle(_) | Type::Enum(..) | Type::Bool(_) => format!("{}({}_)", type_name(&output.ty), output.name),
        _ => format!("{}_", output.name),
    };
    match method.outputs()[..] {
        [] if method.can_fail() => code.lines("return Done{};"),
        [] => {}
        [only] => emit!(code, "return {};", converted(only)),
        _ => emit!(code, "return {}{{{}}};", result_type(method), commas(method.outputs(), converted)),
    }
    code.lines("}");
}
