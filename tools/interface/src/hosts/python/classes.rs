//! A class for each handle, and the free functions.

use super::types::{Holder, argument_type, pack, read, result_type};
use super::{Module, Python};
use crate::code::commas;
use crate::docs::with_absence;
use crate::hosts::Host;
use crate::hosts::bridge::{self};
use crate::model::{Api, Cause, Class, Method, Type, Value};
use crate::names::snake;

/// The classes that are finished by hand, each in a module of its name, over a generated base.
const FINISHED_BY_HAND: &[&str] = &["Game", "Pgn", "Position", "Review"];

pub fn module(api: &Api) -> Module<'_> {
    let mut module = Module::new(api, "classes");
    module.lines(0, "if TYPE_CHECKING:");
    FINISHED_BY_HAND.iter().for_each(|name| module.lines(1, &format!("from .._{} import {name}", snake(name))));
    module.lines(0, "\n# In the extension's order.");
    module.lines(0, &format!("CLASS_NAMES = [{}]", commas(&api.classes, |it| format!("\"{}\"", it.name))));
    api.classes.iter().for_each(|it| class(&mut module, it));
    for function in bridge::free_functions(api).filter(|it| !is_overload(api, it)) {
        module.lines(0, "");
        method(&mut module, 0, function);
        module.public.push(Python.method_name(function));
    }
    module
}

fn class(module: &mut Module, Class { name, doc, .. }: &Class) {
    let api = module.api;
    if FINISHED_BY_HAND.contains(&&**name) {
        module.lines(0, &format!("\n\nclass {name}Base(Handle):"));
    } else {
        module.lines(0, &format!("\n\nclass {name}(Handle):"));
        module.public.push(name.clone());
    }
    module.doc(1, doc);
    module.lines(1, "\n__slots__ = ()");
    api.methods_of(Some(name)).filter(|it| !is_overload(api, it)).for_each(|it| method(module, 1, it));
    if bridge::has_text(api, name) {
        module.lines(1, "\ndef __str__(self) -> str:\n    return self.text()");
    }
}

/// Whether it is reached by a further argument of another method.
fn is_overload(api: &Api, method: &Method) -> bool {
    let is_base = |other: &Method| other.name != method.name && other.name == method.overloaded_name();
    api.methods_of(method.class.as_deref()).any(is_base)
}

fn name(value: &Value) -> String {
    Python.variable_name(&value.name)
}

fn is_property(method: &Method) -> bool {
    method.is_getter() && !method.name.starts_with("to_")
}

fn method(module: &mut Module, depth: usize, method: &Method) {
    let api = module.api;
    let is_its_overload = |other: &&Method| other.name != method.name && other.overloaded_name() == method.name;
    let overloads: Vec<_> = api.methods_of(method.class.as_deref()).filter(is_its_overload).collect();
    let inputs = method.inputs();
    let further = |overload: &Method| -> Vec<Value> {
        overload.inputs().into_iter().filter(|it| inputs.iter().all(|input| input.name != it.name)).collect()
    };

    module.lines(0, "");
    if is_property(method) {
        module.lines(depth, "@property");
    } else if method.class.is_some() && method.receiver().is_none() && !method.is_constructor() {
        module.lines(depth, "@staticmethod");
    }
    let defined = if method.is_constructor() { "__init__".into() } else { Python.method_name(method) };
    let parameters = parameters(method, overloads.iter().flat_map(|it| further(it))).join(", ");
    module.lines(depth, &format!("def {defined}({parameters}) -> {}:", returns(method)));
    let mut doc = with_absence(method);
    for overload in &overloads {
        doc += &format!(" With {}: {}", commas(further(overload), |it| format!("`{}`", it.name)), overload.doc);
    }
    module.doc(depth + 1, &doc);
    for overload in overloads {
        let tests: Vec<_> = further(overload).iter().map(|it| format!("{} is not None", name(it))).collect();
        module.lines(depth + 1, &format!("if {}:", tests.join(" and ")));
        module.lines(depth + 2, &body(overload));
        if overload.outputs().is_empty() {
            module.lines(depth + 2, "return");
        }
    }
    module.lines(depth + 1, &body(method));

    if let Some(setter) = api.setter_of(method).filter(|_| is_property(method)) {
        let ty = commas(setter.inputs(), |it| argument_type(&it.ty, it.is_optional));
        module.lines(depth, &format!("\n@{defined}.setter\ndef {defined}(self, value: {ty}) -> None:"));
        module.lines(depth + 1, &format!("self.{}(value)", Python.method_name(setter)));
    }
}

fn parameters(method: &Method, further: impl Iterator<Item = Value>) -> Vec<String> {
    let has_self = method.receiver().is_some() || method.is_constructor();
    let mut parameters: Vec<_> = has_self.then(|| "self".to_string()).into_iter().collect();
    for (index, input) in method.inputs().iter().enumerate().filter(|(_, it)| !matches!(it.ty, Type::Search)) {
        let default = match (&input.ty, &input.default) {
            _ if bridge::is_empty_by_default(method, input) => " = \"\"".into(),
            _ if index < method.first_default() => String::new(),
            (Type::Enum(family, _), Some(member)) => format!(" = {}", Python.member_name(family, member)),
            (_, Some(constant)) => format!(" = {}", constant.name),
            _ => " = None".into(),
        };
        parameters.push(format!("{}: {}{default}", name(input), argument_type(&input.ty, input.is_optional)));
    }
    parameters.extend(further.map(|it| format!("{}: {} = None", name(&it), argument_type(&it.ty, true))));
    if method.is_interruptible() {
        parameters.push("*, should_stop: Callable[[], object] | None = None".into());
    }
    if method.reports_progress() {
        parameters.push("on_progress: Callable[[Choice], object] | None = None".into());
    }
    if method.takes_search() {
        parameters.push("**search: Unpack[Search]".into());
    }
    parameters
}

