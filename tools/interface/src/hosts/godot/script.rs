//! The GDScript side: one class, `Chess`, that holds all the others, so that a game keeps names such as `ChessPiece`.

use super::{Godot, native_name};
use crate::code::{Code, commas, emit};
use crate::docs::{reword, with_absence};
use crate::hosts::Host;
use crate::model::{Api, Family, Field, Method, SEARCH_DOC, Struct, Type, Value};
use crate::names::squares;

const PREFACE: &str = r#"@abstract
class_name Chess
extends Object
## Chess rules, a player and a coach. The nodes [ChessReferee], [ChessOpponent] and [ChessCoach] are built on it.
##
## A call that fails gives null, -1 or an empty value, or its status if it has no result. See [method last_error].

@warning_ignore_start("shadowed_global_identifier", "shadowed_variable", "unsafe_call_argument")
const Failure := preload("failure.gd")
const _Handle := preload("handle.gd")
const _Record := preload("record.gd")

## How this thread's latest call ended.
static func last_error() -> Failure:
	return Failure.new(LibChessNative.last_error())

## The squares or the motifs in a set, the lowest first. Bit n stands for the member n.
static func members_of(bits: int) -> Array[int]:
	var members: Array[int] = []
	for member in 64:
		if bits & (1 << member):
			members.append(member)
	return members
"#;

const BEST_MOVE: &str = "
\t## The best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply with the
\t## depth. If [code]should_stop[/code] says so first, it gives the best move so far.
\tfunc best_move(depth: int, should_stop := Callable()) -> Move:
\t\tvar search := Search.new({max_depth = depth, max_nodes = 0 if depth else DEFAULT_NODES})
\t\tvar choice := Game.create(self).choose(search, should_stop)
\t\treturn choice.move if choice else null";

pub fn classes(api: &Api) -> String {
    let mut code = Code::generated("\t");
    code.verbatim(PREFACE);
    for constant in &api.constants {
        doc_comment(&mut code, api, "", &constant.doc);
        emit!(code, "const {} := {}", constant.name, constant.value);
    }
    code.verbatim("\n## A square is an int from 0 to 63, and these are their names.\nenum Square {");
    let names: Vec<_> = squares().map(|name| name.to_uppercase()).collect();
    names.chunks(8).for_each(|rank| code.push(&format!("\t{},", rank.join(", "))));
    code.push("}");
    api.families.iter().for_each(|it| family(&mut code, api, it));
    api.methods_of(None).for_each(|it| method(&mut code, api, "", it));
    api.plain_structs().for_each(|it| record(&mut code, api, it));

    doc_comment(&mut code, api, "", SEARCH_DOC);
    code.push("class Search extends _Record:");
    api.search().iter().for_each(|(_, it)| field(&mut code, api, it, false));
    for class in &api.classes {
        doc_comment(&mut code, api, "", &class.doc);
        emit!(code, "class {} extends _Handle:", Godot.type_name(&class.name));
        api.methods_of(Some(&class.name)).for_each(|it| method(&mut code, api, "\t", it));
        if class.name == "Position" {
            code.verbatim(BEST_MOVE);
        }
    }
    code.finish().replacen("//", "#", 1)
}

/// In the BBCode of the editor's help, after a blank line.
fn doc_comment(code: &mut Code, api: &Api, margin: &str, doc: &str) {
    let reworded = reword(doc, api, &Godot);
    let parts = reworded.split('`').enumerate().map(|(index, part)| match index % 2 {
        0 => part.replace('[', "[lb]"),
        _ => format!("[code]{part}[/code]"),
    });
    code.push("");
    code.comment(&format!("{margin}##"), &parts.collect::<String>());
}

fn type_name(ty: &Type) -> String {
    match ty {
        // Alone, the name means Godot's own enum.
        Type::Enum(family, _) if family.name == "Side" => "Chess.Side".into(),
        Type::Enum(family, _) => family.name.clone(),
        Type::Int(_)
        | Type::Bits
        | Type::Square(_)
        | Type::SquareSet
        | Type::MotifSet
        | Type::Duration
        | Type::Node => "int".into(),
        Type::Bool(_) => "bool".into(),
        Type::Letter | Type::Text | Type::RawText => "String".into(),
        Type::Words => "PackedStringArray".into(),
        Type::Bytes => "PackedByteArray".into(),
        Type::Struct(name) | Type::Handle(name) => Godot.type_name(name),
        Type::List(item) => format!("Array[{}]", type_name(item)),
        Type::Search => "Search".into(),
    }
}

