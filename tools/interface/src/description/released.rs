//! Holds the description against the last release's. Additions pass, and removals and changes fail.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::translate::Result;

pub const PATH: &str = "bindings/api-released.jsonl";

/// Every declaration without its comments and its place. The version's constants change with each release, so they have no value.
fn declarations(description: &str) -> Result<Vec<Value>> {
    let lists: BTreeMap<String, Vec<Value>> = serde_json::from_str(description)?;
    let mut all: Vec<_> = lists.into_values().flatten().collect();
    all.iter_mut().for_each(remove_docs);
    for declaration in all.iter_mut().filter(|it| name(it).starts_with("CHESS_VERSION_")) {
        declaration["value"] = Value::Null;
    }
    Ok(all)
}

fn name(declaration: &Value) -> &str {
    declaration["name"].as_str().unwrap_or_default()
}

fn remove_docs(value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.remove("doc");
            map.remove("module");
            map.values_mut().for_each(remove_docs);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_docs),
        _ => {}
    }
}

/// What to record for a release: one declaration on each line.
pub fn freeze(description: &str) -> Result<String> {
    Ok(declarations(description)?.iter().map(|declaration| format!("{declaration}\n")).collect())
}

/// A fault for each line of `frozen` that the description no longer has.
pub fn faults(frozen: &str, description: &str) -> Result<Vec<String>> {
    let current = declarations(description)?;
    let mut faults = Vec::new();
    for line in frozen.lines() {
        let released: Value = serde_json::from_str(line)?;
        match current.iter().find(|it| name(it) == name(&released)) {
            None => faults.push(format!("{} was released, and is gone", name(&released))),
            Some(now) if without_growth(now, &released) == released => {}
            Some(now) => faults.push(format!("{} differs from its line in {PATH}, and is now {now}", name(now))),
        }
    }
    Ok(faults)
}

/// Cuts a struct that begins with its size to as many fields as were released.
fn without_growth(now: &Value, released: &Value) -> Value {
    let mut cut = now.clone();
    if let (Some(fields), Some(known)) = (now["fields"].as_array(), released["fields"].as_array())
        && released["fields"][0]["means"] == "struct_size"
    {
        cut["fields"] = json!(fields[..known.len().min(fields.len())]);
    }
    cut
}
