//! Checks that a wrapper calls every export that is not left out for a reason.

use std::collections::HashSet;
use std::{fs, io};

use crate::hosts::{File, Host};
use crate::model::{Api, LEFT_OUT};
use crate::names::look_up;

/// Prints the host's share of the exports, and gives a fault for each one that it lacks.
pub fn faults(api: &Api, host: &dyn Host, generated: &[File]) -> io::Result<Vec<String>> {
    let mut texts: Vec<_> = generated.iter().map(|file| file.text.clone()).collect();
    for entry in fs::read_dir(host.sources())? {
        let path = entry?.path();
        let is_test = path.to_string_lossy().contains("test");
        if path.is_file() && !is_test && !generated.iter().any(|file| path.ends_with(&file.path)) {
            texts.push(fs::read_to_string(path)?);
        }
    }
    // A comment or a raw declaration is no call.
    let is_call = |line: &&str| !line.trim_start().starts_with(['/', '*']) && !line.contains(" extern ");
    let lines = texts.iter().flat_map(|text| text.lines()).filter(is_call);
    let words: HashSet<_> = lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_')).collect();

    let exports = api.header.functions.iter().map(|function| &*function.head.name);
    let missing: Vec<_> = exports.filter(|symbol| !words.contains(symbol)).collect();
    let total = api.header.functions.len();
    println!("{}: {} of {total} exports", host.name(), total - missing.len());
    let unlisted = missing.iter().filter(|symbol| look_up(LEFT_OUT, symbol).is_none());
    Ok(unlisted
        .map(|symbol| format!("{symbol} is neither wrapped in {} nor listed in LEFT_OUT", host.name()))
        .collect())
}
