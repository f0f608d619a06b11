//! Reads the declarations of `chess.h`, as cbindgen writes them. It knows C, and nothing of our conventions.

/// A parameter, a field, or a function's result and name.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub base: String,
    pub is_const: bool,
    pub stars: usize,
    /// An array's length: a number, or a constant's name.
    pub length: Option<String>,
    pub doc: String,
}

#[derive(Clone)]
pub struct Function {
    pub head: Variable,
    pub parameters: Vec<Variable>,
}

#[derive(Clone)]
pub struct Constant {
    /// Without `CHESS_`.
    pub name: String,
    pub value: i64,
    pub doc: String,
}

pub struct Struct {
    pub name: String,
    pub doc: String,
    /// None for a handle.
    pub fields: Vec<Variable>,
}

#[derive(Default)]
pub struct Header {
    pub constants: Vec<Constant>,
    pub structs: Vec<Struct>,
    pub callbacks: Vec<Function>,
    pub functions: Vec<Function>,
}

impl Header {
    pub fn parse(text: &str) -> Self {
        let mut header = Self::default();
        let (mut doc, mut statement) = (Vec::new(), String::new());
        let mut open_struct: Option<Struct> = None;
        for line in without_block_comments(text).lines().map(str::trim) {
            if let Some(words) = line.strip_prefix("///") {
                doc.extend(words.split_whitespace());
                continue;
            }
            if let Some((name, value)) = line.strip_prefix("#define CHESS_").and_then(|rest| rest.split_once(' ')) {
                let value = header.evaluate(value);
                header.constants.extend(value.map(|value| Constant { name: name.into(), value, doc: doc.join(" ") }));
            } else if let Some(name) = line.strip_prefix("typedef struct ").and_then(|rest| rest.strip_suffix(" {")) {
                open_struct = Some(Struct { name: name.into(), doc: doc.join(" "), fields: Vec::new() });
            } else if line.starts_with('}') {
                header.structs.extend(open_struct.take());
            } else if !["#", "//", "extern"].iter().any(|start| line.starts_with(start)) {
                statement += line;
                let Some(whole) = statement.strip_suffix(';') else { continue };
                match &mut open_struct {
                    Some(open) => open.fields.push(variable(whole, doc.join(" "))),
                    None => header.declare(whole, doc.join(" ")),
                }
                statement.clear();
            }
            doc.clear();
        }
        header
    }

    /// A number, an earlier constant, or one of those shifted. Any other expression has no value here.
    pub fn evaluate(&self, expression: &str) -> Option<i64> {
        let expression = expression.trim_matches(['(', ')', ' ']);
        if let Some((value, shift)) = expression.split_once("<<") {
            return Some(self.evaluate(value)? << self.evaluate(shift)?);
        }
        match expression.strip_prefix("CHESS_") {
            Some(name) => self.constants.iter().find(|constant| constant.name == name).map(|constant| constant.value),
            None => expression.trim_end_matches(['u', 'l', 'U', 'L']).parse().ok(),
        }
    }

    fn declare(&mut self, statement: &str, doc: String) {
        match (statement.strip_prefix("typedef "), statement.rsplit_once('(')) {
            (typedef, Some((head, list))) => {
                let head = head.trim_start_matches("typedef ").replace("(*", "").replace(')', "");
                let parameters = list.trim_end_matches(')').split(',').filter(|part| *part != "void");
                let parameters = parameters.map(|part| variable(part, String::new())).collect();
                let functions = if typedef.is_some() { &mut self.callbacks } else { &mut self.functions };
                functions.push(Function { head: variable(&head, doc), parameters });
            }
            (Some(alias), None) if alias.starts_with("struct ") => {
                self.structs.push(Struct { name: variable(alias, String::new()).name, doc, fields: Vec::new() });
            }
            _ => {}
        }
    }
}

fn variable(text: &str, doc: String) -> Variable {
    let (text, length) = text.split_once('[').map_or((text, None), |(text, rest)| (text, rest.strip_suffix(']')));
    let words: Vec<_> = text.split([' ', '*']).filter(|word| !["", "const", "struct"].contains(word)).collect();
    Variable {
        name: words[words.len() - 1].into(),
        base: words[0].into(),
        is_const: text.trim_start().starts_with("const "),
        stars: text.matches('*').count(),
        length: length.map(String::from),
        doc,
    }
}

/// Only those that begin a line, so that a doc comment may say anything.
fn without_block_comments(text: &str) -> String {
    let mut is_inside = false;
    let is_code = |line: &&str| {
        let is_comment = is_inside || line.starts_with("/*");
        is_inside = is_comment && !line.contains("*/");
        !is_comment
    };
    text.lines().filter(is_code).collect::<Vec<_>>().join("\n")
}
