//! The names of methods and the labels of their arguments, by Swift's API design guidelines.

use super::{Swift, identifier};
use crate::hosts::Host;
use crate::model::{Method, Type, Value};
use crate::names::{look_up, without_to};

/// The methods that are not named after their export. One with an underscore is internal, behind a member written by hand.
const NAMES: &[(&str, &str)] = &[("chess_engine_progress", "_progress"), ("chess_engine_search", "choose")];

const PREPOSITIONS: [&str; 5] = ["at", "by", "from", "of", "to"];

/// A method's base name, and the label of each input.
pub fn name_and_labels(method: &Method) -> (String, Vec<String>) {
    let (name, inputs) = (without_to(method.overloaded_name()), method.inputs());
    let label = |input: &Value| if matches!(input.ty, Type::Search) { "_".into() } else { identifier(&input.name) };
    let mut labels: Vec<_> = inputs.iter().map(label).collect();

    // `Position(fen:)`
    if let Some(source) = name.strip_prefix("from_").filter(|_| method.receiver().is_none()) {
        let holds_data = |input: &Value| matches!(input.ty, Type::Text | Type::Bytes | Type::List(_));
        let named = inputs.iter().position(|input| input.name == source);
        labels[named.or(inputs.iter().position(holds_data)).unwrap_or(0)] = identifier(source);
        return ("init".into(), labels);
    }
    let mut base = name;
    if let Some(first) = inputs.first() {
        let (start, last_word) = name.rsplit_once('_').unwrap_or(("", name));
        if PREPOSITIONS.contains(&last_word) {
            // `piece(at:)`
            (base, labels[0]) = (start, last_word.into());
        } else if matches!(first.ty, Type::Node) && last_word == "node" && !start.is_empty() {
            // `remove(_:)`
            (base, labels[0]) = (start, "_".into());
        } else if last_word == first.name || !needs_label(method, first) {
            labels[0] = "_".into();
        }
    }
    let usual = if method.is_constructor() { "init".into() } else { Swift.variable_name(base) };
    (look_up(NAMES, &method.symbol).map_or(usual, String::from), labels)
}

/// Whether a first argument would be unclear with no label: its type says little, or the method's name does not lead to it.
fn needs_label(method: &Method, first: &Value) -> bool {
    matches!(first.ty, Type::Int(_) | Type::Bits | Type::Bool(_) | Type::Duration | Type::Node)
        || matches!(first.ty, Type::Text) && (method.is_constructor() || method.name.ends_with(&first.name))
        || PREPOSITIONS.contains(&&*first.name)
        || first.may_be_null()
}

/// As a comment names it.
pub fn full_name(method: &Method) -> String {
    let (name, labels) = name_and_labels(method);
    let name = method.class.as_ref().filter(|_| name == "init").map_or(name, |class| Swift.type_name(class));
    if labels.is_empty() { name } else { format!("{name}({}:)", labels.join(":")) }
}
