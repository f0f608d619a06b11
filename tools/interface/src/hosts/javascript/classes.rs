//! The classes and the functions, for the whole library or for the rules alone.

use std::collections::BTreeMap;

use super::layouts::codec;
use super::types::{input_type, output_type};
use super::{JavaScript, doc_comment};
use crate::code::{Code, commas, emit};
use crate::docs::with_absence;
use crate::hosts::Host;
use crate::model::{Api, Cause, Method, Slot, TriedMove, Type, Value};
use crate::names::{camel, look_up};

/// The classes that extend one in searches.js.
const ASYNC_CLASSES: [&str; 2] = ["Engine", "Review"];

/// The exports after which an engine no longer has its earlier search.
const REPLACE_SEARCH: [&str; 3] = ["chess_engine_begin", "chess_engine_clear", "chess_engine_search"];

/// The one export whose choice may have no move.
const ASSESS: &str = "chess_assess";

/// What the last input of an export is when it is left out, beyond the defaults that all wrappers have.
const DEFAULTS: &[(&str, &str)] = &[
    ("chess_drag_move", "\"none\""),
    ("chess_format_line", "\"\""),
    ("chess_game_clock", "0"),
    ("chess_game_new", "Position.start()"),
    ("chess_pgn_to_game", "this.lastNode()"),
];

/// For the classes whose methods take a line, a new handle on the position that it starts in.
const LINE_STARTS: &[(&str, &str)] = &[("Position", "this.clone()"), ("Game", "this.position()")];

const THINK: &str = "
/**
 * As `choose`, in slices, so that the page or the server stays alive. The game may change meanwhile.
 * @param {Search} search
 * @param {import(\"./searches.js\").Options<Choice>} options `onProgress` gets the best line whenever it is deeper.
 * @returns {Promise<Choice>}
 */
think(search = {}, options = {}) {
  return thinkOnce(Engine, this, search, options);
}";

const BEST_MOVE: &str = "
/**
 * The best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply with the depth.
 * @param {number} depth
 * @param {Omit<Callbacks, \"onProgress\">} callbacks
 * @returns {Move}
 */
bestMove(depth, callbacks = {}) {
  searchSlots.checkDepth(depth);
  const search = { maxDepth: depth, maxNodes: depth ? 0 : DEFAULT_NODES };
  return briefly(new Game(this), (game) => game.choose(search, callbacks).move);
}";

const READ_GAMES: &str = "
/**
 * The games of a PGN file of any size. A bad game gives its error in place of a record.
 * @param {import(\"./reading.js\").PgnSource} source
 * @returns {AsyncGenerator<Pgn | import(\"./error.js\").ChessError>}
 */
export function readGames(source) {
  return gamesOf(PgnReader, source);
}";

struct Writer<'a> {
    api: &'a Api,
    code: Code,
    /// The codecs that are made once for the file, and not for each call, by their names.
    codecs: BTreeMap<String, String>,
}

/// `module` is the one in runtime/module.js that the file calls.
pub fn file(api: &Api, module: &str) -> Code {
    let can_search = api.methods.iter().any(Method::takes_search);
    let mut writer = Writer { api, code: Code::generated("  "), codecs: BTreeMap::new() };
    writer.preamble(module, can_search);
    for class in &api.classes {
        let (name, free) = (&class.name, &class.free);
        let base = if ASYNC_CLASSES.contains(&&**name) { format!("Async{name}") } else { "Handle".into() };
        writer.code.lines("");
        doc_comment(&mut writer.code, api, &class.doc, &[]);
        emit!(
            writer.code,
            "export class {name} extends {base} {{\nstatic module = module;\nstatic freedBy = \"{free}\";"
        );
        api.methods_of(Some(name)).for_each(|method| writer.method(method));
        if let Some(by_hand) = look_up(&[("Game", THINK), ("Position", BEST_MOVE)], name).filter(|_| can_search) {
            writer.code.verbatim(by_hand);
        }
        writer.code.lines("}");
    }
    api.methods_of(None).for_each(|method| writer.method(method));
    writer.code.verbatim(READ_GAMES);
    writer.code.lines("");
    writer.codecs.iter().for_each(|(name, expression)| emit!(writer.code, "const {name} = {expression};"));
    writer.code
}

fn default(method: &Method, input: &Value) -> Option<String> {
    let is_last = method.inputs().last().is_some_and(|last| last.name == input.name);
    match (&input.ty, &input.default, look_up(DEFAULTS, &method.symbol)) {
        (.., Some(own)) if is_last => Some(own.into()),
        (Type::Search, ..) => Some("{}".into()),
        (Type::Enum(family, _), Some(member), _) => Some(JavaScript.member_name(family, member)),
        (_, Some(constant), _) => Some(constant.value.to_string()),
        _ => input.may_be_null().then(|| "null".into()),
    }
}

