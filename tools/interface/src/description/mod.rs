//! The contents of `bindings/api.json`: every declaration of `chess.h` by its C name, with the meaning of each value.

mod read;
pub mod released;

pub use read::{doc_lines, read};
use serde::{Deserialize, Serialize};

/// Each list is in the header's order.
#[derive(Default, Serialize, Deserialize)]
pub struct Description {
    pub constants: Vec<Constant>,
    pub handles: Vec<Handle>,
    pub structs: Vec<Struct>,
    pub callbacks: Vec<Function>,
    pub functions: Vec<Function>,
}

#[derive(Serialize, Deserialize)]
pub struct Constant {
    pub name: String,
    pub value: i64,
    pub means: Meaning,
    pub doc: String,
}

#[derive(Serialize, Deserialize)]
pub struct Handle {
    pub name: String,
    pub doc: String,
}

#[derive(Serialize, Deserialize)]
pub struct Struct {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Variable>,
}

#[derive(Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    /// Where it is declared in `src/ffi`, such as "records/pgn/tags".
    #[serde(default, skip_serializing_if = "is_default")]
    pub module: String,
    pub doc: String,
    pub parameters: Vec<Variable>,
    pub returns: Variable,
}

/// A parameter, a field, or a function's result, which has no name.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Variable {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// The C type, without `const` and stars.
    #[serde(rename = "type")]
    pub base: String,
    #[serde(default, skip_serializing_if = "is_default", rename = "const")]
    pub is_const: bool,
    #[serde(default, skip_serializing_if = "is_default", rename = "pointers")]
    pub stars: usize,
    /// The number of items, if it is an array.
    #[serde(default, skip_serializing_if = "is_default")]
    pub length: Option<usize>,
    /// What the value means, or each value that it points to or holds.
    pub means: Meaning,
    #[serde(default, skip_serializing_if = "is_default", rename = "optional")]
    pub is_optional: bool,
    #[serde(default, skip_serializing_if = "is_default", rename = "lent")]
    pub is_lent: bool,
    #[serde(default, skip_serializing_if = "is_default", rename = "cancellable")]
    pub is_cancellable: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub doc: String,
}

/// The types of `src/ffi/c` by their names, and what a Rust type says without one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meaning {
    #[default]
    Nothing,
    Fallible,
    Lookup,
    Infallible,
    Bool,
    Number,
    Milliseconds,
    Centipawns,
    Square,
    SquareSet,
    MotifSet,
    Bits,
    Node,
    Letter,
    Text,
    RawText,
    Words,
    Byte,
    Length,
    Capacity,
    StructSize,
    Reserved,
    UserData,
    /// One of the constants that have this same meaning.
    Family(String),
    Struct,
    Handle,
    Callback,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
