//! Godot: a GDExtension that checks and converts the arguments of each export, and typed GDScript over it.

mod extension;
mod script;

use super::{File, Host};
use crate::model::{Api, Constant, Family, Method, Type};

pub struct Godot;

impl Host for Godot {
    fn name(&self) -> &'static str {
        "Godot"
    }

    fn sources(&self) -> &'static str {
        "bindings/godot/extension"
    }

    fn files(&self, api: &Api) -> Vec<File> {
        vec![
            File::new("bindings/godot/extension/exports.g.cpp", extension::exports(api)),
            File { path: "bindings/godot/addon/chess.g.gd".into(), text: script::classes(api) },
        ]
    }

    /// GDScript's `new` cannot give null for a failure.
    fn method_name(&self, method: &Method) -> String {
        if method.is_constructor() { "create".into() } else { method.name.clone() }
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        format!("{}.{}", family.name, family.word(member).to_uppercase())
    }

    fn constant_name(&self, constant: &Constant) -> String {
        constant.name.clone()
    }

    /// No class may have the name of one of Godot's.
    fn type_name(&self, name: &str) -> String {
        if name == "Engine" { "SearchEngine" } else { name }.into()
    }

    fn variable_name(&self, name: &str) -> String {
        name.into()
    }
}

/// The extension's name for a method. A record's bytes share their export with its text, so they need another.
fn native_name(method: &Method) -> String {
    let is_own_bytes = method.buffer().is_some_and(|it| matches!(it.ty, Type::Bytes) && it.c_base == "char");
    format!("{}{}", method.symbol, if is_own_bytes { "_as_bytes" } else { "" })
}
