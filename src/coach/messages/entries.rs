//! Fluent text, taken one entry at a time.
//!
//! Only the entries that a message needs are parsed, when it is worded. So a built-in catalogue costs little to make,
//! and Fluent, whose allocations cannot fail, makes only small ones.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The entry with this id in a built-in text. A term's id has its dash.
pub(super) fn find<'a>(text: &'a str, id: &str) -> Option<&'a str> {
    let is_definition = |&start: &usize| {
        (start == 0 || text.as_bytes()[start - 1] == b'\n') && text[start + id.len()..].starts_with(" =")
    };
    memchr::memmem::find_iter(text.as_bytes(), id).find(is_definition).map(|start| first(&text[start..]))
}

/// The text up to the next line that begins an entry or a comment.
pub(super) fn first(text: &str) -> &str {
    let begins_entry = |byte: &u8| byte.is_ascii_alphabetic() || b"-#".contains(byte);
    let mut lines = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
    &text[..lines.find(|&start| text.as_bytes().get(start).is_some_and(begins_entry)).unwrap_or(text.len())]
}

/// Calls `visit` with every expression of an entry, those within others too.
pub(super) fn visit<'a, 's>(entry: &'a Entry<&'s str>, visit: &mut dyn FnMut(&'a InlineExpression<&'s str>)) {
    let (value, attributes) = match entry {
        Entry::Message(message) => (message.value.as_ref(), &message.attributes),
        Entry::Term(term) => (Some(&term.value), &term.attributes),
        _ => return,
    };
    value.into_iter().chain(attributes.iter().map(|it| &it.value)).for_each(|it| visit_pattern(it, visit));
}

#[inline(never)]
fn visit_pattern<'a, 's>(pattern: &'a Pattern<&'s str>, visit: &mut dyn FnMut(&'a InlineExpression<&'s str>)) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            visit_expression(expression, visit);
        }
    }
}

#[inline(never)]
fn visit_expression<'a, 's>(it: &'a Expression<&'s str>, visit: &mut dyn FnMut(&'a InlineExpression<&'s str>)) {
    match it {
        Expression::Inline(inline) => visit_inline(inline, visit),
        Expression::Select { selector, variants } => {
            visit_inline(selector, visit);
            variants.iter().for_each(|variant| visit_pattern(&variant.value, visit));
        }
    }
}

#[inline(never)]
fn visit_inline<'a, 's>(it: &'a InlineExpression<&'s str>, visit: &mut dyn FnMut(&'a InlineExpression<&'s str>)) {
    visit(it);
    if let InlineExpression::Placeable { expression } = it {
        visit_expression(expression, visit);
    }
    arguments(it).for_each(|argument| visit_inline(argument, visit));
}

/// What an expression passes to a function or a term.
pub(super) fn arguments<'a, 's>(
    it: &'a InlineExpression<&'s str>,
) -> impl Iterator<Item = &'a InlineExpression<&'s str>> {
    let passed = match it {
        InlineExpression::FunctionReference { arguments, .. } => Some(arguments),
        InlineExpression::TermReference { arguments, .. } => arguments.as_ref(),
        _ => None,
    };
    passed.into_iter().flat_map(|it| it.positional.iter().chain(it.named.iter().map(|named| &named.value)))
}

/// The id of the entry that an expression refers to.
pub(super) fn reference(expression: &InlineExpression<&str>) -> Option<String> {
    match expression {
        InlineExpression::MessageReference { id, .. } => Some(id.name.into()),
        InlineExpression::TermReference { id, .. } => Some(format!("-{}", id.name)),
        _ => None,
    }
}

/// Calls `each` with every expression of an entry that is known to parse.
pub(super) fn each_expression(entry: &str, each: &mut dyn FnMut(&InlineExpression<&str>)) {
    // Calling the parser directly would put a second copy of it into the library.
    for parsed in FluentResource::try_new(entry.into()).iter().flat_map(FluentResource::entries) {
        visit(parsed, &mut |expression| each(expression));
    }
}

/// The first fault that `check` finds in those expressions.
pub(super) fn check(entry: &str, check: impl Fn(&InlineExpression<&str>) -> Result<(), String>) -> Result<(), String> {
    let mut fault = None;
    each_expression(entry, &mut |expression| fault = fault.take().or_else(|| check(expression).err()));
    fault.map_or(Ok(()), Err)
}
