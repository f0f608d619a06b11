//! What is said about a move: comments and NAGs.

use super::{Node, NodeId, Record};
use crate::error::{Error, ErrorKind, Result};
use crate::records::pgn::escapes::tidy_comment;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, within};

/// Where a comment stands beside its move.
#[derive(Clone, Copy)]
pub(in crate::records::pgn) enum Place {
    After,
    Before,
}

impl<'a> Node<'a> {
    /// The comment after the move, or for the root the one before the game. Several are joined by spaces.
    pub fn comment(self) -> &'a [u8] {
        self.record.text.get(self.entry().comments[Place::After as usize])
    }

    /// The comment before the first move of a variation. It stays with the move if that is promoted.
    pub fn comment_before(self) -> &'a [u8] {
        self.record.text.get(self.entry().comments[Place::Before as usize])
    }

    /// The move's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub fn nags(self) -> &'a [u8] {
        self.record.text.get(self.entry().nags)
    }
}

impl Record {
    /// Replaces the comment after a move, its commands included. For the root it is the comment before the game.
    ///
    /// Any bytes but NUL may be in it. Outer white space is dropped, and each line end becomes `\n`.
    pub fn set_comment(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        self.node(id)?;
        self.replace_comment(id, Place::After, text.as_ref())
    }

    /// As [`Self::set_comment`], before the first move of a variation. PGN has no such place at any other move.
    pub fn set_comment_before(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        let node = self.node(id)?;
        let begins_variation = node.parent().and_then(Node::next).is_some_and(|first| first.id() != id);
        if !begins_variation && node.comment_before().is_empty() {
            return Err(invalid("only the first move of a variation has a comment before it"));
        }
        self.replace_comment(id, Place::Before, text.as_ref())
    }

    pub(super) fn replace_comment(&mut self, id: NodeId, place: Place, text: &[u8]) -> Result<()> {
        within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        if text.contains(&0) {
            return Err(invalid("a comment cannot hold a NUL byte"));
        }
        self.reclaim_text()?;
        let slot = self.slot(id);
        self.text.replace(&mut self.nodes[slot].comments[place as usize], &tidy_comment(text))
    }

    /// Replaces a move's NAGs, each from 1 to 255. One that is given twice is kept once.
    pub fn set_nags(&mut self, id: NodeId, nags: &[u8]) -> Result<()> {
        if self.node(id)?.played().is_none() || nags.contains(&0) {
            return Err(invalid("NAGs are from 1 to 255, and belong to a move"));
        }
        let mut seen = [false; 256];
        let distinct: Vec<u8> =
            nags.iter().copied().filter(|&nag| !std::mem::replace(&mut seen[usize::from(nag)], true)).collect();
        self.reclaim_text()?;
        let slot = self.slot(id);
        self.text.replace(&mut self.nodes[slot].nags, &distinct)
    }

    #[inline]
    pub(in crate::records::pgn) fn append_comment(&mut self, id: NodeId, place: Place, text: &[u8]) -> Result<()> {
        let slot = self.slot(id);
        let span = &mut self.nodes[slot].comments[place as usize];
        if span.len() == 0 {
            within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
            self.text.replace(span, text)
        } else if text.is_empty() {
            Ok(())
        } else {
            within(span.len() + 1 + text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
            self.text.append(span, b" ")?;
            self.text.append(span, text)
        }
    }

    #[inline]
    pub(in crate::records::pgn) fn has_comment(&self, id: NodeId) -> bool {
        self.entry(id).comments[Place::After as usize].len() > 0
    }

    /// NAG 0 means "no annotation", so it adds none.
    pub(in crate::records::pgn) fn append_nag(&mut self, id: NodeId, nag: u8) -> Result<()> {
        let slot = self.slot(id);
        let span = &mut self.nodes[slot].nags;
        if nag == 0 || self.text.get(*span).contains(&nag) { Ok(()) } else { self.text.append(span, &[nag]) }
    }
}

pub(super) fn invalid(message: &'static str) -> Error {
    Error::new(ErrorKind::InvalidArgument, message)
}
