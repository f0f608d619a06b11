//! Finds the words of a file or a record that show its encoding.

use std::fmt;

use super::codec::Guesser;
use super::{Charset, Encoding};

/// More words would not change the answer, and guessing is slower than reading PGN.
const ENOUGH_WORDS: usize = 10_000;
/// The rest of a longer word is passed over.
const LONGEST_WORD: usize = 1024;

/// Takes text in chunks. Where they end makes no difference.
#[derive(Default)]
pub(in crate::records::pgn) struct Detector {
    guesser: Guesser,
    /// A code page that needs no guessing.
    known: Option<Encoding>,
    /// The start of a word that the next chunk may go on with.
    word: Vec<u8>,
    /// The words so far that are UTF-8 but not ASCII, and those that are not UTF-8.
    utf8_words: usize,
    legacy_words: usize,
}

impl Detector {
    pub fn knowing(code_page: Option<Encoding>) -> Self {
        Self { known: code_page, ..Self::default() }
    }

    pub fn feed(&mut self, chunk: &[u8]) {
        let (rest_of_word, rest) = chunk.split_at(word_length(chunk));
        self.extend_word(rest_of_word);
        if !rest.is_empty() {
            let (words, start_of_word) = rest.split_at(last_word_start(rest));
            self.end_word();
            self.take_words(words);
            self.extend_word(start_of_word);
        }
    }

    /// Says that the last chunk ended with a whole word.
    pub fn end_word(&mut self) {
        let mut word = std::mem::take(&mut self.word);
        self.take_words(&word);
        word.clear();
        self.word = word;
    }

    /// Says that the next chunk does not follow the last.
    pub fn forget_word(&mut self) {
        self.word.clear();
    }

    /// Takes the code page that the file states at this place. The first counts, unless it comes after enough words.
    pub fn believe(&mut self, stated: Encoding) {
        if !self.has_enough() {
            self.known.get_or_insert(stated);
        }
    }

    /// Whether all that has been fed is known to be UTF-8.
    pub fn is_all_utf8(&self) -> bool {
        self.legacy_words == 0 && !self.has_enough()
    }

    /// What most of the words are in.
    pub fn charset(&self) -> Charset {
        let code_page = self.known.or_else(|| self.guesser.guess().map(Encoding));
        Charset { is_legacy: self.legacy_words > self.utf8_words, code_page, ..Charset::default() }
    }

    fn has_enough(&self) -> bool {
        self.utf8_words + self.legacy_words >= ENOUGH_WORDS
    }

    fn extend_word(&mut self, bytes: &[u8]) {
        self.word.extend_from_slice(&bytes[..bytes.len().min(LONGEST_WORD - self.word.len())]);
    }

    #[inline(never)]
    fn take_words(&mut self, mut text: &[u8]) {
        while !self.has_enough()
            && let Some(place) = first_outside_ascii(text)
        {
            let (start, end) = (last_word_start(&text[..place]), place + word_length(&text[place..]));
            let word = &text[start..end.min(start + LONGEST_WORD)];
            match str::from_utf8(word) {
                // A word that was cut short may end in the middle of a letter.
                Err(fault) if fault.error_len().is_some() || word.len() < LONGEST_WORD => {
                    self.legacy_words += 1;
                    if self.known.is_none() {
                        [word, b" "].into_iter().for_each(|part| self.guesser.feed(part));
                    }
                }
                _ => self.utf8_words += usize::from(!word.is_ascii()),
            }
            text = &text[end..];
        }
    }
}

impl fmt::Debug for Detector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.charset().fmt(f)
    }
}

fn word_length(text: &[u8]) -> usize {
    text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len())
}

fn last_word_start(text: &[u8]) -> usize {
    text.iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1)
}

/// Whole blocks are checked many bytes at a time.
fn first_outside_ascii(text: &[u8]) -> Option<usize> {
    const BLOCK: usize = 128;
    let start = BLOCK * text.as_chunks::<BLOCK>().0.iter().take_while(|block| block.is_ascii()).count();
    text[start..].iter().position(|byte| !byte.is_ascii()).map(|place| start + place)
}
