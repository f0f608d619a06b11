//! JavaScript over WebAssembly. The types are JSDoc comments, from which tsc writes the package's declarations.

use super::{File, Host};
use crate::code::{Code, commas, emit};
use crate::docs::{reword, with_absence};
use crate::model::{Api, Constant, Family, Field, Int, Method, SEARCH_DOC, Slot, Struct, Type, Value};
use crate::names::{camel, snake, without_to};

/// The classes that extend one in idioms.js.
const WITH_IDIOMS: [&str; 3] = ["Engine", "Game", "Review"];

pub struct JavaScript;

impl Host for JavaScript {
    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn sources(&self) -> &'static str {
        "bindings/js/src"
    }

    fn files(&self, api: &Api) -> Vec<File> {
        let files = [("types", types(api)), ("layouts", layouts(api)), ("api", classes(api))];
        files.map(|(name, code)| File::new(&format!("bindings/js/src/{name}.g.js"), code)).into()
    }

    fn method_name(&self, method: &Method) -> String {
        // The `play` of idioms.js takes text too.
        if method.symbol == "chess_game_play" { "playMove".into() } else { camel(without_to(&method.name)) }
    }

    fn member_name(&self, family: &Family, member: &Constant) -> String {
        format!("\"{}\"", family.word(member))
    }

    fn constant_name(&self, constant: &Constant) -> String {
        constant.name.clone()
    }

    fn variable_name(&self, name: &str) -> String {
        let is_reserved = ["class", "default", "eval", "function", "in", "new", "package"].contains(&name);
        camel(name) + if is_reserved { "_" } else { "" }
    }
}

fn doc_comment(code: &mut Code, api: &Api, doc: &str, tags: &[String]) {
    code.push("/**");
    for paragraph in [reword(doc, api, &JavaScript)].iter().chain(tags) {
        code.comment(" *", &paragraph.replace("*/", "* /"));
    }
    code.push(" */");
}

fn output_type(ty: &Type) -> String {
    match ty {
        Type::Int(_) => "number".into(),
        Type::Bits => "bigint".into(),
        Type::Bool(_) => "boolean".into(),
        Type::Enum(family, _) => family.name.clone(),
        Type::Letter | Type::Text => "string".into(),
        Type::Bytes => "Uint8Array".into(),
        Type::Struct(name) | Type::Handle(name) => name.clone(),
        Type::List(item) => format!("{}[]", output_type(item)),
        Type::Search => "Search".into(),
        _ => unreachable!("the interface is untyped"),
    }
}

fn input_type(ty: &Type) -> String {
    match ty {
        Type::Bits => "bigint | number".into(),
        Type::Bytes => "Uint8Array | string".into(),
        Type::Struct(name) => format!("Partial<{name}>"),
        Type::List(item) => format!("ReadonlyArray<{}>", input_type(item)),
        _ => output_type(ty),
    }
}

fn types(api: &Api) -> Code {
    let mut code = Code::generated("  ");
    let property =
        |name: String, ty: String, doc| format!("@property {{{ty}}} {name} {}", reword(doc, api, &JavaScript));
    for family in &api.families {
        let words: Vec<_> = family.members.iter().map(|member| JavaScript.member_name(family, member)).collect();
        let meanings = words.iter().zip(&family.members);
        let mut tags: Vec<_> =
            meanings.map(|(word, it)| format!("- `{word}`: {}", reword(&it.doc, api, &JavaScript))).collect();
        tags.push(format!("@typedef {{{}}} {}", words.join(" | "), family.name));
        doc_comment(&mut code, api, "", &tags);
        code.lines("");
    }
    for it in api.plain_structs() {
        let mut tags = vec![format!("@typedef {{object}} {}", it.name)];
        tags.extend(it.fields.iter().map(|field| property(camel(&field.label), output_type(&field.ty), &field.doc)));
        doc_comment(&mut code, api, &it.doc, &tags);
        code.lines("");
    }
    let search = api.search();
    let mut tags = vec!["@typedef {object} Search".into()];
    tags.extend(search.iter().map(|(_, it)| property(format!("[{}]", camel(&it.label)), input_type(&it.ty), &it.doc)));
    doc_comment(&mut code, api, SEARCH_DOC, &tags);
    for constant in &api.constants {
        code.lines("");
        doc_comment(&mut code, api, &constant.doc, &[]);
        emit!(code, "export const {} = {};", constant.name, constant.value);
    }
    code
}

