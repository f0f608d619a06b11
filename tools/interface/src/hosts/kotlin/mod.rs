//! Kotlin, callable from Java: classes over `Call.kt`, which reaches the bridge through JNI.

mod classes;
mod types;
mod values;

use super::{File, Host, bridge};
use crate::code::Code;
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Method, Type};
use crate::names::{camel, without_unit};

/// Kotlin's and Java's.
const KEYWORDS: &[&str] = &["as", "class", "default", "final", "fun", "in", "is", "new", "object", "throw", "when"];

pub struct Kotlin;

impl Host for Kotlin {
    fn name(&self) -> &'static str {
        "Kotlin"
    }

    fn sources(&self) -> &'static str {
        "bindings/kotlin/src"
    }

    fn files(&self, api: &Api) -> Vec<File> {
        vec![
            bridge::file(api),
            File::new("bindings/kotlin/src/Values.g.kt", values::file(api)),
            File::new("bindings/kotlin/src/Classes.g.kt", classes::file(api)),
        ]
    }

    /// A conversion to text is named after its result, as in `fen`. The others keep their `to`.
    fn method_name(&self, method: &Method) -> String {
        let name = method.overloaded_name();
        let gives_text = method.buffer().is_some_and(|it| matches!(it.ty, Type::Text | Type::RawText));
        match name.strip_prefix("to_") {
            _ if method.is_constructor() => method.class.clone().unwrap_or_default(),
            Some(result) if gives_text => camel(result),
            _ if name == "clone" => "copy".into(),
            _ => unreserved(name),
        }
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        format!("{}.{}", family.name, family.word(member).to_uppercase())
    }

    fn constant_name(&self, constant: &Constant) -> String {
        if constant.is_absence() { "null".into() } else { format!("Chess.{}", constant.name) }
    }

    fn variable_name(&self, name: &str) -> String {
        unreserved(without_unit(name))
    }
}

fn unreserved(name: &str) -> String {
    if KEYWORDS.contains(&name) { format!("{name}Value") } else { camel(name) }
}

fn start(imports: &[&str]) -> Code {
    let mut code = Code::generated("    ");
    code.lines("package libchess\n");
    imports.iter().for_each(|import| code.lines(&format!("import {import}")));
    code
}

/// KDoc from one of the header's comments.
fn doc(code: &mut Code, api: &Api, doc: &str) {
    // Kotlin's comments nest, so neither of these may stand in one.
    let words = reword(doc, api, &Kotlin).replace("/*", "/&#42;").replace("*/", "&#42;/");
    if words.len() < 100 {
        return code.push(&format!("/** {words} */"));
    }
    code.push("/**");
    code.comment(" *", &words);
    code.push(" */");
}
