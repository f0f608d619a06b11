//! How text that PGN would take for syntax is written, and read back.
//!
//! PGN has no escape for comments, so they borrow HTML's: other programs see plain text, and this one loses nothing.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memchr3};

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::memory::{append, collected, reserved};

/// The most bytes that one byte of a comment is written as.
pub(super) const ESCAPE_LENGTH: usize = 6;
/// The most bytes that [`find_tag_line`] needs to see of a line.
pub(super) const TAG_LINE_LOOKAHEAD: usize = 48;

const ENTITIES: [(u8, &[u8]); 3] = [(b'}', b"&#125;"), (b'{', b"&#123;"), (b'&', b"&#38;")];

fn entity_at(text: &[u8]) -> Option<(u8, &'static [u8])> {
    ENTITIES.into_iter().find(|(_, entity)| text.starts_with(entity))
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// Refuses a tag that no escape would let PGN hold.
pub(super) fn require_writable_tag(name: &str, value: &[u8]) -> Result<()> {
    if !name.starts_with(|first: char| first.is_ascii_alphanumeric()) || !name.bytes().all(is_name_byte) {
        let message = format!("{} is not a tag name: use letters, digits and underscores", quoted(name));
        return Err(Error::new(ErrorKind::InvalidArgument, message));
    }
    if memchr3(0, b'\n', b'\r', value).is_some() {
        return Err(Error::new(ErrorKind::InvalidArgument, "a tag's value cannot hold a line end or a NUL byte"));
    }
    Ok(())
}

/// Where a line begins as a tag does, with `[Name "`.
pub(super) fn find_tag_line(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'\n', text).map(|newline| newline + 1).find(|&line| {
        let [b'[', rest @ ..] = &text[line..text.len().min(line + TAG_LINE_LOOKAHEAD - 1)] else { return false };
        let name = rest.iter().take_while(|&&byte| is_name_byte(byte)).count();
        name > 0 && rest[name..].starts_with(b" \"")
    })
}

pub(super) fn escape_comment(text: &[u8]) -> Result<Cow<'_, [u8]>> {
    if memchr3(b'}', b'{', b'&', text).is_none() {
        return Ok(text.into());
    }
    // A tag line and then `{` is how the reader knows a comment that was never closed.
    let tag_line = find_tag_line(text).unwrap_or(text.len());
    let mut escaped = reserved(text.len())?;
    for (index, &byte) in text.iter().enumerate() {
        let is_syntax = byte == b'}' || byte == b'{' && index > tag_line || entity_at(&text[index..]).is_some();
        let entity = ENTITIES.iter().find(|(plain, _)| is_syntax && *plain == byte);
        append(&mut escaped, &[entity.map_or(&text[index..=index], |&(_, entity)| entity)])?;
    }
    Ok(escaped.into())
}

/// A comment as it is kept: with no escapes, no outer white space, and `\n` for each line end.
#[inline]
pub(super) fn unescape_comment(text: &[u8]) -> Result<Cow<'_, [u8]>> {
    let mut rest = text.trim_ascii();
    if memchr2(b'&', b'\r', rest).is_none() {
        return Ok(rest.into());
    }
    let mut plain = reserved(rest.len())?;
    while let [first, ..] = *rest {
        let (byte, length) = entity_at(rest).map_or((first, 1), |(byte, entity)| (byte, entity.len()));
        plain.extend((byte != b'\r').then_some(byte));
        rest = &rest[length..];
    }
    Ok(plain.into())
}

/// A host's comment as it would be read back from a file.
pub(super) fn tidy_comment(text: &[u8]) -> Result<Vec<u8>> {
    let text = text.trim_ascii();
    let is_kept = |&(index, _): &(usize, &u8)| !text[index..].starts_with(b"\r\n");
    let mut tidy = reserved(text.len())?;
    tidy.extend(text.iter().enumerate().filter(is_kept).map(|(_, &byte)| if byte == b'\r' { b'\n' } else { byte }));
    Ok(tidy)
}

pub(super) fn escape_tag_value(value: &[u8]) -> Result<Vec<u8>> {
    collected(value.iter().flat_map(|&byte| matches!(byte, b'"' | b'\\').then_some(b'\\').into_iter().chain([byte])))
}

/// Only `\"` and `\\` are escapes, so a Windows path keeps its backslashes.
#[inline]
pub(super) fn unescape_tag_value(mut rest: &[u8]) -> Result<Cow<'_, [u8]>> {
    if memchr(b'\\', rest).is_none() {
        return Ok(rest.into());
    }
    let mut value = reserved(rest.len())?;
    while let [b'\\', byte @ (b'"' | b'\\'), after @ ..] | [byte, after @ ..] = rest {
        value.push(*byte);
        rest = after;
    }
    Ok(value.into())
}

/// A value that ran over several lines, with one space for each line end.
pub(super) fn joined_lines(value: &[u8]) -> Result<Vec<u8>> {
    let lines = value.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
    collected(lines.flat_map(|line| b" ".iter().chain(line)).skip(1).copied())
}