/// The expression for what reads and writes a type, where the generated ones are under `scope`.
fn codec(ty: &Type, scope: &str) -> String {
    let int = |int: Int| {
        format!("codecs.{}", if int == Int::Size { "uint32" } else { &int.c_name()[..int.c_name().len() - 2] })
    };
    match ty {
        Type::Int(held) => int(*held),
        Type::Bits => "codecs.bits".into(),
        Type::Bool(held) => format!("codecs.bool({})", int(*held)),
        Type::Enum(family, held) => {
            format!("codecs.word({scope}{}, {})", snake(&family.name).to_uppercase(), int(*held))
        }
        Type::Letter => "codecs.letter".into(),
        Type::Struct(name) => format!("{scope}{}", snake(name).to_uppercase()),
        Type::List(item) => codec(item, scope),
        Type::Handle(name) => format!("owned({name})"),
        Type::Text | Type::Bytes | Type::Search => "codecs.uint8".into(),
        _ => unreachable!("the interface is untyped"),
    }
}

fn field_codec(field: &Field) -> String {
    let item = codec(&field.ty, "");
    let count = field
        .count
        .as_ref()
        .map(|it| format!("[{}, {}]", it.offset as isize - field.offset as isize, codec(&it.ty, "")));
    match (&field.ty, field.capacity, count) {
        (Type::Text, Some(capacity), _) => format!("codecs.inlineText({capacity})"),
        (_, Some(capacity), Some(count)) => format!("codecs.inlineList({item}, {capacity}, {count})"),
        (_, Some(capacity), None) => format!("codecs.inlineList({item}, {capacity})"),
        (_, None, Some(count)) => format!("codecs.pointedList({item}, {count})"),
        _ => item,
    }
}

fn layouts(api: &Api) -> Code {
    let mut code = Code::generated("  ");
    code.lines("import * as codecs from \"./codecs.js\";");
    for family in &api.families {
        emit!(code, "\nexport const {} = {{", snake(&family.name).to_uppercase());
        family.members.iter().for_each(|it| emit!(code, "{}: {},", JavaScript.member_name(family, it), it.value));
        code.lines("};");
    }
    for Struct { name, size, is_sized, init, fields, .. } in &api.structs {
        let init = init.as_ref().map_or(String::new(), |init| format!(", init: \"{init}\""));
        let constant = snake(name).to_uppercase();
        emit!(code, "\nexport const {constant} = codecs.struct({{ size: {size}, isSized: {is_sized}{init} }}, {{");
        fields
            .iter()
            .for_each(|field| emit!(code, "{}: [{}, {}],", camel(&field.label), field.offset, field_codec(field)));
        code.lines("});");
    }
    code
}

fn classes(api: &Api) -> Code {
    let mut code = Code::generated("  ");
    emit!(
        code,
        "import * as codecs from \"./codecs.js\";
        import {{ Handle, owned }} from \"./handle.js\";
        import {{ {} }} from \"./idioms.js\";
        import {{ invoke }} from \"./invoke.js\";
        import * as layouts from \"./layouts.g.js\";
        import * as slots from \"./slots.js\";\n",
        commas(WITH_IDIOMS, |name| format!("{name}Idioms"))
    );
    let names = api.families.iter().map(|it| &it.name).chain(api.plain_structs().map(|it| &it.name));
    let import = format!("@import {{ Search, {} }} from \"./types.g.js\"", commas(names, String::clone));
    doc_comment(&mut code, api, "", &[import, "@import { Callbacks } from \"./slots.js\"".into()]);
    for class in &api.classes {
        let name = &class.name;
        let base = if WITH_IDIOMS.contains(&&**name) { format!("{name}Idioms") } else { "Handle".into() };
        code.lines("");
        doc_comment(&mut code, api, &class.doc, &[]);
        emit!(code, "export class {name} extends {base} {{\nstatic freedBy = \"{}\";", class.free);
        api.methods_of(Some(name)).for_each(|it| method(&mut code, api, it));
        code.lines("}");
    }
    api.methods_of(None).for_each(|it| method(&mut code, api, it));
    code
}

fn default(method: &Method, input: &Value) -> Option<String> {
    match (&input.ty, &input.default) {
        _ if method.symbol == "chess_game_new" => Some("Position.start()".into()),
        _ if method.symbol == "chess_pgn_to_game" => Some("this.lastNode()".into()),
        (Type::Search, _) => Some("{}".into()),
        (Type::Enum(family, _), Some(member)) => Some(JavaScript.member_name(family, member)),
        (_, Some(constant)) => Some(constant.value.to_string()),
        _ => input.is_optional.then(|| "null".into()),
    }
}

