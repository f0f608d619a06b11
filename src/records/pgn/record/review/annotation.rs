//! What a review adds to one move, and how it is told from the user's notes afterwards.
//!
//! The NAG, evaluation, arrows and words are ordinary notes, so every program shows them. The move's mark lists them,
//! and each is the review's only for as long as it stands as the mark describes it.

use std::ops::Range;

use super::fingerprint::{Fingerprint, find_each};
use crate::error::Result;
use crate::memory::copied;
use crate::records::pgn::record::arrows::{ARROWS, CIRCLES, arrows_in, with_entries, without_arrows};
use crate::records::pgn::record::commands::{
    ESCAPED_OPENING, Joiner, OPENING, PARAGRAPH_BREAK, commands, joined, plain_text, replaced, value_of,
};
use crate::records::pgn::record::marks::{Fields, Mark, add_field};
use crate::records::pgn::record::notes::Notes;
use crate::records::pgn::record::sentences::sentences;
use crate::records::pgn::{Arrow, Encoding, Evaluation};

/// The word in a mark that ends the verdict, and begins the list of notes.
const ADDED: &str = "added";
/// More than a review draws on one move, so that a damaged mark needs no large allocation.
const MOST_ARROWS: usize = 100;
/// More than a review writes at one move. Each is looked for in the whole comment.
const MOST_SENTENCES: usize = 32;

type Recode<'a> = dyn FnMut(&[u8]) -> Result<Vec<u8>> + 'a;

/// A review's notes on a move. Each is added only where the user has none of its own in that place.
#[derive(Default)]
pub(crate) struct Annotation {
    /// The fields that the coach reads the verdict back from.
    pub verdict: String,
    pub nag: Option<u8>,
    /// The user's NAGs that give way to ours. They come back when the review is removed.
    pub displaced_nags: Vec<u8>,
    pub evaluation: Option<Evaluation>,
    pub arrows: Vec<Arrow>,
    /// Each is the review's by itself, so that the user can write between them.
    pub sentences: Vec<Vec<u8>>,
}

/// Whether a NAG is one of `!`, `?`, `!!`, `??`, `!?` and `?!`.
fn is_judgement(nag: &u8) -> bool {
    (1..=6).contains(nag)
}

/// A mark's verdict, and its list of notes.
pub(super) fn parts(Fields(fields): Fields<'_>) -> (Fields<'_>, Fields<'_>) {
    // A message's id or argument may have the word within it.
    let is_word = |&at: &usize| at == 0 || fields.as_bytes()[at - 1].is_ascii_whitespace();
    let start = fields.match_indices(ADDED).map(|(at, _)| at).find(is_word);
    let (verdict, added) = start.map_or((fields, ""), |at| (&fields[..at], &fields[at + ADDED.len()..]));
    (Fields(verdict.trim_ascii()), Fields(added))
}

impl Annotation {
    /// The words stay words, even where a host's wording looks like a command.
    pub(super) fn with_words(self, words: &[u8]) -> Result<Self> {
        let words = replaced(words, OPENING, ESCAPED_OPENING)?;
        let mut places: Vec<_> = sentences(&words).take(MOST_SENTENCES).collect();
        if let Some(last) = places.last_mut() {
            last.end = words.trim_ascii_end().len();
        }
        Ok(Self { sentences: places.into_iter().map(|place| copied(&words[place])).collect::<Result<_>>()?, ..self })
    }

    fn fields(&self) -> String {
        let mut added = String::new();
        add_field(&mut added, "nag", self.nag);
        add_field(&mut added, "displaced", &self.displaced_nags);
        add_field(&mut added, "eval", self.evaluation);
        add_field(&mut added, "arrows", &self.arrows);
        add_field(&mut added, "words", self.sentences.iter().map(|sentence| Fingerprint::of(sentence)));
        if added.is_empty() { self.verdict.clone() } else { format!("{} {ADDED}{added}", self.verdict) }
    }
}

impl Notes {
    /// Adds a review's notes after the user's, to a move that has no others.
    pub fn annotate(&mut self, mut new: Annotation) -> Result<()> {
        new.displaced_nags.retain(|nag| self.nags.contains(nag));
        self.nags.retain(|nag| !new.displaced_nags.contains(nag));
        // One judgement of a move is enough, and the user's comes first.
        new.nag = new.nag.filter(|nag| !self.nags.contains(nag) && !self.nags.iter().any(is_judgement));
        self.nags.splice(..0, new.nag);

        new.evaluation = new.evaluation.filter(|_| value_of(&self.comment, "eval").is_none());
        let evaluation = new.evaluation.map_or(String::new(), |evaluation| format!("[%eval {evaluation}]"));
        self.comment = joined([&self.comment, evaluation.as_bytes()])?;

        new.arrows.retain(|&arrow| arrows_in(&self.comment).all(|drawn| drawn != arrow));
        for list in [CIRCLES, ARROWS] {
            let entries = new.arrows.iter().filter(|arrow| arrow.list() == list).map(Arrow::to_string);
            self.comment = with_entries(&self.comment, list, entries)?;
        }

        // The same words may be there with no mark, from an earlier release or a program that drops commands.
        let mut words = joined(new.sentences.iter().map(Vec::as_slice))?;
        if Fingerprint::of(&words).find(&self.comment).is_some() {
            (words, new.sentences) = Default::default();
        }
        let gap = if plain_text(&self.comment)?.is_empty() { &[] } else { PARAGRAPH_BREAK };
        self.comment = joined([&self.comment, gap, &words])?;
        self.marks = Mark::Review.set(&self.marks, &new.fields())?;
        Ok(())
    }

