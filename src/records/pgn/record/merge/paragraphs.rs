//! Merging the words of two comments, a paragraph at a time.
//!
//! A paragraph is there already if another has it as whole sentences: "Good move." is in "Good move. Idea.", but
//! "good move" is not in "Not a good move". New ones stay paragraphs, so a later merge finds them again.

use memchr::memmem;

use crate::error::Result;
use crate::memory::{append, collected, reserved};
use crate::records::pgn::record::commands::{PARAGRAPH_BREAK, find_blank_line, joined};

/// Looking for each paragraph in each other is slow for thousands. Past this many bytes of it, only equal ones match.
const MOST_SEARCHED: usize = 1 << 26;
/// No comment has this byte.
const SENTENCE_END: &[u8] = b"\0";

pub(super) enum MergedWords {
    /// What is to follow our words. It may be empty.
    Added(Vec<u8>),
    /// All the words, since one of our paragraphs has given way to a longer form of it.
    Rewritten(Vec<u8>),
}

struct Paragraph<'a> {
    text: &'a [u8],
    /// Its words with single spaces, and [`SENTENCE_END`] on both sides of each sentence.
    sentences: Vec<u8>,
}

impl<'a> Paragraph<'a> {
    fn new(text: &'a [u8]) -> Result<Self> {
        let (mut sentences, mut gap) = (reserved(text.len() + 2)?, SENTENCE_END);
        for word in text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
            append(&mut sentences, &[gap, word])?;
            let is_move_number = word.iter().all(|&byte| byte == b'.' || byte.is_ascii_digit());
            gap = if matches!(word, [.., b'.' | b'!' | b'?']) && !is_move_number { SENTENCE_END } else { b" " };
        }
        append(&mut sentences, &[SENTENCE_END])?;
        Ok(Self { text, sentences })
    }

    fn holds(&self, other: &Self) -> bool {
        memmem::find(&self.sentences, &other.sentences).is_some()
    }
}

fn paragraphs(mut text: &[u8]) -> Result<Vec<Paragraph<'_>>> {
    let mut all = Vec::new();
    while !text.is_empty() {
        let (first, rest) = text.split_at(find_blank_line(text).unwrap_or(text.len()));
        all.try_reserve(1)?;
        all.push(Paragraph::new(first.trim_ascii())?);
        text = rest.trim_ascii_start();
    }
    Ok(all)
}

fn text_of<'a>(paragraphs: impl Iterator<Item = &'a Paragraph<'a>>) -> Result<Vec<u8>> {
    joined(paragraphs.flat_map(|paragraph| [PARAGRAPH_BREAK, paragraph.text]))
}

/// The words `beside` count as ours, but are never rewritten.
pub(super) fn merged_words(ours: &[u8], theirs: &[u8], beside: &[u8]) -> Result<MergedWords> {
    let (own, others, neighbours) = (paragraphs(ours)?, paragraphs(theirs)?, paragraphs(beside)?);
    let mut known = collected(own.iter().chain(&neighbours))?;
    known.sort_unstable_by_key(|paragraph| &paragraph.sentences);
    let cost =
        known.len().saturating_mul(theirs.len()).saturating_add(others.len().saturating_mul(ours.len() + beside.len()));
    let searches = cost <= MOST_SEARCHED;

    let is_known = |other: &Paragraph<'_>| {
        known.binary_search_by_key(&&other.sentences, |paragraph| &paragraph.sentences).is_ok()
            || searches && known.iter().any(|paragraph| paragraph.holds(other))
    };
    let new = collected(others.iter().filter(|other| !is_known(other)))?;
    let is_kept = |paragraph: &&Paragraph<'_>| !searches || !new.iter().any(|other| other.holds(paragraph));
    Ok(match own.iter().all(|paragraph| is_kept(&paragraph)) {
        true => MergedWords::Added(text_of(new.iter().copied())?),
        false => MergedWords::Rewritten(text_of(own.iter().filter(is_kept).chain(new.iter().copied()))?),
    })
}
