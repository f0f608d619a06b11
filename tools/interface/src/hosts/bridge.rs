//! The C that Python's extension and the JNI library share: a function for each export, in the terms of `bridge.h`.

use std::collections::BTreeSet;

use super::File;
use crate::code::{Code, commas, emit};
use crate::model::{Api, Field, Int, Method, Slot, Struct, Type, Value};
use crate::names::{snake, without_to};

/// The exports that these hosts have no function for, since their types do the same.
const REPLACED_BY_TYPES: &[&str] = &[
    "chess_game_status_name",
    "chess_motif_name",
    "chess_move_class_name",
    "chess_move_from_uci",
    "chess_move_to_uci",
    "chess_square_file",
    "chess_square_from_0x88",
    "chess_square_from_file_rank",
    "chess_square_from_text",
    "chess_square_is_valid",
    "chess_square_rank",
    "chess_square_to_0x88",
    "chess_square_to_text",
    "chess_status_name",
    "chess_style_name",
    "chess_version_number",
];

pub fn free_functions(api: &Api) -> impl Iterator<Item = &Method> {
    api.methods_of(None).filter(|method| !REPLACED_BY_TYPES.contains(&&*method.symbol))
}

/// The name by which a host calls it. An export that gives a record's text also gives its bytes.
pub fn name(method: &Method) -> String {
    let gives_own_bytes = method.buffer().is_some_and(|it| matches!(it.ty, Type::Bytes) && it.c_base == "char");
    if gives_own_bytes { format!("{}_as_bytes", method.symbol) } else { method.symbol.clone() }
}

pub fn is_move(ty: &Type) -> bool {
    matches!(ty, Type::Struct(name) if name == "Move")
}

/// Whether this input may be left out for an empty text, as the piece letters may for English.
pub fn is_empty_by_default(method: &Method, input: &Value) -> bool {
    method.symbol == "chess_format_line" && input.name == "letters"
}

/// Whether a class has a `text` that needs no argument, which is then how it prints.
pub fn has_text(api: &Api, class: &str) -> bool {
    api.methods_of(Some(class)).any(|it| without_to(&it.name) == "text" && it.first_default() == 0)
}

/// Whether its result is more than one of the bridge's values.
pub fn gives_many(method: &Method) -> bool {
    match method.outputs()[..] {
        [] => false,
        [Value { ty, .. }] => matches!(ty, Type::Struct(_) | Type::List(_)) && !is_move(ty),
        _ => true,
    }
}

/// Whether a slow call gets a copy of this argument, so that the game can go on meanwhile.
pub fn is_copied(method: &Method, value: &Value) -> bool {
    method.is_slow() && !value.is_mutable && matches!(&value.ty, Type::Handle(class) if class == "Game")
}

/// The call that gives a struct's defaults, as the name and the numbers to pass.
pub fn defaults(it: &Struct) -> Option<(&str, &'static [i64])> {
    let balanced = (it.name == "Weights").then_some(("chess_style_weights", &[0][..]));
    it.init.as_deref().map(|init| (init, &[][..])).or(balanced)
}

/// The structs but `Move` that these types hold, however deeply, in the header's order.
fn structs_in(api: &Api, types: impl Iterator<Item = Type>) -> Vec<&Struct> {
    let name = |ty: &Type| if let Type::Struct(name) = ty.item() { Some(name.clone()) } else { None };
    let mut names: BTreeSet<_> = types.filter_map(|ty| name(&ty)).collect();
    // A struct is declared after those in it.
    for it in api.structs.iter().rev() {
        if names.contains(&it.name) {
            names.extend(it.fields.iter().filter_map(|field| name(&field.ty)));
        }
    }
    api.plain_structs().filter(|it| it.name != "Move" && names.contains(&it.name)).collect()
}

pub fn taken_structs(api: &Api) -> Vec<&Struct> {
    let inputs = api.methods.iter().flat_map(Method::inputs).map(|input| input.ty);
    structs_in(api, inputs.chain(api.search().into_iter().map(|(_, field)| field.ty)))
}

