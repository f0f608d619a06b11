//! Passes over moves that are not wanted, without missing anything that could end their game.

use memchr::{memchr_iter, memrchr2};

use super::words::WORD_LOOKAHEAD;
use crate::board::cpu::{Cpu, dispatch};

#[inline(always)]
fn is_within(byte: u8, low: u8, high: u8) -> bool {
    byte.wrapping_sub(low) <= high - low
}

/// Whether a line that begins so only continues the game: with a move, or with a number other than 1.
#[inline(always)]
fn continues(first: u8, second: u8) -> bool {
    let is_later_number = is_within(first, b'2', b'9') | (first == b'1') & is_within(second, b'0', b'9');
    is_within(first, b'A', b'Z') | is_within(first, b'a', b'h') | is_later_number
}

/// Whether a byte may begin a game, a result, a tag, a parenthesis or a line comment, given the two after it.
#[inline(always)]
fn may_matter(is_wrapped: bool, byte: u8, next: u8, after: u8) -> bool {
    let is_score = is_within(byte, b'0', b'5') & ((next == b'-') | (next <= b' ') & (after <= b'-'));
    // `1:0` is a result, where `1:05` is a time.
    let is_score_with_colon = (byte == b':') & !(is_within(next, b'0', b'9') & is_within(after, b'0', b'9'));
    let is_break = (byte == b'\n') & !(is_wrapped & continues(next, after));
    let is_mark = (byte == b'"') | (byte == b'/') | is_within(byte, b';', b'<');
    is_score | is_score_with_colon | is_break | is_mark | is_within(byte, b'&', b'*') | (byte >= 0x80)
}

/// Passes blocks of `N` bytes in which nothing matters, and counts the braces that they leave `open`.
#[inline(always)]
fn pass_blocks<const N: usize>(is_wrapped: bool, text: &[u8], end: &mut usize, open: &mut i64) {
    while let Some(block) = text.get(*end..*end + N + 2) {
        let (mut matters, mut opened) = (0_u8, 0_i8);
        for index in 0..N {
            matters |= u8::from(may_matter(is_wrapped, block[index], block[index + 1], block[index + 2]));
            opened = opened.wrapping_add(i8::from(block[index] == b'{')).wrapping_sub(i8::from(block[index] == b'}'));
        }
        if matters != 0 {
            return;
        }
        (*end, *open) = (*end + N, *open + i64::from(opened));
    }
}

#[inline(always)]
fn pass(is_wrapped: bool, text: &[u8], end: &mut usize, open: &mut i64) {
    pass_blocks::<64>(is_wrapped, text, end, open);
    pass_blocks::<16>(is_wrapped, text, end, open);
    pass_blocks::<1>(is_wrapped, text, end, open);
}

/// How much of `text`, which begins between two tokens, is moves and comments, and the line ends among them. It ends
/// between two tokens.
///
/// There is none if the braces do not simply pair off, so that only the lexer can tell what is a comment, or if no
/// space comes near the end, so that the same text would be searched again for each token.
pub(super) fn skim(text: &[u8], cpu: Cpu) -> Option<(usize, u64)> {
    let (mut end, mut open) = (0, 0);
    // Many files have each game on one line, and those need not pay for the wrapped ones.
    dispatch!(cpu, |_kernels| pass(false, text, &mut end, &mut open));
    let first_line = end;
    if matches!(text[end..], [b'\n', first, second, ..] if continues(first, second)) {
        dispatch!(cpu, |_kernels| pass(true, text, &mut end, &mut open));
    }
    let text = &text[..end];
    let length = match open {
        // The last word may go on, or be the start of a result, as in `1 :0`.
        0 => {
            let space = text.trim_ascii_end().iter().rposition(|&byte| byte == b' ' || byte == b'}');
            Some(space.map_or(0, |at| at + 1)).filter(|&word| end - word <= WORD_LOOKAHEAD)
        }
        1 => memrchr2(b'{', b'}', text).filter(|&at| text[at] == b'{'),
        _ => None,
    }?;
    Some((length, text.get(first_line..length).map_or(0, |lines| memchr_iter(b'\n', lines).count() as u64)))
}
