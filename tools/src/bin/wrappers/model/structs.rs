//! Models the handles and the structs, with their layout in memory.

use super::exceptions::FIELD_LABELS;
use super::families::{Role, meaning};
use super::{Api, Class, Field, Int, Struct, Type};
use crate::header;
use crate::names::{look_up, snake};

const POINTER_SIZE: usize = 4;

pub fn add_all(api: &mut Api) {
    for declared in api.header.clone().structs.iter().filter(|it| it.name != "ChessError") {
        let name = declared.name.trim_start_matches("Chess").to_string();
        if declared.fields.is_empty() {
            api.classes.push(Class { free: format!("chess_{}_free", snake(&name)), name, doc: declared.doc.clone() });
            continue;
        }
        match model(api, name, declared) {
            Ok(modelled) => api.structs.push(modelled),
            Err(fault) => api.faults.push(format!("{}: {fault}", declared.name)),
        }
    }
}

/// The type of an integer or a struct that C holds by value.
pub fn value_type(api: &Api, owner: &str, variable: &header::Variable, doc: &str, role: Role) -> Result<Type, String> {
    if let Some(statuses) = api.families.iter().find(|it| it.name == "Status" && variable.base == "ChessStatus") {
        return Ok(Type::Enum(statuses.clone(), Int::I32));
    }
    if let Some(int) = Int::from_c(&variable.base) {
        return Ok(meaning(api, owner, &variable.name, int, doc, role));
    }
    match api.struct_named(variable.base.trim_start_matches("Chess")) {
        Some(known) => Ok(Type::Struct(known.name.clone())),
        None if variable.base == "char" => Ok(Type::Letter),
        None => Err(format!("`{}` has the type {}, which has no form in a host", variable.name, variable.base)),
    }
}

fn model(api: &Api, name: String, declared: &header::Struct) -> Result<Struct, String> {
    let (mut end, mut alignment, mut fields) = (0_usize, 1, Vec::new());
    for variable in &declared.fields {
        let item = value_type(api, &declared.name, variable, &variable.doc, Role::Field)?;
        let (size, align) = match (&item, item.int()) {
            _ if variable.stars > 0 && name != "Limits" => return Err(format!("`{}` is a pointer", variable.name)),
            _ if variable.stars > 0 => (POINTER_SIZE, POINTER_SIZE),
            (Type::Struct(inner), _) => api.struct_named(inner).map_or((0, 1), |it| (it.size, it.alignment)),
            (_, int) => int.map_or((1, 1), |int| (int.size(), int.size())),
        };
        let capacity = variable.length.as_ref().map(|length| api.header.evaluate(length).ok_or("a length is unknown"));
        let capacity = capacity.transpose()?.map(|capacity| capacity as usize);
        let ty = match item {
            Type::Letter if capacity.is_some() => Type::Text,
            _ if capacity.is_some() || variable.stars > 0 => Type::List(Box::new(item)),
            _ => item,
        };
        let offset = end.next_multiple_of(align);
        (end, alignment) = (offset + size * capacity.unwrap_or(1), alignment.max(align));
        let (name, doc) = (variable.name.clone(), variable.doc.clone());
        let spelled_out = name.strip_suffix("_cp").map_or(name.clone(), |start| format!("{start}_centipawns"));
        let label = look_up(FIELD_LABELS, &name).map_or(spelled_out, String::from);
        fields.push(Field { name, label, ty, doc, offset, capacity, count: None });
    }

    let is_sized = fields[0].name == "size";
    let init = format!("chess_{}_init", snake(&name));
    let init = api.header.functions.iter().any(|function| function.head.name == init).then_some(init);
    fields.retain(|field| !field.name.starts_with("reserved"));
    let fields = with_counts_folded_in(fields.split_off(is_sized.into()));
    let (doc, size) = (declared.doc.clone(), end.next_multiple_of(alignment));
    Ok(Struct { name, doc, size, alignment, is_sized, init, fields })
}

/// Moves a field such as `pv_length` or `root_move_count` into the list that it counts.
fn with_counts_folded_in(mut fields: Vec<Field>) -> Vec<Field> {
    let counts = |count: &Field, list: &Field| {
        let counted = count.name.strip_suffix("_length").or(count.name.strip_suffix("_count"));
        matches!(list.ty, Type::List(_)) && counted.is_some_and(|it| it == list.name || format!("{it}s") == list.name)
    };
    for list in fields.clone() {
        let Some(index) = fields.iter().position(|count| counts(count, &list)) else { continue };
        let count = fields.remove(index);
        fields.iter_mut().filter(|it| it.name == list.name).for_each(|it| it.count = Some(Box::new(count.clone())));
    }
    fields
}
