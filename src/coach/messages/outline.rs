//! The braces, parentheses and selectors of an entry, read without parsing it.

use std::ops::Range;

/// Braces and parentheses within each other, in one entry.
const MAX_NESTING: usize = 12;

/// What a list of variants selects on.
pub(super) struct Selector<'a> {
    /// From its brace to its arrow.
    pub place: Range<usize>,
    /// The keys of its variants.
    pub keys: Vec<&'a str>,
}

#[derive(Clone, Copy)]
enum Open {
    Expression { start: usize },
    Variants { selector: usize },
}

/// An entry's selectors, in order. It fails for an entry that Fluent's parser cannot be trusted with.
pub(super) fn selectors(entry: &str) -> Result<Vec<Selector<'_>>, String> {
    let (mut open, mut selectors, mut bytes) = (Vec::new(), Vec::<Selector<'_>>::new(), entry.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        // In plain text only braces have a meaning.
        match (byte, open.last().copied()) {
            (b'{', _) | (b'(', Some(Open::Expression { .. })) => open.push(Open::Expression { start: at + 1 }),
            (b'}', _) | (b')', Some(Open::Expression { .. })) => drop(open.pop()),
            (b'>', Some(Open::Expression { start })) => {
                open.pop();
                open.push(Open::Variants { selector: selectors.len() });
                selectors.push(Selector { place: start..at - 1, keys: Vec::new() });
            }
            (b'[', Some(Open::Variants { selector })) => {
                selectors[selector].keys.extend(entry[at + 1..].split(']').next())
            }
            (b'"', Some(Open::Expression { .. })) => skip_string(&mut bytes.by_ref().map(|(_, byte)| byte))?,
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
