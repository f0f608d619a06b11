//! The C++ side: a description of each type, and a function for each export, in the terms of `call.hpp`.

use super::{Godot, native_name};
use crate::code::{Code, emit};
use crate::hosts::Host;
use crate::model::{Api, Cause, Field, Int, Method, Slot, Struct, TriedMove, Type, Value};
use crate::names::snake;

pub fn exports(api: &Api) -> Code {
    let mut code = Code::generated("    ");
    code.lines("#include \"call.hpp\"\n\n#include <cstddef>\n");
    scalars(&mut code);
    api.structs.iter().for_each(|it| layout(&mut code, it));
    code.lines("");
    for class in &api.classes {
        let (name, shown) = (&class.name, Godot.type_name(&class.name));
        let free = format!("[](void *it) {{ {}(static_cast<Chess{name} *>(it)); }}", class.free);
        emit!(
            code,
            "const Class {}{{\"{shown}\", {free}, {}}};",
            described(&Type::Handle(name.clone())),
            name == "Engine"
        );
    }

    code.lines("\nconst char *describe(ChessStatus status) {\nswitch (status) {");
    for family in api.families.iter().filter(|family| family.name == "Status") {
        for status in &family.members {
            emit!(code, "case CHESS_{}: return \"{}\";", status.name, family.word(status).replace('_', " "));
        }
    }
    code.lines("default: return \"\";\n}\n}\n\nconst std::vector<Export> EXPORTS{");
    for it in api.plain_structs() {
        let Some(init) = &it.init else { continue };
        let described = described(&Type::Struct(it.name.clone()));
        emit!(code, "{{\"{init}\", [](Call &call) {{ call.output(\"out\", {described}); }}}},");
    }
    api.methods.iter().for_each(|it| export(&mut code, it));
    code.lines("};");
    code
}

fn scalars(code: &mut Code) {
    let signed = [Int::I8, Int::I16, Int::I32, Int::I64].map(|int| (Type::Int(int), "Signed"));
    let unsigned = [Int::U8, Int::U16, Int::U32, Int::U64, Int::Size].map(|int| (Type::Int(int), "Unsigned"));
    let bools = [Int::U8, Int::I32, Int::U32].map(|int| (Type::Bool(int), "Bool"));
    for (ty, kind) in
        signed.iter().chain(&unsigned).chain(&bools).chain(&[(Type::Bits, "Bits"), (Type::Letter, "Letter")])
    {
        emit!(code, "extern const Type {}{{Type::{kind}, sizeof({})}};", described(ty), ty.c_name());
    }
}

/// The constant that describes a type, or each of its items.
fn described(ty: &Type) -> String {
    let int = |int: &Int| int.c_name().trim_end_matches("_t").to_uppercase();
    match ty {
        Type::Int(held) | Type::Enum(_, held) | Type::Square(held) => format!("{}_TYPE", int(held)),
        Type::Bool(held) => format!("{}_BOOL_TYPE", int(held)),
        Type::Node => described(&Type::Int(Int::I32)),
        Type::Duration => described(&Type::Int(Int::U64)),
        Type::Bits | Type::SquareSet | Type::MotifSet => "BITS_TYPE".into(),
        Type::Letter | Type::Text | Type::RawText | Type::Words => "LETTER_TYPE".into(),
        Type::Struct(name) => format!("{}_TYPE", snake(name).to_uppercase()),
        Type::Handle(name) => format!("{}_CLASS", snake(name).to_uppercase()),
        Type::List(item) => described(item),
        Type::Bytes | Type::Search => unreachable!("these have methods of their own in a Call"),
    }
}

fn layout(code: &mut Code, Struct { name, is_sized, init, fields, .. }: &Struct) {
    let init = init.as_ref().map_or("nullptr".into(), |init| {
        format!("[](void *it) {{ return {init}(static_cast<Chess{name} *>(it), sizeof(Chess{name})); }}")
    });
    let constant = described(&Type::Struct(name.clone()));
    emit!(code, "\nextern const Type {constant}{{Type::Struct, sizeof(Chess{name}), {is_sized}, {init}, {{");
    let place = |field: &Field| format!("&{}, offsetof(Chess{name}, {})", described(&field.ty), field.name);
    for field in fields {
        let count = field.count.as_ref().map_or(String::new(), |count| format!(", {}", place(count)));
        emit!(code, "{{\"{}\", {}, {}{count}}},", field.label, place(field), field.capacity.unwrap_or(0));
    }
    code.lines("}};");
}

