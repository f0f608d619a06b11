//! The sentences of a comment. They are what a merge compares, and what a review owns.

use std::ops::Range;

use super::commands::PARAGRAPH_BREAK;

/// Chinese and Japanese put no space after these.
const WIDE_STOPS: [&str; 3] = ["。", "！", "？"];

/// Whether a sentence ends with this word. In doubt it does not: two sentences taken for one are at worst repeated,
/// but half a sentence could be dropped.
fn ends_sentence(word: &[u8]) -> bool {
    match word {
        [stem @ .., b'.'] => {
            let is_move_number = stem.iter().all(u8::is_ascii_digit);
            let is_abbreviation = stem.contains(&b'.') || stem.len() <= 2 && stem.iter().all(u8::is_ascii_alphabetic);
            !is_move_number && !is_abbreviation
        }
        // After a move these are its annotation.
        [.., b'!' | b'?'] => !word.iter().any(u8::is_ascii_digit) && !word.starts_with(b"O-O"),
        _ => false,
    }
}

/// Where each sentence stands, without the white space around it. A blank line ends one too.
pub(super) fn sentences(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = text.len() - text[end..].trim_ascii_start().len();
        let mut word_start = start;
        end = (start + 1..=text.len()).find(|&at| {
            if text[at - 1].is_ascii_whitespace() {
                word_start = at;
            }
            let (word, rest) = (&text[word_start..at], &text[at..]);
            rest.first().is_none_or(|next| next.is_ascii_whitespace() && ends_sentence(word))
                || rest.starts_with(PARAGRAPH_BREAK)
                || WIDE_STOPS.iter().any(|stop| word.ends_with(stop.as_bytes()))
        })?;
        Some(start..start + text[start..end].trim_ascii_end().len())
    })
}

/// A sentence without its full stop, which people often leave out of the last one.
pub(super) fn without_full_stop(sentence: &[u8]) -> &[u8] {
    sentence.strip_suffix(b".").or(sentence.strip_suffix(WIDE_STOPS[0].as_bytes())).unwrap_or(sentence)
}