pub fn given_structs(api: &Api) -> Vec<&Struct> {
    let outputs = api.methods.iter().flat_map(Method::outputs).map(|output| output.ty.clone());
    let with_defaults = api.structs.iter().filter(|it| it.init.is_some()).map(|it| Type::Struct(it.name.clone()));
    structs_in(api, outputs.chain(with_defaults))
}

pub fn file(api: &Api) -> File {
    let mut code = Code::generated("    ");
    code.lines("#include \"bridge.h\"\n");
    emit!(code, "enum {{ {} }};\n", commas(&api.classes, |it| class_index(&it.name)));
    for class in &api.classes {
        emit!(code, "static void free_{}(void *handle) {{ {}(handle); }}", snake(&class.name), class.free);
    }
    code.lines("\nconst Class CLASSES[] = {");
    for class in &api.classes {
        emit!(code, "{{\"{}\", free_{}, {}}},", class.name, snake(&class.name), guards_itself(&class.name));
    }
    code.lines("};\nconst size_t CLASS_COUNT = sizeof CLASSES / sizeof *CLASSES;\n");
    let handles = |method: &Method| method.inputs().iter().filter(|it| matches!(it.ty, Type::Handle(_))).count() + 1;
    let most = api.methods.iter().map(handles).max().unwrap_or_default();
    emit!(code, "_Static_assert({most} <= MAX_HANDLES_PER_CALL, \"an export takes too many handles\");");

    taken_structs(api).into_iter().for_each(|it| struct_taker(&mut code, api, it));
    given_structs(api).into_iter().for_each(|it| struct_giver(&mut code, api, it));
    code.lines("\nvoid give_line(Call *call, const ChessChoice *line) { give_Choice(call, line); }");
    search_taker(&mut code, api);

    let mut rows = Vec::new();
    for (it, init) in api.plain_structs().filter_map(|it| Some((&it.name, it.init.as_ref()?))) {
        emit!(code, "\nstatic void run_{init}(Call *call) {{\nChess{it} out;");
        emit!(code, "if (begin(call) && end(call, {init}(&out, sizeof out))) give_{it}(call, &out);\n}}");
        rows.push((init.clone(), "false, false, true".to_string()));
    }
    for method in &api.methods {
        export(&mut code, api, method);
        rows.push((name(method), format!("{}, {}, {}", method.is_slow(), method.may_find_nothing, gives_many(method))));
    }
    rows.sort();
    code.lines("\nconst Export EXPORTS[] = {");
    rows.iter().for_each(|(name, flags)| emit!(code, "{{\"{name}\", run_{name}, {flags}}},"));
    code.lines("};\nconst size_t EXPORT_COUNT = sizeof EXPORTS / sizeof *EXPORTS;");
    File::new("bindings/bridge/exports.g.c", code)
}

/// Whether the library itself refuses a second call on such a handle, and allows some calls during a search.
pub fn guards_itself(class: &str) -> bool {
    class == "Engine"
}

fn class_index(class: &str) -> String {
    format!("{}_CLASS", snake(class).to_uppercase())
}

fn bounds(int: Int) -> &'static str {
    match int {
        Int::I8 => "INT8_MIN, INT8_MAX",
        Int::U8 => "0, UINT8_MAX",
        Int::I16 => "INT16_MIN, INT16_MAX",
        Int::U16 => "0, UINT16_MAX",
        Int::I32 => "INT32_MIN, INT32_MAX",
        Int::U32 => "0, UINT32_MAX",
        Int::I64 => "INT64_MIN, INT64_MAX",
        Int::U64 => "0, INT64_MAX",
        Int::Size => "0, PTRDIFF_MAX",
    }
}

