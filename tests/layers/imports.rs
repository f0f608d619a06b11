//! Finds which modules of a crate each module uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's or an item's names from the crate's root, or a path as the source writes it.
pub type Names = Vec<String>;
/// The text of each module that has a file.
pub type Sources = BTreeMap<Names, String>;
pub type Graph = BTreeMap<Names, BTreeSet<Names>>;

/// The crate whose root is this file.
pub fn read_crate(root: &str) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let mut sources = Sources::from([(Names::new(), fs::read_to_string(&root).unwrap())]);
    read_folder(root.parent().unwrap(), &[], &mut sources);
    sources
}

fn read_folder(folder: &Path, module: &[String], sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module, &[name.to_owned()]].concat();
        if path.is_dir() && name != "bin" {
            read_folder(&path, &child, sources);
        } else if path.extension().is_some_and(|it| it == "rs") && !["lib", "main", "tests"].contains(&name) {
            sources.insert(if name == "mod" { module.to_vec() } else { child }, fs::read_to_string(&path).unwrap());
        }
    }
}

/// The words and punctuation of a file, up to its tests and without its comments.
fn tokens(source: &str) -> Vec<String> {
    let (mut spaced, mut is_in_inline_module) = (String::new(), false);
    for line in source.lines().take_while(|line| !line.starts_with("mod tests {")) {
        if !line.starts_with(' ') && !line.is_empty() {
            is_in_inline_module = line.contains("mod ") && line.ends_with('{');
        }
        // An inline module counts as part of its file, so its `super` is that file.
        let line = line.replacen("super::", "self::", usize::from(is_in_inline_module));
        for letter in line.split("//").next().unwrap().replace("::", "§").chars().chain([' ']) {
            if letter.is_alphanumeric() || letter == '_' {
                spaced.push(letter)
            } else {
                spaced.extend([' ', letter, ' '])
            }
        }
    }
    spaced.split_whitespace().map(|token| token.replace('§', "::")).collect()
}

/// Reads a path or a tree of them, such as `a::{b, c::d as e}`, and gives each with the name that it binds.
fn read_tree(tokens: &mut &[String], mut path: Names, found: &mut Vec<(String, Names)>) {
    loop {
        let token = tokens.split_off_first().unwrap();
        if token == "{" {
            while tokens[0] != "}" {
                read_tree(tokens, path.clone(), found);
                *tokens = &tokens[usize::from(tokens[0] == ",")..];
            }
            *tokens = &tokens[1..];
            return;
        }
        path.extend((token != "self" || path.is_empty()).then(|| token.clone()));
        match tokens.first().map(String::as_str) {
            Some("::") => *tokens = &tokens[1..],
            Some("as") => return found.push((tokens.split_off(..2).unwrap()[1].clone(), path)),
            _ => return found.push((path.last().unwrap().clone(), path)),
        }
    }
}

#[derive(Default)]
struct Module {
    /// What each name of a `use` stands for.
    bound: BTreeMap<String, Names>,
    /// The paths of its code and its private imports. A re-export uses nothing.
    used: Vec<Names>,
}

fn parse(source: &str) -> Module {
    let (tokens, mut module) = (tokens(source), Module::default());
    let (mut rest, mut before) = (&tokens[..], "");
    while let [first, second, ..] = rest {
        let mut found = Vec::new();
        if first == "use" && second != "<" {
            rest = &rest[1..];
            read_tree(&mut rest, Names::new(), &mut found);
            module.bound.extend(found.iter().filter(|(name, _)| name != "*").cloned());
            found.retain(|_| !["pub", ")"].contains(&before));
        } else if second == "::" && before != "in" {
            read_tree(&mut rest, Names::new(), &mut found);
        } else {
            rest = &rest[1..];
        }
        module.used.extend(found.into_iter().map(|(_, path)| path));
        before = first;
    }
    module
}

/// The module that defines what a path names, through any re-exports. `None` if that is outside the crate.
fn resolve(modules: &BTreeMap<&Names, Module>, from: &Names, path: &[String]) -> Option<Names> {
    let mut module = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match (name.as_str(), modules[&module].bound.get(name)) {
            ("crate", _) => module.clear(),
            ("super", _) => module.truncate(module.len().checked_sub(1)?),
            ("self", _) => {}
            _ if modules.contains_key(&child) => module = child,
            (_, Some(target)) if target[0] != *name => {
                return resolve(modules, &module, &[target, &path[index + 1..]].concat());
            }
            _ => return (index > 0).then_some(module),
        }
    }
    Some(module)
}

/// For each module, the others whose items it names.
pub fn graph(sources: &Sources) -> Graph {
    let modules: BTreeMap<_, _> = sources.iter().map(|(name, source)| (name, parse(source))).collect();
    let used_by = |name: &Names| {
        modules[name].used.iter().filter_map(|path| resolve(&modules, name, path)).filter(|used| used != name).collect()
    };
    sources.keys().map(|name| (name.clone(), used_by(name))).collect()
}

/// A crate for a test, from each module's path and text.
pub fn graph_of(files: &[(&str, &str)]) -> Graph {
    let names = |path: &str| path.split_terminator('/').map(String::from).collect();
    graph(&files.iter().map(|&(path, source)| (names(path), source.to_owned())).collect())
}
