//! A class for each handle, and `Chess`, which holds the constants and the free functions.

use super::types::{read, type_name, write};
use super::{Kotlin, doc, start};
use crate::code::{Code, commas, emit};
use crate::docs::with_absence;
use crate::hosts::{Host, bridge};
use crate::model::{Api, Cause, Class, Method, Type, Value};
use crate::names::pascal;

/// The classes that extend one that is written by hand, in `Idioms.kt`.
const WITH_IDIOMS: &[&str] = &["Game", "Pgn", "Position", "Review"];

pub fn file(api: &Api) -> Code {
    let mut code = start(&["java.time.Duration", "java.util.function.BooleanSupplier", "java.util.function.Consumer"]);
    code.lines("\n/** The constants, and the functions that belong to no class. */\npublic object Chess {");
    for constant in api.constants.iter().filter(|it| !it.is_absence()) {
        code.lines("");
        doc(&mut code, api, &constant.doc);
        let ty = if i32::try_from(constant.value).is_ok() { "Int" } else { "Long" };
        emit!(code, "public const val {}: {ty} = {}", constant.name, constant.value);
    }
    bridge::free_functions(api).for_each(|it| function(&mut code, api, it));
    code.lines("}");
    api.classes.iter().enumerate().for_each(|(index, it)| class(&mut code, api, index, it));
    for method in api.methods.iter().filter(|it| it.outputs().len() > 1) {
        let fields = commas(method.outputs(), |it| format!("val {}: {}", name(it), type_name(&it.ty, it.is_optional)));
        emit!(code, "\n/** What `{}` gives. */", Kotlin.method_name(method));
        emit!(code, "public data class {}({fields})", returns(method).trim_end_matches('?'));
    }
    code
}

fn class(code: &mut Code, api: &Api, index: usize, Class { name, doc: words, .. }: &Class) {
    let base = if WITH_IDIOMS.contains(&&**name) { format!("{name}Idioms") } else { "Handle".into() };
    code.lines("");
    doc(code, api, words);
    emit!(code, "public class {name} internal constructor(pointer: Pointer) : {base}(Owned(pointer, {index})) {{");
    if name == "Game" {
        code.lines("/** A game from the standard start. */\npublic constructor() : this(Position.start())\n");
        code.lines("/** A game from a FEN. */\npublic constructor(fen: String) : this(Position.fromFen(fen))");
    }
    let is_setter = |method: &Method| {
        let mut setters = api.methods_of(Some(name)).filter(|it| is_property(it)).filter_map(|it| api.setter_of(it));
        setters.any(|setter| setter.symbol == method.symbol)
    };
    let (members, statics): (Vec<_>, Vec<_>) =
        api.methods_of(Some(name)).partition(|it| it.receiver().is_some() || it.is_constructor());
    for method in members.into_iter().filter(|it| !is_setter(it)) {
        if is_property(method) { property(code, api, method) } else { function(code, api, method) }
    }
    if bridge::has_text(api, name) {
        code.lines("\noverride fun toString(): String = text()");
    }
    if !statics.is_empty() {
        code.lines("\npublic companion object {");
        statics.into_iter().for_each(|it| function(code, api, it));
        code.lines("}");
    }
    code.lines("}");
}

fn name(value: &Value) -> String {
    Kotlin.variable_name(&value.name)
}

fn is_property(method: &Method) -> bool {
    method.is_getter() && !method.name.starts_with("to_")
}

fn returns(method: &Method) -> String {
    let found = match method.outputs()[..] {
        [] => "Unit".into(),
        [output] => type_name(&output.ty, output.is_optional),
        _ => format!("{}Result", pascal(&method.name)),
    };
    if method.may_find_nothing && !found.ends_with('?') { found + "?" } else { found }
}

fn property(code: &mut Code, api: &Api, getter: &Method) {
    let setter = api.setter_of(getter);
    code.lines("");
    doc(code, api, &setter.map_or(getter.doc.clone(), |setter| format!("{} {}", getter.doc, setter.doc)));
    let keyword = if setter.is_some() { "var" } else { "val" };
    emit!(code, "public {keyword} {}: {}", Kotlin.method_name(getter), returns(getter));
    code.indent();
    emit!(code, "get() = {}", result(getter));
    if let Some(setter) = setter {
        emit!(code, "set({}) {{\n{}\n}}", commas(setter.inputs(), |it| name(&it)), call(setter));
    }
    code.dedent();
}

