//! Passes over moves that are not wanted, without missing anything that could end their game.

use memchr::memrchr2;

use super::blocks::{BLOCK, first_in_block};

/// Whether a byte may be part of a result, a tag, a parenthesis or a line comment, given the two after it.
#[inline(always)]
fn may_matter(byte: u8, next: u8, after: u8) -> bool {
    // `1:0` is a result, where `1:05` is a time.
    let is_score = (byte == b':') & (next.wrapping_sub(b'0') < 2) & (after.wrapping_sub(b'0') > 9)
        | (byte == b':') & (next.wrapping_sub(b'0') > 9);
    let is_mark = (byte == b'\n') | (byte == b'"') | (byte == b'/') | (byte.wrapping_sub(b';') < 2);
    let is_dash = (byte == b'-') & (next != b'O');
    is_score | is_mark | is_dash | (byte.wrapping_sub(b'&') < 5) | (byte >= 0x80)
}

/// How much of `text`, which begins between two tokens, is moves and comments on one line. It ends between two tokens.
///
/// There is none if the braces do not simply pair off, so that only the lexer can tell what is a comment.
pub(super) fn skim(text: &[u8]) -> Option<usize> {
    let (mut end, mut open) = (0, 0_i32);
    let brace = |byte: u8| i8::from(byte == b'{') - i8::from(byte == b'}');
    while let Some(block) = text[end..].first_chunk::<{ BLOCK + 2 }>() {
        let stop = first_in_block(|index| may_matter(block[index], block[index + 1], block[index + 2]));
        if let Some(stop) = stop {
            open += block[..stop].iter().map(|&byte| i32::from(brace(byte))).sum::<i32>();
            end += stop;
            break;
        }
        open += i32::from(block[..BLOCK].iter().fold(0_i8, |sum, &byte| sum.wrapping_add(brace(byte))));
        end += BLOCK;
    }
    let text = &text[..end];
    match open {
        // The word before the last space may be the start of a result, as in `1 - 0`.
        0 => Some(text.trim_ascii_end().iter().rposition(|&byte| byte == b' ' || byte == b'}').map_or(0, |at| at + 1)),
        1 => memrchr2(b'{', b'}', text).filter(|&at| text[at] == b'{'),
        _ => None,
    }
}
