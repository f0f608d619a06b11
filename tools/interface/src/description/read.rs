//! Describes the exports of `src/ffi` from their types. A comment is copied, and never interpreted.

use std::collections::BTreeMap;

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Attribute, BinOp, Expr, ExprLit, FnArg, Ident, Item, Lit, Pat, ReturnType, Type, UnOp};

use super::{Constant, Description, Function, Handle, Meaning, Struct, Variable};
use crate::names::{look_up, snake};
use crate::refuse;
use crate::translate::{Aliases, Module, Result, exported_name, type_argument};

const PRIMITIVES: &[(&str, &str)] = &[
    ("i8", "int8_t"),
    ("u8", "uint8_t"),
    ("i16", "int16_t"),
    ("u16", "uint16_t"),
    ("i32", "int32_t"),
    ("u32", "uint32_t"),
    ("i64", "int64_t"),
    ("u64", "uint64_t"),
    ("usize", "size_t"),
    ("c_char", "char"),
    ("c_void", "void"),
];

struct Reader<'a> {
    exports: BTreeMap<String, &'a Item>,
    modules: BTreeMap<String, String>,
    aliases: Aliases<'a>,
    families: Aliases<'a>,
}

/// Describes the exports that `order` names.
pub fn read(root: &Module, order: &[String]) -> Result<Description> {
    let exports = root.items().into_iter().filter_map(|item| Some((exported_name(item)?.to_string(), item))).collect();
    let types = root.child("c")?;
    let (aliases, families) = (Aliases::of(types), Aliases::of(types.child("families")?));
    let reader = Reader { exports, modules: modules(root, ""), aliases, families };
    let mut description = Description::default();
    let fault = |name: &String| reader.add(name, &mut description).err().map(|fault| format!("{name}: {fault}"));
    refuse(order.iter().filter_map(fault).collect())?;
    Ok(description)
}

/// The path of the module that declares each export, where `path` is that of `module`.
fn modules(module: &Module, path: &str) -> BTreeMap<String, String> {
    let own = module.source.items.iter().filter_map(exported_name).map(|name| (name.to_string(), path.into()));
    let below = |(name, child): &(String, Module)| modules(child, format!("{path}/{name}").trim_start_matches('/'));
    own.chain(module.children.iter().flat_map(below)).collect()
}

/// The lines of a doc comment, as they stand after the slashes.
pub fn doc_lines(attributes: &[Attribute]) -> Vec<String> {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) if attribute.path().is_ident("doc") => Some(line.value()),
        _ => None,
    };
    attributes.iter().filter_map(line).collect()
}

