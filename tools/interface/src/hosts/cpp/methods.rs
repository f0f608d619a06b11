//! The declaration and the definition of each method.

use super::{Cpp, doc_comment, type_name};
use crate::code::{Code, commas, emit};
use crate::hosts::Host;
use crate::model::{Api, Method, Slot, Type, Value};
use crate::names::pascal;

pub fn result_type(method: &Method) -> String {
    match method.outputs()[..] {
        [] => "void".into(),
        [only] => type_name(&only.ty),
        _ => format!("{}Outputs", pascal(method.symbol.trim_start_matches("chess_"))),
    }
}

pub fn outputs_struct(code: &mut Code, method: &Method) {
    emit!(code, "\nstruct {} {{", result_type(method));
    method.outputs().iter().for_each(|output| emit!(code, "{} {};", type_name(&output.ty), output.name));
    code.lines("};");
}

pub fn template(method: &Method, default: &str) -> String {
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

pub fn signature(method: &Method, scope: &str, with_defaults: bool) -> String {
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

pub fn definition(code: &mut Code, api: &Api, method: &Method) {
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
