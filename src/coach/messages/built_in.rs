//! The Fluent text of the built-in languages.
//!
//! English is stored as it is, so the default catalogue costs nothing to make. `build.rs` deflates the others, which
//! takes them to about a quarter of their size.

use std::sync::Arc;
use std::{fmt, iter};

use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::table::{LANGUAGES, Topic};
use super::topics::TOPICS;
use crate::error::Result;
use crate::memory::{append_text, reserved};

/// The languages after English, as `build.rs` stores them.
static DEFLATED: [&[u8]; LANGUAGES.len() - 1] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/es.deflated")),
    include_bytes!(concat!(env!("OUT_DIR"), "/de.deflated")),
    include_bytes!(concat!(env!("OUT_DIR"), "/ru.deflated")),
];

/// One language's text for each topic.
#[derive(Clone)]
pub(super) struct BuiltIn {
    /// The place of the language in `LANGUAGES`.
    language: usize,
    /// English has none.
    inflated: Option<Arc<[String]>>,
}

impl BuiltIn {
    /// The language at this place in `LANGUAGES`.
    pub fn new(language: usize) -> Result<Self> {
        Ok(Self {
            language,
            inflated: language.checked_sub(1).map(|other| by_topic(&inflate(DEFLATED[other])?)).transpose()?,
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        TOPICS.iter().enumerate().map(|(index, topic)| self.inflated.as_ref().map_or(topic.english, |it| &it[index]))
    }
}

impl fmt::Debug for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(LANGUAGES[self.language])
    }
}

/// Reads what `build.rs` wrote: the text's length, and then the deflated text.
fn inflate(stored: &[u8]) -> Result<String> {
    let (length, deflated) = stored.split_first_chunk().expect("it begins with the length");
    let length = u32::from_le_bytes(*length) as usize;
    let mut text = reserved(length)?;
    text.resize(length, 0);
    decompress_slice_iter_to_slice(&mut text, iter::once(deflated), false, true).expect("the build deflated it");
    Ok(String::from_utf8(text).expect("the build read it as UTF-8"))
}

/// Takes a language's files apart. Each name and each text ends with a NUL.
fn by_topic(files: &str) -> Result<Arc<[String]>> {
    let text_of = |topic: &&Topic| {
        let text = files.split('\0').skip_while(|&part| part != topic.file).nth(1).expect("each topic has a file");
        let mut copy = String::new();
        append_text(&mut copy, text).map(|()| copy)
    };
    TOPICS.iter().map(text_of).collect()
}