fn doc(attributes: &[Attribute]) -> String {
    doc_lines(attributes).join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn has_c_layout(declared: &syn::ItemStruct) -> bool {
    let mut representations = declared.attrs.iter().filter(|attribute| attribute.path().is_ident("repr"));
    representations.any(|attribute| attribute.parse_args::<Ident>().is_ok_and(|it| it == "C"))
}

/// The signature of a callback, which is declared as an `Option` of a function pointer.
fn callback(alias: &syn::ItemType) -> Option<&syn::TypeBareFn> {
    let Type::Path(option) = &*alias.ty else { return None };
    if let Type::BareFn(signature) = type_argument(option.path.segments.last()?)? { Some(signature) } else { None }
}

impl Reader<'_> {
    fn add(&self, name: &str, description: &mut Description) -> Result<()> {
        let name = name.to_string();
        match self.exports[&name] {
            Item::Const(it) => {
                let means = self.variable(&it.ident, &it.ty)?.means;
                let value = self.evaluate(&it.expr)?;
                description.constants.push(Constant { name, value, means, doc: doc(&it.attrs) });
            }
            Item::Struct(it) if has_c_layout(it) => {
                let field = |field: &syn::Field| {
                    let variable = self.variable(field.ident.as_ref().ok_or("a field has no name")?, &field.ty)?;
                    Ok(Variable { doc: doc(&field.attrs), ..variable })
                };
                let fields = it.fields.iter().map(field).collect::<Result<_>>()?;
                description.structs.push(Struct { name, doc: doc(&it.attrs), fields });
            }
            Item::Struct(it) => description.handles.push(Handle { name, doc: doc(&it.attrs) }),
            Item::Type(it) => {
                let Some(signature) = callback(it) else { return Ok(()) };
                let parameter = |input: &syn::BareFnArg| {
                    self.variable(&input.name.as_ref().ok_or("a parameter has no name")?.0, &input.ty)
                };
                let parameters = signature.inputs.iter().map(parameter).collect::<Result<_>>()?;
                let returns = self.returned(&signature.output)?;
                let module = String::new();
                description.callbacks.push(Function { name, module, doc: doc(&it.attrs), parameters, returns });
            }
            Item::Fn(it) => {
                let parameter = |input: &FnArg| {
                    let FnArg::Typed(typed) = input else { return Err("it takes `self`".into()) };
                    let Pat::Ident(pattern) = &*typed.pat else { return Err("a parameter has no name".into()) };
                    self.variable(&pattern.ident, &typed.ty)
                };
                let parameters = it.sig.inputs.iter().map(parameter).collect::<Result<_>>()?;
                let returns = self.returned(&it.sig.output)?;
                let module = self.modules.get(&name).cloned().unwrap_or_default();
                description.functions.push(Function { name, module, doc: doc(&it.attrs), parameters, returns });
            }
            _ => {}
        }
        Ok(())
    }

    fn variable(&self, name: &Ident, ty: &Type) -> Result<Variable> {
        let mut variable = Variable { name: name.unraw().to_string(), ..Variable::default() };
        self.unwrap(ty, &mut variable)?;
        if variable.means == Meaning::Nothing {
            return Err(format!("`{}` has no declared meaning; give it a type from src/ffi/c", variable.name).into());
        }
        Ok(variable)
    }

    fn returned(&self, output: &ReturnType) -> Result<Variable> {
        let mut variable = Variable { base: "void".into(), ..Variable::default() };
        let ReturnType::Type(_, ty) = output else { return Ok(variable) };
        self.unwrap(ty, &mut variable)?;
        match variable.means {
            Meaning::Nothing => Err("the result has no declared meaning; give it a type from src/ffi/c".into()),
            Meaning::Family(_) if variable.base == "ChessStatus" => {
                Err("the result must say whether the call can fail: c::Fallible, c::Lookup or c::Infallible".into())
            }
            _ => Ok(variable),
        }
    }

    /// Takes a type apart from the outside in, and notes in `variable` what each layer says.
    fn unwrap(&self, ty: &Type, variable: &mut Variable) -> Result<()> {
        if let Some((alias, expanded)) = self.aliases.expand(ty) {
            match &*alias.to_string() {
                "Optional" => variable.is_optional = true,
                "Cancellable" => variable.is_cancellable = true,
                "Lent" => variable.is_lent = true,
                name if self.families.expand(ty).is_some() => variable.means = Meaning::Family(name.into()),
                name => variable.means = serde_json::from_value(snake(name).into())?,
            }
            return self.unwrap(expanded, variable);
        }
        let mut point = |is_const| (variable.stars, variable.is_const) = (variable.stars + 1, is_const);
        let unknown = || format!("C has no type for `{}`", ty.to_token_stream());
        let inner = match ty {
            Type::Ptr(pointer) => {
                point(pointer.mutability.is_none());
                &pointer.elem
            }
            Type::Reference(reference) => {
                point(reference.mutability.is_none());
                &reference.elem
            }
            Type::Array(array) => {
                variable.length = Some(self.evaluate(&array.len)?.try_into()?);
                &array.elem
            }
            Type::Path(path) => {
                let last = path.path.segments.last().ok_or_else(unknown)?;
                match (&*last.ident.to_string(), type_argument(last)) {
                    ("Box", Some(inner)) => {
                        point(false);
                        inner
                    }
                    // An `Option` only lets an export check for NULL. It does not make the pointer optional.
                    ("Option" | "MaybeUninit", Some(inner)) => inner,
                    (name, _) => return Ok(self.name_base(name, variable).ok_or_else(unknown)?),
                }
            }
            _ => return Err(unknown().into()),
        };
        self.unwrap(inner, variable)
    }

    /// Notes the innermost type, and the meaning that it has of itself unless another was declared.
    fn name_base(&self, name: &str, variable: &mut Variable) -> Option<()> {
        let own = match self.exports.get(name) {
            Some(Item::Struct(it)) if has_c_layout(it) => Meaning::Struct,
            Some(Item::Struct(_)) => Meaning::Handle,
            Some(Item::Type(it)) if callback(it).is_some() => Meaning::Callback,
            Some(Item::Type(_)) => Meaning::Family(name.trim_start_matches("Chess").into()),
            _ if name == "c_char" && (variable.stars > 0 || variable.length.is_some()) => Meaning::Text,
            _ => Meaning::Nothing,
        };
        variable.base = if self.exports.contains_key(name) { name } else { look_up(PRIMITIVES, name)? }.into();
        if variable.means == Meaning::Nothing {
            variable.means = own;
        }
        Some(())
    }

    fn evaluate(&self, expression: &Expr) -> Result<i64> {
        let unknown = || format!("cannot evaluate `{}`", expression.to_token_stream()).into();
        match expression {
            Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => Ok(number.base10_parse()?),
            Expr::Paren(inner) => self.evaluate(&inner.expr),
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => Ok(-self.evaluate(&unary.expr)?),
            Expr::Binary(binary) => match (self.evaluate(&binary.left)?, binary.op, self.evaluate(&binary.right)?) {
                (left, BinOp::Add(_), right) => Ok(left + right),
                (left, BinOp::Mul(_), right) => Ok(left * right),
                (left, BinOp::Shl(_), right) => Ok(left << right),
                _ => Err(unknown()),
            },
            Expr::Path(path) => match path.path.get_ident().and_then(|name| self.exports.get(&name.to_string())) {
                Some(Item::Const(constant)) => self.evaluate(&constant.expr),
                _ => Err(unknown()),
            },
            _ => Err(unknown()),
        }
    }
}
