//! What the lexer gives, and where it stood.

use crate::game::Outcome;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    /// A name, and a value that needs no change.
    Tag(&'a [u8], &'a [u8]),
    /// A name, and a value that may have escapes.
    EscapedTag(&'a [u8], &'a [u8]),
    /// A tag that lacks a quotation mark or a bracket, or runs over several lines.
    DamagedTag {
        name: &'a [u8],
        value: &'a [u8],
        /// Nothing closes it, so some of the value may be missing.
        is_cut: bool,
    },
    /// Brackets around something that is no name and value.
    BadTag,
    LongTag,
    Comment(&'a [u8]),
    /// A comment from a semicolon to the end of the line.
    LineComment(&'a [u8]),
    UnclosedComment,
    LongComment,
    Open,
    Close,
    Number(Number),
    /// Dots that stand apart from their number.
    Ellipsis,
    /// A word that may be a move, without the signs after it.
    Move,
    NullMove,
    Nag(u8),
    BadNag,
    /// A symbol that has no NAG.
    Sign,
    Result(Option<Outcome>),
    /// What carries no meaning: an exotic space, a stray dot, `e.p.`, a check sign, an HTML tag.
    Filler,
    /// An HTML tag that ends a line.
    Break,
    /// A `%` that begins a line for other programs.
    Escape,
    End,
}

/// A move number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub value: u32,
    pub dots: usize,
}

/// A place in the input.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Location {
    pub offset: u64,
    /// Counted from 0.
    pub line: u64,
}
