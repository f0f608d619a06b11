//! What is drawn on the board: the arrows of `[%cal]`, the circles of `[%csl]`, and chess.com's forms of both.

use std::borrow::Cow;
use std::fmt;

use super::commands::{Command, Joiner, commands, joined, short_value, without};
use super::{Node, NodeId, Record};
use crate::board::{Bitboard, Square};
use crate::error::Result;
use crate::memory::{append, collected};

pub(super) const ARROWS: &[u8] = b"cal";
pub(super) const CIRCLES: &[u8] = b"csl";

/// The colour of an [`Arrow`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Color {
    /// `G`, which most programs use unless told otherwise.
    Green,
    /// `R`.
    Red,
    /// `Y`.
    Yellow,
    /// `B`.
    Blue,
}

const COLORS: [(u8, Color); 4] = [(b'G', Color::Green), (b'R', Color::Red), (b'Y', Color::Yellow), (b'B', Color::Blue)];

/// An arrow on the board, or a circle if its two squares are the same.
///
/// ```
/// use chess::pgn::{Arrow, Color, Record};
///
/// let mut record: Record = "1. e4 { the centre } *".parse()?;
/// let arrow = Arrow { from: "e4".parse()?, to: "d5".parse()?, color: Color::Red };
/// record.set_arrows(record.last().id(), &[arrow])?;
/// assert_eq!(record.last().comment(), b"[%cal Re4d5] the centre");
/// assert!(record.last().arrows().eq([arrow]));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    /// The square of its tail.
    pub from: Square,
    /// The square of its head.
    pub to: Square,
    /// Its colour.
    pub color: Color,
}

impl Arrow {
    /// Reads an entry of a list: a colour's letter and squares, or as chess.com writes it, squares and `;key;value` pairs.
    pub(super) fn read(entry: &[u8]) -> Option<Self> {
        let mut fields = entry.split(|&byte| byte == b';');
        let head = short_value(fields.next()?)?;
        let (letter, squares) = head.as_bytes().split_at(head.len() % 2);
        let (from, to) = match *squares {
            [file, rank] => ((file, rank), (file, rank)),
            [from_file, from_rank, to_file, to_rank] => ((from_file, from_rank), (to_file, to_rank)),
            _ => return None,
        };
        let (from, to) = (Square::from_ascii(from.0, from.1)?, Square::from_ascii(to.0, to.1)?);
        let color = match letter {
            [letter] => COLORS.iter().find(|(own, _)| own == letter)?.1,
            _ => color_by_attributes(fields, from == to)?,
        };
        Some(Self { from, to, color })
    }

    /// The command that it is written in.
    pub(super) fn list(self) -> &'static [u8] {
        if self.from == self.to { CIRCLES } else { ARROWS }
    }
}

/// The nearest of our colours to an RGB `color`, or to the one that the key which was held down draws in.
fn color_by_attributes<'a>(fields: impl Iterator<Item = &'a [u8]>, is_circle: bool) -> Option<Color> {
    let mut color = None;
    for field in fields.filter_map(short_value) {
        let rgb = field.strip_prefix('#').and_then(|digits| u32::from_str_radix(digits, 16).ok());
        match (field.as_str(), rgb.map(u32::to_be_bytes)) {
            (_, Some([_, red, green, blue])) if blue > red && blue > green => return Some(Color::Blue),
            (_, Some([_, red, green, _])) if green > red => return Some(Color::Green),
            (_, Some([_, red, green, _])) => return Some(if green > red / 2 { Color::Yellow } else { Color::Red }),
            ("shift", _) => color = Some(Color::Green),
            ("alt", _) => color = Some(Color::Blue),
            ("ctrl", _) => color = Some(if is_circle { Color::Yellow } else { Color::Red }),
            _ => color = color.or(Some(if is_circle { Color::Red } else { Color::Yellow })),
        }
    }
    color
}

/// As it stands in its command: `Ge2e4`, or `Rd5` for a circle.
impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(COLORS[self.color as usize].0), self.from)?;
        if self.from == self.to { Ok(()) } else { write!(f, "{}", self.to) }
    }
}

/// For each colour and tail, the heads.
struct ArrowSet([[Bitboard; 64]; COLORS.len()]);

impl ArrowSet {
    fn of(arrows: impl IntoIterator<Item = Arrow>) -> Self {
        let mut set = Self([[Bitboard::EMPTY; 64]; COLORS.len()]);
        for arrow in arrows {
            set.insert(arrow);
        }
        set
    }

    fn contains(&self, arrow: Arrow) -> bool {
        self.0[arrow.color as usize][arrow.from.index()].contains(arrow.to)
    }

    /// Whether it is new.
    fn insert(&mut self, arrow: Arrow) -> bool {
        let is_new = !self.contains(arrow);
        self.0[arrow.color as usize][arrow.from.index()] |= arrow.to.bit();
        is_new
    }
}

