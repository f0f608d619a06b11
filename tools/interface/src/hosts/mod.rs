//! The back ends. A new one implements [`Host`], and joins [`ALL`].

mod bridge;
mod cpp;
mod csharp;
mod go;
mod godot;
mod javascript;
mod kotlin;
mod python;
mod swift;

use crate::code::Code;
use crate::model::{Api, Cause, Constant, Family, Method};
use crate::names::camel;

pub const ALL: &[&dyn Host] = &[
    &cpp::Cpp,
    &csharp::CSharp,
    &go::Go,
    &godot::Godot,
    &javascript::JavaScript,
    &kotlin::Kotlin,
    &python::Python,
    &swift::Swift,
];

/// A generated file, by its path from the repository's root.
pub struct File {
    pub path: String,
    pub text: String,
}

impl File {
    pub fn new(path: &str, code: Code) -> Self {
        Self { path: path.into(), text: code.finish() }
    }
}

pub trait Host {
    fn name(&self) -> &'static str;

    /// The folder of the code that is written by hand.
    fn sources(&self) -> &'static str;

    /// The exports that get no generated method, because that code calls them. [`Host::files`] does not see these.
    fn by_hand(&self) -> &'static [&'static str] {
        &[]
    }

    fn files(&self, api: &Api) -> Vec<File>;

    // The rest name things, in the code and in its comments.

    fn method_name(&self, method: &Method) -> String;

    fn member_name(&self, family: &Family, member: &Constant) -> String;

    fn constant_name(&self, constant: &Constant) -> String;

    fn type_name(&self, name: &str) -> String {
        name.into()
    }

    fn family_name(&self, family: &Family) -> String {
        self.type_name(&family.name)
    }

    fn variable_name(&self, name: &str) -> String {
        camel(name)
    }

    fn null(&self) -> &'static str {
        "null"
    }
}

/// An expression for what a failure says after its status, in a host that has C's `?:`. `otherwise` shows the arguments.
fn blame(method: &Method, is_status: impl Fn(&str) -> String, otherwise: &str) -> String {
    let choose = |Cause { status, words }| format!("{} ? \"{words}\"\n    : ", is_status(status));
    method.causes_with_constants().into_iter().map(choose).collect::<String>() + otherwise
}
