//! Parses the text of a move into its parts, without looking at a position.

use crate::board::{PieceKind, Square};
use crate::notation::fields::{is_blank, is_dash};
use crate::rules::Wing;

#[derive(Clone, Copy)]
pub(super) enum Spelling {
    Castling(Wing),
    /// With no kind, it is the army's foot soldier.
    Drop(Option<PieceKind>, Square),
    Board(BoardMove),
    /// A pawn's capture by its two files alone, as in `exd`, and its promotion.
    Files(u8, u8, Option<PieceKind>),
}

/// A move on the board. Its first letters may name a piece, a file or both, which only the army can settle.
#[derive(Clone, Copy)]
pub(super) struct BoardMove {
    pub letters: Letters,
    pub rank: Option<u8>,
    pub captures: bool,
    pub to: Square,
    pub promotion: Option<PieceKind>,
    /// Whether the target's file is a capital. Case then cannot tell a piece from a file.
    pub capitals: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Letters {
    None,
    One(u8),
    PieceAndFile(PieceKind, u8),
}

/// A file's number from its letter, in either case.
pub(super) fn file_of(letter: u8) -> Option<u8> {
    Some(letter.to_ascii_lowercase().wrapping_sub(b'a')).filter(|&file| file < 8)
}

fn kind_of(letter: u8) -> Option<PieceKind> {
    PieceKind::from_letter(letter.into())
}

impl Spelling {
    #[inline(always)]
    pub fn of(text: &[u8]) -> Option<Self> {
        Self::of_plain(text).or_else(|| Self::of_decorated(text))
    }

    fn of_files(text: &[u8]) -> Option<Self> {
        let ([from, b'x' | b':', to, ref rest @ ..] | [from, to, ref rest @ ..]) = *text else { return None };
        let promotion = match *rest {
            [] => None,
            [b'=' | b'/', letter] | [b'(', letter, b')'] | [letter @ b'A'..=b'Z'] => Some(kind_of(letter)?),
            _ => return None,
        };
        let is_capture = from.is_ascii_lowercase() && from.abs_diff(to) == 1;
        is_capture.then_some(Self::Files(file_of(from)?, file_of(to)?, promotion))
    }

    /// Reads from the end, since the target is the one part that is always there.
    #[inline(always)]
    fn of_plain(mut text: &[u8]) -> Option<Self> {
        while let [rest @ .., b'+' | b'#' | b'!' | b'?'] = text {
            text = rest;
        }
        let (text, promotion) = match *text {
            [.., b'1'..=b'8'] => (text, None),
            [b'O' | b'0' | b'o', ..] => return castling(text),
            [ref rest @ .., b'=' | b'/', letter] | [ref rest @ .., b'(', letter, b')'] | [ref rest @ .., letter] => {
                (rest, Some(kind_of(letter)?))
            }
            [] => return None,
        };
        let [ref origin @ .., file, rank] = *text else { return None };
        let to = Square::from_ascii(file.to_ascii_lowercase(), rank)?;
        let (origin, captures) = match *origin {
            [b'@'] if promotion.is_none() => return Some(Self::Drop(None, to)),
            [letter, b'@'] if promotion.is_none() => return Some(Self::Drop(Some(kind_of(letter)?), to)),
            [ref rest @ .., b'x' | b'X' | b':'] => (rest, true),
            [ref rest @ .., b'-'] if !rest.is_empty() => (rest, false),
            _ => (origin, false),
        };
        let (origin, rank) = match *origin {
            [ref rest @ .., digit @ b'1'..=b'8'] if !rest.is_empty() => (rest, Some(digit - b'1')),
            _ => (origin, None),
        };
        let letters = match *origin {
            [] => Letters::None,
            [letter] if kind_of(letter).is_some() || file_of(letter).is_some() => Letters::One(letter),
            [letter, file] => Letters::PieceAndFile(kind_of(letter)?, file_of(file)?),
            _ => return None,
        };
        Some(Self::Board(BoardMove { letters, rank, captures, to, promotion, capitals: file.is_ascii_uppercase() }))
    }

    /// Reads what books and web pages print: figurines, long dashes, spaces, and words after the move.
    #[cold]
    fn of_decorated(text: &[u8]) -> Option<Self> {
        let (mut plain, mut length) = ([0; 24], 0);
        for chunk in text.utf8_chunks() {
            let legacy =
                chunk.invalid().iter().map(|&byte| if matches!(byte, 0x96 | 0x97) { '-' } else { byte.into() });
            for character in chunk.valid().chars().chain(legacy) {
                // A variation selector often follows a figurine.
                if !is_blank(character) && !matches!(character, '\u{FE0E}' | '\u{FE0F}') {
                    let byte = u8::try_from(plain_character(character)).ok()?;
                    // What stands between a square and its promotion says nothing: `c8+=Q`, `c8=(Q)`.
                    let is_needless = matches!(
                        (&plain[..length], byte),
                        ([.., b'+' | b'#'], b'=' | b'/' | b'(' | b'A'..=b'Z') | ([.., b'='], b'(')
                    );
                    length -= usize::from(is_needless);
                    *plain.get_mut(length)? = byte;
                    length += 1;
                }
            }
        }
        const TAILS: [&[u8]; 9] = [b"+", b"#", b"!", b"?", b":", b"e.p.", b"e.p", b"ep", b"mate"];
        let mut plain = &plain[..length];
        while let Some(rest) = TAILS.iter().find_map(|tail| plain.strip_suffix(*tail)) {
            plain = rest;
        }
        Self::of_files(plain).or_else(|| Self::of_plain(plain))
    }
}

fn plain_character(character: char) -> char {
    match character {
        '♔'..='♟' => b"KQRBNP"[(character as usize - '♔' as usize) % 6].into(),
        '×' => 'x',
        '†' => '+',
        '‡' => '#',
        '‼' | '⁉' | '⁇' | '⁈' => '!',
        // The Cyrillic letter, which looks the same.
        '\u{41E}' => 'O',
        _ if is_dash(character) => '-',
        _ => character,
    }
}

fn castling(text: &[u8]) -> Option<Spelling> {
    let wing = match *text {
        [a, b'-', b] | [a, b] if a == b => Wing::King,
        [a, b'-', b, b'-', c] | [a, b, c] if a == b && b == c => Wing::Queen,
        _ => return None,
    };
    Some(Spelling::Castling(wing))
}
