//! What a game's text says about its moves: comments, NAGs, and words outside any braces.

use super::pending::Prose;
use super::{Draft, encoding_error};
use crate::error::{Error, ErrorKind, Result};
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, MAX_RECORD_TEXT, RECORD_BYTES, within};
use crate::records::pgn::read::token::Location;
use crate::records::pgn::record::Place;

/// How the words begin that people write after a move, mostly the last.
const REMARKS: [&str; 24] = [
    "abandon",
    "adjourn",
    "adjudicat",
    "agree",
    "aufg",
    "check",
    "diagram",
    "draw",
    "etc",
    "flag",
    "forfeit",
    "lose",
    "lost",
    "mate",
    "matt",
    "novelty",
    "perpetual",
    "remis",
    "repetition",
    "resign",
    "stalemate",
    "time",
    "win",
    "won",
];
const LONGEST_PROSE: usize = 200;

fn is_remark(word: &[u8]) -> bool {
    let word = word.to_ascii_lowercase();
    word == b"ch" || REMARKS.iter().any(|remark| word.starts_with(remark.as_bytes()))
}

impl Draft {
    /// A move's first comment is stored at once. Later ones wait for the line to go on, and are then joined to it
    /// together, since each joining may copy it.
    pub(super) fn comment(&mut self, text: &[u8]) -> Result<()> {
        if text.contains(&0) {
            return Err(encoding_error());
        }
        if !self.keeps_tree() {
            return within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES);
        }
        let waiting = self.comments.len() - self.line.comments_from;
        if waiting == 0 && !self.line.replaces_last && self.held.is_none() && !self.record.has_comment(self.line.last) {
            return self.record.append_comment(self.line.last, Place::After, text);
        }
        if !text.is_empty() {
            within(waiting + text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
            within(self.comments.len() + text.len(), MAX_RECORD_TEXT, RECORD_BYTES)?;
            self.comments.try_reserve(1 + text.len())?;
            self.comments.push(b' ');
            self.comments.extend_from_slice(text);
        }
        Ok(())
    }

    /// Stores the comments that wait in this line after its last move.
    #[inline]
    pub(super) fn store_comments(&mut self) -> Result<()> {
        self.store_comments_at(Place::After)
    }

    /// Stores what was said before the move that has just been played.
    #[inline]
    pub(super) fn store_early_notes(&mut self) -> Result<()> {
        self.store_comments_at(Place::Before)?;
        std::mem::take(&mut self.early_nags).into_iter().try_for_each(|nag| self.nag(nag))
    }

    #[inline]
    fn store_comments_at(&mut self, place: Place) -> Result<()> {
        if let [b' ', text @ ..] = &self.comments[self.line.comments_from..] {
            self.record.append_comment(self.line.last, place, text)?;
            self.comments.truncate(self.line.comments_from);
        }
        Ok(())
    }

    pub(super) fn nag(&mut self, nag: u8) -> Result<()> {
        if !self.keeps_tree() {
            return Ok(());
        }
        if !self.line.replaces_last && self.line.plies > 0 {
            return self.record.append_nag(self.line.last, nag);
        }
        self.early_nags.extend((!self.early_nags.contains(&nag)).then_some(nag));
        Ok(())
    }

    /// Takes a word that is no legal move, for this reason.
    #[cold]
    pub(super) fn take_other_word(&mut self, word: &[u8], fault: Error, location: Location) -> Result<()> {
        let is_plain = word.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'\'');
        if is_plain && fault.kind() == ErrorKind::MoveSyntax && self.prose.is_none() {
            self.prose = Some(Box::new(Prose { words: word.to_vec(), fault, place: (location, self.parent()) }));
            return Ok(());
        }
        if is_plain && self.prose.is_some() {
            return self.continue_prose(word);
        }
        let earlier = self.end_prose();
        self.give_up_line();
        earlier.and(Err(fault))
    }

    pub(super) fn continue_prose(&mut self, word: &[u8]) -> Result<()> {
        let Some(prose) = &mut self.prose else { return Ok(()) };
        prose.words.push(b' ');
        prose.words.extend_from_slice(word);
        if prose.words.len() > LONGEST_PROSE { self.end_prose().inspect_err(|_| self.give_up_line()) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn end_prose(&mut self) -> Result<()> {
        let Some(prose) = self.prose.take() else { return Ok(()) };
        if prose.words.split(|&byte| byte == b' ').any(is_remark) {
            return self.comment(&prose.words);
        }
        self.fault_place = Some(prose.place);
        Err(prose.fault)
    }
}
