//! Reads this folder, and has cbindgen translate its exports into C.
//!
//! It is no module of the library: `build.rs` and `tools/interface` both include it.

use std::error::Error;
use std::fs;
use std::path::Path;

use quote::{ToTokens, quote};
use syn::fold::{self, Fold};
use syn::{GenericArgument, Ident, Item, ItemType, PathArguments, PathSegment, Type, Visibility};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A source file, and those of its `mod` lines in their order.
pub struct Module {
    pub source: syn::File,
    pub children: Vec<(String, Module)>,
}

impl Module {
    pub fn read(file: &Path) -> Result<Self> {
        let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
        let source = syn::parse_file(&text).map_err(|error| format!("{}: {error}", file.display()))?;
        let folder = if file.ends_with("mod.rs") { file.with_file_name("") } else { file.with_extension("") };
        let mut children = Vec::new();
        for item in &source.items {
            if let Item::Mod(child @ syn::ItemMod { content: None, .. }) = item {
                let name = child.ident.to_string();
                let plain = folder.join(&name).with_extension("rs");
                let child = Self::read(&if plain.exists() { plain } else { folder.join(&name).join("mod.rs") })?;
                children.push((name, child));
            }
        }
        Ok(Self { source, children })
    }

    pub fn child(&self, name: &str) -> Result<&Self> {
        let found = self.children.iter().find(|child| child.0 == name);
        Ok(&found.ok_or_else(|| format!("there is no module `{name}`"))?.1)
    }

    /// Its own items, and then its children's.
    pub fn items(&self) -> Vec<&Item> {
        self.source.items.iter().chain(self.children.iter().flat_map(|(_, child)| child.items())).collect()
    }
}

/// The name of an item that belongs in the header.
pub fn exported_name(item: &Item) -> Option<&Ident> {
    let is_no_mangle = |attribute: &syn::Attribute| attribute.parse_args::<Ident>().is_ok_and(|it| it == "no_mangle");
    match item {
        Item::Const(it) if matches!(it.vis, Visibility::Public(_)) => Some(&it.ident),
        Item::Struct(it) if matches!(it.vis, Visibility::Public(_)) => Some(&it.ident),
        Item::Type(it) if matches!(it.vis, Visibility::Public(_)) => Some(&it.ident),
        Item::Fn(it) if it.attrs.iter().any(is_no_mangle) => Some(&it.sig.ident),
        _ => None,
    }
}

/// The `T` of `Name<T>`.
pub fn type_argument(segment: &PathSegment) -> Option<&Type> {
    let PathArguments::AngleBracketed(list) = &segment.arguments else { return None };
    list.args.iter().find_map(|argument| if let GenericArgument::Type(ty) = argument { Some(ty) } else { None })
}

/// The type aliases of a module. Those of `c` say what values mean, and C is not to see them.
pub struct Aliases<'a>(pub Vec<&'a ItemType>);

impl<'a> Aliases<'a> {
    pub fn of(module: &'a Module) -> Self {
        let alias = |item: &'a Item| if let Item::Type(alias) = item { Some(alias) } else { None };
        Self(module.items().into_iter().filter_map(alias).collect())
    }

    /// For `c::Name`, the name and the type that it stands for. An alias with a parameter stands for that parameter.
    pub fn expand<'t>(&self, ty: &'t Type) -> Option<(&'t Ident, &'t Type)>
    where
        'a: 't,
    {
        let Type::Path(path) = ty else { return None };
        let [.., module, last] = Vec::from_iter(&path.path.segments)[..] else { return None };
        let alias = self.0.iter().find(|alias| module.ident == "c" && alias.ident == last.ident)?;
        let expanded = match alias.generics.type_params().next() {
            Some(parameter) => type_argument(last).or(parameter.default.as_ref())?,
            None => &alias.ty,
        };
        Some((&last.ident, expanded))
    }
}

impl Fold for Aliases<'_> {
    fn fold_type(&mut self, ty: Type) -> Type {
        match self.expand(&ty).map(|(_, expanded)| expanded.clone()) {
            Some(expanded) => self.fold_type(expanded),
            None => fold::fold_type(self, ty),
        }
    }
}

/// The exports in C, each with its comment and with a blank line between any two. cbindgen reads only files, so one is
/// left in the folder `scratch`.
pub fn declarations(root: &Module, scratch: &Path) -> Result<String> {
    let mut aliases = Aliases::of(root.child("c")?);
    let exports = root.items().into_iter().filter(|item| exported_name(item).is_some());
    let plain = exports.map(|item| aliases.fold_item(item.clone()).into_token_stream());
    let source = scratch.join("exports.rs");
    fs::write(&source, quote!(#(#plain)*).to_string())?;

    let config = cbindgen::Config::from_file("src/ffi/cbindgen.toml")?;
    let mut output = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(source).generate()?.write(&mut output);
    Ok(String::from_utf8(output)?)
}
