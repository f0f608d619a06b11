//! Turns each export into a method, by the conventions of the header's preface.

use super::conventions::{DEFAULTS, OWN_BYTES, OWN_BYTES_DOC};
use super::structs::value_type;
use super::{Api, Constant, Method, Slot, Type, Value};
use crate::description::{Function, Meaning};
use crate::names::{look_up, snake};

pub fn plain(name: &str, ty: Type) -> Value {
    Value { name: name.into(), c_base: ty.c_name(), ty, is_optional: false, is_mutable: false, default: None }
}

pub fn model(api: &Api, function: &Function) -> Result<Method, String> {
    let Function { name: symbol, doc, returns, .. } = function;
    let returns_status = matches!(returns.means, Meaning::Fallible | Meaning::Lookup | Meaning::Infallible);
    let returned = match returns.means {
        _ if returns_status => None,
        Meaning::Nothing => None,
        Meaning::Struct => return Err("it returns a struct".into()),
        ref other if returns.stars > 0 && *other != Meaning::Text => return Err("it returns a pointer".into()),
        _ => Some(Value { is_optional: returns.is_optional, ..plain("out", value_type(api, returns)?) }),
    };
    let mut slots = slots(api, function)?;
    let (class, name) = place(api, symbol, &mut slots);
    Ok(Method {
        symbol: symbol.clone(),
        module: function.module.clone(),
        name,
        doc: doc.clone(),
        class,
        slots,
        returns_status,
        returned,
        has_causes: matches!(returns.means, Meaning::Fallible | Meaning::Lookup),
        may_find_nothing: returns.means == Meaning::Lookup,
        is_cancellable: function.parameters.iter().any(|parameter| parameter.is_cancellable),
    })
}

/// For a method that gives a record's text, the one that gives its bytes.
pub fn own_bytes(method: &Method) -> Option<Method> {
    let name = look_up(OWN_BYTES, &method.symbol)?.into();
    let as_bytes = |slot: &Slot| match slot {
        Slot::Buffer(value) => Slot::Buffer(Value { ty: Type::Bytes, ..value.clone() }),
        other => other.clone(),
    };
    Some(Method {
        name,
        doc: OWN_BYTES_DOC.into(),
        slots: method.slots.iter().map(as_bytes).collect(),
        ..method.clone()
    })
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

fn slots(api: &Api, function: &Function) -> Result<Vec<Slot>, String> {
    let (mut slots, mut rest) = (Vec::new(), &function.parameters[..]);
    while let [first, following @ ..] = rest {
        let is_followed_by =
            |at: usize, means, stars| following.get(at).is_some_and(|it| it.means == means && it.stars == stars);
        let value = |ty| Value { c_base: first.base.clone(), is_optional: first.is_optional, ..plain(&first.name, ty) };
        let item = || value_type(api, first);
        let items = || {
            item().map(|item| match item {
                Type::Text | Type::RawText | Type::Words | Type::Bytes => item,
                _ => Type::List(Box::new(item)),
            })
        };
        let input = |ty: Type| {
            let default = DEFAULTS.iter().find(|it| (it.0, it.1) == (&function.name, &first.name));
            let default = default.and_then(|it| api.description.constants.iter().find(|found| found.name == it.2));
            let by_pointer = first.stars > 0;
            let is_mutable = by_pointer && !first.is_const;
            let value = Value { is_mutable, default: default.map(Constant::from), ..value(ty) };
            Slot::Input { value, by_pointer }
        };
        let (slot, taken) = match (&*first.base, &first.means, first.stars, first.is_const) {
            ("ChessStrength", _, 1, true) => (Slot::Strength, 1),
            ("ChessLimits", _, 1, true) => (Slot::Limits, 1),
            ("ChessStopFn", _, 0, _) => (Slot::Stop, 1),
            ("ChessProgressFn", _, 0, _) => (Slot::Progress, 1),
            ("ChessError", _, 1, false) => (Slot::Error, 1),
            (_, Meaning::UserData, ..) => (Slot::User, 1),
            (_, Meaning::Handle, 1, _) | (_, _, 0, _) => (input(item()?), 1),
            (_, Meaning::Handle, 2, false) => (Slot::Output(value(item()?)), 1),
            // A text with a length is not terminated, so to a wrapper it is bytes.
            (_, Meaning::Text | Meaning::RawText, 1, true) if is_followed_by(0, Meaning::Length, 0) => {
                (input(Type::Bytes), 2)
            }
            (_, _, 1, true) if is_followed_by(0, Meaning::Length, 0) => (input(items()?), 2),
            (_, Meaning::Text | Meaning::RawText | Meaning::Struct, 1, true) => (input(item()?), 1),
            (_, _, 1, false) if is_followed_by(0, Meaning::Capacity, 0) && is_followed_by(1, Meaning::Length, 1) => {
                (Slot::Buffer(value(items()?)), 3)
            }
            (base, _, 1, false) if !["ChessStrength", "ChessLimits", "char", "void"].contains(&base) => {
                (Slot::Output(value(item()?)), 1)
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
