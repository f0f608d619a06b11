//! A page of the manual, parsed.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeStream};

use crate::ROOT;

pub struct Page {
    /// From the repository's root.
    pub path: PathBuf,
    pub blocks: Vec<Block>,
    pub links: Vec<String>,
    pub anchors: Vec<String>,
}

/// A fenced block.
pub struct Block {
    pub language: String,
    pub code: String,
}

impl Page {
    pub fn read(path: &Path) -> Self {
        let text = fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
        let mut page = Self { path: path.into(), blocks: Vec::new(), links: Vec::new(), anchors: Vec::new() };
        let mut events = TextMergeStream::new(Parser::new_ext(&text, Options::ENABLE_TABLES));
        while let Some(event) = events.next() {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => page.anchors.push(anchor(&inner_text(&mut events))),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    page.blocks.push(Block { language: language.into_string(), code: inner_text(&mut events) });
                }
                _ => {}
            }
        }
        page
    }

    /// The pages in a folder, without those in its subfolders.
    pub fn all_in(folder: &str) -> Vec<Self> {
        fs::read_dir(Path::new(ROOT).join(folder))
            .unwrap()
            .map(|entry| Path::new(folder).join(entry.unwrap().file_name()))
            .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
            .map(|path| Self::read(&path))
            .collect()
    }
}

/// The text up to the end of the element that has just begun.
fn inner_text<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    while let Some(Event::Text(part) | Event::Code(part)) = events.next() {
        text += &part;
    }
    text
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}