impl Command<'_> {
    /// Whether its value is a list of arrows or circles.
    pub(super) fn is_drawing(&self) -> bool {
        matches!(self.name, ARROWS | CIRCLES | b"c_arrow" | b"c_highlight")
    }
}

pub(super) fn entries(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|&byte| byte == b',').map(<[u8]>::trim_ascii).filter(|entry| !entry.is_empty())
}

/// Every entry of a comment's lists, whether or not it can be read.
pub(super) fn drawn_entries(comment: &[u8]) -> impl Iterator<Item = &[u8]> {
    commands(comment).filter(Command::is_drawing).flat_map(|list| entries(list.value))
}

pub(super) fn arrows_in(comment: &[u8]) -> impl Iterator<Item = Arrow> {
    drawn_entries(comment).filter_map(Arrow::read)
}

/// A command that lists the entries, or nothing if there are none.
fn list_of(name: &[u8], entries: impl Iterator<Item = impl AsRef<[u8]>>) -> Result<Vec<u8>> {
    let mut command = Vec::new();
    for (index, entry) in entries.enumerate() {
        add_entry(&mut command, name, index, entry.as_ref())?;
    }
    Ok(command)
}

#[inline(never)]
fn add_entry(command: &mut Vec<u8>, name: &[u8], index: usize, entry: &[u8]) -> Result<()> {
    let lead: &[&[u8]] = if index == 0 { &[b"[%", name, b" "] } else { &[b","] };
    command.pop();
    append(command, lead)?;
    append(command, &[entry, b"]"])
}

/// The comment with more entries at the end of its first list of this name, or in a new one at its own end.
#[inline(never)]
pub(super) fn with_entries(
    comment: &[u8],
    name: &[u8],
    new: impl Iterator<Item = impl AsRef<[u8]>>,
) -> Result<Vec<u8>> {
    let new = collected(new)?;
    let new = new.iter().map(AsRef::as_ref);
    match commands(comment).find(|list| list.name == name && entries(list.value).next().is_some()) {
        Some(list) if new.len() > 0 => {
            let (mut longer, all) = (Vec::new(), list_of(name, entries(list.value).chain(new))?);
            append(&mut longer, &[&comment[..list.place.start], &all, &comment[list.place.end..]])?;
            Ok(longer)
        }
        _ => joined([comment, &list_of(name, new)?]),
    }
}

/// The comment without some of its arrows. A list that has none of those stays as it is.
#[inline(never)]
pub(super) fn without_arrows(comment: &[u8], is_dropped: impl Fn(Arrow) -> bool) -> Result<Vec<u8>> {
    let is_kept = |entry: &&[u8]| !Arrow::read(entry).is_some_and(&is_dropped);
    let (mut rest, mut unbroken, mut from) = (Joiner::default(), Vec::new(), 0);
    for list in commands(comment).filter(|list| list.is_drawing() && !entries(list.value).all(|it| is_kept(&it))) {
        let shorter = list_of(list.name, entries(list.value).filter(is_kept))?;
        append(&mut unbroken, &[&comment[from..list.place.start], &shorter])?;
        if shorter.is_empty() {
            rest.push(&std::mem::take(&mut unbroken))?;
        }
        from = list.place.end;
    }
    append(&mut unbroken, &[&comment[from..]])?;
    rest.push(&unbroken)?;
    Ok(rest.finish())
}

impl<'a> Node<'a> {
    /// The arrows and circles in the comment, in its order. One that is malformed or of another colour is left out.
    pub fn arrows(self) -> impl Iterator<Item = Arrow> + use<'a> {
        arrows_in(self.comment())
    }
}

impl Record {
    /// Replaces the arrows and circles that [`Node::arrows`] gives, and keeps those that it leaves out. One that is
    /// given twice is kept once, and the circles come first.
    pub fn set_arrows(&mut self, id: NodeId, arrows: &[Arrow]) -> Result<()> {
        let is_standard = |list: &Command<'_>| matches!(list.name, ARROWS | CIRCLES);
        let comment = self.node(id)?.comment();
        // What is in another program's own lists stays there, and is not written again.
        let mut written = ArrowSet::of(arrows_in(&without(comment, is_standard, b"")?));
        let mut lists = Vec::new();
        for name in [CIRCLES, ARROWS] {
            let given = arrows.iter().filter(|&&arrow| arrow.list() == name && written.insert(arrow));
            let known = commands(comment).filter(|list| list.name == name).flat_map(|list| entries(list.value));
            let unread = known.filter(|entry| Arrow::read(entry).is_none()).map(Cow::Borrowed);
            let list = list_of(name, given.map(|arrow| Cow::Owned(arrow.to_string().into_bytes())).chain(unread))?;
            append(&mut lists, &[&list])?;
        }
        let wanted = ArrowSet::of(arrows.iter().copied());
        let comment = without_arrows(&without(comment, is_standard, &lists)?, |arrow| !wanted.contains(arrow))?;
        self.replace_comment(id, &comment)
    }
}
