//! The classes, and `Library` with the constants and the free functions.

use super::{CSharp, doc_comment, from_native, input_type, native_type, output_type, to_native, variable};
use crate::code::{Code, commas, emit};
use crate::docs::with_absence;
use crate::hosts::{Host, blame};
use crate::model::{Api, Method, Slot, Type, Value};
use crate::names::{camel, pascal};

pub fn write(code: &mut Code, api: &Api) {
    for class in &api.classes {
        let (name, raw) = (CSharp.type_name(&class.name), &class.name);
        code.lines("");
        doc_comment(code, api, &class.doc);
        emit!(
            code,
            "public sealed unsafe partial class {name} : IDisposable
            {{
            internal readonly Chess{raw} Raw;

            internal {name}(Chess{raw} raw) => Raw = raw;

            /// <summary>The raw handle, for a declaration of your own. This object still owns it.</summary>
            public SafeHandle Handle => Raw;

            /// <summary>Releases the memory at once. A repeat does nothing.</summary>
            public void Dispose() => Raw.Dispose();"
        );
        let setters: Vec<_> = api.methods_of(Some(raw)).filter_map(|it| setter(api, it)).map(|it| &it.name).collect();
        api.methods_of(Some(raw)).filter(|it| !setters.contains(&&it.name)).for_each(|it| method(code, api, it));
        code.lines("}");
    }
    code.lines("\n/// <summary>The constants, and the calls that belong to no object.</summary>");
    code.lines("public static unsafe class Library\n{");
    for constant in api.constants.iter().filter(|it| !it.is_absence()) {
        doc_comment(code, api, &constant.doc);
        let ty = if i32::try_from(constant.value).is_ok() { "int" } else { "long" };
        emit!(code, "public const {ty} {} = {};", pascal(&constant.name), constant.value);
    }
    api.methods_of(None).for_each(|it| method(code, api, it));
    code.lines("}");
}

fn parameters(method: &Method) -> String {
    let declared = method.inputs().into_iter().enumerate().map(|(index, input)| {
        let default = match (&input.ty, &input.default) {
            _ if index < method.first_default() => String::new(),
            (Type::Enum(family, _), Some(member)) => format!(" = LibChess.{}", CSharp.member_name(family, member)),
            (_, Some(constant)) => format!(" = {}", CSharp.constant_name(constant)),
            _ => " = default".into(),
        };
        format!("{} {}{default}", input_type(&input.ty, input.is_optional), variable(&input.name))
    });
    let cancellation = method.is_interruptible().then(|| "CancellationToken cancellation = default".into());
    let progress = method.reports_progress().then(|| "Action<Choice>? progress = null".into());
    commas(declared.chain(cancellation).chain(progress), |parameter| parameter)
}

fn result_type(method: &Method) -> String {
    // A static text that is NULL is given as an empty one.
    let ty = |output: &Value| output_type(&output.ty, output.is_optional && !matches!(output.ty, Type::Text));
    match method.outputs()[..] {
        [] => "void".into(),
        [only] => ty(only) + if method.may_find_nothing && !only.is_optional { "?" } else { "" },
        _ => format!("({})", commas(method.outputs(), |it| format!("{} {}", ty(it), pascal(&it.name)))),
    }
}

/// A struct is no property: a change to one of its fields would be made in a copy, and lost.
fn setter<'a>(api: &'a Api, getter: &Method) -> Option<&'a Method> {
    api.setter_of(getter).filter(|_| !matches!(getter.outputs()[0].ty, Type::Struct(_)))
}

fn method(code: &mut Code, api: &Api, method: &Method) {
    let (name, result, parameters) = (CSharp.method_name(method), result_type(method), parameters(method));
    let setter = setter(api, method);
    let is_property = setter.is_some() || method.is_getter() && method.outputs()[0].ty.int().is_some();
    code.lines("");
    doc_comment(code, api, &(with_absence(method) + &setter.map_or(String::new(), |it| format!(" {}", it.doc))));
    if method.is_interruptible() {
        code.lines("/// <exception cref=\"OperationCanceledException\">The token was cancelled.</exception>");
    }
    let access = if name.starts_with(char::is_lowercase) { "internal" } else { "public" };
    let storage = if method.receiver().is_none() { " static" } else { "" };
    match &method.class {
        Some(class) if name == "new" => emit!(code, "public {}({parameters})\n{{", CSharp.type_name(class)),
        _ if is_property => emit!(code, "public {result} {name}\n{{\nget\n{{"),
        _ => emit!(code, "{access}{storage} {result} {}({parameters})\n{{", name[..1].to_uppercase() + &name[1..]),
    }
    body(code, method, name == "new");
    if let Some(setter) = setter {
        emit!(code, "}}\nset\n{{\nvar {} = value;", variable(&setter.inputs()[0].name));
        body(code, setter, false);
    }
    code.lines(if is_property { "}\n}" } else { "}" });
}