/// The statement that takes one value, which is no list and no handle, into `target`.
fn take(api: &Api, target: &str, name: &str, ty: &Type, is_optional: bool) -> String {
    let taken = match (ty, ty.int()) {
        _ if is_move(ty) => format!("take_move(call, \"{name}\")"),
        (Type::Struct(inner), _) if is_optional => {
            let absent = api.struct_named(inner).map_or(&[][..], |it| it.absent);
            let absent = commas(absent, |(field, value)| format!(".{field} = {value}"));
            let present = take(api, target, name, ty, false);
            return format!("if (take_bool(call, \"{name}\")) {present} else {target} = (Chess{inner}){{{absent}}};");
        }
        (Type::Struct(inner), _) => return format!("take_{inner}(call, &{target});"),
        (Type::Bits | Type::SquareSet | Type::MotifSet, _) => format!("take_bits(call, \"{name}\")"),
        (Type::Bool(_), _) => format!("take_bool(call, \"{name}\")"),
        (_, Some(int)) => format!("({})take_number(call, \"{name}\", {})", int.c_name(), bounds(int)),
        (Type::Letter, _) => format!("take_letter(call, \"{name}\")"),
        _ if is_optional => format!("take_bool(call, \"{name}\") ? take_text(call, \"{name}\") : NULL"),
        _ => format!("take_text(call, \"{name}\")"),
    };
    format!("{target} = {taken};")
}

/// The statement that gives one value, which is no list. A text is terminated.
fn give(api: &Api, source: &str, ty: &Type, is_optional: bool) -> String {
    match ty {
        _ if is_move(ty) => format!("give_move(call, {source});"),
        Type::Struct(inner) if is_optional => {
            let absent = api.struct_named(inner).map_or(&[][..], |it| it.absent);
            let tests: Vec<_> = absent.iter().map(|(field, value)| format!("{source}.{field} != {value}")).collect();
            let is_there = tests.join(" || ");
            format!("give_bool(call, {is_there});\nif ({is_there}) {}", give(api, source, ty, false))
        }
        Type::Struct(inner) => format!("give_{inner}(call, &{source});"),
        Type::Handle(class) => format!("give_handle(call, &CLASSES[{}], {source});", class_index(class)),
        Type::Bool(_) => format!("give_bool(call, {source});"),
        Type::Letter => format!("give_letter(call, {source});"),
        _ => match ty.int() {
            Some(Int::U64 | Int::Size) => format!("give_bits(call, {source});"),
            Some(_) => format!("give_integer(call, {source});"),
            None => format!("give_terminated(call, {source});"),
        },
    }
}

fn for_each(count: &str, statements: &str) -> String {
    format!("for (size_t item = 0; item < {count} && !call->has_failed; item++) {{\n{statements}\n}}")
}

fn give_list(api: &Api, items: &str, count: &str, ty: &Type, is_optional: bool) -> String {
    format!("give_bits(call, {count});\n{}", for_each(count, &give(api, &format!("{items}[item]"), ty, is_optional)))
}

/// Takes a list into new memory, and sets `count`.
fn take_list(api: &Api, name: &str, count: &str, item: &Type, is_optional: bool) -> String {
    let room = format!("{} *{name} = take_list(call, \"{name}\", sizeof *{name}, &{count});", item.c_name());
    format!("{room}\n{}", for_each(count, &take(api, &format!("{name}[item]"), name, item, is_optional)))
}

/// How many items a list in the struct `it` has.
fn length(field: &Field) -> String {
    field.count.as_ref().map_or(field.capacity.unwrap_or_default().to_string(), |count| format!("it->{}", count.name))
}

fn struct_taker(code: &mut Code, api: &Api, Struct { name, is_sized, fields, .. }: &Struct) {
    emit!(code, "\nstatic void take_{name}(Call *call, Chess{name} *it) {{");
    emit!(code, "*it = (Chess{name}){{{}}};", if *is_sized { ".size = sizeof *it" } else { "0" });
    for field @ Field { name, label, ty, is_optional, .. } in fields {
        match (ty, field.capacity) {
            (Type::List(item), Some(capacity)) => {
                match &field.count {
                    Some(count) => emit!(
                        code,
                        "{} = ({})take_number(call, \"the length of {label}\", 0, {capacity});",
                        length(field),
                        count.ty.c_name()
                    ),
                    None => emit!(code, "take_number(call, \"the length of {label}\", {capacity}, {capacity});"),
                }
                code.lines(&for_each(
                    &length(field),
                    &take(api, &format!("it->{name}[item]"), label, item, *is_optional),
                ));
            }
            (_, Some(_)) => emit!(code, "take_text_into(call, \"{label}\", it->{name}, sizeof it->{name});"),
            _ => code.lines(&take(api, &format!("it->{name}"), label, ty, *is_optional)),
        }
    }
    code.lines("}");
}

