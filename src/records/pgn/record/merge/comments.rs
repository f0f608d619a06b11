//! Merging two comments on one move: their commands, their arrows and their words.

use std::cmp::Ordering;

use crate::error::Result;
use crate::memory::{collected, copied};
use crate::records::pgn::record::arrows::{drawn_entries, entries, with_entries};
use crate::records::pgn::record::commands::{
    Command, Joiner, PARAGRAPH_BREAK, commands, find_blank_line, joined, plain_text, significant,
};
use crate::records::pgn::record::sentences::{continuation, sentences, without_full_stop};
use crate::sort::heapsort_by;

/// Our comment with what it lacks of theirs, or nothing if it lacks nothing.
///
/// A save moves the parts of a promoted variation's opening comment to its neighbours. So words and commands that are
/// in `words_beside`, and measurements that are in `measurements_beside`, count as ours too.
pub(super) fn merged_comment(
    ours: &[u8],
    theirs: &[u8],
    words_beside: &[u8],
    measurements_beside: &[u8],
) -> Result<Option<Vec<u8>>> {
    if [ours, words_beside, measurements_beside].iter().all(|text| text.is_empty()) {
        return (!theirs.is_empty()).then(|| copied(theirs)).transpose();
    }
    let measured = commands(ours).chain(commands(measurements_beside)).filter(Command::is_measurement);
    let measured = Known::of(measured.map(|command| command.name))?;
    let known =
        Known::of([ours, words_beside].into_iter().flat_map(|it| commands(it).map(|command| &it[command.place])))?;
    let is_new = |command: &Command<'_>| match command.is_measurement() {
        true => !measured.has(command.name),
        false => !command.is_drawing() && !known.has(&theirs[command.place.clone()]),
    };
    let mut comment = joined([ours].into_iter().chain(commands(theirs).filter(is_new).map(|it| &theirs[it.place])))?;

    let drawn = Known::of(drawn_entries(ours).chain(drawn_entries(words_beside)))?;
    for name in Known::of(commands(theirs).filter(Command::is_drawing).map(|list| list.name))?.0 {
        let listed = commands(theirs).filter(|list| list.name == name).flat_map(|list| entries(list.value));
        comment = with_entries(&comment, name, listed.filter(|entry| !drawn.has(entry)))?;
    }

    let comment = with_new_words(&comment, &plain_text(theirs)?, &plain_text(words_beside)?)?;
    Ok((comment != ours).then_some(comment))
}

/// Adds each of their paragraphs, less the sentences at its start and its end that we have already. So "Good move." is
/// in "Good move. Idea.", but "good move" is not in "Not a good move".
fn with_new_words(comment: &[u8], theirs: &[u8], beside: &[u8]) -> Result<Vec<u8>> {
    let ours = plain_text(comment)?;
    let known = [&ours[..], beside].into_iter().flat_map(|text| sentences(text).map(|at| without_full_stop(&text[at])));
    let (known, mut last) = (Known::of(known)?, sentences(&ours).last().map(|at| &ours[at]));
    let mut merged = Joiner::default();
    merged.push(comment)?;
    for paragraph in paragraphs(theirs) {
        let mut new = sentences(paragraph).filter(|at| !known.has_sentence(without_full_stop(&paragraph[at.clone()])));
        let Some(first) = new.next() else { continue };
        let words = &paragraph[first.start..new.last().map_or(first.end, |last| last.end)];
        let before = sentences(&paragraph[..first.start]).last().map(|at| &paragraph[at]);
        // What goes on from our last sentence stays in its paragraph.
        let rest = last.and_then(|last| continuation(last, words));
        if rest.is_none() && last.is_some_and(|last| before.is_none_or(|before| compare(before, last).is_ne())) {
            merged.push(PARAGRAPH_BREAK)?;
        }
        merged.push(rest.unwrap_or(words))?;
        last = sentences(words).last().map(|at| &words[at]);
    }
    Ok(merged.finish())
}

fn paragraphs(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (first, rest) = text.split_at(find_blank_line(text).unwrap_or(text.len()));
        text = rest.trim_ascii_start();
        (!first.is_empty()).then_some(first)
    })
}

/// A set of texts that are the same wherever their lines are wrapped.
struct Known<'a>(Vec<&'a [u8]>);

#[inline(never)]
fn compare(one: &[u8], other: &[u8]) -> Ordering {
    significant(one).cmp(significant(other))
}

impl<'a> Known<'a> {
    fn of(texts: impl Iterator<Item = &'a [u8]>) -> Result<Self> {
        let mut texts = collected(texts)?;
        heapsort_by(&mut texts, |one, other| compare(one, other));
        texts.dedup();
        Ok(Self(texts))
    }

    /// Whether it is here, alone or with another typed after it.
    fn has_sentence(&self, sentence: &[u8]) -> bool {
        let nearest = self.0.get(self.0.partition_point(|known| compare(known, sentence).is_lt()));
        nearest.is_some_and(|known| compare(known, sentence).is_eq() || continuation(sentence, known).is_some())
    }

    fn has(&self, text: &[u8]) -> bool {
        self.0.binary_search_by(|known| compare(known, text)).is_ok()
    }
}
