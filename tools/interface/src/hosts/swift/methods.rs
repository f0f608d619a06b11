//! The handles with their methods, and `Library` with the constants and the free functions.

use super::naming::name_and_labels;
use super::{
    Swift, doc_comment, from_native, identifier, may_be_nil, must_not_be_negative, native_type, to_native, type_name,
};
use crate::code::{Code, commas, emit};
use crate::docs::with_absence;
use crate::hosts::{Host, blame};
use crate::model::{Api, Class, Int, Method, Slot, TriedMove, Type, Value};
use crate::names::camel_with_initialisms;

/// The handles that are structs. A copy of a game shares memory only until one of the two changes.
const VALUES: [&str; 2] = ["Game", "Position"];

pub fn write(code: &mut Code, api: &Api) {
    api.classes.iter().for_each(|it| class(code, api, it));
    code.lines("\n/// The constants, and the calls that belong to no object.\npublic enum Library {");
    for constant in api.constants.iter().filter(|it| Swift.constant_name(it).starts_with("Library.")) {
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
    let methods = || api.methods_of(Some(&class.name));
    let setters: Vec<_> = methods().filter_map(|it| setter(api, it)).map(|it| &it.name).collect();
    methods().filter(|it| !setters.contains(&&it.name)).for_each(|it| method(code, api, it));
    code.lines("}");
}

fn is_changed_value(value: &Value) -> bool {
    value.is_mutable && matches!(&value.ty, Type::Handle(name) if VALUES.contains(&&**name))
}

/// A piece's kind that goes in is nil only where it may be left out.
fn input_may_be_nil(input: &Value) -> bool {
    match &input.ty {
        Type::Enum(family, _) if family.name == "PieceKind" => input.default.is_some(),
        other => may_be_nil(other, input.is_optional),
    }
}

fn parameters(method: &Method, labels: &[String]) -> String {
    let declared = method.inputs().into_iter().zip(labels).map(|(input, label)| {
        let name = identifier(&input.name);
        let default = match (&input.ty, &input.default) {
            _ if method.symbol == "chess_game_new" => " = Position.start()".into(),
            (Type::Search, _) => " = Search()".into(),
            (Type::Enum(family, _), Some(member)) => format!(" = {}", Swift.member_name(family, member)),
            (_, Some(constant)) => format!(" = {}", constant.value),
            _ => if input.may_be_null() { " = nil" } else { "" }.into(),
        };
        let ty = match input.ty {
            Type::Bytes => "some Sequence<UInt8>".into(),
            _ => type_name(&input.ty, input_may_be_nil(&input)),
        };
        let names = if *label == name { name } else { format!("{label} {name}") };
        format!("{names}: {}{ty}{default}", if is_changed_value(&input) { "inout " } else { "" })
    });
    let progress = method.reports_progress().then(|| "progress: ((Choice) -> Void)? = nil".into());
    commas(declared.chain(progress), |parameter| parameter)
}

fn result_type(method: &Method) -> String {
    let ty = |output: &Value| type_name(&output.ty, may_be_nil(&output.ty, output.is_optional));
    match method.outputs()[..] {
        [] => String::new(),
        [only] => ty(only) + if method.may_find_nothing { "?" } else { "" },
        _ => {
            format!("({})", commas(method.outputs(), |output| format!("{}: {}", identifier(&output.name), ty(output))))
        }
    }
}

/// A property's setter cannot throw.
fn setter<'a>(api: &'a Api, getter: &Method) -> Option<&'a Method> {
    api.setter_of(getter).filter(|setter| !setter.can_fail_when_typed())
}

