//! The handles with their methods, and the free functions.

use super::{Go, doc_comment, from_native, input_type, native_type, output_type, to_native};
use crate::code::{Code, commas, emit};
use crate::hosts::Host;
use crate::model::{Api, Int, Method, Slot, Type, Value};

pub fn write(code: &mut Code, api: &Api) {
    for class in &api.classes {
        let (name, native, free) = (Go.type_name(&class.name), format!("*C.Chess{}", class.name), &class.free);
        let own = receiver_name(&class.name);
        let stream = if class.name == "PgnReader" { "\nstream" } else { "" };
        code.lines("");
        doc_comment(code, api, &name, &class.doc);
        emit!(
            code,
            "type {name} struct {{
            handle {native}{stream}
            }}

            // Close releases the memory. It never fails, and a repeat does nothing.
            func ({own} *{name}) Close() error {{
            C.{free}({own}.handle)
            {own}.handle = nil
            return nil
            }}

            // Handle is the raw handle, for a cgo call of your own. It lasts until Close.
            func ({own} *{name}) Handle() unsafe.Pointer {{
            return unsafe.Pointer({own}.handle)
            }}

            func ({own} *{name}) native() {native} {{
            if {own} == nil {{
            return nil
            }}
            return {own}.handle
            }}"
        );
        api.methods_of(Some(&class.name)).for_each(|it| method(code, api, it));
    }
    api.methods_of(None).for_each(|it| method(code, api, it));
}

fn receiver_name(class: &str) -> String {
    class[..1].to_lowercase()
}

fn zero(ty: &Type) -> String {
    match ty {
        Type::Bool(_) => "false".into(),
        Type::Text => "\"\"".into(),
        Type::Struct(_) => format!("{}{{}}", output_type(ty)),
        Type::Bytes | Type::Handle(_) | Type::List(_) => "nil".into(),
        _ => "0".into(),
    }
}

fn signature(method: &Method) -> String {
    let inputs = method.inputs().into_iter().map(|input| {
        let pointer = if input.is_optional && matches!(input.ty, Type::Struct(_)) { "*" } else { "" };
        format!("{} {pointer}{}", Go.variable_name(&input.name), input_type(&input.ty))
    });
    let context = method.can_stop().then(|| "ctx context.Context".into());
    let progress = method.reports_progress().then(|| "progress func(Choice)".into());
    let parameters = commas(context.into_iter().chain(inputs).chain(progress), |parameter| parameter);

    let outputs = method.outputs();
    let are_named = outputs.len() > 1 || outputs.iter().any(|it| it.name != "out" && it.ty.int().is_some());
    let name = |name: &str| if are_named { Go.variable_name(name) + " " } else { String::new() };
    let ty = |output: &Value| if method.returned.is_some() { input_type(&output.ty) } else { output_type(&output.ty) };
    let mut results: Vec<_> = outputs.iter().map(|output| name(&output.name) + &ty(output)).collect();
    results.extend(method.can_fail().then(|| name("err") + "error"));
    let results = match &results[..] {
        [] => String::new(),
        [only] if !are_named => format!(" {only}"),
        _ => format!(" ({})", results.join(", ")),
    };
    let receiver = method.receiver().zip(method.class.as_ref());
    let receiver =
        receiver.map_or(String::new(), |(it, class)| format!("({} {}) ", receiver_name(class), input_type(&it.ty)));
    format!("func {receiver}{}({parameters}){results}", Go.method_name(method))
}

fn native_name(value: &Value) -> String {
    format!("{}Native", Go.variable_name(&value.name))
}

