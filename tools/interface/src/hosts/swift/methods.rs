//! The handles with their methods, and `Library` with the constants and the free functions.

use super::{CLOSED, Swift, doc_comment, from_native, identifier, input_type, native_type, output_type, to_native};
use crate::code::{Code, commas, emit};
use crate::docs::with_absence;
use crate::hosts::Host;
use crate::model::{Api, Class, Int, Method, Slot, Type, Value};
use crate::names::camel_with_initialisms;

/// The handles that are structs. A copy of a game shares memory only until one of the two changes.
const VALUES: [&str; 2] = ["Game", "Position"];

pub fn write(code: &mut Code, api: &Api) {
    api.classes.iter().for_each(|it| class(code, api, it));
    code.lines("\n/// The constants, and the calls that belong to no object.\npublic enum Library {");
    for constant in &api.constants {
        doc_comment(code, api, &constant.doc);
        emit!(code, "public static let {} = {}", identifier(&constant.name), constant.value);
    }
    api.methods_of(None).for_each(|it| method(code, api, it));
    code.lines("}");
}

fn class(code: &mut Code, api: &Api, class: &Class) {
    let name = Swift.type_name(&class.name);
    let never_changes = api.methods_of(Some(&class.name)).all(|it| it.receiver().is_none_or(|it| !it.is_mutable));
    let (head, storage) = match &*class.name {
        value if VALUES.contains(&value) => (format!("struct {name}: Sendable"), "var"),
        // An engine refuses a second call while one runs.
        other if other == "Engine" || never_changes => (format!("final class {name}: Sendable"), "let"),
        _ => (format!("final class {name}"), "let"),
    };
    code.lines("");
    doc_comment(code, api, &class.doc);
    emit!(
        code,
        "public {head} {{
        {storage} handle: Handle

        init(owning pointer: OpaquePointer?) {{ handle = Handle(pointer, free: {}) }}

        /// Lends the raw handle, for the functions of `CChess`.{}
        public func withUnsafeHandle<T>(_ body: (OpaquePointer?) throws -> T) rethrows -> T {{
        try withExtendedLifetime(handle) {{ try body(handle.pointer) }}
        }}",
        class.free,
        if storage == "var" { " Copies share it, so only read it." } else { "" }
    );
    api.methods_of(Some(&class.name)).for_each(|it| method(code, api, it));
    code.lines("}");
}

/// An enum cannot be out of range, so a call that takes only those and handles may have no way to fail.
fn throws(method: &Method) -> bool {
    let is_valid = |input: &Value| match &input.ty {
        Type::Enum(family, _) => CLOSED.contains(&&*family.name),
        other => matches!(other, Type::Handle(_)),
    };
    method.has_causes || method.can_fail() && !method.inputs().iter().all(is_valid)
}

fn is_changed_value(value: &Value) -> bool {
    value.is_mutable && matches!(&value.ty, Type::Handle(name) if VALUES.contains(&&**name))
}

fn parameters(method: &Method) -> String {
    let declared = method.inputs().into_iter().enumerate().map(|(index, input)| {
        let name = identifier(&input.name);
        let is_plain = matches!(input.ty, Type::Int(_) | Type::Bits | Type::Bool(_));
        let label = if index == 0 && !is_plain || matches!(input.ty, Type::Search) { "_ " } else { "" };
        let default = match (&input.ty, &input.default) {
            _ if method.symbol == "chess_game_new" => " = Position.start()".into(),
            (Type::Search, _) => " = Search()".into(),
            (Type::Enum(family, _), Some(member)) => format!(" = {}", Swift.member_name(family, member)),
            (_, Some(constant)) => format!(" = {}", constant.value),
            _ => if input.is_optional { "? = nil" } else { "" }.into(),
        };
        format!(
            "{label}{name}: {}{}{default}",
            if is_changed_value(&input) { "inout " } else { "" },
            input_type(&input.ty)
        )
    });
    let progress = method.reports_progress().then(|| "progress: ((Choice) -> Void)? = nil".into());
    commas(declared.chain(progress), |parameter| parameter)
}

/// Only a board has gaps in a list of pieces.
fn is_list_of_real_pieces(output: &Value) -> bool {
    output_type(&output.ty) == "[Piece?]" && output.name != "squares"
}

fn result_type(method: &Method) -> String {
    let ty = |output: &Value| match output.ty {
        Type::Int(Int::U32) if method.returned.is_some() => "UInt32".into(),
        _ if is_list_of_real_pieces(output) => "[Piece]".into(),
        _ => output_type(&output.ty) + if output.is_optional || method.may_find_nothing { "?" } else { "" },
    };
    match method.outputs()[..] {
        [] => String::new(),
        [only] => ty(only),
        _ => {
            format!("({})", commas(method.outputs(), |output| format!("{}: {}", identifier(&output.name), ty(output))))
        }
    }
}