fn struct_giver(code: &mut Code, api: &Api, Struct { name, fields, .. }: &Struct) {
    emit!(code, "\nstatic void give_{name}(Call *call, const Chess{name} *it) {{");
    for field in fields {
        let source = format!("it->{}", field.name);
        code.lines(&match &field.ty {
            Type::List(item) => give_list(api, &source, &length(field), item, field.is_optional),
            ty => give(api, &source, ty, field.is_optional),
        });
    }
    code.lines("}");
}

/// The fields in which C takes 0 for no limit. A host that gives 0 has no time left, so it gets the least.
const TIME_LIMITS: [&str; 2] = ["max_time_ms", "remaining_ms"];

/// Every field of a search is optional.
fn search_taker(code: &mut Code, api: &Api) {
    code.lines("\nstatic void take_search(Call *call, ChessStrength *strength, ChessLimits *limits) {");
    code.lines("chess_strength_init(strength, sizeof *strength);\nchess_limits_init(limits, sizeof *limits);");
    for (owner, Field { name, ty, count, range, .. }) in api.search() {
        emit!(code, "if (take_bool(call, \"{name}\")) {{");
        let target = format!("{}->{name}", owner.unwrap_or_default());
        match (owner, &ty, count, range) {
            (None, ..) => {
                emit!(code, "int32_t {}", take(api, &name, &name, &ty, false));
                emit!(code, "chess_style_weights({name}, &strength->weights);");
            }
            (Some(owner), Type::List(item), Some(count), _) => {
                code.lines(&take_list(api, &name, &format!("{owner}->{}", count.name), item, false));
                emit!(code, "{target} = {name};");
            }
            (.., Some((least, most))) => {
                emit!(code, "{target} = ({})take_setting(call, \"{name}\", {least}, {most});", ty.c_name());
            }
            _ => code.lines(&take(api, &target, &name, &ty, false)),
        }
        if TIME_LIMITS.contains(&&*name) {
            emit!(code, "if ({target} == 0) {target} = 1;");
        }
        code.lines("}");
    }
    code.lines("}");
}

/// Declares and takes an input, and gives the C arguments for it.
fn input(code: &mut Code, api: &Api, value: &Value, by_pointer: bool) -> String {
    let Value { name, ty, is_optional, is_mutable, .. } = value;
    let c_type = ty.c_name();
    match ty {
        Type::Handle(class) => {
            let taken = format!("take_handle(call, \"{name}\", &CLASSES[{}], {is_mutable})", class_index(class));
            let taken = if *is_optional { format!("take_bool(call, \"{name}\") ? {taken} : NULL") } else { taken };
            emit!(code, "{c_type} *{name} = {taken};");
        }
        Type::Text | Type::RawText | Type::Words => {
            emit!(code, "const char *{}", take(api, name, name, ty, *is_optional));
        }
        Type::Bytes | Type::List(_) => {
            emit!(code, "size_t {name}_length;");
            match ty {
                Type::List(item) => code.lines(&take_list(api, name, &format!("{name}_length"), item, *is_optional)),
                _ => emit!(code, "const void *{name} = take_bytes(call, \"{name}\", &{name}_length);"),
            }
            return format!("{name}, {name}_length");
        }
        Type::Struct(_) if value.may_be_null() => {
            emit!(code, "{c_type} {name};\nbool has_{name} = take_bool(call, \"{name}\");");
            emit!(code, "if (has_{name}) {}", take(api, name, name, ty, false));
            return format!("has_{name} ? &{name} : NULL");
        }
        Type::Struct(_) if !is_move(ty) => {
            emit!(code, "{c_type} {name};\n{}", take(api, name, name, ty, *is_optional));
        }
        _ => emit!(code, "{c_type} {}", take(api, name, name, ty, *is_optional)),
    }
    if by_pointer && matches!(ty, Type::Struct(_)) { format!("&{name}") } else { name.clone() }
}

