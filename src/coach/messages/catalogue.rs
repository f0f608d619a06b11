//! The words for every message in one language.

use std::fmt;
use std::sync::Arc;

use unic_langid::LanguageIdentifier;

use super::added::AddedText;
use super::built_in::BuiltIn;
use super::check::check;
use super::grammar::word;
use super::message::Message;
use super::table::LANGUAGES;
use super::wording::Wording;
use crate::board::Side;
use crate::error::{Error, ErrorKind, Result, is_not};
use crate::memory::append_text;

/// The most bytes that can be added to one catalogue.
pub const MAX_CATALOGUE_LENGTH: usize = 1 << 20;
/// The most texts that can be added to one catalogue. An entry is looked for in each.
const MAX_TEXTS: usize = 64;

/// The words for every message: a built-in language, and any Fluent text that the host adds. The default is English.
///
/// ```
/// use chess::coach::{Catalogue, move_risk};
///
/// let mut pirate = Catalogue::new("en")?;
/// pirate.add("en", "risk-capture = Avast! { THE_AT($victim) } walks the plank after { $reply }.")?;
/// let position = chess::Position::from_fen("6k1/5pp1/7p/8/8/8/5PPP/R3Q1K1 w - - 0 1")?;
/// let risk = move_risk(&position, "e1e6".parse()?)?.expect("the queen hangs");
/// assert_eq!(pirate.text(&[risk.message()], None), "Avast! The queen on e6 walks the plank after fxe6.");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue {
    base: Wording,
    /// Its texts are laid over the base's. It words only the messages that they have, so that no sentence mixes two
    /// languages.
    translation: Option<Wording>,
}

/// It also reads the name of a POSIX locale, such as `de_AT.UTF-8`.
fn locale(code: &str) -> Option<LanguageIdentifier> {
    code.split('.').next()?.parse().ok()
}

impl Catalogue {
    /// The codes of the built-in languages: English, Spanish, German and Russian.
    pub const LANGUAGES: [&str; 4] = LANGUAGES;

    /// A built-in language. A region, as in `es-MX`, is allowed and changes nothing.
    pub fn new(language: &str) -> Result<Self> {
        let unknown = || is_not(language, "a built-in language: en, es, de or ru");
        let locale = locale(language).ok_or_else(unknown)?;
        let built_in = BuiltIn::new(LANGUAGES.iter().position(|&code| locale.language == code).ok_or_else(unknown)?)?;
        Ok(Self { base: Wording { locale, built_in, added: Vec::new() }, translation: None })
    }

    /// Adds Fluent text, whose entries take the place of those with the same ids.
    ///
    /// In the catalogue's own language it rewords. In another, such as `fr`, it translates, and a message that it lacks
    /// stays in the catalogue's own. It fails with [`ErrorKind::Catalogue`], the line and the cause, and then changes
    /// nothing.
    pub fn add(&mut self, language: &str, text: &str) -> Result<()> {
        let locale = locale(language).ok_or_else(|| is_not(language, "the code of a language, such as fr or pt-BR"))?;
        let earlier = || self.base.added.iter().chain(self.translated());
        if earlier().map(|it| it.len()).sum::<usize>() + text.len() > MAX_CATALOGUE_LENGTH
            || earlier().count() == MAX_TEXTS
        {
            let message = format!("a catalogue takes at most {MAX_CATALOGUE_LENGTH} bytes, in {MAX_TEXTS} texts");
            return Err(Error::new(ErrorKind::LimitExceeded, message));
        }
        let rewords = locale.language == self.base.locale.language;
        if let Some(other) = self.translation.as_ref().filter(|it| !rewords && it.locale.language != locale.language) {
            let message = format!("the catalogue is already translated into {}", other.locale);
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        let (text, mut changed) = (Arc::new(AddedText::new(text)?), self.clone());
        if rewords {
            if let Some(translation) = &mut changed.translation {
                translation.added.insert(changed.base.added.len(), Arc::clone(&text));
            }
            changed.base.added.push(Arc::clone(&text));
            check(&text, &changed.base, &|_| true)?;
        } else {
            let mut translation = changed.translation.take().unwrap_or_else(|| Wording { locale, ..self.base.clone() });
            translation.added.push(Arc::clone(&text));
            check(&text, &translation, &|id| self.is_translated(id))?;
            changed.translation = Some(translation);
        }
        *self = changed;
        Ok(())
    }

    fn translated(&self) -> &[Arc<AddedText>] {
        self.translation.as_ref().map_or(&[], |translation| &translation.added[self.base.added.len()..])
    }

    fn is_translated(&self, id: &str) -> bool {
        self.translated().iter().any(|text| text.find(id).is_some())
    }

    /// The messages' sentences, one after another. The side in `you` is addressed, and any other is named.
    pub fn text(&self, messages: &[Message], you: Option<Side>) -> String {
        messages.iter().map(|message| self.sentence(message, you)).collect::<Vec<_>>().join(" ")
    }

    /// A host's entry can fail for arguments that it was not tried with. The built-in one is then used.
    pub(crate) fn sentence(&self, message: &Message, you: Option<Side>) -> String {
        let built_in = |_| word(&Wording { added: Vec::new(), ..self.base.clone() }, message, you);
        self.try_text(message, you).or_else(built_in).unwrap_or_else(|_| message.id().into())
    }

    /// The words for one message, or what is wrong with its entry.
    #[doc(hidden)]
    pub fn try_text(&self, message: &Message, you: Option<Side>) -> Result<String, String> {
        let wording = self.translation.as_ref().filter(|_| self.is_translated(message.id())).unwrap_or(&self.base);
        word(wording, message, you).map_err(|flaw| format!("{}: {}", flaw.id, flaw.cause))
    }

    /// The Fluent text of the built-in language, from which a translation can start.
    pub fn source(&self) -> Result<String> {
        let mut source = String::new();
        for text in self.base.built_in.texts() {
            append_text(&mut source, text)?;
            append_text(&mut source, "\n")?;
        }
        Ok(source)
    }

    /// Every line that its words come from, and so every letter that it can write.
    #[doc(hidden)]
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let added = self.base.added.iter().chain(self.translated()).flat_map(|text| text.entries()).map(|it| it.1);
        added.chain(self.base.built_in.texts().flat_map(str::lines).filter(|line| !line.starts_with('#')))
    }
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::new("en").expect("English is built in")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalogue::default().sentence(self, None))
    }
}