/// Writes what a slot needs before the call, and gives its arguments. `fail` writes the return of an error.
fn argument(code: &mut Code, method: &Method, slot: &Slot, fail: &dyn Fn(&str) -> String) -> String {
    match slot {
        Slot::Receiver(_) => format!("{}.handle", receiver_name(method.class.as_deref().unwrap_or("_"))),
        Slot::Input { value, by_pointer } => {
            let (name, native) = (Go.variable_name(&value.name), native_name(value));
            match &value.ty {
                Type::Text => {
                    emit!(code, "if err := refuseNUL({name}); err != nil {{\n{}\n}}", fail("err"));
                    format!("{}({name})", if value.is_optional { "terminatedOrNil" } else { "terminated" })
                }
                Type::Bytes if value.c_base == "void" => {
                    format!("unsafe.Pointer(first({name})), C.size_t(len({name}))")
                }
                Type::Bytes => format!("(*C.{})(unsafe.Pointer(first({name}))), C.size_t(len({name}))", value.c_base),
                Type::List(_) => {
                    emit!(code, "{native} := {}", to_native(&value.ty, &name));
                    format!("first({native}), C.size_t(len({native}))")
                }
                Type::Struct(_) if value.is_optional => {
                    emit!(code, "var {native} *C.{}\nif {name} != nil {{", value.c_base);
                    emit!(code, "{native} = addressOf({name}.native())\n}}");
                    native
                }
                Type::Struct(_) if *by_pointer => format!("addressOf({name}.native())"),
                Type::Int(Int::U32) => format!("C.uint32_t({name})"),
                _ if value.c_base == "ChessStatus" => format!("C.ChessStatus({name})"),
                other => to_native(other, &name),
            }
        }
        Slot::Strength => "request.strength".into(),
        Slot::Limits => "request.limits".into(),
        Slot::Stop => "stopCallback".into(),
        Slot::Progress => "request.progressCallback()".into(),
        Slot::User => "request.user()".into(),
        Slot::Output(value) => {
            let name = native_name(value);
            match &value.ty {
                Type::Struct(_) => emit!(code, "{name} := {}.native()", zero(&value.ty)),
                Type::Handle(_) => emit!(code, "var {name} *C.{}", value.c_base),
                other => emit!(code, "var {name} {}", native_type(other)),
            }
            format!("&{name}")
        }
        Slot::Buffer(_) => "items, capacity, needed".into(),
        Slot::Error => {
            code.lines("var detail C.ChessError");
            "&detail".into()
        }
    }
}

fn method(code: &mut Code, api: &Api, method: &Method) {
    let mut doc = method.doc.clone();
    if method.can_stop() {
        doc += " If the context is done first, it gives the best move so far and the context's error.";
    }
    code.lines("");
    doc_comment(code, api, &Go.method_name(method), &doc);
    emit!(code, "{} {{", signature(method));
    let outputs = method.outputs();
    let returning = |value: &dyn Fn(&Value) -> String, error: &str| {
        let error = method.can_fail().then(|| error.to_string());
        format!("return {}", commas(outputs.iter().map(|output| value(output)).chain(error), |it| it))
    };
    let fail = |error: &str| returning(&|output| zero(&output.ty), error);
    if method.takes_search() {
        code.lines("request := newRequest(search)\ndefer request.close()");
        emit!(code, "if request.err != nil {{\n{}\n}}", fail("request.err"));
    }
    if method.can_stop() {
        emit!(code, "request.watch(ctx, {})", if method.reports_progress() { "progress" } else { "nil" });
    }
    let call = format!("C.{}({})", method.symbol, commas(&method.slots, |slot| argument(code, method, slot, &fail)));
    let answer = if method.can_fail() { "answer" } else { "_" };
    match (&method.returned, method.buffer()) {
        (Some(Value { ty: Type::Text, .. }), _) => return emit!(code, "return C.GoString({call})\n}}"),
        (Some(Value { ty: Type::Int(Int::U32), .. }), _) => return emit!(code, "return uint32({call})\n}}"),
        (Some(value), _) => return emit!(code, "return {}\n}}", from_native(&value.ty, &call)),
        (None, Some(buffer)) => emit!(
            code,
            "{}, {answer} := filled(func(items *{}, capacity C.size_t, needed *C.size_t) C.ChessStatus {{
            return {call}
            }})",
            native_name(buffer),
            native_type(&buffer.ty)
        ),
        (None, None) if method.can_fail() => emit!(code, "answer := {call}"),
        (None, None) => code.lines(&call),
    }
    if method.can_fail() {
        let error = if method.explains_errors() { "explained(&detail)" } else { "Status(answer)" };
        emit!(code, "if answer != C.CHESS_OK {{\n{}\n}}", fail(error));
    }
    for output in outputs.iter().filter(|output| output.is_optional) {
        emit!(code, "if {} == nil {{\n{}\n}}", native_name(output), fail("nil"));
    }
    if method.can_fail() || !outputs.is_empty() {
        let error = if method.can_stop() { "request.interruption()" } else { "nil" };
        code.lines(&returning(&|output| from_native(&output.ty, &native_name(output)), error));
    }
    code.lines("}");
}
