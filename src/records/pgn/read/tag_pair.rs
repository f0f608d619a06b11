//! One tag pair, as programs write it and as people type it.

use memchr::memchr2;

use super::characters;
use crate::notation::fields::is_blank;
use crate::records::pgn::escapes::is_name_byte;

/// The name, the value with its escapes, and the length of the tag that `line` begins with.
#[inline]
pub(super) fn read_tag(line: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    let name_start = skip_blanks(line, 1);
    let name_end = name_start + line[name_start..].iter().take_while(|&&byte| is_name_byte(byte)).count();
    let name = Some(&line[name_start..name_end]).filter(|name| name.first().is_some_and(u8::is_ascii_alphanumeric))?;
    let quote = skip_blanks(line, name_end);
    let (value_start, (value_end, end)) = match characters(&line[quote..]).next()? {
        ('"', _) => (quote + 1, plain_end(line, quote + 1).or_else(|| loose_end(line, quote + 1))?),
        (mark, length) if is_quotation_mark(mark) => (quote + length, loose_end(line, quote + length)?),
        _ => return None,
    };
    Some((name, &line[value_start..value_end], end))
}

fn is_quotation_mark(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„')
}

#[inline]
fn skip_blanks(line: &[u8], at: usize) -> usize {
    match line[at..] {
        [b'!'..=b'~', ..] => at,
        [b' ', b'!'..=b'~', ..] => at + 1,
        _ => skip_any_blanks(line, at),
    }
}

#[cold]
fn skip_any_blanks(line: &[u8], at: usize) -> usize {
    at + characters(&line[at..]).take_while(|&(character, _)| is_blank(character)).map(|(_, n)| n).sum::<usize>()
}

/// Where the tag ends, if its value's closing mark ends at `at`. The bracket may be missing at the end of a line.
#[inline]
fn close(line: &[u8], at: usize) -> Option<usize> {
    let bracket = skip_blanks(line, at);
    line.get(bracket).map_or(Some(bracket), |&byte| (byte == b']').then_some(bracket + 1))
}

/// The ends of the value and of the tag. A quotation mark that no bracket follows is text that was not escaped.
#[inline]
fn plain_end(line: &[u8], mut at: usize) -> Option<(usize, usize)> {
    loop {
        at += memchr2(b'"', b'\\', line.get(at..)?)?;
        if line[at] == b'\\' {
            at += 2;
        } else if let Some(end) = close(line, at + 1) {
            return Some((at, end));
        } else {
            at += 1;
        }
    }
}

/// As [`plain_end`], for typographic quotation marks and for a value that ends with a lone backslash.
#[cold]
fn loose_end(line: &[u8], mut at: usize) -> Option<(usize, usize)> {
    let mut last = None;
    for (character, length) in characters(&line[at..]) {
        if is_quotation_mark(character)
            && let Some(end) = close(line, at + length)
        {
            last = Some((at, end));
            if line[at - 1] != b'\\' {
                break;
            }
        }
        at += length;
    }
    last
}
