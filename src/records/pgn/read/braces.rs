//! Where a comment ends that has a `{` inside it.

use memchr::memchr3_iter;

use crate::records::pgn::escapes::{TAG_LINE_LOOKAHEAD, find_tag_line};

/// How far, and over how many braces and lines, the pairs are followed.
const LOOKAHEAD: usize = 8_192;
const MOST_MARKS: usize = 256;

/// The `}` that closes the comment at the start of `text`, or none if more must come.
///
/// The standard says that it is the first, at `first`. But if the braces pair off before the game ends, the comment
/// quotes another, and ends with the last of them.
#[cold]
pub(super) fn closing_brace(text: &[u8], first: usize, is_finished: bool) -> Option<usize> {
    let window = &text[..text.len().min(LOOKAHEAD)];
    let (is_whole, mut depth) = (is_finished || window.len() == LOOKAHEAD, 0);
    for (count, at) in memchr3_iter(b'{', b'}', b'\n', window).enumerate() {
        match window[at] {
            _ if count == MOST_MARKS => return Some(first),
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at),
            b'}' => depth -= 1,
            _ if at < first => {}
            _ if ends_with_result(&window[..at]) => return Some(first),
            _ => {
                let ahead = &window[at..window.len().min(at + TAG_LINE_LOOKAHEAD)];
                if find_tag_line(ahead) == Some(1) {
                    return Some(first);
                }
            }
        }
    }
    is_whole.then_some(first)
}

fn ends_with_result(line: &[u8]) -> bool {
    [&b"1-0"[..], b"0-1", b"-1/2", b"*"].iter().any(|result| line.trim_ascii_end().ends_with(result))
}
