//! The header's sections: one for each source file, in the order of the `mod` lines.

use std::fs;
use std::path::Path;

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

pub fn chapters(root: &Path) -> Vec<Section> {
    children(root, &read(root))
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("cannot read {}: {error}", file.display()))
}

fn children(file: &Path, source: &str) -> Vec<Section> {
    let folder = if file.ends_with("mod.rs") { file.with_file_name("") } else { file.with_extension("") };
    let section_of = |name: &str| {
        let plain = folder.join(name).with_extension("rs");
        section(&if plain.exists() { plain } else { folder.join(name).join("mod.rs") })
    };
    source.lines().filter_map(module_name).filter_map(section_of).collect()
}

/// A file that exports nothing has no section.
fn section(file: &Path) -> Option<Section> {
    let source = read(file);
    let (items, children) = (items(&source), children(file, &source));
    if items.is_empty() && children.is_empty() {
        return None;
    }
    let mut comment = source.lines().map_while(|line| line.strip_prefix("//!"));
    let title = comment.next().unwrap_or_else(|| panic!("{} must start with a `//!` title", file.display()));
    let introduction = comment.skip_while(|line| line.is_empty()).map(str::to_owned).collect();
    Some(Section { title: title.trim().trim_end_matches('.').to_owned(), introduction, items, children })
}

fn items(source: &str) -> Vec<Item> {
    let mut items = Vec::new();
    let mut joins_previous = false;
    for line in source.lines() {
        if let Some(name) = item_name(line) {
            items.push(Item { name: name.to_owned(), joins_previous });
            joins_previous = true;
        } else if line.is_empty() {
            joins_previous = false;
        }
    }
    items
}

fn module_name(line: &str) -> Option<&str> {
    let (visibility, name) = line.strip_suffix(';')?.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some(name)
}

fn item_name(line: &str) -> Option<&str> {
    const STARTS: [&str; 5] =
        ["pub const ", "pub struct ", "pub type ", "pub extern \"C\" fn ", "pub unsafe extern \"C\" fn "];
    let rest = STARTS.iter().find_map(|start| line.strip_prefix(start))?;
    super::declarations::words(rest).next()
}
