//! Turns each export into a method, by the conventions of the header's preface.

use super::exceptions::{DEFAULTS, HAS_CAUSES, LEFT_OUT, MAY_FIND_NOTHING, OPTIONAL_OUTPUTS};
use super::families::Role;
use super::structs::value_type;
use super::{Api, Method, Slot, Type, Value};
use crate::header::{Function, Variable};
use crate::names::{look_up, snake};

pub fn add_all(api: &mut Api) {
    for function in &api.header.clone().functions {
        let symbol = &function.head.name;
        let is_part_of_a_type = api.classes.iter().any(|class| class.free == *symbol)
            || api.structs.iter().any(|it| it.init.as_ref() == Some(symbol));
        if !is_part_of_a_type && look_up(LEFT_OUT, symbol).is_none() {
            match model(api, function) {
                Ok(method) => api.methods.push(method),
                Err(fault) => api.faults.push(format!("{symbol}: {fault}")),
            }
        }
    }
}

pub fn plain(name: &str, ty: Type) -> Value {
    Value { name: name.into(), c_base: ty.c_name(), ty, is_optional: false, is_mutable: false, default: None }
}

fn model(api: &Api, function: &Function) -> Result<Method, String> {
    let Variable { name: symbol, doc, .. } = &function.head;
    let mut slots = slots(api, function, Role::OneOfTheOutputs)?;
    if slots.iter().filter(|slot| matches!(slot, Slot::Output(_) | Slot::Buffer(_))).count() == 1 {
        slots = self::slots(api, function, Role::OnlyOutput)?;
    }
    let returned = match (&*function.head.base, function.head.stars) {
        ("ChessStatus" | "void", 0) => None,
        ("char", 1) => Some(Type::Text),
        (_, 0) => Some(value_type(
            api,
            symbol,
            &Variable { name: "out".into(), ..function.head.clone() },
            doc,
            Role::OnlyOutput,
        )?),
        _ => return Err("it returns a pointer".into()),
    };
    if matches!(returned, Some(Type::Struct(_))) {
        return Err("it returns a struct".into());
    }
    let (class, name) = place(api, symbol, &mut slots);
    let mut method = Method {
        symbol: symbol.clone(),
        name,
        doc: doc.clone(),
        class,
        slots,
        returns_status: function.head.base == "ChessStatus",
        returned: returned.map(|ty| plain("out", ty)),
        has_causes: false,
        may_find_nothing: MAY_FIND_NOTHING.contains(&&**symbol),
    };
    let is_documented_to_fail = method.returns_status && doc.contains("Fails ");
    method.has_causes = look_up(HAS_CAUSES, symbol).unwrap_or(is_documented_to_fail || method.explains_errors());
    Ok(method)
}

/// The class and the name of an export. Its first handle becomes the receiver, unless it makes what it is named after.
fn place(api: &Api, symbol: &str, slots: &mut [Slot]) -> (Option<String>, String) {
    let name = symbol.trim_start_matches("chess_");
    let within = |class: &str| name.strip_prefix(&format!("{}_", snake(class))).map(String::from);
    let is_handle = |value: &Value, class: &str| matches!(&value.ty, Type::Handle(name) if name == class);
    let receiver = match slots.first() {
        Some(Slot::Input { value: value @ Value { ty: Type::Handle(class), is_optional: false, .. }, .. }) => {
            Some((value.clone(), class.clone()))
        }
        _ => None,
    };
    let made = api.classes.iter().map(|class| &class.name).find(|class| {
        within(class).is_some() && slots.iter().any(|it| matches!(it, Slot::Output(value) if is_handle(value, class)))
    });
    match (receiver, made) {
        (Some((value, class)), _) if made.is_none() || within(&class).is_some() && !name.ends_with("_new") => {
            slots[0] = Slot::Receiver(value);
            (Some(class.clone()), within(&class).unwrap_or(name.into()))
        }
        (_, Some(class)) => (Some(class.clone()), within(class).unwrap_or_default()),
        _ => (None, name.into()),
    }
}

