//! The sentences of a comment. They are what a merge compares, and what a review owns.

use std::ops::Range;

use super::commands::PARAGRAPH_BREAK;

/// Chinese and Japanese put no space after these.
const WIDE_STOPS: [&str; 3] = ["。", "！", "？"];
const ABBREVIATIONS: [&str; 7] = ["e.g", "i.e", "vs", "cf", "mr", "dr", "st"];

/// Whether a sentence ends with this word, before the text that follows it.
fn ends_sentence(word: &[u8], rest: &[u8]) -> bool {
    let has_move = |word: &[u8]| word.iter().any(u8::is_ascii_digit) || word.starts_with(b"O-O");
    match word {
        [stem @ .., b'.'] => {
            let is_move_number = stem.ends_with(b".") || stem.len() < 4 && stem.iter().all(u8::is_ascii_digit);
            !is_move_number && !ABBREVIATIONS.iter().any(|short| stem.eq_ignore_ascii_case(short.as_bytes()))
        }
        // After a move these are its annotation, and the sentence may go on.
        [.., b'!' | b'?'] if has_move(word) => {
            let next = rest.trim_ascii_start().split(u8::is_ascii_whitespace).next().unwrap_or_default();
            next.first().is_some_and(u8::is_ascii_uppercase) && !has_move(next)
        }
        _ => matches!(word, [.., b'!' | b'?']),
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
            rest.first().is_none_or(|next| next.is_ascii_whitespace() && ends_sentence(word, rest))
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

/// What has been typed after a sentence that had no full stop, if `longer` is that sentence and the start of another.
pub(super) fn continuation<'a>(sentence: &[u8], longer: &'a [u8]) -> Option<&'a [u8]> {
    let mut rest = longer;
    for word in sentence.split(u8::is_ascii_whitespace) {
        rest = rest.trim_ascii_start().strip_prefix(word)?;
    }
    let begins_another = rest.trim_ascii_start().first().is_some_and(|first| !first.is_ascii_lowercase());
    (rest.first().is_some_and(u8::is_ascii_whitespace) && begins_another).then(|| rest.trim_ascii_start())
}
