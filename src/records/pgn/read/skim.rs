//! Passes over moves that are not wanted, without missing anything that could end their game.

use memchr::memrchr2;

use super::words::WORD_LOOKAHEAD;
use crate::board::cpu::{Cpu, dispatch};

/// Whether a byte may begin a game, a result, a tag, a parenthesis or a line comment, given the two after it.
#[inline(always)]
fn may_matter(byte: u8, next: u8, after: u8) -> bool {
    let is_within = |byte: u8, low: u8, high: u8| byte.wrapping_sub(low) <= high - low;
    let is_score = is_within(byte, b'0', b'5') & ((next == b'-') | (next <= b' ') & (after <= b'-'));
    // `1:0` is a result, where `1:05` is a time.
    let is_score_with_colon = (byte == b':') & !(is_within(next, b'0', b'9') & is_within(after, b'0', b'9'));
    // A line that begins with a move, or with a number other than 1, only continues the game.
    let is_later_number = is_within(next, b'2', b'9') | (next == b'1') & is_within(after, b'0', b'9');
    let may_begin = (byte == b'\n') & !(is_within(next, b'A', b'Z') | is_within(next, b'a', b'h') | is_later_number);
    let is_mark = (byte == b'"') | (byte == b'/') | is_within(byte, b';', b'<');
    is_score | is_score_with_colon | may_begin | is_mark | is_within(byte, b'&', b'*') | (byte >= 0x80)
}

/// Passes blocks of `N` bytes in which nothing matters, and counts the braces that they leave `open`.
#[inline(always)]
fn pass_blocks<const N: usize>(text: &[u8], end: &mut usize, open: &mut i64) {
    while let Some(block) = text.get(*end..*end + N + 2) {
        let (mut matters, mut opened) = (0_u8, 0_i8);
        for index in 0..N {
            matters |= u8::from(may_matter(block[index], block[index + 1], block[index + 2]));
            opened = opened.wrapping_add(i8::from(block[index] == b'{')).wrapping_sub(i8::from(block[index] == b'}'));
        }
        if matters != 0 {
            return;
        }
        (*end, *open) = (*end + N, *open + i64::from(opened));
    }
}

/// How much of `text`, which begins between two tokens, is moves and comments. It ends between two tokens.
///
/// There is none if the braces do not simply pair off, so that only the lexer can tell what is a comment, or if no
/// space comes near the end, so that the same text would be searched again for each token.
pub(super) fn skim(text: &[u8], cpu: Cpu) -> Option<usize> {
    let (mut end, mut open) = (0, 0);
    dispatch!(cpu, |_kernels| {
        pass_blocks::<64>(text, &mut end, &mut open);
        pass_blocks::<16>(text, &mut end, &mut open);
        pass_blocks::<1>(text, &mut end, &mut open);
    });
    let text = &text[..end];
    match open {
        // The last word may go on, or be the start of a result, as in `1 :0`.
        0 => {
            let space = text.trim_ascii_end().iter().rposition(|&byte| byte == b' ' || byte == b'}');
            Some(space.map_or(0, |at| at + 1)).filter(|&word| end - word <= WORD_LOOKAHEAD)
        }
        1 => memrchr2(b'{', b'}', text).filter(|&at| text[at] == b'{'),
        _ => None,
    }
}