fn slots(api: &Api, function: &Function, output_role: Role) -> Result<Vec<Slot>, String> {
    let Variable { name: symbol, doc, .. } = &function.head;
    let (mut slots, mut rest) = (Vec::new(), &function.parameters[..]);
    while let [first, following @ ..] = rest {
        let next_is = |is_it: fn(&str) -> bool| {
            following.first().is_some_and(|next| next.base == "size_t" && next.stars == 0 && is_it(&next.name))
        };
        let class = api.classes.iter().find(|class| first.base == format!("Chess{}", class.name));
        let value = |ty| Value { c_base: first.base.clone(), ..plain(&first.name, ty) };
        let item = |role| value_type(api, symbol, first, doc, role);
        let items = |role| match &*first.base {
            "uint8_t" | "void" => Ok(Type::Bytes),
            "char" => Ok(if first.is_const { Type::Bytes } else { Type::Text }),
            _ => item(role).map(|item| Type::List(Box::new(item))),
        };
        let input = |ty: Type| {
            let is_optional = first.stars > 0 && !matches!(ty, Type::List(_) | Type::Bytes) && is_optional(doc, first);
            let default = DEFAULTS.iter().find(|it| (it.0, it.1) == (symbol, &first.name));
            let default = default.and_then(|it| api.header.constants.iter().find(|constant| constant.name == it.2));
            let is_mutable = first.stars > 0 && !first.is_const;
            let value = Value { is_optional, is_mutable, default: default.cloned(), ..value(ty) };
            Slot::Input { value, by_pointer: first.stars > 0 }
        };
        let (slot, taken) = match (&*first.base, first.stars, first.is_const, class) {
            ("ChessStrength", 1, true, _) => (Slot::Strength, 1),
            ("ChessLimits", 1, true, _) => (Slot::Limits, 1),
            ("ChessStopFn", 0, ..) => (Slot::Stop, 1),
            ("ChessProgressFn", 0, ..) => (Slot::Progress, 1),
            ("ChessError", 1, false, _) => (Slot::Error, 1),
            ("void", 1, false, _) if first.name == "user" => (Slot::User, 1),
            (_, 1, _, Some(class)) => (input(Type::Handle(class.name.clone())), 1),
            (_, 2, false, Some(class)) => {
                let is_optional = OPTIONAL_OUTPUTS.contains(&&**symbol);
                (Slot::Output(Value { is_optional, ..value(Type::Handle(class.name.clone())) }), 1)
            }
            (_, 0, ..) => (input(item(Role::Input)?), 1),
            (_, 1, true, _) if next_is(|name| name.ends_with("count") || name.ends_with("length")) => {
                (input(items(Role::Input)?), 2)
            }
            ("char", 1, true, _) => (input(Type::Text), 1),
            (_, 1, true, _) if first.base.starts_with("Chess") => (input(item(Role::Input)?), 1),
            (_, 1, false, _) if next_is(|name| name.ends_with("capacity")) && following.len() >= 2 => {
                (Slot::Buffer(value(items(output_role)?)), 3)
            }
            (_, 1, false, _) if first.base != "ChessStrength" && first.base != "ChessLimits" => {
                (Slot::Output(value(item(output_role)?)), 1)
            }
            _ => return Err(format!("`{}` follows no convention", first.name)),
        };
        let has_output = slots.iter().any(|slot| matches!(slot, Slot::Output(_) | Slot::Buffer(_)));
        if has_output && matches!(slot, Slot::Input { .. }) {
            return Err(format!("the input `{}` comes after an output", first.name));
        }
        if matches!(slot, Slot::Buffer(_)) && slots.iter().any(|slot| matches!(slot, Slot::Buffer(_))) {
            return Err("it fills two buffers".into());
        }
        slots.push(slot);
        rest = &rest[taken..];
    }
    Ok(slots)
}

fn is_optional(doc: &str, parameter: &Variable) -> bool {
    let says_so = |sentence: &str| sentence.contains("optional") || sentence.contains("NULL");
    doc.split(". ").any(|sentence| sentence.contains(&format!("`{}`", parameter.name)) && says_so(sentence))
}
