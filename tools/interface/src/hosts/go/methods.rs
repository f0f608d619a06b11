//! The handles with their methods, and the free functions.

use super::{Go, doc_comment, from_native, must_not_be_negative, native_type, to_native, type_name};
use crate::code::{Code, commas, emit};
use crate::docs::with_absence;
use crate::hosts::Host;
use crate::model::{Api, Cause, Int, Method, Slot, Type, Value};
use crate::names::pascal;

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

/// A struct that is not found is nil. Any other look-up gives `ErrNotFound`.
fn finds_pointer(method: &Method) -> bool {
    method.may_find_nothing && matches!(method.outputs()[..], [Value { ty: Type::Struct(_), .. }])
}

fn zero(ty: &Type) -> String {
    match ty {
        Type::Bool(_) => "false".into(),
        Type::Text | Type::RawText => "\"\"".into(),
        Type::Struct(_) => format!("{}{{}}", type_name(ty)),
        Type::Bytes | Type::Words | Type::Handle(_) | Type::List(_) => "nil".into(),
        _ => "0".into(),
    }
}

fn signature(method: &Method) -> String {
    let inputs = method.inputs().into_iter().map(|input| {
        let pointer = if input.may_be_null() && matches!(input.ty, Type::Struct(_)) { "*" } else { "" };
        format!("{} {pointer}{}", Go.variable_name(&input.name), type_name(&input.ty))
    });
    let context = method.is_interruptible().then(|| "ctx context.Context".into());
    let progress = method.reports_progress().then(|| "progress func(Choice)".into());
    let parameters = commas(context.into_iter().chain(inputs).chain(progress), |parameter| parameter);

    let outputs = method.outputs();
    let are_named = outputs.len() > 1 || outputs.iter().any(|it| it.name != "out" && it.ty.int().is_some());
    let name = |name: &str| if are_named { Go.variable_name(name) + " " } else { String::new() };
    let ty = |output: &Value| format!("{}{}", if finds_pointer(method) { "*" } else { "" }, type_name(&output.ty));
    let mut results: Vec<_> = outputs.iter().map(|output| name(&output.name) + &ty(output)).collect();
    results.extend(method.can_fail_when_typed().then(|| name("err") + "error"));
    let results = match &results[..] {
        [] => String::new(),
        [only] if !are_named => format!(" {only}"),
        _ => format!(" ({})", results.join(", ")),
    };
    let receiver = method.receiver().zip(method.class.as_ref());
    let receiver =
        receiver.map_or(String::new(), |(it, class)| format!("({} {}) ", receiver_name(class), type_name(&it.ty)));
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
            if must_not_be_negative(&value.ty) && method.can_fail_when_typed() {
                let error = format!("failure(ErrInvalidArgument, \"{name} = %v\", {name})");
                emit!(code, "if {name} < 0 {{\n{}\n}}", fail(&error));
            } else if matches!(value.ty, Type::Int(Int::U32)) {
                emit!(code, "if {name} < 0 {{\n{name} = 0\n}}");
            }
            match &value.ty {
                Type::Text | Type::RawText => {
                    emit!(code, "if err := refuseNUL(\"{name}\", {name}); err != nil {{\n{}\n}}", fail("err"));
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
                Type::Struct(_) if value.may_be_null() => {
                    emit!(code, "var {native} *C.{}\nif {name} != nil {{", value.c_base);
                    emit!(code, "{native} = addressOf({name}.native())\n}}");
                    native
                }
                Type::Struct(_) if *by_pointer => format!("addressOf({name}.native())"),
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

/// The error for the status in `answer`.
fn error(method: &Method) -> String {
    if method.explains_errors() {
        return "explained(&detail)".into();
    }
    let names: Vec<_> = method.suspects().iter().map(|input| Go.variable_name(&input.name)).collect();
    let plain = match &names[..] {
        [] => "Status(answer)".into(),
        _ => {
            format!("failure(Status(answer), \"{}\", {})", commas(&names, |it| format!("{it} = %v")), names.join(", "))
        }
    };
    let (causes, key) = (method.causes_with_constants(), |status: &str| format!("Err{}:", pascal(status)));
    let width = causes.iter().map(|cause| key(cause.status).len()).max().unwrap_or(0);
    let entry = |Cause { status, words }| format!("{:width$} \"{words}\",\n", key(status));
    let plain = match causes.into_iter().map(entry).collect::<String>() {
        none if none.is_empty() => plain,
        entries => format!("causes{{\n{entries}}}.of(Status(answer), {plain})"),
    };
    let Some(tried) = method.tried_move() else { return plain };
    let place = match method.receiver() {
        Some(receiver) if receiver.name == tried.place.name => receiver_name(method.class.as_deref().unwrap_or("_")),
        _ => Go.variable_name(&tried.place.name),
    };
    let arguments = commas(tried.node.iter().chain([&tried.played]), |it| Go.variable_name(&it.name));
    format!("{place}.whyIllegal({plain}, {arguments})")
}

fn doc(method: &Method) -> String {
    let interruption = match (method.can_stop(), method.can_cancel()) {
        (true, _) => " If the context is done first, it gives the best move so far and the context's error.",
        (_, true) => " If the context is done first, it gives the context's error.",
        _ => "",
    };
    (if finds_pointer(method) { with_absence(method) } else { method.doc.clone() }) + interruption
}

fn method(code: &mut Code, api: &Api, method: &Method) {
    code.lines("");
    doc_comment(code, api, &Go.method_name(method), &doc(method));
    emit!(code, "{} {{", signature(method));
    let (outputs, gives_error) = (method.outputs(), method.can_fail_when_typed());
    let returning = |value: &dyn Fn(&Value) -> String, error: &str| {
        let error = gives_error.then(|| error.to_string());
        format!("return {}", commas(outputs.iter().map(|output| value(output)).chain(error), |it| it))
    };
    let fail = |error: &str| returning(&|it| if finds_pointer(method) { "nil".into() } else { zero(&it.ty) }, error);
    if method.takes_search() {
        code.lines("request := newRequest(search)\ndefer request.close()");
        emit!(code, "if request.err != nil {{\n{}\n}}", fail("request.err"));
    }
    if method.can_stop() {
        if method.ignores_infinite() {
            code.lines("request.limits.infinite = 0");
        }
        emit!(code, "request.watch(ctx, {})", if method.reports_progress() { "progress" } else { "nil" });
    } else if method.can_cancel() {
        code.lines("request.cancelWith(ctx)");
    }
    let call = format!("C.{}({})", method.symbol, commas(&method.slots, |slot| argument(code, method, slot, &fail)));
    let answer = if method.can_fail() { "answer" } else { "_" };
    match (&method.returned, method.buffer()) {
        (Some(Value { ty: Type::Text, .. }), _) => return emit!(code, "return C.GoString({call})\n}}"),
        (Some(value), _) => return emit!(code, "return {}\n}}", from_native(&value.ty, &call)),
        (None, Some(buffer)) => emit!(
            code,
            "{}, {answer} := filled(func(items *C.{}, capacity C.size_t, needed *C.size_t) C.ChessStatus {{
            return {call}
            }})",
            native_name(buffer),
            buffer.c_base
        ),
        (None, None) if method.can_fail() => emit!(code, "answer := {call}"),
        (None, None) => code.lines(&call),
    }
    if finds_pointer(method) {
        code.lines("if answer == C.CHESS_ERR_NOT_FOUND {\nreturn nil, nil\n}");
    }
    if method.can_cancel() {
        emit!(code, "if answer == C.CHESS_ERR_CANCELLED {{\n{}\n}}", fail("ctx.Err()"));
    }
    if gives_error {
        emit!(code, "if answer != C.CHESS_OK {{\n{}\n}}", fail(&error(method)));
    } else if method.can_fail() {
        emit!(code, "if answer == C.CHESS_ERR_INVALID_ARGUMENT {{\npanic({})\n}}", error(method));
    }
    for output in outputs.iter().filter(|output| output.may_be_null()) {
        emit!(code, "if {} == nil {{\n{}\n}}", native_name(output), fail("nil"));
    }
    let converted = |output: &Value| match from_native(&output.ty, &native_name(output)) {
        value if finds_pointer(method) => format!("addressOf({value})"),
        value => value,
    };
    if gives_error || !outputs.is_empty() {
        code.lines(&returning(&converted, if method.can_stop() { "request.interruption()" } else { "nil" }));
    }
    code.lines("}");
}
