//! The raw declarations, as C has them.

use super::native_int;
use crate::code::{Code, commas, emit};
use crate::description::{Meaning, Struct, Variable};
use crate::model::{Api, Int};

pub fn write(code: &mut Code, api: &Api) {
    api.description.structs.iter().for_each(|it| structure(code, api, it));
    let parameters = |list: &[Variable]| commas(list, |it| format!("{} @{}", type_name(api, it), it.name));
    for callback in &api.description.callbacks {
        let (result, name) = (type_name(api, &callback.returns), &callback.name);
        code.lines("\n[UnmanagedFunctionPointer(CallingConvention.Cdecl)]");
        emit!(code, "internal unsafe delegate {result} {name}({});", parameters(&callback.parameters));
    }
    for class in &api.classes {
        emit!(code, "\ninternal sealed class Chess{} : NativeHandle\n{{", class.name);
        emit!(code, "protected override void Free(IntPtr pointer) => {}(pointer);\n}}", class.free);
    }
    code.lines("\ninternal static unsafe partial class Native\n{");
    for constant in api
        .description
        .constants
        .iter()
        .filter(|it| it.name != "CHESS_VERSION_NUMBER" && i32::try_from(it.value).is_ok())
    {
        emit!(code, "public const int {} = {};", constant.name, constant.value);
    }
    for function in &api.description.functions {
        let (result, name) = (type_name(api, &function.returns), &function.name);
        let is_free = api.classes.iter().any(|class| class.free == *name);
        let list = if is_free { "IntPtr handle".into() } else { parameters(&function.parameters) };
        code.lines("\n[DllImport(NativeLibraryName, CallingConvention = CallingConvention.Cdecl)]");
        emit!(code, "public static extern {result} {name}({list});");
    }
    code.lines("}");
}

fn type_name(api: &Api, variable: &Variable) -> String {
    let Variable { base, stars, is_const, .. } = variable;
    if api.classes.iter().any(|class| *base == format!("Chess{}", class.name)) {
        // A const handle that comes out is only lent, so nothing may free it.
        return match (stars, is_const) {
            (1, _) => base.clone(),
            (_, true) => "IntPtr*".into(),
            (_, false) => format!("out {base}"),
        };
    }
    let name = match &**base {
        "char" => "byte",
        "ChessStatus" => "Status",
        _ if api.description.callbacks.iter().any(|callback| callback.name == *base) => return format!("{base}?"),
        _ => Int::from_c(base).map_or(&**base, |int| native_int(int)),
    };
    format!("{name}{}", "*".repeat(*stars))
}

fn structure(code: &mut Code, api: &Api, declared: &Struct) {
    let modelled = |name: &str| api.struct_named(name.trim_start_matches("Chess"));
    let name = &declared.name;
    emit!(code, "\ninternal unsafe struct {name}\n{{");
    for field in &declared.fields {
        match (field.length, modelled(&field.base)) {
            (None, _) if field.base == "ChessStatus" => emit!(code, "public int @{};", field.name),
            // A delegate would make the struct a managed one.
            (None, _) if field.means == Meaning::Callback => emit!(code, "public IntPtr @{};", field.name),
            (None, _) => emit!(code, "public {} @{};", type_name(api, field), field.name),
            (Some(length), None) => emit!(code, "public fixed {} @{}[{length}];", type_name(api, field), field.name),
            // A fixed buffer holds only numbers, so these stand in with the same size and alignment.
            (Some(length), Some(item)) => {
                let unit = ["byte", "ushort", "uint", "ulong"][item.alignment.ilog2() as usize];
                emit!(code, "public fixed {unit} @{}[{}];", field.name, length * item.size / item.alignment);
            }
        }
    }
    if let Some(it) = modelled(name) {
        emit!(code, "\npublic static {name} Blank()\n{{\nvar blank = new {name}();");
        match &it.init {
            Some(init) => emit!(code, "Check({init}(&blank, (nuint)sizeof({name})));"),
            None if it.is_sized => emit!(code, "blank.size = (uint)sizeof({name});"),
            None => {}
        }
        code.lines("return blank;\n}");
        if !it.absent.is_empty() {
            let tests: Vec<_> = it.absent.iter().map(|(field, value)| format!("@{field} == {value}")).collect();
            emit!(code, "\npublic bool IsAbsent => {};", tests.join(" && "));
            let values = commas(it.absent, |(field, value)| format!("@{field} = {value}"));
            emit!(code, "\npublic static {name} Absent => new {name} {{ {values} }};");
        }
    }
    code.lines("}");
}
