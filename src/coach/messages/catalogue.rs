//! The words for every message in one language.

use std::fmt;

use super::grammar::word;
use super::message::Message;
use super::table::LANGUAGES;
use super::topics::TOPICS;
use super::wording::Wording;
use crate::board::Side;
use crate::error::{Result, is_not};

/// The words for every message in one language. The default is English.
#[derive(Clone, Debug)]
pub struct Catalogue {
    wording: Wording,
}

impl Catalogue {
    /// The codes of the built-in languages: English, Spanish, German and Russian.
    pub const LANGUAGES: [&str; 4] = LANGUAGES;

    /// A built-in language. A region, as in `es-MX`, is allowed and changes nothing.
    pub fn new(language: &str) -> Result<Self> {
        let unknown = || is_not(language, "a built-in language: en, es, de or ru");
        let locale: unic_langid::LanguageIdentifier = language.parse().map_err(|_| unknown())?;
        let built_in = LANGUAGES.iter().position(|&code| locale.language == code).ok_or_else(unknown)?;
        Ok(Self { wording: Wording { locale, built_in } })
    }

    /// The messages' sentences, one after another. The side in `you` is addressed, and any other is named.
    pub fn text(&self, messages: &[Message], you: Option<Side>) -> String {
        let sentence = |message: &Message| word(&self.wording, message, you).unwrap_or_else(|fault| fault);
        messages.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// The words for one message, or what is wrong with its entry.
    #[doc(hidden)]
    pub fn try_text(&self, message: &Message, you: Option<Side>) -> Result<String, String> {
        word(&self.wording, message, you)
    }

    /// The Fluent text of the built-in language, from which a translation can start.
    pub fn source(&self) -> String {
        TOPICS.iter().map(|topic| topic.texts[self.wording.built_in]).collect::<Vec<_>>().join("\n")
    }
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::new("en").expect("English is built in")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalogue::default().text(std::slice::from_ref(self), None))
    }
}