    /// Takes a review's notes out, and leaves the user's.
    pub fn take_annotation(&mut self) -> Result<Option<Annotation>> {
        let Some(taken) = self.annotation()? else { return Ok(None) };
        self.nags.retain(|&nag| Some(nag) != taken.nag && !taken.displaced_nags.contains(&nag));
        self.nags.splice(..0, taken.displaced_nags.iter().copied());
        let (mut rest, mut from) = (Joiner::default(), 0);
        for place in self.review_sentences() {
            rest.push(&self.comment[from..place.start])?;
            from = place.end;
        }
        rest.push(&self.comment[from..])?;
        self.comment = rest.finish();
        self.comment = without_arrows(&self.comment, |arrow| taken.arrows.contains(&arrow))?;
        let ours = commands(&self.comment).find(|command| command.name == b"eval" && taken.evaluation.is_some());
        if let Some(place) = ours.map(|command| command.place) {
            self.comment = joined([&self.comment[..place.start], &self.comment[place.end..]])?;
        }
        self.marks = Mark::Review.set(&self.marks, "")?;
        Ok(Some(taken))
    }

    /// The verdict, and those of the listed notes that still stand.
    fn annotation(&self) -> Result<Option<Annotation>> {
        let Some((verdict, added)) = Mark::Review.find(&self.marks).map(parts) else { return Ok(None) };
        let listed_nag = added.parse::<u8>("nag");
        let nag = listed_nag.filter(|nag| self.nags.contains(nag));
        // A user who has replaced our NAG has judged the move anew.
        let displaced =
            (1..=6).filter(|own| nag == listed_nag && added.items("displaced").any(|it| it.parse() == Ok(*own)));
        let evaluation = added.get("eval").and_then(|value| Evaluation::read(value.as_bytes()));
        let arrows = added.items("arrows").take(MOST_ARROWS).filter_map(|entry| Arrow::read(entry.as_bytes()));
        let sentences = self.review_sentences().into_iter().map(|place| copied(&self.comment[place]));
        Ok(Some(Annotation {
            verdict: verdict.0.to_owned(),
            nag,
            displaced_nags: displaced.collect(),
            evaluation: evaluation.filter(|&ours| Evaluation::of_comment(&self.comment) == Some(ours)),
            arrows: arrows.filter(|&ours| arrows_in(&self.comment).any(|arrow| arrow == ours)).collect(),
            sentences: sentences.collect::<Result<_>>()?,
        }))
    }

    /// Where those of the review's sentences are that still stand.
    fn review_sentences(&self) -> Vec<Range<usize>> {
        let (_, added) = parts(Mark::Review.find(&self.marks).unwrap_or_default());
        let listed: Vec<_> = added.items("words").filter_map(Fingerprint::read).take(MOST_SENTENCES).collect();
        find_each(&listed, &self.comment)
    }

    /// Strikes from the mark what an edit has taken away, so that it is the user's if the user writes it again.
    pub fn disown_what_is_gone(&mut self) -> Result<()> {
        self.edit_annotation(|_| {})
    }

    /// An evaluation that the host sets is the user's, even if it is the same as the review's.
    pub fn disown_evaluation(&mut self) -> Result<()> {
        self.edit_annotation(|annotation| annotation.evaluation = None)
    }

    /// Rewrites the comment in another encoding. The mark knows the review's sentences by their bytes, so it changes too.
    pub fn recode(&mut self, recode: &mut Recode<'_>) -> Result<()> {
        self.recode_mark(recode)?;
        self.comment = recode(&self.comment)?;
        Ok(())
    }

    /// Has the mark know the sentences by their text, as it does in a file, which other programs may convert.
    pub fn fingerprint_text(&mut self, encoding: Encoding) -> Result<()> {
        self.recode_mark(&mut |bytes| Ok(encoding.text_of(bytes)?.into_bytes()))
    }

    /// The reverse of [`Self::fingerprint_text`].
    pub fn fingerprint_bytes(&mut self, encoding: Encoding) -> Result<()> {
        let text = encoding.text_of(&self.comment)?.into_bytes();
        let comment = std::mem::replace(&mut self.comment, text);
        let recoded = self.recode_mark(&mut |text| {
            let bytes = encoding.encode(&String::from_utf8_lossy(text))?;
            bytes.map_or_else(|| copied(text), Ok)
        });
        self.comment = comment;
        recoded
    }

    fn recode_mark(&mut self, recode: &mut Recode<'_>) -> Result<()> {
        if let Some(mut annotation) = self.annotation()? {
            for sentence in &mut annotation.sentences {
                *sentence = recode(sentence)?;
            }
            self.marks = Mark::Review.set(&self.marks, &annotation.fields())?;
        }
        Ok(())
    }

    fn edit_annotation(&mut self, edit: fn(&mut Annotation)) -> Result<()> {
        if let Some(mut annotation) = self.annotation()? {
            edit(&mut annotation);
            self.marks = Mark::Review.set(&self.marks, &annotation.fields())?;
        }
        Ok(())
    }
}
