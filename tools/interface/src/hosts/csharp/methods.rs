//! The classes, and `Library` with the constants and the free functions.

use super::{CSharp, doc_comment, from_native, input_type, native_type, output_type, to_native, variable};
use crate::code::{Code, commas, emit};
use crate::docs::with_absence;
use crate::hosts::Host;
use crate::model::{Api, Int, Method, Slot, Type, Value};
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
        api.methods_of(Some(raw)).for_each(|it| method(code, api, it));
        code.lines("}");
    }
    code.lines("\n/// <summary>The constants, and the calls that belong to no object.</summary>");
    code.lines("public static unsafe class Library\n{");
    for constant in &api.constants {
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
        let nullability = if input.is_optional { "?" } else { "" };
        format!("{}{nullability} {}{default}", input_type(&input.ty), variable(&input.name))
    });
    let cancellation = method.can_stop().then(|| "CancellationToken cancellation = default".into());
    let progress = method.reports_progress().then(|| "Action<Choice>? progress = null".into());
    commas(declared.chain(cancellation).chain(progress), |parameter| parameter)
}

fn result_type(method: &Method) -> String {
    match method.outputs()[..] {
        [] => "void".into(),
        [Value { ty: Type::Int(Int::U32), .. }] if method.returned.is_some() => "uint".into(),
        [only] => output_type(&only.ty) + if only.is_optional || method.may_find_nothing { "?" } else { "" },
        _ => format!("({})", commas(method.outputs(), |it| format!("{} {}", output_type(&it.ty), pascal(&it.name)))),
    }
}

fn method(code: &mut Code, api: &Api, method: &Method) {
    let (name, result, parameters) = (CSharp.method_name(method), result_type(method), parameters(method));
    let is_property = method.is_getter() && method.buffer().is_none() && method.outputs()[0].ty.int().is_some();
    code.lines("");
    doc_comment(code, api, &with_absence(method));
    if method.can_stop() {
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
                Type::Text if value.is_optional => pin(value, format!("{name} == null ? null : Terminated({name})")),
                Type::Text => pin(value, format!("Terminated({name})")),
                Type::Bytes => format!("{}, (nuint){name}.Length", pin(value, name.clone())),
                Type::List(item) => {
                    emit!(code, "var {native} = NativeList({name}, item => {});", to_native(item, "item"));
                    format!("{}, (nuint){native}.Length", pin(value, native.clone()))
                }
                Type::Struct(_) if value.is_optional => {
                    emit!(code, "var {native} = {name}?.Raw ?? default;");
                    format!("{name} == null ? null : &{native}")
                }
                Type::Struct(_) if *by_pointer => {
                    emit!(code, "var {native} = {name}.Raw;");
                    format!("&{native}")
                }
                _ if value.c_base == "ChessStatus" => name,
                other => to_native(other, &name),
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

fn body(code: &mut Code, method: &Method, is_constructor: bool) {
    if method.takes_search() {
        code.lines("using var request = new Request(search);");
    }
    if method.can_stop() {
        emit!(code, "request.Watch(cancellation, {});", if method.reports_progress() { "progress" } else { "null" });
    }
    let mut pins = String::new();
    let arguments = commas(&method.slots, |slot| argument(code, &mut pins, slot));
    let call = format!("{}({arguments})", method.symbol);
    let error = if method.explains_errors() { ", &error" } else { "" };
    match (&method.returned, method.buffer()) {
        (Some(Value { ty: Type::Text, .. }), _) => return emit!(code, "{pins}return ReadText({call});"),
        (Some(Value { ty: Type::Int(Int::U32), .. }), _) => return emit!(code, "{pins}return {call};"),
        (Some(value), _) => return emit!(code, "{pins}return {};", from_native(&value.ty, &call)),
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
    emit!(code, "Check(answer{error});");
    if method.can_stop() {
        code.lines("request.ThrowIfStopped();");
    }
    let converted = |output: &Value| match (&output.ty, variable(&output.name)) {
        (Type::Text, name) => format!("System.Text.Encoding.UTF8.GetString({name}, 0, (int)needed)"),
        (Type::Bytes, name) => format!("{name}.AsSpan(0, (int)needed).ToArray()"),
        (Type::List(item), name) => format!("ReadList({name}, (int)needed, item => {})", from_native(item, "item")),
        (ty, name) if output.is_optional => format!("{name}.IsInvalid ? null : {}", from_native(ty, &name)),
        (ty, name) => from_native(ty, &name),
    };
    match method.outputs()[..] {
        [] => {}
        [only] if is_constructor => emit!(code, "Raw = {};", variable(&only.name)),
        [only] => emit!(code, "return {};", converted(only)),
        _ => emit!(code, "return ({});", commas(method.outputs(), converted)),
    }
}