fn export(code: &mut Code, method: &Method) {
    emit!(code, "{{\"{}\", [](Call &call) {{", native_name(method));
    if method.may_find_nothing {
        code.lines("call.may_find_nothing = true;");
    } else if reads_an_object_from_text(method) {
        code.lines("call.is_quiet = true;");
    }
    // The search is read where the script passes it: after the other inputs, and before the callbacks.
    let rank = |slot: &Slot| match slot {
        Slot::Receiver(_) | Slot::Input { .. } => 0,
        Slot::Strength | Slot::Limits => 1,
        _ => 2,
    };
    let mut in_order: Vec<_> = method.slots.iter().collect();
    in_order.sort_by_key(|slot| rank(slot));
    in_order.iter().filter_map(|slot| declaration(method, slot)).for_each(|line| code.lines(&line));

    let arguments: Vec<_> = method.slots.iter().map(argument).collect();
    let invoked = format!("{}({})", method.symbol, arguments.join(", "));
    match &method.returned {
        Some(Value { ty: Type::Text, .. }) => {
            emit!(code, "call.finish_with_text(call.is_due() ? {invoked} : nullptr);")
        }
        Some(Value { ty, .. }) => {
            emit!(code, "{} *returned = call.output(\"out\", {});", ty.c_name(), described(ty));
            emit!(code, "if (call.is_due()) *returned = {invoked};");
        }
        None if method.returns_status => emit!(code, "while (call.is_due()) call.finish({invoked});"),
        None => emit!(code, "if (call.is_due()) {invoked};"),
    }
    for Cause { status, words } in method.causes_with_constants() {
        emit!(code, "call.blame(CHESS_ERR_{status}, \"{words}\");");
    }
    if let Some(TriedMove { played, place, node }) = method.tried_move().filter(|_| !method.explains_errors()) {
        let node = node.map_or(String::new(), |node| format!("*{}, ", node.name));
        emit!(code, "if (call.has_refused_a_move()) call.explain({}, {node}*{});", place.name, played.name);
    }
    code.lines("}},");
}

/// Then null is the sign of a failure, which is likely to be a player's and no fault of the program.
fn reads_an_object_from_text(method: &Method) -> bool {
    method.explains_errors() && matches!(method.outputs()[..], [Value { ty: Type::Handle(_) | Type::Struct(_), .. }])
}

fn declaration(method: &Method, slot: &Slot) -> Option<String> {
    Some(match slot {
        Slot::Receiver(value) | Slot::Input { value, .. } => {
            let Value { name, ty, is_mutable, .. } = value;
            let pointer = format!("{} *", ty.c_name());
            let (declared, taken) = match ty {
                Type::Handle(_) => (&*pointer, format!("handle(\"{name}\", {}, {is_mutable})", described(ty))),
                Type::Text | Type::RawText => ("const char *", format!("text(\"{name}\")")),
                Type::Bytes => ("Items ", format!("bytes(\"{name}\")")),
                Type::List(_) => ("Items ", format!("list(\"{name}\", {})", described(ty))),
                _ => (&*pointer, format!("input(\"{name}\", {})", described(ty))),
            };
            let absent = match ty {
                _ if !value.may_be_null() => "",
                Type::Text | Type::RawText => "call.skips_null() ? nullptr : ",
                _ => "call.skips_null() ? Pointer{} : ",
            };
            format!("{declared}{name} = {absent}call.{taken};")
        }
        Slot::Strength => "auto strength = call.strength();".into(),
        Slot::Limits if method.can_cancel() => "auto limits = call.cancellable_limits();".into(),
        Slot::Limits => "auto limits = call.limits();".into(),
        Slot::Stop => "auto should_stop = call.should_stop();".into(),
        Slot::Progress => "auto on_progress = call.on_progress();".into(),
        Slot::Output(Value { name, ty, .. }) => format!("Pointer {name} = call.output(\"{name}\", {});", described(ty)),
        Slot::Buffer(Value { name, ty: Type::Bytes, .. }) => format!("call.buffer(\"{name}\", nullptr);"),
        Slot::Buffer(Value { name, ty: Type::RawText, .. }) => format!("call.raw_text_buffer(\"{name}\", pgn);"),
        Slot::Buffer(Value { name, ty, .. }) => format!("call.buffer(\"{name}\", &{});", described(ty)),
        Slot::User | Slot::Error => return None,
    })
}

fn argument(slot: &Slot) -> String {
    match slot {
        Slot::Input { value: Value { name, ty: Type::Bytes | Type::List(_), .. }, .. } => {
            format!("{name}.start, {name}.count")
        }
        Slot::Input { value, by_pointer: false } => format!("*{}", value.name),
        Slot::Receiver(value) | Slot::Input { value, .. } | Slot::Output(value) => value.name.clone(),
        Slot::Strength => "strength".into(),
        Slot::Limits => "limits".into(),
        Slot::Stop => "should_stop".into(),
        Slot::Progress => "on_progress".into(),
        Slot::User => "&call".into(),
        Slot::Buffer(_) => "call.buffer_start(), call.capacity, &call.length".into(),
        Slot::Error => "&call.error".into(),
    }
}
