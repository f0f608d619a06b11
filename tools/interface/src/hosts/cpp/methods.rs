//! The declaration and the definition of each method.

use super::{Cpp, doc_comment, from_native, to_native, type_name};
use crate::code::{Code, commas, emit};
use crate::hosts::{Host, blame};
use crate::model::{Api, Method, Slot, Type, Value};
use crate::names::pascal;

pub fn result_type(method: &Method) -> String {
    match method.outputs()[..] {
        [] => "void".into(),
        // A record's bytes are a string, which is what a stream writes.
        [Value { ty: Type::Bytes, c_base, .. }] if c_base == "char" => "std::string".into(),
        [only] => type_name(&only.ty, only.is_optional),
        _ => format!("{}Outputs", pascal(method.symbol.trim_start_matches("chess_"))),
    }
}

pub fn outputs_struct(code: &mut Code, method: &Method) {
    emit!(code, "\nstruct {} {{", result_type(method));
    method
        .outputs()
        .iter()
        .for_each(|output| emit!(code, "{} {};", type_name(&output.ty, output.is_optional), output.name));
    code.lines("};");
}

pub fn template(method: &Method, default: &str) -> String {
    match (method.is_interruptible(), method.reports_progress()) {
        (true, true) => format!("template <class Stop{default}, class Progress{default}>\n"),
        (true, false) => format!("template <class Stop{default}>\n"),
        _ => String::new(),
    }
}

/// An input's declaration, and its default.
fn parameter(value: &Value, by_pointer: bool) -> (String, Option<String>) {
    let (name, ty) = (Cpp.variable_name(&value.name), type_name(&value.ty, value.is_optional && !value.may_be_null()));
    let constness = if value.is_mutable { "" } else { "const " };
    let declaration = match &value.ty {
        Type::Text | Type::RawText if value.is_optional => format!("const char *{name}"),
        _ if value.may_be_null() => format!("{constness}{ty} *{name}"),
        Type::Bytes => format!("Bytes {name}"),
        Type::List(item) => format!("Items<{}> {name}", type_name(item, value.is_optional)),
        _ if by_pointer => format!("{constness}{ty} &{name}"),
        _ => format!("{ty} {name}"),
    };
    let default = value.default.as_ref().map(|constant| match &value.ty {
        Type::Enum(family, _) => Cpp.member_name(family, constant),
        _ => Cpp.constant_name(constant),
    });
    (declaration, default.or(value.may_be_null().then(|| "nullptr".into())))
}

pub fn signature(method: &Method, scope: &str, with_defaults: bool) -> String {
    let usual = |declaration: &str, default: &str| Some((declaration.to_string(), Some(default.to_string())));
    let parameters = method.slots.iter().filter_map(|slot| match slot {
        Slot::Input { value, by_pointer } => Some(parameter(value, *by_pointer)),
        Slot::Strength => usual("const Strength &strength", "{}"),
        Slot::Limits => usual("const Limits &limits", "{}"),
        _ => None,
    });
    let stop = usual("Stop should_stop", "nullptr").filter(|_| method.is_interruptible());
    let progress = usual("Progress on_progress", "nullptr").filter(|_| method.reports_progress());
    let parameters: Vec<_> = parameters.chain(stop).chain(progress).collect();
    let last_required = parameters.iter().rposition(|(_, default)| default.is_none());
    let parameters = commas(parameters.iter().enumerate(), |(index, (declaration, default))| match default {
        Some(default) if with_defaults && Some(index) > last_required => format!("{declaration} = {default}"),
        _ => declaration.clone(),
    });
    let result = match (method.can_fail_when_typed(), result_type(method)) {
        (true, result) if result == "void" => "Status".into(),
        (true, result) => format!("Result<{result}>"),
        (false, result) => result,
    };
    let constness = if method.receiver().is_some_and(|receiver| !receiver.is_mutable) { " const" } else { "" };
    format!("{result} {scope}{}({parameters}){constness}", Cpp.method_name(method))
}

