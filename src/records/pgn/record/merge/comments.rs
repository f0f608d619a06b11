//! Merging two comments on one move: their commands, their arrows and their words.

use std::cmp::Ordering;

use super::paragraphs::{MergedWords, merged_words};
use crate::error::Result;
use crate::memory::{collected, copied};
use crate::records::pgn::record::arrows::{drawn_entries, entries, with_entries};
use crate::records::pgn::record::commands::{
    Command, PARAGRAPH_BREAK, commands, joined, plain_text, significant, with_plain_text,
};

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

    let (own_words, their_words) = (plain_text(ours)?, plain_text(theirs)?);
    let comment = match merged_words(&own_words, &their_words, &plain_text(words_beside)?)? {
        MergedWords::Added(words) if own_words.is_empty() => joined([&comment[..], &words])?,
        MergedWords::Added(words) => joined([&comment, PARAGRAPH_BREAK, &words])?,
        MergedWords::Rewritten(words) => with_plain_text(&comment, &words)?,
    };
    Ok((comment != ours).then_some(comment))
}

/// A set of texts that are the same wherever their lines are wrapped.
struct Known<'a>(Vec<&'a [u8]>);

fn compare(one: &[u8], other: &[u8]) -> Ordering {
    significant(one).cmp(significant(other))
}

impl<'a> Known<'a> {
    fn of(texts: impl Iterator<Item = &'a [u8]>) -> Result<Self> {
        let mut texts = collected(texts)?;
        texts.sort_unstable_by(|one, other| compare(one, other));
        texts.dedup();
        Ok(Self(texts))
    }

    fn has(&self, text: &[u8]) -> bool {
        self.0.binary_search_by(|known| compare(known, text)).is_ok()
    }
}
