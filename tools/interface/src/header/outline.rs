//! The header's sections: one for each source file, in the order of the `mod` lines.

use syn::spanned::Spanned;

use crate::description::doc_lines;
use crate::translate::{Module, Result, exported_name};

pub struct Section {
    /// The first `//!` line.
    pub title: String,
    /// The other `//!` lines.
    pub introduction: Vec<String>,
    pub items: Vec<Item>,
    pub children: Vec<Section>,
}

/// A public constant, type or function.
pub struct Item {
    pub name: String,
    /// No blank line parts it from the item before, as in a family of constants.
    pub joins_previous: bool,
}

/// The sections of a module's children. A file that exports nothing has none.
pub fn sections(parent: &Module) -> Result<Vec<Section>> {
    let mut found = Vec::new();
    for (name, module) in &parent.children {
        let (items, children) = (items(module), sections(module)?);
        if items.is_empty() && children.is_empty() {
            continue;
        }
        let mut comment = doc_lines(&module.source.attrs).into_iter();
        let title = comment.next().ok_or_else(|| format!("the module `{name}` must start with a `//!` title"))?;
        let introduction = comment.skip_while(String::is_empty).collect();
        found.push(Section { title: title.trim().trim_end_matches('.').to_owned(), introduction, items, children });
    }
    Ok(found)
}

fn items(module: &Module) -> Vec<Item> {
    let mut items = Vec::new();
    let (mut joins_previous, mut last_line) = (false, 0);
    for item in &module.source.items {
        joins_previous &= item.span().start().line == last_line + 1;
        last_line = item.span().end().line;
        if let Some(name) = exported_name(item) {
            items.push(Item { name: name.to_string(), joins_previous });
            joins_previous = true;
        }
    }
    items
}
