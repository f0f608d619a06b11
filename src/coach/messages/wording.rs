//! The entries of one language, and how Fluent formats one of them.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::InlineExpression;
use unic_langid::LanguageIdentifier;

use super::entries;
use super::topics::TOPICS;

/// What is wrong with an entry.
pub(super) type Fault = String;

#[derive(Clone, Debug)]
pub(super) struct Wording {
    /// It decides the plural rules.
    pub locale: LanguageIdentifier,
    /// The place of the built-in language in `LANGUAGES`.
    pub built_in: usize,
}

impl Wording {
    pub fn find(&self, id: &str) -> Option<&str> {
        TOPICS.iter().find_map(|topic| entries::find(topic.texts[self.built_in], id))
    }

    /// Parses an entry and all that it refers to.
    pub fn load(&self, id: &str) -> Result<Loaded, Fault> {
        let mut bundle = FluentBundle::new(vec![self.locale.clone()]);
        // The marks that isolate right-to-left text show as boxes in many games' fonts.
        bundle.set_use_isolating(false);
        let (mut ids, mut functions, mut next) = (vec![id.to_owned()], Vec::new(), 0);
        while let Some(id) = ids.get(next) {
            let text = self.find(id).ok_or_else(|| format!("{id} is not defined"))?;
            let resource =
                FluentResource::try_new(text.into()).map_err(|(_, errors)| format!("{id}: {}", errors[0]))?;
            for entry in resource.entries() {
                entries::visit(entry, &mut |expression| {
                    if let InlineExpression::FunctionReference { id, .. } = expression {
                        functions.push(id.name.to_owned());
                    }
                    let new = entries::reference(expression).filter(|id| !ids.contains(id));
                    ids.extend(new);
                });
            }
            bundle.add_resource_overriding(resource);
            next += 1;
        }
        functions.sort_unstable();
        functions.dedup();
        Ok(Loaded { id: id.into(), bundle, functions })
    }
}

/// An entry that is ready to be formatted.
pub(super) struct Loaded {
    id: String,
    pub bundle: FluentBundle<FluentResource>,
    /// The functions that it calls.
    pub functions: Vec<String>,
}

impl Loaded {
    pub fn format(&self, arguments: &FluentArgs<'_>) -> Result<String, Fault> {
        let pattern = self.bundle.get_message(&self.id).and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| format!("{} has no text", self.id))?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        errors.first().map_or(Ok(text), |error| Err(format!("{}: {error}", self.id)))
    }

    /// The names and texts of its attributes.
    pub fn attributes(&self) -> Vec<(String, String)> {
        let Some(message) = self.bundle.get_message(&self.id) else { return Vec::new() };
        let text = |pattern| self.bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned();
        message.attributes().map(|attribute| (attribute.id().to_owned(), text(attribute.value()))).collect()
    }
}
