//! The types of value that cross the interface.

use std::rc::Rc;

use crate::description;

#[derive(Clone, Copy, PartialEq)]
pub enum Int {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    Size,
}

impl Int {
    const NAMES: [(Self, &str); 9] = [
        (Self::I8, "int8_t"),
        (Self::U8, "uint8_t"),
        (Self::I16, "int16_t"),
        (Self::U16, "uint16_t"),
        (Self::I32, "int32_t"),
        (Self::U32, "uint32_t"),
        (Self::I64, "int64_t"),
        (Self::U64, "uint64_t"),
        (Self::Size, "size_t"),
    ];

    pub fn from_c(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, c_name)| *c_name == name).map(|(int, _)| *int)
    }

    pub fn c_name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// On wasm32.
    pub fn size(self) -> usize {
        [1, 1, 2, 2, 4, 4, 8, 8, 4][self as usize]
    }
}

#[derive(Clone)]
pub struct Constant {
    /// Without `CHESS_`.
    pub name: String,
    pub value: i64,
    pub doc: String,
}

impl Constant {
    /// Whether it stands for a square or a node that there is not, which is null in a host that has one.
    pub fn is_absence(&self) -> bool {
        ["SQUARE_NONE", "PGN_NO_NODE"].contains(&&*self.name)
    }
}

impl From<&description::Constant> for Constant {
    fn from(declared: &description::Constant) -> Self {
        Self {
            name: declared.name.trim_start_matches("CHESS_").into(),
            value: declared.value,
            doc: declared.doc.clone(),
        }
    }
}

/// The constants of one type, such as those that begin with `CHESS_ARMY_`.
pub struct Family {
    pub name: String,
    pub prefix: String,
    pub members: Vec<Constant>,
}

impl Family {
    /// A member's name in snake_case, without the prefix.
    pub fn word(&self, member: &Constant) -> String {
        member.name.strip_prefix(&self.prefix).unwrap_or(&member.name).to_lowercase()
    }
}

#[derive(Clone)]
pub enum Type {
    Int(Int),
    /// A `uint64_t` that uses all its bits: a key or a seed.
    Bits,
    /// From 0 for a1 to 63 for h8. One that is optional is -1 when absent.
    Square(Int),
    /// Bit n is for square n.
    SquareSet,
    /// Bit n is for the member n of the family `Motif`.
    MotifSet,
    /// Milliseconds in a `uint64_t`.
    Duration,
    /// A node of a record, in an `int32_t`. One that is optional is -1 when absent.
    Node,
    Bool(Int),
    Enum(Rc<Family>, Int),
    /// One ASCII character.
    Letter,
    Text,
    /// A record's own text. As an input it is a `Text`, and as an output it goes through `chess_pgn_decode_text`.
    RawText,
    /// A list of texts, which C gives as one with spaces between them.
    Words,
    Bytes,
    Struct(String),
    Handle(String),
    List(Box<Type>),
    /// A `ChessStrength` and a `ChessLimits` as one value, with the fields of `Api::search`.
    Search,
}

impl Type {
    /// The C integer that holds it, if one does.
    pub fn int(&self) -> Option<Int> {
        match self {
            Self::Int(int) | Self::Bool(int) | Self::Enum(_, int) | Self::Square(int) => Some(*int),
            Self::Bits | Self::SquareSet | Self::MotifSet | Self::Duration => Some(Int::U64),
            Self::Node => Some(Int::I32),
            _ => None,
        }
    }

    /// The type of each item of a list, and otherwise this one.
    pub fn item(&self) -> &Self {
        if let Self::List(item) = self { item } else { self }
    }

    /// The C type of the value, or of each of its items.
    pub fn c_name(&self) -> String {
        match self {
            Self::Struct(name) | Self::Handle(name) => format!("Chess{name}"),
            Self::List(item) => item.c_name(),
            Self::Letter | Self::Text | Self::RawText | Self::Words => "char".into(),
            _ => self.int().unwrap_or(Int::U8).c_name().into(),
        }
    }
}
