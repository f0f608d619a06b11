//! A FEN that was copied from a web address, or from a line of EPD.

use std::fmt::Write;
use std::iter;

use super::counters::{read_halfmove_clock, read_move_number};
use crate::error::Result;
use crate::notation::fields::{Field, fields};
use crate::notation::text_buffer::TextBuffer;
use crate::rules::Setup;

/// The offsets of the fields to which an error in the position may point.
#[derive(Clone, Copy, Default)]
pub(super) struct Offsets {
    pub board: usize,
    pub castling: usize,
    pub en_passant: usize,
}

type CleanReader<'a> = &'a dyn Fn(&str, &mut Setup) -> Result<Offsets>;

/// Tidies `text` for `read_clean`. Offsets count the bytes of `text` as it came.
#[cold]
pub(super) fn read_pasted(text: &str, setup: &mut Setup, read_clean: CleanReader) -> Result<Offsets> {
    let mut plain = TextBuffer::new();
    // It is no longer than the text, whose length has been checked.
    let _ = unescaped(text).try_for_each(|(character, _)| plain.write_char(character));
    let plain = plain.as_str();
    let end = end_of_fields(plain);
    let read =
        read_clean(&plain[..end], setup).and_then(|offsets| read_operations(plain, end, setup).map(|()| offsets));
    let source = |offset: usize| {
        let mut sources = unescaped(text).flat_map(|(character, source)| iter::repeat_n(source, character.len_utf8()));
        sources.nth(offset).unwrap_or(text.len())
    };
    match read {
        Ok(Offsets { board, castling, en_passant }) => {
            Ok(Offsets { board: source(board), castling: source(castling), en_passant: source(en_passant) })
        }
        Err(error) => {
            let offset = source(error.offset());
            Err(error.at(offset))
        }
    }
}

/// Undoes the URL encoding of spaces and slashes. Each character comes with its offset in `text`.
fn unescaped(text: &str) -> impl Iterator<Item = (char, usize)> {
    // A FEN from a URL has no spaces. In text that has some, these characters belong to EPD operations or are mistakes.
    let is_one_word = words(text).nth(1).is_none();
    let mut offset = 0;
    iter::from_fn(move || {
        let next = text[offset..].chars().next()?;
        let (character, length) = match &text.as_bytes()[offset..] {
            [b'_' | b'+', ..] if is_one_word => (' ', 1),
            [b'%', b'2', b'0', ..] if is_one_word => (' ', 3),
            [b'%', b'2', b'F' | b'f', ..] if is_one_word => ('/', 3),
            _ => (next, next.len_utf8()),
        };
        offset += length;
        Some((character, offset - length))
    })
}

fn words(text: &str) -> impl Iterator<Item = Field<'_>> {
    fields(text).into_iter().flatten()
}

/// Where the FEN's own fields end: at the first EPD operation after the fourth, or at a semicolon.
fn end_of_fields(text: &str) -> usize {
    let end = text.bytes().position(|byte| byte == b';').unwrap_or(text.len());
    let mut rest = words(&text[..end]).skip(4).skip_while(|word| word.text.as_bytes()[0].is_ascii_digit());
    match rest.next() {
        Some(word) if is_opcode(word.text, rest.next().is_some(), end < text.len()) => word.offset,
        _ => end,
    }
}

/// A mistyped counter or a list of moves must not pass for an operation, and be skipped in silence.
fn is_opcode(word: &str, has_operand: bool, is_closed: bool) -> bool {
    let is_name = word.len() > 1
        && word.as_bytes()[0].is_ascii_alphabetic()
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    // Of names with a digit, only comments, variations and perft depths are not moves: c0, v0, D1.
    let is_move = word.bytes().any(|byte| byte.is_ascii_digit())
        && !(has_operand && matches!(word.as_bytes(), [b'c' | b'v' | b'D', b'0'..=b'9'] | [b'D', _, b'0'..=b'9']));
    let is_common = matches!(word, "bm" | "am" | "dm" | "id" | "ce" | "pv" | "c0" | "hmvc" | "fmvn");
    is_name && !is_move && word != "moves" && (is_closed || is_common && has_operand)
}

/// Of the operations from `start` on, only those that stand for the counters say something about the position.
fn read_operations(text: &str, mut start: usize, setup: &mut Setup) -> Result<()> {
    let mut is_quoted = false;
    for (index, byte) in text.bytes().chain([b';']).enumerate().skip(start) {
        is_quoted ^= byte == b'"';
        if byte != b';' || is_quoted {
            continue;
        }
        let mut words = words(&text[start..index]);
        if let (Some(opcode), Some(operand)) = (words.next(), words.next()) {
            let operand = Field { offset: start + operand.offset, ..operand };
            match opcode.text {
                "hmvc" => setup.halfmove_clock = read_halfmove_clock(operand)?,
                "fmvn" => setup.plies = read_move_number(operand, setup.side_to_move)?,
                _ => {}
            }
        }
        start = index + 1;
    }
    Ok(())
}