fn method(code: &mut Code, api: &Api, method: &Method) {
    let (name, parameters, result) = (Swift.method_name(method), parameters(method), result_type(method));
    let access = if name.starts_with('_') { "" } else { "public " };
    let effects = if throws(method) { " throws" } else { "" };
    code.lines("");
    doc_comment(code, api, &with_absence(method));
    if method.can_stop() {
        code.lines("/// It blocks its thread. In a task that is cancelled it stops, and throws `CancellationError`.");
    }
    if name == "init" {
        let is_value = method.class.as_ref().is_some_and(|class| VALUES.contains(&&**class));
        emit!(code, "public {}init({parameters}){effects} {{", if is_value { "" } else { "convenience " });
    } else if method.is_getter() {
        emit!(code, "{access}var {name}: {result} {{");
    } else {
        let modifiers = match method.receiver() {
            None => format!("{access}static "),
            Some(receiver) => format!("{access}{}", if is_changed_value(receiver) { "mutating " } else { "" }),
        };
        if !result.is_empty() && method.receiver().is_some_and(|receiver| receiver.is_mutable) {
            code.lines("@discardableResult");
        }
        let arrow = if result.is_empty() { "" } else { " -> " };
        emit!(code, "{modifiers}func {name}({parameters}){effects}{arrow}{result} {{");
    }
    body(code, method, name == "init");
    code.lines("}");
}

fn native_name(value: &Value) -> String {
    format!("{}Native", camel_with_initialisms(&value.name))
}

/// Writes what a slot needs before the call, and gives its arguments.
fn argument(code: &mut Code, slot: &Slot) -> String {
    let mut handle = |value: &Value, name: &str| {
        if is_changed_value(value) {
            emit!(code, "try {name}.unshare()");
        }
        let handle = format!("{name}{}.handle", if value.is_optional { "?" } else { "" });
        emit!(code, "let {0} = {handle}\ndefer {{ withExtendedLifetime({0}) {{}} }}", native_name(value));
        format!("{}{}.pointer", native_name(value), if value.is_optional { "?" } else { "" })
    };
    match slot {
        Slot::Receiver(value) => handle(value, "self"),
        Slot::Input { value, by_pointer } => {
            let (name, native) = (identifier(&value.name), native_name(value));
            match &value.ty {
                Type::Handle(_) => handle(value, &name),
                Type::Text => {
                    emit!(code, "try Native.refuseNUL({name})");
                    name
                }
                Type::Bytes | Type::List(_) => {
                    let items = match &value.ty {
                        Type::Bytes if value.c_base == "char" => {
                            format!("{name}.map {{ CChar(truncatingIfNeeded: $0) }}")
                        }
                        Type::Bytes => format!("Array({name})"),
                        list => to_native(list, &name),
                    };
                    emit!(code, "let {native} = {items}");
                    format!("{native}, {native}.count")
                }
                Type::Struct(_) if value.is_optional => {
                    emit!(code, "let {native} = {name}.map {{ [$0.raw] }}");
                    native
                }
                Type::Struct(_) if *by_pointer => format!("[{name}.raw]"),
                Type::Int(Int::U32) => name,
                other => to_native(other, &name),
            }
        }
        Slot::Strength => "request.strength".into(),
        Slot::Limits => "request.limits".into(),
        Slot::Stop => "Request.stop".into(),
        Slot::Progress => "progress == nil ? nil : Request.report".into(),
        Slot::User => "request.user".into(),
        Slot::Output(value) => {
            match &value.ty {
                Type::Handle(_) => emit!(code, "var {}: OpaquePointer?", native_name(value)),
                Type::Struct(name) => emit!(code, "var {} = {}.blank", native_name(value), Swift.type_name(name)),
                other => emit!(code, "var {} = {}()", native_name(value), native_type(other)),
            }
            format!("&{}", native_name(value))
        }
        Slot::Buffer(_) => "$0, $1, $2".into(),
        Slot::Error => {
            code.lines("var error = ChessError()");
            "&error".into()
        }
    }
}

fn body(code: &mut Code, method: &Method, is_constructor: bool) {
    if method.takes_search() {
        code.lines("let request = Request(search)\ndefer { withExtendedLifetime(request) {} }");
    }
    if method.can_stop() {
        emit!(code, "request.watch({})", if method.reports_progress() { "progress" } else { "nil" });
    }
    let call = format!("{}({})", method.symbol, commas(&method.slots, |slot| argument(code, slot)));
    let answer = if throws(method) { "answer" } else { "_" };
    match (&method.returned, method.buffer()) {
        (Some(Value { ty: Type::Text, .. }), _) => {
            return emit!(code, "return {call}.map {{ String(cString: $0) }} ?? \"\"");
        }
        (Some(Value { ty: Type::Int(Int::U32), .. }), _) => return emit!(code, "return {call}"),
        (Some(value), _) => return emit!(code, "return {}", from_native(&value.ty, &call)),
        (None, Some(buffer)) => {
            emit!(
                code,
                "let ({}, {answer}) = Native.filled({}()) {{ {call} }}",
                native_name(buffer),
                native_type(&buffer.ty)
            );
        }
        (None, None) if throws(method) => emit!(code, "let answer = {call}"),
        (None, None) => code.lines(&call),
    }
    if method.may_find_nothing {
        code.lines("if answer == CHESS_ERR_NOT_FOUND { return nil }");
    }
    if throws(method) {
        emit!(code, "try Native.check(answer{})", if method.explains_errors() { ", error" } else { "" });
    }
    if method.can_stop() {
        code.lines("try Task.checkCancellation()");
    }
    let converted = |output: &Value| match native_name(output) {
        name if is_list_of_real_pieces(output) => format!("{name}.compactMap {{ Piece($0) }}"),
        name if output.is_optional => format!("{name}.map {{ {} }}", from_native(&output.ty, "$0")),
        name => from_native(&output.ty, &name),
    };
    match method.outputs()[..] {
        [] => {}
        [only] if is_constructor => emit!(code, "self.init(owning: {})", native_name(only)),
        [only] => emit!(code, "return {}", converted(only)),
        _ => emit!(code, "return ({})", commas(method.outputs(), converted)),
    }
}
