//! A review's part of a record: notes, lines and tags that are marked as ours, so that they can be taken out again.

mod annotation;
mod fingerprint;

pub(crate) use annotation::Annotation;

use super::marks::{Fields, Mark, add_field};
use super::{Entry, Node, NodeId, Record};
use crate::board::{Move, Side};
use crate::error::Result;
use crate::records::pgn::encoding::Statement;

/// By side. The root's mark lists those that the review set, with their values.
const ACCURACY_TAGS: [&str; 2] = ["WhiteAccuracy", "BlackAccuracy"];

impl<'a> Node<'a> {
    /// The fields of the verdict that a review has stored with the move.
    pub(crate) fn verdict(self) -> Option<Fields<'a>> {
        self.mark(Mark::Review).map(|fields| annotation::parts(fields).0)
    }

    /// How many moves of a review's line end here. Only the last is marked in a file, to keep the line readable.
    pub(super) fn review_line_length(self) -> usize {
        let continuation = |node: Self| node.children().find(|child| child.entry().is_review_line).map(Self::id);
        if !self.entry().is_review_line || continuation(self).is_some() {
            return 0;
        }
        let before =
            |node: &Self| node.parent().filter(|it| it.entry().is_review_line && continuation(*it) == Some(node.id()));
        std::iter::successors(Some(self), before).count()
    }
}

impl Record {
    /// Takes out all that [`Review::annotate`](crate::Review::annotate) added. What the user has since changed or
    /// added stays, with the moves that lead to it, and so does the main line.
    pub fn remove_review(&mut self) -> Result<()> {
        self.without_review().map(|record| *self = record)
    }

    pub(crate) fn without_review(&self) -> Result<Self> {
        let mut record = self.try_clone()?;
        for name in ACCURACY_TAGS {
            let ours = self.root().verdict().and_then(|fields| fields.get(name));
            if ours.map(str::as_bytes) == self.tag(name) {
                record.drop_tag(name);
            }
        }
        // A node comes after its parent, so a line goes from its end.
        for slot in (0..record.nodes.len()).rev() {
            let Entry { id, is_review_line, next, depth, marks, .. } = record.nodes[slot];
            record.nodes[slot].is_review_line = false;
            if is_review_line && next.get().is_none() && depth > 0 {
                record.remove_node(id)?;
            } else if marks.len() > 0 {
                record.edit_notes(id, |notes| notes.take_annotation().map(drop))?;
            }
        }
        record.edit_statement(|own| if own == Statement::ForReview { Statement::Never } else { own });
        Ok(record)
    }

    /// Adds a review's notes to a move that has none.
    pub(crate) fn annotate(&mut self, id: NodeId, mut annotation: Annotation, words: &str) -> Result<()> {
        self.store_text_stating(words.as_bytes(), Statement::ForReview, &mut |record, words| {
            record.edit_notes(id, |notes| notes.annotate(std::mem::take(&mut annotation).with_words(words)?))
        })
    }

    /// Adds a review's story before the first move, and each side's accuracy unless the user has a tag for it.
    pub(crate) fn summarize(&mut self, story: &str, accuracies: [Option<String>; 2]) -> Result<()> {
        let mut verdict = String::new();
        for side in Side::ALL {
            let name = ACCURACY_TAGS[side];
            if let Some(accuracy) = accuracies[side].as_ref().filter(|_| self.tag(name).is_none()) {
                self.replace_tag(name, accuracy.as_bytes())?;
                add_field(&mut verdict, name, [accuracy]);
            }
        }
        self.annotate(NodeId::ROOT, Annotation { verdict, ..Annotation::default() }, story)
    }

    /// Adds a review's line as a variation, unless the record has one that starts with the same move. After the last
    /// move it adds none, since that would lengthen the game.
    pub(crate) fn add_review_line(&mut self, mut id: NodeId, line: &[Move]) -> Result<()> {
        let node = self.node(id)?;
        if node.next().is_some() && node.children().all(|child| child.played() != line.first().copied()) {
            for &mv in line {
                id = self.add_move(id, mv)?;
            }
            self.flag_review_line(id, line.len());
        }
        Ok(())
    }

    /// In a game that has just been read, has each mark know its sentences by their bytes.
    pub(super) fn read_fingerprints(&mut self) -> Result<()> {
        for slot in 0..self.nodes.len() {
            let node = Node::new(self, self.nodes[slot].id);
            if !node.marks().is_empty() && !node.comment().is_ascii() && self.charset().is_legacy {
                let (id, mut notes) = (node.id(), node.notes()?);
                notes.fingerprint_bytes(self.encoding())?;
                self.store_notes(id, &notes)?;
            }
        }
        Ok(())
    }

    /// Counts the last moves up to a node as a review's, as far back as none of them has notes.
    pub(super) fn flag_review_line(&mut self, mut id: NodeId, plies: usize) {
        for _ in 0..plies {
            if id == NodeId::ROOT || self.entry(id).is_review_line || Node::new(self, id).has_notes() {
                break;
            }
            self.entry_mut(id).is_review_line = true;
            id = self.parent(id);
        }
    }
}