fn method(code: &mut Code, api: &Api, method: &Method) {
    let (mut tags, mut parameters) = (Vec::new(), Vec::new());
    for input in &method.inputs() {
        let name = JavaScript.variable_name(&input.name);
        tags.push(format!(
            "@param {{{}{}}} {name}",
            input_type(&input.ty),
            if input.is_optional { " | null" } else { "" }
        ));
        parameters.push(default(method, input).map_or(name.clone(), |value| format!("{name} = {value}")));
    }
    if method.can_stop() {
        let callbacks = if method.reports_progress() { "Callbacks" } else { "Pick<Callbacks, \"shouldStop\">" };
        tags.push(format!("@param {{{callbacks}}} callbacks"));
        parameters.push("callbacks = {}".into());
    }
    let outputs = method.outputs();
    let result = match outputs[..] {
        [] => "void".into(),
        [only] => output_type(&only.ty),
        _ => format!("{{ {} }}", commas(&outputs, |it| format!("{}: {}", camel(&it.name), output_type(&it.ty)))),
    };
    let may_be_null = method.may_find_nothing || outputs.iter().any(|it| it.is_optional);
    if !method.is_constructor() {
        tags.push(format!("@returns {{{result}{}}}", if may_be_null { " | null" } else { "" }));
    }
    code.lines("");
    doc_comment(code, api, &with_absence(method), &tags);

    let (name, parameters) = (JavaScript.method_name(method), parameters.join(", "));
    let (head, start, end) = match (&method.class, method.receiver()) {
        _ if method.is_constructor() => ("constructor".into(), "super(", ")"),
        (None, _) => (format!("export function {name}"), "return ", ""),
        (_, None) => (format!("static {name}"), "return ", ""),
        _ => (name, "return ", ""),
    };
    emit!(code, "{head}({parameters}) {{\n{start}invoke(\"{}\", [", method.symbol);
    method.slots.iter().for_each(|it| emit!(code, "{},", slot(method, it)));
    match &method.returned {
        Some(Value { ty: Type::Text, .. }) => code.lines("slots.returnedText,"),
        Some(value) => emit!(code, "slots.returned({}),", codec(&value.ty, "layouts.")),
        None if method.may_find_nothing => code.lines("slots.mayFindNothing,"),
        None => {}
    }
    emit!(code, "]){end};\n}}");
}

fn slot(method: &Method, slot: &Slot) -> String {
    let codec = |value: &Value| codec(&value.ty, "layouts.");
    match slot {
        Slot::Receiver(value) => format!("slots.handle(this, {})", output_type(&value.ty)),
        Slot::Input { value, .. } => {
            let name = JavaScript.variable_name(&value.name);
            let given = match &value.ty {
                Type::Handle(class) => format!("slots.handle({name}, {class})"),
                Type::Text => format!("slots.text({name})"),
                Type::Bytes => format!("slots.bytes({name})"),
                Type::List(_) => format!("slots.list({name}, {})", codec(value)),
                Type::Struct(_) => format!("slots.struct({name}, {})", codec(value)),
                _ => format!("slots.scalar({name}, {})", codec(value)),
            };
            if value.is_optional { format!("{name} === null ? slots.nothing : {given}") } else { given }
        }
        Slot::Strength => "slots.strength(search)".into(),
        Slot::Limits => "slots.limits(search)".into(),
        Slot::Stop => "slots.stop(callbacks)".into(),
        Slot::Progress => "slots.progress(callbacks, this)".into(),
        Slot::User => "slots.nothing".into(),
        Slot::Output(_) if method.is_constructor() => "slots.output(\"out\", codecs.uint32)".into(),
        Slot::Output(value) => format!("slots.output(\"{}\", {})", camel(&value.name), codec(value)),
        Slot::Buffer(value) => match value.ty {
            Type::Text => format!("slots.textBuffer(\"{}\")", camel(&value.name)),
            Type::Bytes => format!("slots.byteBuffer(\"{}\")", camel(&value.name)),
            _ => format!("slots.listBuffer(\"{}\", {})", camel(&value.name), codec(value)),
        },
        Slot::Error => "slots.error".into(),
    }
}
