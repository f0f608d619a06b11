//! The entries of one language, and how Fluent formats one of them.

use std::fmt;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::InlineExpression;
use unic_langid::LanguageIdentifier;

use super::added::AddedText;
use super::built_in::BuiltIn;
use super::entries;
use super::limits::{MAX_ENTRY_LENGTH, check_references};
use super::plurals;
use crate::sort::heapsort_by;

/// What is wrong, and in which entry.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    pub id: String,
    pub cause: String,
}

impl Flaw {
    pub fn new(id: &str, cause: impl fmt::Display) -> Self {
        Self { id: id.into(), cause: cause.to_string() }
    }
}

/// A built-in language, and the texts that a host has laid over it.
#[derive(Clone, Debug)]
pub(super) struct Wording {
    /// It decides the plural rules.
    pub locale: LanguageIdentifier,
    pub built_in: BuiltIn,
    /// A later one takes precedence.
    pub added: Vec<Arc<AddedText>>,
}

impl Wording {
    #[inline(never)]
    pub fn find(&self, id: &str) -> Option<&str> {
        let added = self.added.iter().rev().find_map(|text| text.find(id));
        added.or_else(|| self.built_in.texts().find_map(|text| entries::find(text, id)))
    }

    /// Parses an entry and all that it refers to.
    pub fn load(&self, id: &str) -> Result<Loaded, Flaw> {
        /// Fluent follows no more references than this anyway.
        const MAX_ENTRIES: usize = 100;
        let (mut ids, mut resources, mut functions, mut length) = (vec![id.to_owned()], Vec::new(), Vec::new(), 0);
        while let Some(next) = ids.get(resources.len()) {
            let text = self.find(next).ok_or_else(|| Flaw::new(id, format!("{next} is not defined")))?;
            let resource =
                FluentResource::try_new(plurals::with_function(text).map_err(|cause| Flaw::new(next, cause))?)
                    .map_err(|(_, errors)| Flaw::new(next, &errors[0]))?;
            for entry in resource.entries() {
                entries::visit(entry, &mut |expression| {
                    if let InlineExpression::FunctionReference { id, .. } = expression {
                        functions.push(id.name.to_owned());
                    }
                    let new = entries::reference(expression).filter(|id| !ids.contains(id));
                    ids.extend(new);
                });
            }
            if ids.len() > MAX_ENTRIES {
                return Err(Flaw::new(id, format!("it refers to more than {MAX_ENTRIES} entries")));
            }
            resources.push(resource);
            length += text.len();
        }
        if !self.added.is_empty() {
            check_references(&resources).map_err(|cause| Flaw::new(id, cause))?;
        }
        let mut bundle = FluentBundle::new(vec![self.locale.clone()]);
        // The marks that isolate right-to-left text show as boxes in many games' fonts.
        bundle.set_use_isolating(false);
        let locale = self.locale.clone();
        let added =
            bundle.add_function(plurals::FUNCTION, move |values, options| plurals::category(&locale, values, options));
        added.map_err(|error| Flaw::new(id, error))?;
        resources.into_iter().for_each(|resource| bundle.add_resource_overriding(resource));
        heapsort_by(&mut functions, Ord::cmp);
        functions.dedup();
        Ok(Loaded { ids, bundle, functions, length })
    }
}

/// An entry that is ready to be formatted.
pub(super) struct Loaded {
    /// Its own id, and then those of the entries that it refers to.
    pub ids: Vec<String>,
    pub bundle: FluentBundle<FluentResource>,
    /// The functions that they call.
    pub functions: Vec<String>,
    /// The bytes that were parsed.
    pub length: usize,
}

/// A text that refuses to grow longer than an entry may be.
#[derive(Default)]
struct Bounded(String);

impl fmt::Write for Bounded {
    #[inline(never)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        (self.0.len() + text.len() <= MAX_ENTRY_LENGTH).then(|| self.0.push_str(text)).ok_or(fmt::Error)
    }
}

impl Loaded {
    /// The text of the entry, or of one of its attributes.
    pub fn format(&self, attribute: Option<&str>, arguments: &FluentArgs<'_>) -> Result<String, Flaw> {
        let id = &self.ids[0];
        let pattern = self.bundle.get_message(id).and_then(|message| match attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        let pattern = pattern.ok_or_else(|| Flaw::new(id, "it has no text"))?;
        let (mut text, mut errors) = (Bounded::default(), Vec::new());
        let written = self.bundle.write_pattern(&mut text, pattern, Some(arguments), &mut errors);
        written.map_err(|_| Flaw::new(id, format!("its words come to more than {MAX_ENTRY_LENGTH} bytes")))?;
        errors.first().map_or(Ok(text.0), |error| Err(Flaw::new(id, error)))
    }

    /// The names of its attributes.
    pub fn attributes(&self) -> Vec<&str> {
        let message = self.bundle.get_message(&self.ids[0]);
        message.iter().flat_map(|message| message.attributes()).map(|attribute| attribute.id()).collect()
    }
}
