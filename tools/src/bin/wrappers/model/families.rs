//! Finds the families of constants, and what each integer means, from names and comments.

use std::rc::Rc;

use super::exceptions::{FAMILIES_BY_NAME, FAMILY_NAMES, TYPES};
use super::{Api, Constant, Family, Int, Type};
use crate::header::Header;
use crate::names::{look_up, pascal};

/// The prefixes that a comment names as `CHESS_X_`.
fn mentions(doc: &str) -> impl Iterator<Item = &str> {
    doc.split('`').filter_map(|word| word.strip_prefix("CHESS_")).filter(|it| it.ends_with('_') && *it != "ERR_")
}

pub fn find(header: &Header) -> Vec<Rc<Family>> {
    let fields = header.structs.iter().flat_map(|it| &it.fields);
    let variables = fields.chain(header.functions.iter().map(|function| &function.head));
    let mut prefixes: Vec<_> = variables.flat_map(|variable| mentions(&variable.doc)).collect();
    prefixes.extend(FAMILY_NAMES.iter().map(|(prefix, _)| prefix));
    prefixes.sort_unstable();
    prefixes.dedup();

    let prefix_of = |constant: &Constant| match &*constant.name {
        "WHITE" | "BLACK" => Some("SIDE_"),
        "OK" => Some("ERR_"),
        name if name.ends_with("_SIZE") && !name.starts_with("ERR_") => None,
        name => prefixes.iter().copied().rfind(|prefix| name.starts_with(prefix)),
    };
    let family = |prefix: &str| {
        let members: Vec<_> = header.constants.iter().filter(|it| prefix_of(it) == Some(prefix)).cloned().collect();
        let mut name = look_up(FAMILY_NAMES, prefix).map_or_else(|| pascal(prefix), String::from);
        if header.structs.iter().any(|it| it.name == format!("Chess{name}")) {
            name += "Kind";
        }
        let are_bits = members.iter().all(|member| member.value.count_ones() <= 1);
        let is_flags = are_bits && (members.len() > 3 || members.iter().all(|member| member.value != 0));
        (!members.is_empty()).then(|| Rc::new(Family { name, prefix: prefix.into(), is_flags, members }))
    };
    ["SIDE_"].iter().chain(prefixes.iter().filter(|it| **it != "SIDE_")).filter_map(|prefix| family(prefix)).collect()
}

/// Where an integer stands, which decides how much of the comment is about it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The comment's first sentence is about it alone.
    Field,
    /// That sentence is about it, and may be about the inputs too.
    OnlyOutput,
    Input,
    OneOfTheOutputs,
}

/// What the integer `name` of the function or struct `owner` means.
pub fn meaning(api: &Api, owner: &str, name: &str, int: Int, doc: &str, role: Role) -> Type {
    let family_named = |name: &str| api.families.iter().find(|family| family.name == name);
    match TYPES.iter().find(|it| (it.0, it.1) == (owner, name)).map(|it| it.2) {
        Some("bool") => return Type::Bool(int),
        Some("bits") => return Type::Bits,
        Some(other) => return family_named(other).map_or(Type::Int(int), |family| Type::Enum(family.clone(), int)),
        None => {}
    }
    let about = match role {
        Role::Field | Role::OnlyOutput => doc.split(". ").next().unwrap_or_default(),
        _ => doc.split_once(&format!("`{name}`")).map_or("", |(_, rest)| rest.split(['.', ';']).next().unwrap_or("")),
    };
    let says = |word: &str| about.to_lowercase().split([' ', ',', '.']).any(|it| it == word);
    let is_question =
        name.starts_with("is_") || name.starts_with("has_") || says("whether") || about.starts_with("1 if ");
    if is_question && matches!(int, Int::I32 | Int::U32 | Int::U8) {
        return Type::Bool(int);
    }

    let with_prefix = |prefix: &str| api.families.iter().find(|family| family.prefix == prefix);
    let last_word = format!("{}_", name.rsplit('_').next().unwrap_or(name).to_uppercase());
    let is_named_after = |prefix: &&str| format!("_{prefix}").ends_with(&format!("_{last_word}"));
    // In "the count of a `CHESS_PIECE_` kind", the family is an input's.
    let is_of_subject = |prefix: &&str| {
        let before = about.split(&format!("`CHESS_{prefix}`")).next().unwrap_or_default();
        role == Role::Field
            || before.split(' ').count() <= 4 && !before.contains(" of a")
            || before.ends_with("as a ")
            || before.ends_with(": a ")
    };
    let family = mentions(doc).find(is_named_after).and_then(with_prefix);
    let family = family.or_else(|| mentions(about).find(is_of_subject).and_then(with_prefix));
    let family = family.or_else(|| look_up(FAMILIES_BY_NAME, name).and_then(family_named));
    let family = family.or_else(|| with_prefix(&last_word).filter(|_| int == Int::I32 && last_word != "GAME_"));
    let family = family.or_else(|| family_named("Side").filter(|_| about.starts_with("`CHESS_WHITE`")));
    let is_set = says("set") || says("bits") || says("key") || says("hash") || name == "seed";
    match family {
        Some(family) if family.is_flags || int.size() <= 4 && !says("bits") => Type::Enum(family.clone(), int),
        _ if int == Int::U64 && (is_set || name == "motifs") => Type::Bits,
        _ => Type::Int(int),
    }
}