fn family(code: &mut Code, api: &Api, family: &Family) {
    code.push("");
    code.push(&format!("enum {} {{", family.name));
    for member in &family.members {
        doc_comment(code, api, "\t", &member.doc);
        code.push(&format!("\t{} = {},", family.word(member).to_uppercase(), member.value));
    }
    code.push("}");
}

fn record(code: &mut Code, api: &Api, Struct { name, doc, init, fields, .. }: &Struct) {
    doc_comment(code, api, "", doc);
    emit!(code, "class {name} extends _Record:");
    fields.iter().for_each(|it| field(code, api, it, true));
    let balanced = (name == "Weights").then(|| "chess_style_weights(Style.BALANCED)".into());
    if let Some(defaults) = init.as_ref().map(|init| format!("{init}()")).or(balanced) {
        code.verbatim("\n\tfunc _init(values: Dictionary = {}) -> void:");
        code.verbatim(&format!("\t\tsuper(values.merged(LibChessNative.{defaults}))"));
    }
    if name == "Move" {
        code.verbatim("\n\tfunc _to_string() -> String:\n\t\treturn Chess.move_to_uci(self)");
    }
}

fn field(code: &mut Code, api: &Api, Field { label, ty, doc, .. }: &Field, makes_records: bool) {
    doc_comment(code, api, "\t", doc);
    match ty {
        Type::Struct(name) if makes_records => code.push(&format!("\tvar {label} := {name}.new()")),
        _ if label == "hash_kb" => code.push("\tvar hash_kb := DEFAULT_HASH_KB"),
        _ => code.push(&format!("\tvar {label}: {}", type_name(ty))),
    }
}

fn default(method: &Method, input: &Value) -> String {
    match (&input.ty, &input.default) {
        _ if method.symbol == "chess_game_new" => "Position.start()".into(),
        (Type::Enum(family, _), Some(member)) => format!("Chess.{}", Godot.member_name(family, member)),
        (_, Some(constant)) => constant.name.clone(),
        (Type::Text, _) => "\"\"".into(),
        _ => "null".into(),
    }
}

fn method(code: &mut Code, api: &Api, margin: &str, method: &Method) {
    let mut arguments: Vec<_> = method.receiver().map(|_| "self".to_string()).into_iter().collect();
    let mut parameters = Vec::new();
    for (index, input) in method.inputs().iter().enumerate() {
        let has_default = index >= method.first_default() || method.symbol == "chess_game_new";
        let default = if has_default { format!(" = {}", default(method, input)) } else { String::new() };
        parameters.push(format!("{}: {}{default}", input.name, type_name(&input.ty)));
        arguments.push(input.name.clone());
    }
    if method.is_interruptible() {
        parameters.push("should_stop := Callable()".into());
        arguments.push("should_stop".into());
    }
    if method.reports_progress() {
        parameters.push("on_progress := Callable()".into());
        arguments.push("on_progress, Choice.new".into());
    }

    let invoked = format!("LibChessNative.{}({})", native_name(method), commas(arguments, |it| it));
    let (result, value) = match method.outputs()[..] {
        [] => ("Status".into(), invoked),
        [Value { ty: ty @ (Type::Struct(_) | Type::Handle(_)), .. }] => {
            (type_name(ty), format!("_Record._object({}, {invoked})", type_name(ty)))
        }
        [Value { ty: ty @ Type::Words, .. }] => (type_name(ty), format!("str({invoked}).split(\" \", false)")),
        [Value { ty, .. }] => {
            let name = type_name(ty);
            let value =
                if let Type::List(_) = ty { format!("_Record._list([] as {name}, {invoked})") } else { invoked };
            (if method.may_find_nothing { "Variant".into() } else { name }, value)
        }
        _ => ("Dictionary".into(), invoked),
    };
    let keys = (result == "Dictionary").then(|| commas(method.outputs(), |it| format!("`{}`", it.name)));
    let keys = keys.map_or(String::new(), |keys| format!(" The result has the keys {keys}."));
    doc_comment(code, api, margin, &(with_absence(method) + &keys));
    let keyword = if method.receiver().is_some() { "func" } else { "static func" };
    code.push(&format!("{margin}{keyword} {}({}) -> {result}:", Godot.method_name(method), parameters.join(", ")));
    code.push(&format!("{margin}\treturn {value}"));
}