fn result_type(method: &Method) -> String {
    let name = |value: &Value| output_type(&value.ty, value.is_optional);
    let result = match method.outputs()[..] {
        [] => "void".into(),
        _ if method.symbol == ASSESS => "Omit<Choice, \"move\"> & { move: Move | null }".into(),
        [only] => name(only),
        ref all => format!("{{ {} }}", commas(all, |it| format!("{}: {}", camel(&it.name), name(it)))),
    };
    if method.may_find_nothing { result + " | null" } else { result }
}

/// The expression for a new handle on the position that a move is tried in.
fn position_of(method: &Method, TriedMove { place, node, .. }: &TriedMove) -> String {
    let is_receiver = method.receiver().is_some_and(|receiver| receiver.name == place.name);
    let owner = if is_receiver { "this".into() } else { JavaScript.variable_name(&place.name) };
    match &place.ty {
        Type::Handle(class) if class == "Position" => format!("{owner}.clone()"),
        _ => format!("{owner}.position({})", commas(node, |node| JavaScript.variable_name(&node.name))),
    }
}

impl Writer<'_> {
    fn preamble(&mut self, module: &str, can_search: bool) {
        let Self { api, code, .. } = self;
        emit!(
            code,
            "import * as layouts from \"./layouts.g.js\";
            import {{ gamesOf }} from \"./reading.js\";
            import * as codecs from \"./runtime/codecs.js\";
            import {{ Handle, owned }} from \"./runtime/handle.js\";
            import {{ invoke }} from \"./runtime/invoke.js\";
            import {{ {module} as module }} from \"./runtime/module.js\";
            import * as slots from \"./runtime/slots.js\";"
        );
        if can_search {
            emit!(
                code,
                "import {{ DEFAULT_NODES }} from \"./constants.g.js\";
                import {{ briefly }} from \"./runtime/handle.js\";
                import * as searchSlots from \"./runtime/search-slots.js\";
                import {{ {}, thinkOnce }} from \"./searches.js\";\n
                /** @import {{ Callbacks }} from \"./runtime/search-slots.js\" */",
                commas(ASYNC_CLASSES, |name| format!("Async{name}"))
            );
        }
        let names = api.families.iter().map(|it| &it.name).chain(api.plain_structs().map(|it| &it.name));
        code.lines("\n/** @import { MoveInput, Square, SquareInput } from \"./values.js\" */\n");
        for name in names.map(String::as_str).chain(["Search"]) {
            emit!(code, "/** @typedef {{import(\"./types.g.js\").{name}}} {name} */");
        }
        code.lines(
            "\nexport { ChessError } from \"./error.js\";
            export { inSlices } from \"./slices.js\";
            export * from \"./constants.g.js\";
            export * from \"./values.js\";\n
            /** The raw exports. A struct that C passes by value is passed by its address. */
            export const wasm = module.exports;",
        );
    }

    fn method(&mut self, method: &Method) {
        let (mut tags, mut parameters) = (Vec::new(), Vec::new());
        for input in &method.inputs() {
            let name = JavaScript.variable_name(&input.name);
            tags.push(format!("@param {{{}}} {name}", input_type(&input.ty, input.is_optional)));
            parameters.push(default(method, input).map_or(name.clone(), |value| format!("{name} = {value}")));
        }
        if method.can_stop() || method.can_cancel() {
            let callbacks = if method.reports_progress() { "Callbacks" } else { "Omit<Callbacks, \"onProgress\">" };
            tags.push(format!("@param {{{callbacks}}} callbacks"));
            parameters.push("callbacks = {}".into());
        }
        if !method.is_constructor() {
            tags.push(format!("@returns {{{}}}", result_type(method)));
        }
        self.code.lines("");
        doc_comment(&mut self.code, self.api, &with_absence(method), &tags);

        let (name, parameters) = (JavaScript.method_name(method), parameters.join(", "));
        let (head, start, end) = match (&method.class, method.receiver()) {
            _ if method.is_constructor() => ("constructor".into(), "super(", ")"),
            (None, _) => (format!("export function {name}"), "return ", ""),
            (_, None) => (format!("static {name}"), "return ", ""),
            _ => (name, "return ", ""),
        };
        let mut slots: Vec<_> = method.slots.iter().map(|slot| self.slot(method, slot)).collect();
        slots.extend(self.notes(method));
        emit!(self.code, "{head}({parameters}) {{\n{start}invoke(module, \"{}\", [", method.symbol);
        slots.iter().for_each(|slot| emit!(self.code, "{slot},"));
        emit!(self.code, "]){end};\n}}");
    }

    /// The slots that give no argument, and say what to make of the call's outcome.
    fn notes(&mut self, method: &Method) -> impl Iterator<Item = String> {
        let returned = method.returned.as_ref().map(|value| match value.ty {
            Type::Text => "slots.returnedText".into(),
            _ => format!("slots.returned({})", self.codec(value)),
        });
        let mut suspects = method.suspects();
        suspects.retain(|it| method.returns_status && !method.explains_errors() && !matches!(it.ty, Type::Struct(_)));
        let suspects = commas(&suspects, |it| JavaScript.variable_name(&it.name));
        let entry = |Cause { status, words }| format!("{}: \"{words}\",\n", status.to_lowercase());
        let causes: String = method.causes().into_iter().map(entry).collect();
        let notes = [
            returned,
            (!causes.is_empty()).then(|| format!("slots.causes({{\n{causes}}})")),
            method.may_find_nothing.then(|| "slots.mayFindNothing".into()),
            (!suspects.is_empty()).then(|| format!("slots.suspects({{ {suspects} }})")),
            REPLACE_SEARCH.contains(&&*method.symbol).then(|| "searchSlots.replacesSearch(this)".into()),
        ];
        notes.into_iter().flatten()
    }

    fn codec(&mut self, value: &Value) -> String {
        let expression = codec(&value.ty, value.is_optional && !value.may_be_null(), "layouts.");
        if !expression.starts_with("codecs.") || !expression.contains('(') {
            return expression;
        }
        let words = expression.split(|it: char| !it.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !["", "codecs", "layouts"].contains(word)).collect();
        let name = words.join("_").to_uppercase();
        self.codecs.insert(name.clone(), expression);
        name
    }

    fn input(&mut self, method: &Method, value: &Value) -> String {
        let name = JavaScript.variable_name(&value.name);
        let start = method.class.as_deref().and_then(|class| look_up(LINE_STARTS, class));
        let (kind, detail) = match (&value.ty, method.tried_move()) {
            (_, Some(tried)) if tried.played.name == value.name => {
                ("legalMove", format!(", {}, () => {}", self.codec(value), position_of(method, &tried)))
            }
            (Type::Handle(class), _) if value.may_be_null() && !value.is_mutable => {
                ("handle", format!(", {class}, true"))
            }
            (Type::Handle(class), _) => (if value.is_mutable { "changed" } else { "handle" }, format!(", {class}")),
            (Type::Text | Type::RawText, _) => ("text", String::new()),
            (Type::Bytes, _) => ("bytes", String::new()),
            _ if value.is_line() && !method.explains_errors() && start.is_some() => {
                ("legalLine", format!(", {}, () => {}", self.codec(value), start.unwrap_or_default()))
            }
            (Type::List(_), _) => ("list", format!(", {}", self.codec(value))),
            (Type::Struct(_), _) => ("struct", format!(", {}", self.codec(value))),
            _ => ("scalar", format!(", {}", self.codec(value))),
        };
        let given = format!("slots.{kind}(\"{name}\", {name}{detail})");
        if value.may_be_null() { format!("{name} === null ? slots.nothing : {given}") } else { given }
    }

    fn slot(&mut self, method: &Method, slot: &Slot) -> String {
        match slot {
            Slot::Receiver(value) => {
                // To C, reading a line changes an engine, only because it takes the engine's lock.
                let kind = if value.is_mutable && method.symbol != "chess_engine_line" { "changed" } else { "handle" };
                format!("slots.{kind}(\"this\", this, {})", output_type(&value.ty, false))
            }
            Slot::Input { value, .. } => self.input(method, value),
            Slot::Strength => "searchSlots.strength(search)".into(),
            Slot::Limits if method.can_cancel() => "searchSlots.cancellableLimits(search, callbacks)".into(),
            Slot::Limits => "searchSlots.limits(search)".into(),
            Slot::Stop if method.reports_progress() => "searchSlots.stop(callbacks, \"onProgress\")".into(),
            Slot::Stop => "searchSlots.stop(callbacks)".into(),
            Slot::Progress => "searchSlots.progress(callbacks, this)".into(),
            Slot::User => "slots.nothing".into(),
            Slot::Output(_) if method.is_constructor() => "slots.output(\"out\", codecs.uint32)".into(),
            Slot::Output(_) if method.symbol == ASSESS => "searchSlots.assessment".into(),
            Slot::Output(value) => format!("slots.output(\"{}\", {})", camel(&value.name), self.codec(value)),
            Slot::Buffer(value) => {
                let (kind, detail) = match value.ty {
                    Type::Text => ("text", String::new()),
                    Type::RawText => ("rawText", ", this".into()),
                    Type::Words => ("word", String::new()),
                    Type::Bytes => ("byte", String::new()),
                    _ => ("list", format!(", {}", self.codec(value))),
                };
                format!("slots.{kind}Buffer(\"{}\"{detail})", camel(&value.name))
            }
            Slot::Error => "slots.error".into(),
        }
    }
}
