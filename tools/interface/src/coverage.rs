//! Checks that a wrapper calls every export that it can.

use std::collections::HashSet;
use std::{fs, io};

use crate::hosts::{File, Host};
use crate::model::{Api, is_wrapped};

/// A fault for each export that the host lacks.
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

    let exports = api.description.functions.iter().filter(|function| is_wrapped(function));
    let missing = exports.filter(|function| !words.contains(&*function.name));
    Ok(missing.map(|function| format!("{} is not wrapped in {}", function.name, host.name())).collect())
}
