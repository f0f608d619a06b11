//! A frozen dataclass for each struct, and `Search`.

use super::types::{Holder, argument_type, pack, read, result_type};
use super::{Module, Python};
use crate::code::commas;
use crate::hosts::{Host, bridge};
use crate::model::{Api, Field, SEARCH_DOC, Struct, Type};
use crate::names::snake;

pub fn module(api: &Api) -> Module<'_> {
    let mut module = Module::new(api, "values");
    let (taken, given) = (bridge::taken_structs(api), bridge::given_structs(api));
    for it in api.plain_structs().filter(|it| it.name != "Move") {
        dataclass(&mut module, it);
        if given.iter().any(|other| other.name == it.name) {
            reader(&mut module, it);
        }
        if taken.iter().any(|other| other.name == it.name) {
            packer(&mut module, it);
        }
    }
    search(&mut module, api);
    module
}

fn name(field: &Field) -> String {
    Python.variable_name(&field.label)
}

fn read_field(field: &Field) -> String {
    read("take()", &field.ty, field.is_optional, Holder::Tuple)
}

fn dataclass(module: &mut Module, it: &Struct) {
    let defaults = bridge::defaults(it);
    if let Some((export, numbers)) = defaults {
        module.lines(0, "\n\n# The library's defaults, one for each field.");
        module.lines(0, &format!("take = iter(_native.{export}({})).__next__", commas(numbers, i64::to_string)));
    }
    let by_name = if defaults.is_some() { ", kw_only=True" } else { "" };
    module.lines(0, &format!("\n\n@dataclass(frozen=True, slots=True{by_name})\nclass {}(Value):", it.name));
    module.doc(1, &it.doc);
    module.lines(0, "");
    for field in &it.fields {
        let default = defaults.map_or(String::new(), |_| format!(" = {}", read_field(field)));
        module.lines(
            1,
            &format!("{}: {}{default}", name(field), result_type(&field.ty, field.is_optional, Holder::Tuple)),
        );
        module.doc(1, &field.doc);
    }
    module.public.push(it.name.clone());
}

fn reader(module: &mut Module, it: &Struct) {
    let function = format!("read_{}", snake(&it.name));
    module.lines(0, &format!("\n\ndef {function}(take: Callable[[], Any]) -> {0}:\n    return {0}(", it.name));
    it.fields.iter().for_each(|field| module.lines(2, &format!("{}={},", name(field), read_field(field))));
    module.lines(1, ")");
    module.internal.push(function);
}

fn packer(module: &mut Module, it: &Struct) {
    let function = format!("pack_{}", snake(&it.name));
    module.lines(0, &format!("\n\ndef {function}(given: object, name: str) -> tuple[object, ...]:"));
    module.lines(1, &format!("it = checked(given, {}, name)\nreturn (", it.name));
    for field in &it.fields {
        let name = name(field);
        module.lines(2, &format!("{},", pack(&format!("it.{name}"), &name, &field.ty, field.is_optional, None)));
    }
    module.lines(1, ")");
    module.internal.push(function);
}

fn search(module: &mut Module, api: &Api) {
    let fields: Vec<_> = api.search().into_iter().map(|(_, field)| field).collect();
    module.lines(0, "\n\nclass Search(TypedDict, total=False):");
    module.doc(1, &format!("{SEARCH_DOC} These are the keyword arguments of whatever searches."));
    module.lines(0, "");
    for field in &fields {
        module.lines(1, &format!("{}: {} | None", name(field), argument_type(&field.ty, false)));
        module.doc(1, &field.doc);
    }
    module.lines(0, "\n\nSEARCH_FIELDS: dict[str, Callable[[Any, Place | None], Iterable[object]]] = {");
    for field in &fields {
        let place = matches!(field.ty, Type::List(_)).then_some("place");
        let (name, packed) = (name(field), pack("value", &name(field), &field.ty, false, place));
        module.lines(1, &format!("\"{name}\": lambda value, place: ({packed},),"));
    }
    module.lines(0, "}");
    module.public.push("Search".into());
    module.internal.push("SEARCH_FIELDS".into());
}