fn method(code: &mut Code, api: &Api, method: &Method) {
    let (name, labels) = name_and_labels(method);
    let (parameters, result, setter) = (parameters(method, &labels), result_type(method), setter(api, method));
    let access = if name.starts_with('_') { "" } else { "public " };
    let effects = if method.can_fail_when_typed() { " throws" } else { "" };
    code.lines("");
    doc_comment(code, api, &(with_absence(method) + &setter.map_or(String::new(), |it| format!(" {}", it.doc))));
    if method.is_interruptible() {
        code.lines("/// It blocks its thread. In a task that is cancelled it stops, and throws `CancellationError`.");
    }
    if name == "init" {
        let is_value = method.class.as_ref().is_some_and(|class| VALUES.contains(&&**class));
        emit!(code, "public {}init({parameters}){effects} {{", if is_value { "" } else { "convenience " });
    } else if method.is_getter() {
        emit!(code, "{access}var {name}: {result} {{{}", if setter.is_some() { "\nget {" } else { "" });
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
    if let Some(setter) = setter {
        emit!(code, "}}\nset({}) {{", identifier(&setter.inputs()[0].name));
        body(code, setter, false);
        code.lines("}");
    }
    code.lines("}");
}

fn native_name(value: &Value) -> String {
    format!("{}Native", camel_with_initialisms(&value.name))
}

/// Writes what a slot needs before the call, and gives its arguments.
fn argument(code: &mut Code, method: &Method, slot: &Slot) -> String {
    let mut handle = |value: &Value, name: &str| {
        if is_changed_value(value) {
            // As with an array, a copy that there is no memory for is fatal, unless the call can throw.
            emit!(code, "try{} {name}.unshare()", if method.can_fail_when_typed() { "" } else { "!" });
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
                Type::Text | Type::RawText => {
                    emit!(code, "try Native.refuseNUL({name}, \"{}\")", Swift.variable_name(&value.name));
                    name
                }
                Type::Bytes | Type::List(_) => {
                    let items = match &value.ty {
                        Type::Bytes if value.c_base == "char" => {
                            format!("{name}.map {{ CChar(truncatingIfNeeded: $0) }}")
                        }
                        Type::Bytes => format!("Array({name})"),
                        list => to_native(list, input_may_be_nil(value), &name),
                    };
                    emit!(code, "let {native} = {items}");
                    format!("{native}, {native}.count")
                }
                Type::Struct(_) if value.may_be_null() => {
                    emit!(code, "let {native} = {name}.map {{ [$0.raw] }}");
                    native
                }
                Type::Struct(_) if *by_pointer => format!("[{name}.raw]"),
                Type::Int(Int::U32) if !method.can_fail_when_typed() => format!("UInt32(clamping: {name})"),
                other => {
                    if must_not_be_negative(other) {
                        emit!(code, "try Native.refuseNegative({name}, \"{}\")", Swift.variable_name(&value.name));
                    }
                    to_native(other, input_may_be_nil(value), &name)
                }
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

/// The arguments of `Native.check` after the status: what a failure is to say.
fn details(method: &Method) -> String {
    if method.explains_errors() {
        return ", error".into();
    }
    let suspects = method.suspects().into_iter().filter(|input| !input_may_be_nil(input));
    let shown = commas(suspects, |it| format!("{} = \\({})", Swift.variable_name(&it.name), identifier(&it.name)));
    let why = method.tried_move().map(|TriedMove { played, place, node }| {
        let is_own = method.receiver().is_some_and(|receiver| receiver.name == place.name);
        let owner = if is_own { "self".into() } else { identifier(&place.name) };
        let position = match (&*place.c_base, node) {
            (_, Some(node)) => {
                let label = if matches!(node.ty, Type::Node) { "node" } else { "ply" };
                format!("try {owner}.position({label}: {})", identifier(&node.name))
            }
            ("ChessGame", _) => format!("{owner}.position"),
            _ => owner,
        };
        format!(", why: {position}.explainMove({})", identifier(&played.name))
    });
    let blamed = blame(method, |status| format!("answer == CHESS_ERR_{status}"), &format!("\"{shown}\""));
    (if blamed == "\"\"" { String::new() } else { format!(", {blamed}") }) + &why.unwrap_or_default()
}

fn body(code: &mut Code, method: &Method, is_constructor: bool) {
    if method.takes_search() {
        code.lines("let request = try Request(search)\ndefer { withExtendedLifetime(request) {} }");
    }
    if method.can_stop() {
        if method.ignores_infinite() {
            code.lines("request.limits.pointee.infinite = 0");
        }
        emit!(code, "request.watch({})", if method.reports_progress() { "progress" } else { "nil" });
    } else if method.can_cancel() {
        code.lines("request.limits.pointee.should_cancel = Request.stop");
    }
    let call = format!("{}({})", method.symbol, commas(&method.slots, |slot| argument(code, method, slot)));
    let answer = if method.can_fail() { "answer" } else { "_" };
    match (&method.returned, method.buffer()) {
        (Some(Value { ty: Type::Text, is_optional, .. }), _) => {
            return emit!(
                code,
                "return {call}.map {{ String(cString: $0) }}{}",
                if *is_optional { "" } else { " ?? \"\"" }
            );
        }
        (Some(Value { ty, is_optional, .. }), _) => {
            return emit!(
                code,
                "let answer = {call}\nreturn {}",
                from_native(ty, may_be_nil(ty, *is_optional), "answer")
            );
        }
        (None, Some(buffer)) => {
            let item = if buffer.c_base == "char" { "CChar".into() } else { native_type(&buffer.ty) };
            emit!(code, "let ({}, {answer}) = Native.filled({item}()) {{ {call} }}", native_name(buffer));
        }
        (None, None) if method.can_fail() => emit!(code, "let answer = {call}"),
        (None, None) => code.lines(&call),
    }
    if method.may_find_nothing {
        code.lines("if answer == CHESS_ERR_NOT_FOUND { return nil }");
    }
    if method.can_fail_when_typed() {
        emit!(code, "try Native.check(answer{})", details(method));
    } else if method.can_fail() {
        emit!(code, "Native.require(answer{})", details(method));
    }
    if method.can_stop() {
        code.lines("try Task.checkCancellation()");
    }
    let converted = |it: &Value| from_native(&it.ty, may_be_nil(&it.ty, it.is_optional), &native_name(it));
    match method.outputs()[..] {
        [] => {}
        [only] if is_constructor => emit!(code, "self.init(owning: {})", native_name(only)),
        [only] => emit!(code, "return {}", converted(only)),
        _ => emit!(code, "return ({})", commas(method.outputs(), converted)),
    }
}
