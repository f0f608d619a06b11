//! Fluent text, taken one entry at a time.
//!
//! Only the entries that a message needs are parsed, when it is worded. So a built-in catalogue costs nothing to make,
//! and Fluent, whose allocations cannot fail, makes only small ones.

use fluent_syntax::ast::{CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The last entry with this id. A term's id has its dash.
pub(super) fn find<'a>(text: &'a str, id: &str) -> Option<&'a str> {
    let is_definition = |&start: &usize| {
        (start == 0 || text.as_bytes()[start - 1] == b'\n')
            && text[start + id.len()..].trim_start_matches(' ').starts_with('=')
    };
    memchr::memmem::find_iter(text.as_bytes(), id).filter(is_definition).last().map(|start| first(&text[start..]))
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

fn visit_pattern<'a, 's>(pattern: &'a Pattern<&'s str>, visit: &mut dyn FnMut(&'a InlineExpression<&'s str>)) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            visit_expression(expression, visit);
        }
    }
}

fn visit_expression<'a, 's>(it: &'a Expression<&'s str>, visit: &mut dyn FnMut(&'a InlineExpression<&'s str>)) {
    match it {
        Expression::Inline(inline) => visit_inline(inline, visit),
        Expression::Select { selector, variants } => {
            visit_inline(selector, visit);
            variants.iter().for_each(|variant| visit_pattern(&variant.value, visit));
        }
    }
}

fn visit_inline<'a, 's>(it: &'a InlineExpression<&'s str>, visit: &mut dyn FnMut(&'a InlineExpression<&'s str>)) {
    visit(it);
    match it {
        InlineExpression::Placeable { expression } => visit_expression(expression, visit),
        InlineExpression::FunctionReference { arguments, .. }
        | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            let CallArguments { positional, named } = arguments;
            positional.iter().chain(named.iter().map(|it| &it.value)).for_each(|it| visit_inline(it, visit));
        }
        _ => {}
    }
}

/// The id of the entry that an expression refers to.
pub(super) fn reference(expression: &InlineExpression<&str>) -> Option<String> {
    match expression {
        InlineExpression::MessageReference { id, .. } => Some(id.name.into()),
        InlineExpression::TermReference { id, .. } => Some(format!("-{}", id.name)),
        _ => None,
    }
}