/// Writes what a slot needs before the call, adds any `fixed` statement to `pins`, and gives its arguments.
fn argument(code: &mut Code, pins: &mut String, slot: &Slot) -> String {
    let mut pin = |value: &Value, memory: String| {
        let pointer = format!("{}Pointer", camel(&value.name));
        *pins += &format!("fixed ({}* {pointer} = {memory}) ", native_type(&value.ty));
        pointer
    };
    match slot {
        Slot::Receiver(_) => "Raw".into(),
        Slot::Input { value, by_pointer } => {
            let (name, native) = (variable(&value.name), format!("{}Native", camel(&value.name)));
            match &value.ty {
                Type::Handle(_) if value.is_optional => format!("{name}?.Raw ?? new {}()", value.c_base),
                Type::Text | Type::RawText => {
                    let absent = if value.is_optional { format!("{name} == null ? null : ") } else { String::new() };
                    pin(value, format!("{absent}Terminated({name}, nameof({name}))"))
                }
                Type::Bytes => format!("{}, (nuint){name}.Length", pin(value, name.clone())),
                Type::List(_) => {
                    emit!(code, "var {native} = {};", to_native(&value.ty, value.is_optional, &name));
                    format!("{}, (nuint){native}.Length", pin(value, native.clone()))
                }
                Type::Struct(_) if value.may_be_null() => {
                    emit!(code, "var {native} = {name}?.Raw ?? default;");
                    format!("{name} == null ? null : &{native}")
                }
                Type::Struct(_) if *by_pointer => {
                    emit!(code, "var {native} = {name}.Raw;");
                    format!("&{native}")
                }
                _ if value.c_base == "ChessStatus" => name,
                other => to_native(other, value.is_optional, &name),
            }
        }
        Slot::Strength => "request.Strength".into(),
        Slot::Limits => "request.Limits".into(),
        Slot::Stop => "Request.Stop".into(),
        Slot::Progress => "progress == null ? null : Request.Progress".into(),
        Slot::User => "request.User".into(),
        Slot::Output(value) => {
            let name = variable(&value.name);
            match &value.ty {
                Type::Struct(_) => emit!(code, "var {name} = {}.Blank();", value.c_base),
                other => emit!(code, "{} {name};", native_type(other)),
            }
            format!("{}{name}", if matches!(value.ty, Type::Handle(_)) { "out " } else { "&" })
        }
        Slot::Buffer(value) => {
            let name = variable(&value.name);
            emit!(code, "var {name} = new {}[FirstCapacity];\nnuint needed = 0;", native_type(&value.ty));
            format!("{}, (nuint){name}.Length, &needed", pin(value, name.clone()))
        }
        Slot::Error => {
            code.lines("ChessError error;");
            "&error".into()
        }
    }
}

/// The exception for the status in `answer`.
fn failure(method: &Method) -> String {
    if method.explains_errors() {
        return "Failure(answer, &error)".into();
    }
    let shown =
        commas(method.suspects(), |it| format!("{} = {{{}}}", CSharp.variable_name(&it.name), variable(&it.name)));
    let is_status = |status: &str| format!("answer == LibChess.Status.{}", pascal(status));
    let plain = match &*blame(method, is_status, &format!("$\"{shown}\"")) {
        "$\"\"" => "Failure(answer)".into(),
        blamed => format!("Failure(answer, {blamed})"),
    };
    let Some(tried) = method.tried_move() else { return plain };
    let is_own = method.receiver().is_some_and(|receiver| receiver.name == tried.place.name);
    let place = if is_own { "this".into() } else { variable(&tried.place.name) };
    format!("{plain}.Explained({place}, {})", commas(tried.node.iter().chain([&tried.played]), |it| variable(&it.name)))
}

fn body(code: &mut Code, method: &Method, is_constructor: bool) {
    if method.takes_search() {
        code.lines("using var request = new Request(search);");
    }
    if method.can_stop() {
        if method.ignores_infinite() {
            code.lines("request.Limits->infinite = 0;");
        }
        emit!(code, "request.Watch(cancellation, {});", if method.reports_progress() { "progress" } else { "null" });
    } else if method.can_cancel() {
        code.lines("request.CancelWith(cancellation);");
    }
    let mut pins = String::new();
    let arguments = commas(&method.slots, |slot| argument(code, &mut pins, slot));
    let call = format!("{}({arguments})", method.symbol);
    match (&method.returned, method.buffer()) {
        (Some(Value { ty: Type::Text, .. }), _) => return emit!(code, "{pins}return ReadText({call});"),
        (Some(Value { ty, is_optional, .. }), _) => {
            return emit!(code, "var answer = {call};\nreturn {};", from_native(ty, *is_optional, "answer"));
        }
        (None, Some(buffer)) => emit!(
            code,
            "Status answer;
            do
            {{
            {pins}answer = {call};
            }}
            while (Grow(answer, ref {}, needed));",
            variable(&buffer.name)
        ),
        (None, None) if pins.is_empty() => emit!(code, "var answer = {call};"),
        (None, None) => emit!(code, "Status answer;\n{pins}answer = {call};"),
    }
    if method.may_find_nothing {
        code.lines("if (answer == LibChess.Status.NotFound) return null;");
    }
    if method.can_cancel() {
        code.lines("if (answer == LibChess.Status.Cancelled) request.ThrowIfStopped();");
    }
    emit!(code, "if (answer != LibChess.Status.Ok) throw {};", failure(method));
    if method.can_stop() {
        code.lines("request.ThrowIfStopped();");
    }
    let converted = |output: &Value| match (&output.ty, variable(&output.name)) {
        (Type::Text, name) => format!("System.Text.Encoding.UTF8.GetString({name}, 0, (int)needed)"),
        (Type::RawText, name) => format!("DecodeText({name}.AsSpan(0, (int)needed))"),
        (Type::Words, name) => format!("ReadWords({name}.AsSpan(0, (int)needed))"),
        (Type::Bytes, name) => format!("{name}.AsSpan(0, (int)needed).ToArray()"),
        (Type::List(item), name) => {
            format!("ReadList({name}, (int)needed, item => {})", from_native(item, output.is_optional, "item"))
        }
        (ty, name) => from_native(ty, output.is_optional, &name),
    };
    match method.outputs()[..] {
        [] => {}
        [only] if is_constructor => emit!(code, "Raw = {};", variable(&only.name)),
        [only] => emit!(code, "return {};", converted(only)),
        _ => emit!(code, "return ({});", commas(method.outputs(), converted)),
    }
}
