//! cbindgen's output, cut into declarations that can be given out in any order and still be valid C.

use std::collections::{BTreeMap, BTreeSet};

pub struct Declarations {
    /// Each with its comment, by name, until it is taken.
    waiting: BTreeMap<String, String>,
    /// The structs that are pointed to before their own section.
    forward: BTreeSet<String>,
    /// The names, in the order in which they were given out.
    pub taken: Vec<String>,
}

impl Declarations {
    pub fn new(output: &str) -> Self {
        let paragraphs = output.split("\n\n").map(str::trim).filter(|text| !text.is_empty());
        let waiting = paragraphs.map(|text| (declared_name(&code(text)).to_owned(), format!("{text}\n"))).collect();
        Self { waiting, forward: BTreeSet::new(), taken: Vec::new() }
    }

    /// A declaration, after any others that it needs. It is empty if it has been taken, or if C has no use for it.
    pub fn take(&mut self, name: &str) -> String {
        let Some(declaration) = self.waiting.remove(name) else { return String::new() };
        let code = code(&declaration);
        let mut needed = String::new();
        for word in words(&code) {
            if !self.waiting.contains_key(word) {
                continue;
            }
            if code.contains(&format!("struct {word} *")) && !is_used_by_value(word, &code) {
                self.forward.insert(word.to_owned());
            } else {
                needed += &(self.take(word) + "\n");
            }
        }
        self.taken.push(name.into());
        needed + &declaration
    }

    /// The forward declarations that must stand before all that was taken.
    pub fn forward(&self) -> String {
        let left: Vec<_> = self.waiting.keys().collect();
        assert!(left.is_empty(), "{left:?} must be declared in a module below src/ffi/mod.rs");
        let lines: String = self.forward.iter().map(|name| format!("struct {name};\n")).collect();
        if lines.is_empty() { lines } else { format!("\n// These are used before their own sections.\n{lines}") }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn code(declaration: &str) -> String {
    declaration.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn is_used_by_value(name: &str, code: &str) -> bool {
    code.split(&format!("struct {name} ")).skip(1).any(|after| !after.starts_with('*'))
}

fn declared_name(code: &str) -> &str {
    let name = if let Some(constant) = code.strip_prefix("#define ") {
        words(constant).next()
    } else if !code.starts_with("typedef ") {
        code.split_once('(').and_then(|(head, _parameters)| words(head).last())
    } else if code.ends_with(");") {
        code.split_once("(*").and_then(|(_result, callback)| words(callback).next())
    } else {
        words(code).last()
    };
    name.unwrap_or_else(|| panic!("cannot find the name in `{code}`"))
}
