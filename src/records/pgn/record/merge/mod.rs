//! Adding one record's lines and notes to another.

mod comments;

use comments::merged_comment;

use super::commands::{PARAGRAPH_BREAK, joined};
use super::entry::Link;
use super::notes::invalid;
use super::{Entry, Node, NodeId, Record};
use crate::board::Move;
use crate::error::Result;
use crate::memory::{append, collected};
use crate::sort::heapsort_by;

impl Record {
    /// Adds the lines and notes of a record with the same start that this one lacks. A second merge adds nothing.
    ///
    /// New lines come after this record's own, and new words in a paragraph of their own. Its tags stay, and so does its
    /// own clock, evaluation or review of a move. An ending that [`Self::from_game`] recorded comes along with its
    /// move, and analysis past the end of our finished game becomes a variation. It takes time in proportion to the
    /// other record's size.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        if !self.begins_at(other.root().position()) {
            return Err(invalid("the two records begin at different positions"));
        }
        self.in_one_encoding(other, Self::merge_or_undo)
    }

    fn merge_or_undo(&mut self, other: &Self) -> Result<()> {
        self.reclaim_nodes();
        self.edit_lines(|record| {
            let (length, numbered, last, text) = (record.nodes.len(), record.numbered, record.last, record.text.mark());
            let mut originals = Vec::new();
            record.merge_lines(other, &mut originals).inspect_err(|_| {
                record.nodes.truncate(length);
                (record.numbered, record.last) = (numbered, last);
                record.text.roll_back(text);
                originals
                    .into_iter()
                    .rev()
                    .filter(|entry| entry.id.0 < numbered)
                    .for_each(|entry| record.restore(entry));
            })
        })
    }

    /// Keeps a copy of each node that it may change, so that a failure can be undone without a copy of the whole record.
    fn merge_lines(&mut self, other: &Self, originals: &mut Vec<Entry>) -> Result<()> {
        let (end, has_result) = (self.last, self.has_result());
        // If both have a result of another program's, ours may be a score that was cut short.
        let is_over = self.named_status().is_some() || has_result && !other.has_result();
        let mut pending = vec![(NodeId::ROOT, other.root(), false)];
        while let Some((mut ours, theirs, is_new)) = pending.pop() {
            if is_new {
                self.store_notes(ours, &theirs.notes()?)?;
                self.store_comment_before(ours, theirs.comment_before())?;
                self.entry_mut(ours).is_review_line = theirs.entry().is_review_line;
            } else {
                append(originals, &[&[*self.entry(ours)]])?;
                self.merge_notes(ours, theirs)?;
                self.entry_mut(ours).is_review_line &= theirs.entry().is_review_line;
            }
            if theirs.id() == other.last && !(ours == end && has_result) {
                self.adopt_ending(ours, other)?;
            }
            if ours == end && is_over && theirs.next().is_some() {
                ours = self.repetition_of(ours)?;
                append(originals, &[&[*self.entry(ours)]])?;
            }
            let mut unmatched = Unmatched::children_of(Node::new(self, ours))?;
            // Our own line past the other game's last move, which that record can only hold as a repetition of the move.
            let mut past_their_end = None;
            for child in theirs.children() {
                let mv = child.entry().mv;
                let known = unmatched.take(mv).or(past_their_end.filter(|&id| self.entry(id).mv == mv));
                if child.id() == other.last && other.has_result() {
                    past_their_end = known.filter(|&id| self.entry(id).next.get().is_some());
                }
                let id = match known {
                    Some(id) => id,
                    None => self.push(ours, mv, &self.entry(ours).position.play_or_pass(mv)?)?,
                };
                append(&mut pending, &[&[(id, child, known.is_none())]])?;
            }
        }
        Ok(())
    }

    fn has_result(&self) -> bool {
        self.named_status().is_some() || self.stated_outcome().is_some()
    }

    /// A variation that repeats a game's last move, so that lines can go on from it without lengthening the game.
    fn repetition_of(&mut self, id: NodeId) -> Result<NodeId> {
        let Entry { parent, mv, position, .. } = *self.entry(id);
        let alternatives = std::iter::successors(Node::new(self, id).alternative(), |node| node.alternative());
        let known = alternatives.filter(|node| node.played() == Some(mv)).map(Node::id).next();
        match known {
            None if id != NodeId::ROOT => self.push(parent, mv, &position),
            _ => Ok(known.unwrap_or(id)),
        }
    }

    fn restore(&mut self, original: Entry) {
        *self.entry_mut(original.id) = original;
        if let Some(child) = original.last_child.get() {
            self.entry_mut(child).alternative = Link::default();
        }
    }

    fn merge_notes(&mut self, id: NodeId, theirs: Node<'_>) -> Result<()> {
        if !theirs.has_notes() {
            return Ok(());
        }
        self.merge_comment_before(id, theirs.comment_before())?;
        let ours = Node::new(self, id);
        // What the users wrote is merged without the reviews, so that it never passes for a review's.
        let (mut notes, mut others) = (ours.notes()?, theirs.notes()?);
        let (review, their_review) = (notes.take_annotation()?, others.take_annotation()?);
        // The root's review tells the story of a main line that may not be ours.
        let their_review = their_review.filter(|_| review.is_none() && id != NodeId::ROOT);
        let before_next = joined(ours.children().flat_map(|child| [PARAGRAPH_BREAK, child.comment_before()]))?;
        let comment = merged_comment(&notes.comment, &others.comment, &before_next, ours.comment_before())?;
        others.nags.retain(|nag| !notes.nags.contains(nag));
        if comment.is_none() && others.nags.is_empty() && their_review.is_none() {
            return Ok(());
        }
        notes.comment = comment.unwrap_or(notes.comment);
        notes.nags.extend(others.nags);
        review.or(their_review).map(|annotation| notes.annotate(annotation)).transpose()?;
        self.store_notes(id, &notes)
    }

    fn merge_comment_before(&mut self, id: NodeId, theirs: &[u8]) -> Result<()> {
        let ours = Node::new(self, id);
        let Some(parent) = ours.parent().filter(|_| !theirs.is_empty()) else { return Ok(()) };
        let (mut after_parent, mut after) = (parent.notes()?, ours.notes()?);
        after_parent.take_annotation()?;
        after.take_annotation()?;
        match merged_comment(ours.comment_before(), theirs, &after_parent.comment, &after.comment)? {
            Some(comment) => self.store_comment_before(id, &comment),
            None => Ok(()),
        }
    }
}

/// A node's children, sorted by move. A file may give one move twice, and then the two are matched in order.
struct Unmatched(Vec<Child>);

struct Child {
    mv: [u8; 4],
    rank: usize,
    /// None once it is matched.
    id: Option<NodeId>,
}

impl Unmatched {
    fn children_of(node: Node<'_>) -> Result<Self> {
        let describe =
            |(rank, child): (_, Node<'_>)| Child { mv: child.entry().mv.to_bytes(), rank, id: Some(child.id()) };
        let mut all = collected(node.children().enumerate().map(describe))?;
        heapsort_by(&mut all, |one, other| (one.mv, one.rank).cmp(&(other.mv, other.rank)));
        Ok(Self(all))
    }

    fn take(&mut self, mv: Move) -> Option<NodeId> {
        let first = self.0.partition_point(|child| (child.mv, child.id.is_some()) < (mv.to_bytes(), true));
        self.0.get_mut(first).filter(|child| child.mv == mv.to_bytes())?.id.take()
    }
}
