//! The braces, parentheses and selectors of an entry, read without parsing it.

use std::ops::Range;

/// Braces and parentheses within each other, in one entry.
const MAX_NESTING: usize = 12;

/// Where each selector stands, from its brace to its arrow, in order. It fails for an entry that Fluent's parser cannot
/// be trusted with.
pub(super) fn selectors(entry: &str) -> Result<Vec<Range<usize>>, String> {
    // Where each open expression begins. An open list of variants has `None`.
    let (mut open, mut selectors, mut bytes) = (Vec::new(), Vec::new(), entry.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        // In plain text only braces have a meaning.
        match (byte, open.last().copied().flatten()) {
            (b'{', _) | (b'(', Some(_)) => open.push(Some(at + 1)),
            (b'}', _) | (b')', Some(_)) => drop(open.pop()),
            (b'>', Some(start)) => {
                open.pop();
                open.push(None);
                selectors.push(start..at - 1);
            }
            (b'"', Some(_)) => skip_string(&mut bytes.by_ref().map(|(_, byte)| byte))?,
            _ => {}
        }
        if open.len() > MAX_NESTING {
            return Err(format!("braces and parentheses nest at most {MAX_NESTING} deep"));
        }
    }
    Ok(selectors)
}

fn skip_string(bytes: &mut impl Iterator<Item = u8>) -> Result<(), String> {
    while let Some(byte) = bytes.next().filter(|&byte| byte != b'"') {
        let digits = match (byte == b'\\').then(|| bytes.next()).flatten() {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => 0,
        };
        // The parser panics if another letter stands there.
        if !bytes.take(digits).all(|digit| digit.is_ascii_hexdigit()) {
            return Err("\\u takes four hexadecimal digits, and \\U six".into());
        }
    }
    Ok(())
}
