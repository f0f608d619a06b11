//! Models the structs, with their layout in memory.

use super::conventions::{ABSENT, FIELD_LABELS};
use super::{Api, Field, Int, Struct, Type};
use crate::description::{self, Meaning, Variable};
use crate::names::look_up;

const POINTER_SIZE: usize = 4;

/// The type of one value, or of each item of a list.
pub fn value_type(api: &Api, variable: &Variable) -> Result<Type, String> {
    let Variable { name, base, .. } = variable;
    let int = || {
        let held = if base == "ChessStatus" { Some(Int::I32) } else { Int::from_c(base) };
        held.ok_or_else(|| format!("`{name}` must be an integer, and is a {base}"))
    };
    let unprefixed = base.trim_start_matches("Chess").to_string();
    Ok(match &variable.means {
        Meaning::Bool => Type::Bool(int()?),
        Meaning::Number | Meaning::Centipawns => Type::Int(int()?),
        Meaning::Bits => Type::Bits,
        Meaning::Square => Type::Square(int()?),
        Meaning::SquareSet => Type::SquareSet,
        Meaning::MotifSet => Type::MotifSet,
        Meaning::Milliseconds => Type::Duration,
        Meaning::Node => Type::Node,
        Meaning::Family(family) => {
            let found = api.families.iter().find(|it| it.name == *family);
            Type::Enum(found.ok_or_else(|| format!("no constant is of the family {family}"))?.clone(), int()?)
        }
        Meaning::Letter => Type::Letter,
        Meaning::Text => Type::Text,
        Meaning::RawText => Type::RawText,
        Meaning::Words => Type::Words,
        Meaning::Byte => Type::Bytes,
        Meaning::Struct => Type::Struct(unprefixed),
        Meaning::Handle => Type::Handle(unprefixed),
        _ => return Err(format!("`{name}` has a meaning that is out of place here")),
    })
}

pub fn model(api: &Api, declared: &description::Struct) -> Result<Struct, String> {
    let name = declared.name.trim_start_matches("Chess").to_string();
    let (mut end, mut alignment, mut fields, mut counts) = (0_usize, 1, Vec::new(), Vec::new());
    let mut hidden = Vec::new();
    for variable in &declared.fields {
        if matches!(variable.means, Meaning::Callback | Meaning::UserData) {
            let offset = end.next_multiple_of(POINTER_SIZE);
            hidden.push((variable.name.clone(), offset));
            (end, alignment) = (offset + POINTER_SIZE, alignment.max(POINTER_SIZE));
            continue;
        }
        let is_bookkeeping = matches!(variable.means, Meaning::StructSize | Meaning::Reserved | Meaning::Length);
        let item = match is_bookkeeping {
            true => value_type(api, &Variable { means: Meaning::Number, ..variable.clone() })?,
            false => value_type(api, variable)?,
        };
        let (size, align) = match (&item, item.int()) {
            _ if variable.stars > 0 && name != "Limits" => return Err(format!("`{}` is a pointer", variable.name)),
            _ if variable.stars > 0 => (POINTER_SIZE, POINTER_SIZE),
            (Type::Struct(inner), _) => api.struct_named(inner).map_or((0, 1), |it| (it.size, it.alignment)),
            (_, int) => int.map_or((1, 1), |int| (int.size(), int.size())),
        };
        let ty = match item {
            Type::Text => item,
            _ if variable.length.is_some() || variable.stars > 0 => Type::List(Box::new(item)),
            _ => item,
        };
        let offset = end.next_multiple_of(align);
        (end, alignment) = (offset + size * variable.length.unwrap_or(1), alignment.max(align));
        let (name, doc, capacity) = (variable.name.clone(), variable.doc.clone(), variable.length);
        let is_optional = variable.is_optional;
        let field =
            Field { label: label(&name), name, ty, is_optional, doc, offset, capacity, count: None, range: None };
        match variable.means {
            Meaning::Length => counts.push(Box::new(field)),
            _ if is_bookkeeping => {}
            _ => fields.push(field),
        }
    }
    let lists: Vec<_> = fields.iter_mut().filter(|field| matches!(field.ty, Type::List(_))).collect();
    if counts.len() > lists.len() {
        return Err("it has more lengths than lists".into());
    }
    lists.into_iter().zip(counts).for_each(|(list, count)| list.count = Some(count));

    let is_sized = declared.fields.first().is_some_and(|field| field.means == Meaning::StructSize);
    let init = api.description.functions.iter().find(|function| match &function.parameters[..] {
        [target, size] => target.base == declared.name && size.means == Meaning::StructSize,
        _ => false,
    });
    let (doc, size) = (declared.doc.clone(), end.next_multiple_of(alignment));
    let (init, absent) = (init.map(|function| function.name.clone()), look_up(ABSENT, &name).unwrap_or_default());
    Ok(Struct { name, doc, size, alignment, is_sized, init, fields, hidden, absent })
}

fn label(name: &str) -> String {
    let spelled_out = name.strip_suffix("_cp").map_or(name.into(), |start| format!("{start}_centipawns"));
    look_up(FIELD_LABELS, name).map_or(spelled_out, String::from)
}
