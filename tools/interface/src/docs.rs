//! Rewords the header's comments for a host: its own names, and nothing about buffers, sizes or freeing.

use crate::hosts::Host;
use crate::model::{Api, Method};

/// A sentence with one of these is about what the wrapper does for its caller.
const ONLY_FOR_C: &[&str] = &[
    "`_free`",
    "_init`",
    "never grow",
    "`user`",
    "written past the last",
    "suffices",
    "In the buffer",
    "makes them fit to show",
];

const REWORDINGS: &[(&str, &str)] = &[
    ("Copies in ", "Takes in "),
    ("Copies ", "Gives "),
    ("NUL-terminated ", ""),
    (" static name", " name"),
    (" static text", " text"),
    ("`*out`", "the result"),
    ("`length` bytes", "bytes"),
    ("Nonzero ", "True "),
];

pub fn reword(doc: &str, api: &Api, host: &dyn Host) -> String {
    let reworded = REWORDINGS.iter().fold(doc.to_string(), |doc, (from, to)| doc.replace(from, to));
    let sentences = reworded.split_inclusive(". ").map(|sentence| match sentence.rsplit_once("; `CHESS_") {
        Some((start, end)) if end.contains("` suffices") => format!("{start}. "),
        _ => sentence.to_string(),
    });
    let kept: String = sentences.filter(|sentence| !ONLY_FOR_C.iter().any(|words| sentence.contains(words))).collect();
    let parts = kept.trim_end().split('`').enumerate().map(|(index, part)| match index % 2 {
        0 => part.replace("NULL", host.null()),
        _ => translate(part, api, host).unwrap_or(part.into()),
    });
    parts.collect::<Vec<_>>().join("`")
}

/// A method's comment, for a host that gives its null in place of `CHESS_ERR_NOT_FOUND`.
pub fn with_absence(method: &Method) -> String {
    let absence = if method.may_find_nothing { " It gives NULL in place of `CHESS_ERR_NOT_FOUND`." } else { "" };
    format!("{}{absence}", method.doc)
}

/// The host's name for one of C's.
fn translate(name: &str, api: &Api, host: &dyn Host) -> Option<String> {
    if let Some(method) = api.methods.iter().find(|method| method.symbol == name) {
        return Some(host.method_name(method));
    }
    if let Some(name) = name.strip_prefix("Chess") {
        return Some(host.type_name(name));
    }
    // A list of causes may shorten `CHESS_ERR_SIDE` to `_SIDE`.
    let shortened = name.starts_with('_').then(|| format!("ERR{name}"));
    let Some(constant) = name.strip_prefix("CHESS_").or(shortened.as_deref()) else {
        return name.chars().all(|it| it.is_ascii_lowercase() || it == '_').then(|| host.variable_name(name));
    };
    for family in &api.families {
        if family.prefix == constant {
            return Some(host.family_name(family));
        }
        if let Some(member) = family.members.iter().find(|member| member.name == constant) {
            return Some(host.member_name(family, member));
        }
    }
    api.constants.iter().find(|it| it.name == constant).map(|it| host.constant_name(it))
}
