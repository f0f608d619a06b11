//! The cells of one row of a table, quoted as spreadsheets quote them.

use crate::notation::fields::is_blank;

/// With no blanks round it.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell<'a> {
    /// What stands between any quotes. Two quotes there stand for one.
    pub text: &'a str,
    pub is_quoted: bool,
    /// It begins with a quote that the row does not close.
    pub is_open: bool,
}

/// A cell that begins with a quote may hold the separator.
pub(super) fn cells(line: &str, separator: char) -> impl Iterator<Item = Cell<'_>> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let has_quote = text.trim_start_matches(|next| next != separator && is_blank(next)).starts_with('"');
        let mut is_open = false;
        let split = text.split_once(|next| {
            is_open ^= has_quote && next == '"';
            next == separator && !is_open
        });
        rest = split.map(|(_, after)| after);
        let cell = split.map_or(text, |(cell, _)| cell).trim_matches(is_blank);
        let inside = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
        Some(Cell { text: inside.unwrap_or(cell).trim_matches(is_blank), is_quoted: inside.is_some(), is_open })
    })
}
