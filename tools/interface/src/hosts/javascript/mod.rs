//! JavaScript over WebAssembly. The types are JSDoc comments, from which tsc writes the package's declarations.

mod classes;
mod layouts;
mod types;

use super::{File, Host};
use crate::code::Code;
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Int, Method, Slot, Type};
use crate::names::{camel, without_to};

/// The parts of `src/ffi` that `libchess/rules` has. `bindings/js/build` links the exports that its file calls.
const RULES_MODULES: [&str; 7] = ["status", "board", "rules", "notation", "game", "records/pgn", "version"];

/// How the exports begin that it leaves out even so, because they are large and few pages need them.
const NOT_IN_RULES: [&str; 4] = ["chess_editor_", "chess_perft", "chess_pgn_merge", "chess_pgn_remove_review"];

/// The constants for which JavaScript has `null`.
const NULLS: [&str; 2] = ["SQUARE_NONE", "PGN_NO_NODE"];

/// The exports whose moves may be null moves.
const WITH_NULL_MOVES: [&str; 3] = ["chess_format_line", "chess_pgn_add_move", "chess_pgn_reader_moves"];

/// What the header's comments say of forms that JavaScript does not have.
const REWORDINGS: &[(&str, &str)] = &[
    (" and compared byte by byte. All zeros is no move.", " as JSON."),
    ("All zeros is", "`null` is"),
    ("is all zeros", "is null"),
    ("or all zeros", "or null"),
    (", as bits", ""),
    (", with bit `n` for square `n`", ""),
    (", or -1 if it is not a square", ""),
];

pub struct JavaScript;

impl Host for JavaScript {
    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn sources(&self) -> &'static str {
        "bindings/js/src"
    }

    fn files(&self, api: &Api) -> Vec<File> {
        let api = &adapted(api.clone());
        let files = [
            ("types", types::file(api)),
            ("constants", types::constants(api)),
            ("layouts", layouts::file(api)),
            ("api", classes::file(api, "full")),
            ("rules", classes::file(&rules_alone(api.clone()), "rules")),
        ];
        files.map(|(name, code)| File::new(&format!("bindings/js/src/{name}.g.js"), code)).into()
    }

    fn method_name(&self, method: &Method) -> String {
        camel(without_to(&method.name))
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        format!("\"{}\"", family.word(member))
    }

    fn constant_name(&self, constant: &Constant) -> String {
        if NULLS.contains(&&*constant.name) { "null".into() } else { constant.name.clone() }
    }

    fn variable_name(&self, name: &str) -> String {
        let is_reserved = ["class", "default", "eval", "function", "in", "new", "package"].contains(&name);
        camel(name) + if is_reserved { "_" } else { "" }
    }
}

/// Gives a few values the type that JavaScript expects.
fn adapted(mut api: Api) -> Api {
    for method in &mut api.methods {
        for slot in &mut method.slots {
            let (Slot::Input { value, .. } | Slot::Buffer(value)) = slot else { continue };
            // A `Uint8Array` does not survive JSON.
            if value.name == "nags" {
                value.ty = Type::List(Box::new(Type::Int(Int::U8)));
            }
            value.is_optional |= value.c_base == "ChessMove" && WITH_NULL_MOVES.contains(&&*method.symbol);
        }
    }
    api
}

fn rules_alone(mut api: Api) -> Api {
    api.methods.retain(|method| RULES_MODULES.iter().any(|module| method.module.starts_with(module)));
    api.methods.retain(|method| !NOT_IN_RULES.iter().any(|start| method.symbol.starts_with(start)));
    api.classes.retain(|class| api.methods.iter().any(|method| method.class.as_ref() == Some(&class.name)));
    api
}

fn words(doc: &str, api: &Api) -> String {
    reword(&REWORDINGS.iter().fold(doc.to_string(), |doc, (from, to)| doc.replace(from, to)), api, &JavaScript)
}

fn doc_comment(code: &mut Code, api: &Api, doc: &str, tags: &[String]) {
    code.push("/**");
    for paragraph in [words(doc, api)].iter().chain(tags) {
        code.comment(" *", &paragraph.replace("*/", "* /"));
    }
    code.push(" */");
}
