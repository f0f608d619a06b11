//! The limits on a host's Fluent text.
//!
//! Fluent parses and formats by recursion, and panics on some odd expressions. So what could exhaust the stack, the
//! memory or the time is refused before Fluent gets to it.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::entries;
use super::outline::selectors;

/// The bytes of one entry, and of the words that it gives.
pub(super) const MAX_ENTRY_LENGTH: usize = 4_000;
/// The bytes of nouns and forms that are parsed for one message.
pub(super) const MAX_GRAMMAR_LENGTH: usize = 500_000;
/// Expressions within each other, through all references.
const MAX_DEPTH: usize = 24;
/// The expressions in one wording of an entry. Fluent gives up after so many.
const MAX_EXPRESSIONS: usize = 100;
/// The expressions in all its variants.
const MAX_VISITS: usize = 2_000;
/// Plural rules work on machine integers.
const MAX_DIGITS: usize = 9;

/// Checks an entry's text before it is parsed.
pub(super) fn check_text(entry: &str) -> Result<(), String> {
    if entry.len() > MAX_ENTRY_LENGTH {
        return Err(format!("an entry has at most {MAX_ENTRY_LENGTH} bytes"));
    }
    selectors(entry).map(drop)
}

pub(super) fn check_expression(expression: &InlineExpression<&str>) -> Result<(), String> {
    match expression {
        InlineExpression::NumberLiteral { value } if value.len() > MAX_DIGITS => {
            Err(format!("a number has at most {MAX_DIGITS} digits"))
        }
        _ => Ok(()),
    }
}

/// Checks the first of some entries, with its references to the others.
pub(super) fn check_references(resources: &[FluentResource]) -> Result<(), String> {
    let mut walk = Walk { entries: resources.iter().flat_map(FluentResource::entries).collect(), visits: 0 };
    let Some(Entry::Message(message)) = walk.entries.first().copied() else { return Ok(()) };
    for pattern in message.value.iter().chain(message.attributes.iter().map(|it| &it.value)) {
        if walk.pattern(pattern, 0)? > MAX_EXPRESSIONS {
            return Err(format!("its words take more than {MAX_EXPRESSIONS} expressions"));
        }
    }
    Ok(())
}

/// Each method gives the most expressions that Fluent can evaluate there.
struct Walk<'a> {
    entries: Vec<&'a Entry<&'a str>>,
    visits: usize,
}

impl<'a> Walk<'a> {
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>, depth: usize) -> Result<usize, String> {
        let count = |element: &'a PatternElement<&'a str>| match element {
            PatternElement::Placeable { expression } => self.expression(expression, depth),
            PatternElement::TextElement { .. } => Ok(0),
        };
        pattern.elements.iter().map(count).sum()
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>, depth: usize) -> Result<usize, String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline, depth + 1),
            Expression::Select { selector, variants } => {
                let (own, mut most) = (self.inline(selector, depth + 1)?, 0);
                for variant in variants {
                    most = most.max(self.pattern(&variant.value, depth + 1)?);
                }
                Ok(own + most)
            }
        }
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>, depth: usize) -> Result<usize, String> {
        self.visits += 1;
        if depth > MAX_DEPTH {
            return Err(format!("its references form a circle, or go more than {MAX_DEPTH} deep"));
        } else if self.visits > MAX_VISITS {
            return Err(format!("its references lead to more than {MAX_VISITS} expressions"));
        }
        let mut count = 1;
        for argument in entries::arguments(inline) {
            count += self.inline(argument, depth + 1)?;
        }
        let (id, attribute) = match inline {
            InlineExpression::Placeable { expression } => return self.expression(expression, depth).map(|it| it + 1),
            InlineExpression::MessageReference { id, attribute } => (id, attribute),
            InlineExpression::TermReference { id, attribute, .. } => (id, attribute),
            _ => return Ok(count),
        };
        // Fluent keeps a term and a message of one name in one place, where the later takes it.
        let found = self.entries.iter().rev().find_map(|entry| match entry {
            Entry::Message(it) if it.id == *id => Some((it.value.as_ref(), &it.attributes)),
            Entry::Term(it) if it.id == *id => Some((Some(&it.value), &it.attributes)),
            _ => None,
        });
        let pattern = found.and_then(|(value, attributes)| match attribute {
            Some(name) => attributes.iter().find(|it| it.id == *name).map(|it| &it.value),
            None => value,
        });
        Ok(count
            + self.pattern(pattern.ok_or_else(|| format!("{} lacks the text that is asked of it", id.name))?, depth)?)
    }
}