/// Declares an output, and gives the C argument for it.
fn output(code: &mut Code, api: &Api, Value { name, ty, c_base, .. }: &Value) -> String {
    match ty {
        Type::Handle(_) => emit!(code, "{c_base} *{name} = NULL;"),
        Type::Struct(inner) if api.struct_named(inner).is_some_and(|it| it.is_sized) => {
            emit!(code, "{c_base} {name} = {{.size = sizeof {name}}};");
        }
        _ => emit!(code, "{c_base} {name} = {{0}};"),
    }
    format!("&{name}")
}

fn give_buffer(api: &Api, Value { ty, c_base, is_optional, .. }: &Value) -> String {
    match ty {
        Type::List(item) => give_list(api, &format!("(({c_base} *)call->buffer)"), "call->length", item, *is_optional),
        Type::Bytes => "give_bytes(call, call->buffer, call->length);".into(),
        Type::RawText => "give_decoded(call, pgn, call->buffer, call->length);".into(),
        _ => "give_text(call, call->buffer, call->length);".into(),
    }
}

/// It takes the receiver, the inputs, the search, and then the callbacks.
fn export(code: &mut Code, api: &Api, method: &Method) {
    emit!(code, "\nstatic void run_{}(Call *call) {{", name(method));
    let (mut arguments, mut results) = (Vec::new(), Vec::new());
    results.extend(method.returned.iter().map(|it| give(api, "returned", &it.ty, false)));
    for slot in &method.slots {
        arguments.push(match slot {
            Slot::Receiver(value) => input(code, api, value, true),
            Slot::Input { value, by_pointer } => input(code, api, value, *by_pointer),
            Slot::Strength => "&strength".into(),
            Slot::Limits => "&limits".into(),
            Slot::Stop => "poll_host".into(),
            Slot::Progress => "is_watched ? report_to_host : NULL".into(),
            Slot::User => "call".into(),
            Slot::Error => "&call->error".into(),
            Slot::Output(value) => {
                results.push(give(api, &value.name, &value.ty, value.is_optional));
                output(code, api, value)
            }
            Slot::Buffer(value) => {
                results.push(give_buffer(api, value));
                "call->buffer, call->capacity, &call->length".into()
            }
        });
    }
    if method.takes_search() {
        code.lines("ChessStrength strength;\nChessLimits limits;\ntake_search(call, &strength, &limits);");
    }
    if method.can_stop() {
        if method.ignores_infinite() {
            code.lines("limits.infinite = 0;");
        }
        code.lines("take_should_stop(call);\nkeep_default_budget(&strength, &limits);");
    } else if method.can_cancel() {
        code.lines("take_should_stop(call);\nlimits.should_cancel = poll_host;\nlimits.user = call;");
    }
    if method.reports_progress() {
        code.lines("bool is_watched = take_on_progress(call);");
    }

    code.lines("if (!begin(call)) return;");
    let invoked = format!("{}({})", method.symbol, arguments.join(", "));
    match (method.buffer(), &method.returned) {
        (Some(Value { c_base, .. }), _) => {
            emit!(code, "ChessStatus outcome = CHESS_OK;");
            emit!(code, "while (needs_run(call, outcome, sizeof({c_base}))) outcome = {invoked};");
        }
        _ if method.returns_status => emit!(code, "ChessStatus outcome = {invoked};"),
        (_, Some(Value { ty: Type::Text, .. })) => emit!(code, "const char *returned = {invoked};"),
        (_, Some(Value { ty, .. })) => emit!(code, "{} returned = {invoked};", ty.c_name()),
        _ => emit!(code, "{invoked};"),
    }
    let ended = format!("end(call, {})", if method.returns_status { "outcome" } else { "CHESS_OK" });
    match results.is_empty() {
        true => emit!(code, "{ended};\n}}"),
        false => emit!(code, "if (!{ended}) return;\n{}\n}}", results.join("\n")),
    }
}
