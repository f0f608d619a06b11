//! Adding one record's lines and notes to another.

use std::collections::{HashMap, HashSet};

use memchr::memmem;

use super::commands::{commands, plain_text};
use super::notes::invalid;
use super::{Node, NodeId, Place, Record};
use crate::board::Move;
use crate::error::Result;

impl Record {
    /// Adds the lines and notes of a record with the same start that this one lacks. A second merge adds nothing.
    ///
    /// New lines come after this record's own. Its tags stay, and so does its own clock or evaluation of a move.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        let start = |record: &Self| record.root().position().with_counters(0, 0);
        if start(self)? != start(other)? {
            return Err(invalid("the two records begin at different positions"));
        }
        let mut merged = self.try_clone()?;
        let mut pending = vec![(NodeId::ROOT, other.root())];
        while let Some((ours, theirs)) = pending.pop() {
            merged.merge_notes(ours, theirs)?;
            let mut unmatched = merged.children_by_move(ours)?;
            for child in theirs.children() {
                let mv = child.entry().mv;
                let id = match unmatched.get_mut(&mv).and_then(Vec::pop) {
                    Some(id) => id,
                    None => merged.push(ours, mv, &merged.entry(ours).position.play_or_pass(mv)?)?,
                };
                pending.try_reserve(1)?;
                pending.push((id, child));
            }
        }
        *self = merged;
        Ok(())
    }

    /// A file may give one move twice, and then the two are matched in order. The first is last in its list.
    fn children_by_move(&self, id: NodeId) -> Result<HashMap<Move, Vec<NodeId>, Hasher>> {
        let mut children: HashMap<_, Vec<_>, _> = HashMap::default();
        for child in self.node(id)?.children() {
            let same_move = children.entry(child.entry().mv).or_default();
            same_move.try_reserve(1)?;
            same_move.push(child.id());
        }
        children.values_mut().for_each(|same_move| same_move.reverse());
        Ok(children)
    }

    fn merge_notes(&mut self, id: NodeId, theirs: Node<'_>) -> Result<()> {
        theirs.nags().iter().try_for_each(|&nag| self.append_nag(id, nag))?;
        for (place, comment) in [(Place::Before, theirs.comment_before()), (Place::After, theirs.comment())] {
            if !comment.is_empty() {
                let ours = self.text.get(self.entry(id).comments[place as usize]);
                self.replace_comment(id, place, &merged_comment(ours, comment))?;
            }
        }
        let ours = self.node(id)?;
        let mut arrows: Vec<_> = ours.arrows().collect();
        let known: HashSet<_, Hasher> = arrows.iter().copied().collect();
        if theirs.arrows().any(|arrow| !known.contains(&arrow)) {
            arrows.extend(theirs.arrows());
            self.set_arrows(id, &arrows)?;
        }
        Ok(())
    }
}

/// The default hasher would ask the system for randomness.
type Hasher = std::hash::BuildHasherDefault<std::hash::DefaultHasher>;

fn merged_comment(ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    if ours.is_empty() {
        return theirs.to_vec();
    }
    let known: HashSet<_, Hasher> = commands(ours).map(|command| command.name).collect();
    let mut parts = vec![ours];
    parts.extend(commands(theirs).filter(|it| !known.contains(it.name)).map(|it| &theirs[it.place]));
    let text = plain_text(theirs);
    if !has_phrase(&plain_text(ours), &text) {
        parts.push(&text);
    }
    parts.join(&b' ')
}

/// Whether `phrase` stands in `text` as whole words, wherever the lines of either are broken.
fn has_phrase(text: &[u8], phrase: &[u8]) -> bool {
    let spaced = |text: &[u8]| {
        let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        words.flat_map(|word| [b" ", word]).chain([&b" "[..]]).flatten().copied().collect::<Vec<u8>>()
    };
    memmem::find(&spaced(text), &spaced(phrase)).is_some()
}