/// Writes what a slot needs before the call, and gives its arguments.
fn argument(code: &mut Code, slot: &Slot) -> String {
    match slot {
        Slot::Receiver(_) => "get()".into(),
        Slot::Input { value, by_pointer } => {
            let name = Cpp.variable_name(&value.name);
            match &value.ty {
                Type::Handle(_) if value.is_optional => format!("{name} ? {name}->get() : nullptr"),
                Type::Handle(_) => format!("{name}.get()"),
                Type::Text | Type::RawText if value.is_optional => name,
                Type::Text | Type::RawText => {
                    emit!(code, "if (detail::has_nul({name})) return detail::nul_error(\"{name}\");");
                    format!("{name}.c_str()")
                }
                Type::Bytes => format!("static_cast<const {} *>({name}.data), {name}.size", value.c_base),
                Type::List(_) => {
                    emit!(code, "auto {name}_ = {};", to_native(&value.ty, value.is_optional, &name));
                    format!("{name}_.data(), {name}_.size()")
                }
                Type::Struct(_) if *by_pointer => {
                    emit!(code, "auto {name}_ = {};", to_native(&value.ty, value.is_optional, &name));
                    if value.is_optional { format!("{name} ? &{name}_ : nullptr") } else { format!("&{name}_") }
                }
                Type::Duration => {
                    let error =
                        format!("detail::failure(CHESS_ERR_INVALID_ARGUMENT, \"{name} = \" + detail::show({name}))");
                    emit!(code, "if ({name}.count() < 0) return {error};");
                    to_native(&value.ty, false, &name)
                }
                other => to_native(other, value.is_optional, &name),
            }
        }
        Slot::Strength => {
            code.lines("if (auto fault = strength.fault()) return *fault;\nChessStrength strength_ = detail::seeded(strength);");
            "&strength_".into()
        }
        Slot::Limits => {
            code.lines("if (auto fault = limits.fault()) return *fault;\nChessLimits limits_ = limits.to_c();");
            "&limits_".into()
        }
        Slot::Stop => "callbacks.stop_function()".into(),
        Slot::Progress => "callbacks.progress_function()".into(),
        Slot::User => "&callbacks".into(),
        Slot::Output(value) => {
            emit!(
                code,
                "{} {}{}_{{}};",
                value.c_base,
                if matches!(value.ty, Type::Handle(_)) { "*" } else { "" },
                value.name
            );
            format!("&{}_", value.name)
        }
        Slot::Buffer(Value { name, c_base, .. }) => {
            emit!(
                code,
                "{} {name}_;",
                if c_base == "char" { "std::string".into() } else { format!("std::vector<{c_base}>") }
            );
            "items_, capacity_, length_".into()
        }
        Slot::Error => {
            code.lines("ChessError error;");
            "&error".into()
        }
    }
}

/// The `Error` for the status in `code_`.
fn error(method: &Method) -> String {
    if method.explains_errors() {
        return "Error(code_, error.message)".into();
    }
    let names = method.suspects().into_iter().map(|input| Cpp.variable_name(&input.name));
    let shown: Vec<_> = names.map(|name| format!("{name} = \" + detail::show({name})")).collect();
    let shown = if shown.is_empty() { "\"\"".into() } else { format!("\"{}", shown.join(" + \", ")) };
    let plain = match &*blame(method, |status| format!("code_ == CHESS_ERR_{status}"), &shown) {
        "\"\"" => "detail::failure(code_)".into(),
        blamed => format!("detail::failure(code_, {blamed})"),
    };
    let Some(tried) = method.tried_move() else { return plain };
    let is_own = method.receiver().is_some_and(|receiver| receiver.name == tried.place.name);
    let arguments = commas(tried.node.iter().chain([&tried.played]), |it| Cpp.variable_name(&it.name));
    format!("detail::explained({plain}, {}, {arguments})", if is_own { "*this" } else { &tried.place.name })
}

pub fn definition(code: &mut Code, api: &Api, method: &Method) {
    code.lines("");
    if method.class.is_none() {
        doc_comment(code, api, &method.doc);
    }
    let scope = method.class.as_ref().map_or(String::new(), |class| format!("{class}::"));
    emit!(code, "{}inline {} {{", template(method, ""), signature(method, &scope, method.class.is_none()));
    let call = format!("{}({})", method.symbol, commas(&method.slots, |slot| argument(code, slot)));
    match &method.returned {
        Some(Value { ty: Type::Text, .. }) => return emit!(code, "return detail::text({call});\n}}"),
        Some(Value { ty, is_optional, .. }) => {
            return emit!(code, "auto out_ = {call};\nreturn {};\n}}", from_native(ty, *is_optional, "out_"));
        }
        None => {}
    }
    for output in method.outputs() {
        if matches!(&output.ty, Type::Struct(name) if api.struct_named(name).is_some_and(|it| it.is_sized)) {
            emit!(code, "{0}_.size = sizeof {0}_;", output.name);
        }
    }
    if method.reports_progress() {
        code.lines("detail::Callbacks<Stop &, Progress &> callbacks{should_stop, on_progress, get(), {}};");
    } else if method.is_interruptible() {
        code.lines("detail::Callbacks<Stop &, std::nullptr_t> callbacks{should_stop, nullptr, nullptr, {}};");
    }
    if method.can_cancel() {
        code.lines("limits_.should_cancel = callbacks.stop_function();\nlimits_.user = &callbacks;");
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
    if method.is_interruptible() {
        code.lines("callbacks.rethrow();");
    }
    match method.can_fail_when_typed() {
        true => emit!(code, "if (code_ != CHESS_OK) return {};", error(method)),
        false => emit!(code, "if (code_ != CHESS_OK) detail::fail({});", error(method)),
    }
    let converted = |output: &Value| from_native(&output.ty, output.is_optional, &format!("{}_", output.name));
    match method.outputs()[..] {
        [] if method.can_fail_when_typed() => code.lines("return Done{};"),
        [] => {}
        [only] => emit!(code, "return {};", converted(only)),
        _ => emit!(code, "return {}{{{}}};", result_type(method), commas(method.outputs(), converted)),
    }
    code.lines("}");
}
