//! One tag pair, as programs write it and as people type it.

use memchr::{memchr, memchr2, memchr3, memrchr};

use super::blocks::find_near;
use super::token::Token;
use crate::notation::fields::is_blank;
use crate::records::pgn::characters::{characters, run_length};
use crate::records::pgn::escapes::is_name_byte;

/// The name, the value and the length of a short tag in export format that has no escape.
#[inline(always)]
pub(super) fn read_plain_tag(text: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    let rest = text.strip_prefix(b"[")?;
    let (name, rest) = rest.split_at(find_near::<16>(rest, |byte| (byte | 32).wrapping_sub(b'a') > 25)?);
    let ([_, ..], [b' ', b'"', rest @ ..]) = (name, rest) else { return None };
    let (value, rest) =
        rest.split_at(find_near::<32>(rest, |byte| (byte == b'"') | (byte == b'\\') | (byte == b'\n'))?);
    rest.starts_with(b"\"]").then_some((name, value, name.len() + value.len() + 5))
}

/// The name of a tag that `line` begins with, and where it ends. The opening bracket may be missing.
fn read_name(line: &[u8]) -> Option<(&[u8], usize)> {
    let start = skip_blanks(line, usize::from(line.starts_with(b"[")));
    let end = start + line[start..].iter().take_while(|&&byte| is_name_byte(byte)).count();
    line[start..end].first().is_some_and(u8::is_ascii_alphanumeric).then_some((&line[start..end], end))
}

/// The name, the value with its escapes, and the length of the tag that `line` begins with.
pub(super) fn read_tag(line: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    let (name, name_end) = read_name(line)?;
    let quote = skip_blanks(line, name_end);
    let (value_start, (value_end, end)) = match characters(&line[quote..]).next()? {
        ('"', 1) => (quote + 1, plain_end(line, quote + 1).or_else(|| loose_end(line, quote + 1))?),
        (mark, length) if is_quotation_mark(mark) => (quote + length, loose_end(line, quote + length)?),
        _ => return None,
    };
    Some((name, &line[value_start..value_end], end))
}

/// What can be made of a `line` that [`read_tag`] refuses, and its length. There is none if more must come.
///
/// `text` begins with the line, and `is_whole` says that there is no more of it to look at.
#[cold]
pub(super) fn read_damaged_tag<'a>(line: &'a [u8], text: &'a [u8], is_whole: bool) -> Option<(Token<'a>, usize)> {
    let bad = (Token::BadTag, memchr(b']', line).map_or(line.len(), |bracket| bracket + 1));
    let Some((name, name_end)) = read_name(line).filter(|(name, _)| name[0].is_ascii_alphabetic()) else {
        return Some(bad);
    };
    let value_start = skip_blanks(line, name_end);
    let is_quoted = quotation_mark_length(&line[value_start..]) > 0;
    if value_start == name_end && !is_quoted && name_end < line.len() {
        return Some(bad);
    }
    let bracket = match if is_quoted { memrchr(b']', line) } else { memchr(b']', line) } {
        None => match memchr3(b'[', b'{', b']', &text[line.len()..]).map(|index| line.len() + index) {
            None if !is_whole => return None,
            next => next.filter(|&next| text[next] == b']' && text[..next].trim_ascii_end().ends_with(b"\"")),
        },
        bracket => bracket,
    };
    let mut value = text[value_start..bracket.unwrap_or(line.len())].trim_ascii();
    let opening = quotation_mark_length(value);
    value = &value[opening..];
    let closings = ["\"", "”", "“", if opening > 0 { "'" } else { "\"" }];
    value = closings.iter().find_map(|mark| value.strip_suffix(mark.as_bytes())).unwrap_or(value);
    // In `[White Elo "2000"]` the first word is not the name.
    if opening == 0 && value.contains(&b'"') {
        return Some(bad);
    }
    Some((Token::DamagedTag { name, value, is_cut: bracket.is_none() }, bracket.map_or(line.len(), |at| at + 1)))
}

fn quotation_mark_length(text: &[u8]) -> usize {
    characters(text).next().filter(|&(mark, _)| mark == '\'' || is_quotation_mark(mark)).map_or(0, |(_, length)| length)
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
    at + run_length(&line[at..], is_blank)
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