fn function(code: &mut Code, api: &Api, method: &Method) {
    let mut parameters = Vec::new();
    for (index, input) in method.inputs().iter().enumerate() {
        let default = match (&input.ty, &input.default) {
            _ if bridge::is_empty_by_default(method, input) => " = \"\"".into(),
            _ if index < method.first_default() => String::new(),
            (Type::Enum(family, _), Some(member)) => format!(" = {}", Kotlin.member_name(family, member)),
            (_, Some(constant)) => format!(" = {}", Kotlin.constant_name(constant)),
            (Type::Search, _) => " = Search()".into(),
            _ => " = null".into(),
        };
        parameters.push(format!("{}: {}{default}", name(input), type_name(&input.ty, input.is_optional)));
    }
    parameters.extend(method.is_interruptible().then(|| "shouldStop: BooleanSupplier? = null".into()));
    parameters.extend(method.reports_progress().then(|| "onProgress: Consumer<Choice>? = null".into()));
    let parameters = parameters.join(", ");

    code.lines("");
    doc(code, api, &with_absence(method));
    if method.receiver().is_none() && !method.is_constructor() {
        code.lines("@JvmStatic");
    }
    if parameters.contains(" = ") {
        code.lines("@JvmOverloads");
    }
    let name = Kotlin.method_name(method);
    match method.outputs()[..] {
        _ if method.is_constructor() => {
            emit!(code, "public constructor({parameters}) : this({}.nextPointer())", call(method))
        }
        [] => emit!(code, "public fun {name}({parameters}) {{\n{}\n}}", call(method)),
        _ => emit!(code, "public fun {name}({parameters}): {} = {}", returns(method), result(method)),
    }
}

fn result(method: &Method) -> String {
    let values = commas(method.outputs(), |it| read(&it.ty, it.is_optional));
    let value = match method.outputs().len() {
        1 => values,
        _ => format!("{}({values})", returns(method).trim_end_matches('?')),
    };
    format!("{}{}.run {{ {value} }}", call(method), if method.may_find_nothing { "?" } else { "" })
}

/// An expression whose value is the export's `Results`.
fn call(method: &Method) -> String {
    let this = format!("this@{}", method.class.clone().unwrap_or_default());
    let mut statements = Vec::new();
    if method.is_slow() {
        statements.push("isSlow = true".to_string());
    }
    let receiver = method.receiver().map(|it| (it.clone(), this.clone()));
    let given: Vec<_> =
        receiver.into_iter().chain(method.inputs().into_iter().map(|it| (it.clone(), name(&it)))).collect();
    for (value, variable) in &given {
        statements.push(match &value.ty {
            _ if bridge::is_copied(method, value) && !value.is_optional => format!("putCopy({variable})"),
            Type::Handle(class) if value.is_mutable && !value.is_optional && !bridge::guards_itself(class) => {
                format!("putHandle({variable}, \"{}\", isChanged = true)", name(value))
            }
            ty => write(variable, &name(value), ty, value.is_optional),
        });
    }
    statements.extend(method.is_interruptible().then(|| "stopWhen(shouldStop)".into()));
    statements.extend(method.reports_progress().then(|| "putProgress(onProgress)".into()));
    if method.can_fail() {
        statements.extend(explanation(method, &given));
    }
    let function = if method.may_find_nothing { "lookUp" } else { "call" };
    match &statements[..] {
        [] => format!("{function}(\"{}\") {{}}", bridge::name(method)),
        [only] => format!("{function}(\"{}\") {{ {only} }}", bridge::name(method)),
        _ => format!("{function}(\"{}\") {{\n{}\n}}", bridge::name(method), statements.join("\n")),
    }
}

/// The statements that say what a failure's message is to be, if the library gives it none.
fn explanation(method: &Method, given: &[(Value, String)]) -> Vec<String> {
    let mut statements = Vec::new();
    let node =
        given.iter().find(|(value, _)| matches!(value.ty, Type::Node) && !value.is_optional || value.name == "ply");
    let position = given.iter().filter(|(value, _)| !value.is_optional).find_map(|(value, variable)| match &value.ty {
        Type::Handle(class) if class == "Position" => Some(variable.clone()),
        Type::Handle(class) if class == "Game" => Some(format!("{variable}.position")),
        Type::Handle(class) if class == "Pgn" || class == "Review" => {
            node.map(|(_, node)| format!("{variable}.position({node})"))
        }
        _ => None,
    });
    if let Some(position) = position {
        for (_, line) in given.iter().filter(|(value, _)| value.is_line()) {
            statements.push(format!("ifIllegal {{ explainLine({position}, {line}, \"{line}\") }}"));
        }
        if let Some(tried) = method.tried_move() {
            let played = name(&tried.played);
            statements.push(match tried.played.is_optional {
                true => format!("ifIllegal {{ {played}?.let({position}::explainMove) }}"),
                false => format!("ifIllegal {{ {position}.explainMove({played}) }}"),
            });
        }
    }
    if method.can_stop() {
        statements.push("ifIllegal { \"one of rootMoves is illegal: ${search.rootMoves}\" }".into());
    }
    for Cause { status, words } in method.causes().into_iter().filter(|cause| !cause.is_about_a_move()) {
        statements.push(format!("blame(Status.{status}, \"{words}\")"));
    }
    let suspects = method.suspects();
    if !suspects.is_empty() {
        statements.push(format!("suspects = {{ \"{}\" }}", commas(suspects, |it| format!("{0} = ${0}", name(&it)))));
    }
    statements
}