fn returns(method: &Method) -> String {
    let of = |it: &Value| result_type(&it.ty, it.is_optional, Holder::List);
    let found = match method.outputs()[..] {
        _ if method.is_constructor() => "None".into(),
        [] => "None".into(),
        [output] => of(output),
        ref outputs => format!("tuple[{}]", commas(outputs, |it| of(it))),
    };
    if method.may_find_nothing && !found.ends_with("None") { format!("{found} | None") } else { found }
}

/// The position, game or node in which the call's moves are played.
fn place(method: &Method) -> Option<String> {
    let receiver = method.receiver().map(|it| (it.ty.clone(), "self".to_string()));
    let given: Vec<_> =
        receiver.into_iter().chain(method.inputs().iter().map(|it| (it.ty.clone(), name(it)))).collect();
    let node = given.iter().find(|(ty, name)| matches!(ty, Type::Node) || name == "ply");
    given.iter().find_map(|(ty, name)| match ty {
        Type::Handle(class) if class == "Position" || class == "Game" => Some(name.clone()),
        Type::Handle(class) if class == "Pgn" || class == "Review" => node.map(|(_, node)| format!("({name}, {node})")),
        _ => None,
    })
}

fn arguments(method: &Method, place: Option<&str>) -> Vec<String> {
    let receiver = method.receiver().map(|it| (it.clone(), "self".to_string()));
    let given = receiver.into_iter().chain(method.inputs().into_iter().map(|it| (it.clone(), name(&it))));
    let argument = |(value, name): (Value, String)| match value.ty {
        Type::Search => format!("*search_fields(search, SEARCH_FIELDS, {})", place.unwrap_or("None")),
        _ if bridge::is_copied(method, &value) && !value.is_optional => format!("_native.chess_game_clone({name})"),
        _ => pack(&name, &name, &value.ty, value.is_optional, place.filter(|_| !value.is_line())),
    };
    let mut arguments: Vec<_> = given.map(argument).collect();
    arguments.extend(method.is_interruptible().then(|| "stopper(should_stop)".into()));
    arguments.extend(method.reports_progress().then(|| "reporter(on_progress, read_choice)".into()));
    arguments
}

/// The statements that call the extension and return what it gives.
fn call(method: &Method, place: Option<&str>) -> Vec<String> {
    let invoked = format!("_native.{}({})", bridge::name(method), arguments(method, place).join(", "));
    let mut statements = Vec::new();
    let mut raw = invoked.clone();
    if method.may_find_nothing && !method.outputs().is_empty() {
        statements.extend([format!("if (found := {invoked}) is None:"), "    return None".into()]);
        raw = "found".into();
    }
    let read = |raw: &str, it: &Value| read(raw, &it.ty, it.is_optional, Holder::List);
    statements.extend(match method.outputs()[..] {
        _ if method.is_constructor() => vec![format!("self._adopt({invoked})")],
        [] => vec![invoked],
        [output] if output.is_line() => vec![format!("return moves_from({raw})")],
        [output] if !bridge::gives_many(method) => vec![format!("return {}", read(&raw, output))],
        ref outputs => {
            vec![format!("take = iter({raw}).__next__"), format!("return {}", commas(outputs, |it| read("take()", it)))]
        }
    });
    statements
}

/// The statements that give `error` a message, if the library has given it none.
fn explanation(method: &Method, place: Option<&str>) -> Vec<String> {
    let mut statements = Vec::new();
    if let Some(place) = place {
        for line in method.inputs().iter().filter(|it| it.is_line()).map(name) {
            statements.push(format!("explain_line(error, {line}, \"{line}\", {place})"));
        }
        if let Some(tried) = method.tried_move() {
            statements.push(format!("explain_move(error, {}, {place})", name(&tried.played)));
        }
    }
    for Cause { status, words } in method.causes().into_iter().filter(|cause| !cause.is_about_a_move()) {
        statements.push(format!("error._give_cause(Status.{status}, \"{words}\")"));
    }
    let mut suspects: Vec<_> = method.suspects().iter().map(|it| format!("{0}={0}", name(it))).collect();
    suspects.extend(method.can_stop().then(|| "**search".into()));
    if !suspects.is_empty() {
        statements.push(format!("error._blame({})", suspects.join(", ")));
    }
    statements
}

fn body(method: &Method) -> String {
    let place = place(method);
    let place = place.as_deref();
    let mut statements = Vec::new();
    if let Some(place) = place {
        for line in method.inputs().iter().filter(|it| it.is_line()).map(name) {
            statements.push(format!("{line} = line_of({line}, \"{line}\", {place})"));
        }
    }
    let (call, explanation) = (call(method, place), explanation(method, place));
    if method.can_fail() && !explanation.is_empty() {
        let indented = |statements: Vec<String>| statements.into_iter().map(|it| format!("    {it}"));
        statements.push("try:".into());
        statements.extend(indented(call));
        statements.push("except ChessError as error:".into());
        statements.extend(indented(explanation).chain(["    raise".into()]));
    } else {
        statements.extend(call);
    }
    statements.join("\n")
}
