//! A layer of `src` imports only from those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 13] = [
    "error", "memory", "board", "rules", "notation", "game", "records", "endgames", "eval", "search", "bot", "coach",
    "ffi",
];

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then_some(path)),
    }
}

/// The paths from the crate's root that lead to no earlier layer, in a file that is `depth` modules below the root.
/// A path that names no layer is among them, since the root's re-exports would hide where it leads.
fn imports_against_the_order(source: &str, layer: usize, depth: usize) -> Vec<String> {
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let (mut found, mut roots) = (Vec::new(), &roots[..]);
    for line in code {
        // Inside a module of tests, `super` is the file itself.
        if line.starts_with("mod tests {") {
            roots = &roots[..1];
        }
        for path in roots.iter().flat_map(|root| line.split(root.as_str()).skip(1)) {
            let name = path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            if !LAYERS[..=layer].contains(&name) {
                found.push(line.trim().to_owned());
            }
        }
    }
    found
}

#[test]
fn no_layer_imports_from_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in rust_files(source.clone()) {
        let module = file.strip_prefix(&source).unwrap().with_extension("");
        let names: Vec<_> = module.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod").collect();
        // The last layer, like the program, may use all the others.
        if !["lib", "bin", "ffi"].contains(&names[0]) {
            let layer = LAYERS.iter().position(|&layer| layer == names[0]).expect("every file is in a layer");
            let lines = imports_against_the_order(&fs::read_to_string(&file).unwrap(), layer, names.len());
            faults.extend(lines.iter().map(|line| format!("{}: {line}", module.display())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_way_of_reaching_a_later_layer_is_seen() {
    let game = LAYERS.iter().position(|&layer| layer == "game").unwrap();
    for line in
        ["use crate::bot::Limits;", "use crate::{bot, rules};", "crate::Limits::nodes(1)", "use super::super::bot;"]
    {
        assert_eq!(imports_against_the_order(line, game, 2), [line]);
    }
    assert!(imports_against_the_order("use crate::rules::Position;\nuse super::Game;", game, 2).is_empty());
}
