//! Python: typed classes over the extension module, which is the bridge with `bindings/python/native`.

mod classes;
mod constants;
mod types;
mod values;

use std::collections::HashSet;

use super::{File, Host, bridge};
use crate::code::Code;
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Method, Type};
use crate::names::{snake, without_unit};

const KEYWORDS: &[&str] = &["and", "as", "class", "for", "if", "import", "in", "is", "not", "or", "pass", "with"];

/// What the generated modules may use from the others that are written by hand, and from Python's own.
const IMPORTS: &[(&str, &[&str])] = &[
    ("collections.abc", &["Callable", "Iterable"]),
    ("dataclasses", &["dataclass"]),
    ("datetime", &["timedelta"]),
    ("typing", &["TYPE_CHECKING", "Any", "TypedDict", "Unpack"]),
    ("..", &["_native"]),
    (
        ".._arguments",
        &[
            "Place",
            "as_bytes",
            "checked",
            "explain_line",
            "explain_move",
            "line_of",
            "listed",
            "milliseconds",
            "move_code",
            "move_codes",
            "reporter",
            "search_fields",
            "stopper",
        ],
    ),
    (".._constant", &["Codes", "Constant"]),
    (".._errors", &["ChessError"]),
    (".._handle", &["Handle"]),
    (".._move", &["MOVES", "Move"]),
    (".._results", &["motifs_from", "moves_from", "node_or_none"]),
    (".._squares", &["SQUARE", "Square", "SquareSet", "set_bits"]),
    (".._value", &["Value"]),
];

pub struct Python;

impl Host for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn sources(&self) -> &'static str {
        "bindings/python/src/libchess"
    }

    fn files(&self, api: &Api) -> Vec<File> {
        let (constants, values) = (constants::module(api), values::module(api));
        let mut files = vec![bridge::file(api), constants.file(&[]), values.file(&[&constants])];
        files.push(classes::module(api).file(&[&constants, &values]));
        files
    }

    /// A conversion to text is named after its result, as in `fen`. The others keep their `to`.
    fn method_name(&self, method: &Method) -> String {
        let name = method.overloaded_name();
        let gives_text = method.buffer().is_some_and(|it| matches!(it.ty, Type::Text | Type::RawText));
        match name.strip_prefix("to_") {
            _ if method.is_constructor() => method.class.clone().unwrap_or_default(),
            Some(result) if gives_text => result.into(),
            _ => unreserved(name),
        }
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        format!("{}.{}", family.name, family.word(member).to_uppercase())
    }

    fn constant_name(&self, constant: &Constant) -> String {
        if constant.is_absence() { "None" } else { &constant.name }.into()
    }

    fn variable_name(&self, name: &str) -> String {
        match name {
            "from" | "to" => format!("{name}_square"),
            "bytes" => "data".into(),
            _ => unreserved(without_unit(name)),
        }
    }

    fn null(&self) -> &'static str {
        "None"
    }
}

fn unreserved(name: &str) -> String {
    if KEYWORDS.contains(&name) { format!("{name}_") } else { name.into() }
}

/// The `Codes` that turn a family's members into numbers.
fn codes(family: &Family) -> String {
    snake(&family.name).to_uppercase()
}

/// A generated module, without the imports, which follow from the names that it uses.
struct Module<'a> {
    api: &'a Api,
    name: &'static str,
    code: Code,
    /// The code alone, without the docstrings.
    statements: String,
    public: Vec<String>,
    /// What only the other modules use.
    internal: Vec<String>,
}

impl<'a> Module<'a> {
    fn new(api: &'a Api, name: &'static str) -> Self {
        let code = Code::generated("");
        Self { api, name, code, statements: String::new(), public: Vec::new(), internal: Vec::new() }
    }

    fn lines(&mut self, depth: usize, lines: &str) {
        for line in lines.split('\n') {
            self.code.push(format!("{}{line}", "    ".repeat(depth)).trim_end());
            // The name of a constant that is being defined needs no import.
            let is_definition = |(name, _): &(&str, &str)| name.to_uppercase() == *name;
            self.statements += &format!("{}\n", line.split_once(" = ").filter(is_definition).map_or(line, |it| it.1));
        }
    }

    /// A docstring from one of the header's comments.
    fn doc(&mut self, depth: usize, doc: &str) {
        let words = reword(doc, self.api, &Python).replace('\\', "\\\\");
        let gap = if words.ends_with('"') { " " } else { "" };
        let mut wrapped = Code::generated("");
        wrapped.comment("    ", &format!("\"\"\"{words}{gap}\"\"\""));
        for line in wrapped.finish().lines().skip(2) {
            self.code.push(&format!("{}{}", "    ".repeat(depth), line.trim()));
        }
    }

    fn file(&self, earlier: &[&Self]) -> File {
        // Every other piece between quotation marks is a string.
        let code = self.statements.split('"').step_by(2);
        let words = code.flat_map(|it| it.split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter)));
        let used: HashSet<_> = words.filter_map(|path| path.split('.').next()).collect();
        let fixed = IMPORTS.iter().map(|(module, names)| (module.to_string(), names.to_vec()));
        let generated = earlier.iter().map(|it| {
            (format!(".{}", it.name), it.public.iter().chain(&it.internal).map(String::as_str).collect::<Vec<_>>())
        });
        let list = |names: Vec<String>| names.iter().map(|name| format!("    {name},\n")).collect::<String>();

        let text = self.code.clone().finish().replacen("//", "#", 1);
        let (origin, body) = text.split_once('\n').unwrap_or_default();
        let mut head = format!("{origin}\n# fmt: off\n# mypy: disable-error-code=\"no-any-return\"\n");
        // The classes name each other, in any order.
        if self.name == "classes" {
            head += "from __future__ import annotations\n";
        }
        for (module, names) in fixed.chain(generated) {
            let names: Vec<_> = names.into_iter().filter(|name| used.contains(name)).map(String::from).collect();
            match names.len() {
                0 => {}
                1..=5 => head += &format!("from {module} import {}\n", names.join(", ")),
                _ => head += &format!("from {module} import (\n{})\n", list(names)),
            }
        }
        let all = list(self.public.iter().map(|name| format!("\"{name}\"")).collect());
        let path = format!("bindings/python/src/libchess/_generated/{}.py", self.name);
        File { path, text: format!("{head}\n__all__ = [\n{all}]\n{body}") }
    }
}
