//! An enum for each family, a data class for each struct, and `Search`.

use super::types::{from_json, read, type_name, write};
use super::{Kotlin, doc, start};
use crate::code::{Code, emit};
use crate::hosts::{Host, bridge};
use crate::model::{Api, Family, Field, SEARCH_DOC, Struct};
use crate::names::{pascal, snake};

pub fn file(api: &Api) -> Code {
    let mut code = start(&["java.io.Serializable", "java.time.Duration"]);
    api.families.iter().for_each(|it| family(&mut code, api, it));
    api.plain_structs().filter(|it| it.name != "Move").for_each(|it| data_class(&mut code, api, it));
    search(&mut code, api);
    for Struct { name, fields, .. } in bridge::given_structs(api) {
        emit!(code, "\ninternal fun Results.next{name}(): {name} = {name}(");
        fields.iter().for_each(|it| emit!(code, "{},", read(&it.ty, it.is_optional)));
        code.lines(")");
    }
    for it in bridge::taken_structs(api) {
        emit!(code, "\ninternal fun Call.put{0}(value: {0}) {{", it.name);
        for field in &it.fields {
            code.lines(&write(&format!("value.{}", name(field)), &name(field), &field.ty, field.is_optional));
        }
        code.lines("}");
    }
    code
}

fn name(field: &Field) -> String {
    Kotlin.variable_name(&field.label)
}

fn family(code: &mut Code, api: &Api, family: &Family) {
    let name = &family.name;
    emit!(code, "\npublic enum class {name}(internal val code: Int) {{");
    for member in &family.members {
        doc(code, api, &member.doc);
        emit!(code, "{}({}),", family.word(member).to_uppercase(), member.value);
    }
    code.lines(";\n\noverride fun toString(): String = name.lowercase()\n\npublic companion object {");
    code.lines("/** Reads what `toString` gives. */\n@JvmStatic");
    emit!(code, "public fun parse(word: String): {name} = parseMember(entries, word)\n");
    emit!(code, "internal fun fromCode(code: Int): {name} = entries.first {{ it.code == code }}\n}}\n}}");
}

/// Java has no named arguments, and so no use for `copy`.
fn with(code: &mut Code, class: &str, name: &str, ty: &str) {
    let capitalised = pascal(&snake(name));
    emit!(code, "\npublic fun with{capitalised}({name}: {ty}): {class} = copy({name} = {name})");
}

fn data_class(code: &mut Code, api: &Api, it: &Struct) {
    let (class, defaults) = (&it.name, bridge::defaults(it));
    let default = format!("default{class}");
    if let Some((export, numbers)) = defaults {
        let written: String = numbers.iter().map(|number| format!(" put({number}) ")).collect();
        emit!(code, "\nprivate val {default}: {class} by lazy {{ call(\"{export}\") {{{written}}}.next{class}() }}");
    }
    code.lines("");
    doc(code, api, &it.doc);
    emit!(code, "public data class {class}(");
    for field in &it.fields {
        doc(code, api, &field.doc);
        let default = defaults.map_or(String::new(), |_| format!(" = {default}.{}", name(field)));
        emit!(code, "val {}: {}{default},", name(field), type_name(&field.ty, field.is_optional));
    }
    code.lines(") : Value {\noverride fun toMap(): Map<String, Any?> = jsonMapOf(");
    it.fields.iter().for_each(|field| emit!(code, "\"{0}\" to {0},", name(field)));
    code.lines(")");
    for field in it.fields.iter().filter(|_| defaults.is_some()) {
        with(code, class, &name(field), &type_name(&field.ty, field.is_optional));
    }
    code.lines("\npublic companion object {\n/** Reads what `toMap` gives. */\n@JvmStatic");
    emit!(code, "public fun fromMap(map: Map<*, *>): {class} = {class}(");
    for field in &it.fields {
        emit!(code, "{},", from_json(&format!("map[\"{}\"]", name(field)), &field.ty, field.is_optional));
    }
    code.lines(")\n}\n}");
}

fn search(code: &mut Code, api: &Api) {
    let fields: Vec<_> = api.search().into_iter().map(|(_, field)| field).collect();
    code.lines("");
    doc(code, api, SEARCH_DOC);
    code.lines("public data class Search(");
    for field in &fields {
        doc(code, api, &field.doc);
        emit!(code, "val {}: {}? = null,", name(field), type_name(&field.ty, false));
    }
    code.lines(") : Serializable {");
    fields.iter().for_each(|field| with(code, "Search", &name(field), &type_name(&field.ty, false)));
    code.lines("}\n\ninternal fun Call.putSearch(search: Search) {\nval value = search.seeded()");
    for field in &fields {
        let (name, written) = (name(field), write("given", &name(field), &field.ty, false));
        emit!(code, "putOptional(value.{name}) {{ given -> {written} }}");
    }
    code.lines("}");
}
