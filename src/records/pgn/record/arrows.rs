//! What is drawn on the board: the arrows of `[%cal]` and the circles of `[%csl]`.

use std::fmt;

use super::commands::commands;
use super::{Node, NodeId, Record};
use crate::board::Square;
use crate::error::Result;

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
    fn read(text: &[u8]) -> Option<Self> {
        let (letter, squares) = text.trim_ascii().split_first()?;
        let &(_, color) = COLORS.iter().find(|(own, _)| own == letter)?;
        let (from, to) = match *squares {
            [file, rank] => ((file, rank), (file, rank)),
            [from_file, from_rank, to_file, to_rank] => ((from_file, from_rank), (to_file, to_rank)),
            _ => return None,
        };
        Some(Self { from: Square::from_ascii(from.0, from.1)?, to: Square::from_ascii(to.0, to.1)?, color })
    }
}

/// As it stands in its command: `Ge2e4`, or `Rd5` for a circle.
impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(COLORS[self.color as usize].0), self.from)?;
        if self.from == self.to { Ok(()) } else { write!(f, "{}", self.to) }
    }
}

impl<'a> Node<'a> {
    /// The arrows and circles in the comment, in its order. One that is malformed or of another colour is left out.
    pub fn arrows(self) -> impl Iterator<Item = Arrow> + use<'a> {
        let lists = commands(self.comment()).filter(|command| matches!(command.name, b"cal" | b"csl"));
        lists.flat_map(|list| list.value.split(|&byte| byte == b',')).filter_map(Arrow::read)
    }
}

impl Record {
    /// Replaces the arrows and circles in a comment. One that is given twice is kept once, and the circles come first.
    pub fn set_arrows(&mut self, id: NodeId, arrows: &[Arrow]) -> Result<()> {
        let (mut lists, mut seen) = ([String::new(), String::new()], [[0_u64; 64]; COLORS.len()]);
        for arrow in arrows {
            let heads = &mut seen[arrow.color as usize][arrow.from.index()];
            if std::mem::replace(heads, *heads | arrow.to.bit().0) != *heads {
                lists[usize::from(arrow.from != arrow.to)] += &format!(",{arrow}");
            }
        }
        let names = ["csl", "cal"];
        let written = names.iter().zip(&lists).filter(|(_, list)| !list.is_empty());
        let new: String = written.map(|(name, list)| format!("[%{name} {}]", &list[1..])).collect();
        self.replace_commands(id, &names, &new)
    }
}
