//! A game that is ready to be stored. Making one needs no database, so another thread may do it.

use std::borrow::Cow;

use anyhow::{Context, Result};
use chess::pgn::{Encoding, Node, Reader, Record};
use chess::records::Openings;
use rusqlite::types::ValueRef;
use twox_hash::XxHash3_64;

use super::stored::START;
use super::tags::{self, COLUMNS, ECO, OPENING, Split, Tag};
use super::text::require_whole;

/// An opening is looked for in this many plies. The longest line of the built-in list has 18.
const OPENING_PLIES: usize = 22;

pub struct NewGame {
    pub digest: i64,
    plies: usize,
    pub moves: Vec<u8>,
    start: Option<Vec<u8>>,
    /// The columns from `rules` on, one after another.
    texts: Vec<u8>,
    /// Their lengths. None is empty, so 0 stands for NULL.
    lengths: [usize; 3 + COLUMNS.len()],
    pub movetext: Option<String>,
    /// The whole game, if it has letters in another encoding than UTF-8.
    pub original: Option<Vec<u8>>,
}

impl NewGame {
    /// Takes what the reader has just given. The encoding stands in for the one that was detected.
    pub fn read(game: chess::Result<Record>, reader: &Reader, encoding: Option<Encoding>) -> Result<Self> {
        let mut record = require_whole(game, reader)?;
        if let Some(encoding) = encoding {
            record.assume_encoding(encoding);
        }
        Self::of(&record).with_context(|| format!("game {}, line {}", reader.game_number(), reader.line()))
    }

    fn of(record: &Record) -> Result<Self> {
        let (start, plies) = (record.root().position(), record.legal_plies());
        let (moves, movetext) = (record.pack_moves()?, record.annotated_movetext()?);
        let tags: Vec<Tag> = record.tags().map(|(name, value)| (name, decode(record, value))).collect();
        let shown_movetext = movetext.as_deref().map(|movetext| decode(record, movetext));
        let is_utf8 =
            tags.iter().map(|(_, value)| value).chain(&shown_movetext).all(|it| matches!(it, Cow::Borrowed(_)));

        let Split { mut values, object, order } = tags::split(&tags)?;
        let positions = std::iter::successors(Some(record.root()), |node| node.next()).map(Node::position);
        if (values[ECO].is_none() || values[OPENING].is_none())
            && let Some(opening) = Openings::built_in().of_line(&mut positions.take(plies.min(OPENING_PLIES) + 1))
        {
            values[ECO].get_or_insert(opening.eco.into());
            values[OPENING].get_or_insert(opening.name.into());
        }
        let rules = start.rules().to_string();
        let texts: [&[u8]; _] = std::array::from_fn(|index| match index {
            0 => rules.as_bytes(),
            1 => order.as_bytes(),
            2 => &object,
            _ => values[index - 3].as_deref().unwrap_or_default().as_bytes(),
        });
        Ok(Self {
            digest: digest(record, &moves, movetext.as_deref().unwrap_or_default()),
            plies,
            moves,
            start: (*start != *START).then(|| start.pack()),
            lengths: texts.map(<[u8]>::len),
            texts: texts.concat(),
            movetext: shown_movetext.map(Cow::into_owned),
            original: (!is_utf8).then(|| record.to_text()).transpose()?,
        })
    }

    /// The columns `plies`, `moves`, `start`, `rules`, `tag_order` and `tags`, and then those of the tags.
    pub fn values(&self) -> impl Iterator<Item = ValueRef<'_>> {
        let start = self.start.as_deref().map_or(ValueRef::Null, ValueRef::Blob);
        let mut unread = &self.texts[..];
        let texts = self.lengths.into_iter().map(move |length| {
            unread.split_off(..length).filter(|text| !text.is_empty()).map_or(ValueRef::Null, ValueRef::Text)
        });
        [ValueRef::Integer(self.plies as i64), ValueRef::Blob(&self.moves), start].into_iter().chain(texts)
    }
}

/// It is borrowed if decoding leaves the bytes as they are.
fn decode<'a>(record: &Record, bytes: &'a [u8]) -> Cow<'a, str> {
    match str::from_utf8(bytes) {
        Ok(text) if record.encoding() == Encoding::UTF_8 || text.is_ascii() => text.into(),
        _ => record.decode(bytes).to_string().into(),
    }
}

/// A hash of all that export writes, but for the order of the tags. It is of the bytes, since the encoding that is
/// detected depends on the rest of the file.
fn digest(record: &Record, moves: &[u8], movetext: &[u8]) -> i64 {
    let tags = record.tags().filter_map(|(name, value)| {
        let name = XxHash3_64::oneshot(tags::exported_name(name, value)?.as_bytes());
        Some(XxHash3_64::oneshot_with_seed(name, value))
    });
    let words = [tags.fold(0, u64::wrapping_add), XxHash3_64::oneshot(moves), XxHash3_64::oneshot(movetext)];
    XxHash3_64::oneshot(words.map(u64::to_le_bytes).as_flattened()).cast_signed()
}
