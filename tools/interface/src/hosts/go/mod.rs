//! Go with cgo. The output is what gofmt would write, so that generating needs no Go.

mod methods;
mod types;

use super::{File, Host};
use crate::code::Code;
use crate::docs::reword;
use crate::model::{Api, Constant, Family, Int, Method, Type};
use crate::names::{camel_with_initialisms, look_up, pascal_with_initialisms, snake, without_to, without_unit};

/// The methods that are not exported, because pgn.go drives them from an `io.Reader`.
const HIDDEN: &[(&str, &str)] = &[
    ("chess_pgn_reader_feed", "feed"),
    ("chess_pgn_reader_finish", "finish"),
    ("chess_pgn_reader_new", "newPGNReader"),
    ("chess_pgn_reader_next", "take"),
    ("chess_pgn_reader_seek", "seek"),
];

pub struct Go;

impl Host for Go {
    fn name(&self) -> &'static str {
        "Go"
    }

    fn sources(&self) -> &'static str {
        "bindings/go"
    }

    fn by_hand(&self) -> &'static [&'static str] {
        &["chess_game_new"]
    }

    fn files(&self, api: &Api) -> Vec<File> {
        let file = |name: &str, imports: &str, write: fn(&mut Code, &Api)| {
            let mut code = Code::generated("\t");
            code.lines("package chess\n\n// #include <chess.h>\nimport \"C\"\n");
            code.lines(imports);
            write(&mut code, api);
            File::new(&format!("{}/{name}.g.go", self.sources()), code)
        };
        vec![
            file("types", "import \"time\"", types::write),
            file("methods", "import (\n\"context\"\n\"time\"\n\"unsafe\"\n)", methods::write),
        ]
    }

    fn method_name(&self, method: &Method) -> String {
        let name = pascal_with_initialisms(without_to(&method.name));
        let usual = match method.class.as_ref().filter(|_| method.receiver().is_none()) {
            Some(class) if method.is_constructor() => format!("New{}", self.type_name(class)),
            Some(class) => self.type_name(class) + &name,
            None => name,
        };
        look_up(HIDDEN, &method.symbol).map_or(usual, String::from)
    }

    fn member_name(&self, _family: &Family, member: &Constant) -> String {
        // In Go the only pointer that can be NULL is the handle of a value that was closed.
        if member.name == "ERR_NULL_ARGUMENT" { "ErrClosed".into() } else { self.constant_name(member) }
    }

    fn constant_name(&self, constant: &Constant) -> String {
        pascal_with_initialisms(&constant.name)
    }

    fn type_name(&self, name: &str) -> String {
        pascal_with_initialisms(&snake(name))
    }

    fn variable_name(&self, name: &str) -> String {
        camel_with_initialisms(without_unit(name)) + if KEYWORDS.contains(&name) { "_" } else { "" }
    }

    fn null(&self) -> &'static str {
        "nil"
    }
}

const KEYWORDS: [&str; 7] = ["case", "default", "func", "map", "range", "select", "type"];

/// Go's comments begin with the name of what they describe.
fn doc_comment(code: &mut Code, api: &Api, name: &str, doc: &str) {
    let text = reword(doc, api, &Go).replace('`', "");
    code.comment("//", &if text.is_empty() { format!("{name} is as in chess.h.") } else { format!("{name}: {text}") });
}

fn native_type(ty: &Type) -> String {
    format!("C.{}", ty.c_name())
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Int(Int::I32 | Int::U32 | Int::Size) | Type::Node => "int".into(),
        Type::Int(_) | Type::Bits => ty.c_name().replace("_t", ""),
        Type::Square(_) => "Square".into(),
        Type::SquareSet => "SquareSet".into(),
        Type::MotifSet => "MotifSet".into(),
        Type::Duration => "time.Duration".into(),
        Type::Bool(_) => "bool".into(),
        Type::Enum(family, _) => Go.type_name(&family.name),
        Type::Letter => "byte".into(),
        Type::Text | Type::RawText => "string".into(),
        Type::Words => "[]string".into(),
        Type::Bytes => "[]byte".into(),
        Type::Struct(name) => Go.type_name(name),
        Type::Handle(name) => format!("*{}", Go.type_name(name)),
        Type::List(item) => format!("[]{}", type_name(item)),
        Type::Search => "Search".into(),
    }
}

/// Converts a value. A text, bytes or a list is a slice of C's items.
fn from_native(ty: &Type, value: &str) -> String {
    match ty {
        Type::Bool(_) => format!("{value} != 0"),
        Type::Duration => format!("durationOf({value})"),
        Type::Text => format!("textOf({value})"),
        Type::RawText => format!("p.DecodeText(bytesOf({value}))"),
        Type::Words => format!("wordsOf({value})"),
        Type::Bytes => format!("bytesOf({value})"),
        Type::Struct(name) => format!("{}Of({value})", camel_with_initialisms(&snake(name))),
        Type::Handle(name) => format!("&{}{{handle: {value}}}", Go.type_name(name)),
        Type::List(item) => {
            let (from, to, converted) = (native_type(item), type_name(item), from_native(item, "item"));
            format!("mapped({value}, func(item {from}) {to} {{\nreturn {converted}\n}})")
        }
        _ => format!("{}({value})", type_name(ty)),
    }
}

/// Converts a value that is no text and no bytes.
fn to_native(ty: &Type, value: &str) -> String {
    match ty {
        Type::Int(Int::I32) | Type::Node => format!("nativeInt32({value})"),
        Type::Int(Int::U32) => format!("nativeUint32({value})"),
        Type::Duration => format!("milliseconds({value})"),
        Type::Bool(_) => format!("{}(nativeBool({value}))", native_type(ty)),
        Type::Struct(_) | Type::Handle(_) => format!("{value}.native()"),
        Type::List(item) => {
            let (from, to, converted) = (type_name(item), native_type(item), to_native(item, "item"));
            format!("mapped({value}, func(item {from}) {to} {{\nreturn {converted}\n}})")
        }
        _ => format!("{}({value})", native_type(ty)),
    }
}

/// Whether Go's type has negative values that C's lacks.
fn must_not_be_negative(ty: &Type) -> bool {
    matches!(ty, Type::Int(Int::U32 | Int::Size) | Type::Duration)
}
