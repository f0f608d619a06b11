//! The letters that other languages, and figurine notation, have for the pieces.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::fields::{check_length, is_blank};
use super::text_buffer::TextBuffer;
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::rules::{Position, Rules};

const ENGLISH: [char; 6] = ['K', 'Q', 'R', 'B', 'N', 'P'];

/// One piece's letter, which may be two characters, as Russian's king is. NUL stands for no character.
type Letter = [char; 2];

/// The letters of the king, queen, rook, bishop and knight, and of the pawn if moves may name it.
///
/// They are read in that order, as `KDTLS`, or with spaces if one has two characters, as `Кр Ф Л С К`. Sanki has more
/// pieces and keeps its own letters, unless none of these is ASCII.
///
/// ```
/// use chess::Position;
/// use chess::notation::PieceLetters;
///
/// let (start, german) = (Position::start(), "KDTLS".parse()?);
/// let mv = start.parse_move_with_letters("Sf3", &german)?;
/// assert_eq!(start.format_move_with_letters(mv, &PieceLetters::FIGURINES)?, "♘f3");
/// assert_eq!(start.format_line(&[mv, "d7d5".parse()?], &german)?, "1. Sf3 d5");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceLetters([Letter; 6]);

impl PieceLetters {
    /// `KQRBN`, the letters of the standard.
    pub const ENGLISH: Self = Self::of(['K', 'Q', 'R', 'B', 'N']);
    /// `♔♕♖♗♘`, which print uses for both sides.
    pub const FIGURINES: Self = Self::of(['♔', '♕', '♖', '♗', '♘']);

    const fn of([king, queen, rook, bishop, knight]: [char; 5]) -> Self {
        Self([[king, '\0'], [queen, '\0'], [rook, '\0'], [bishop, '\0'], [knight, '\0'], ['\0'; 2]])
    }

    /// Each letter, with the English one that it stands for.
    fn pairs(&self) -> impl Iterator<Item = (impl Iterator<Item = char> + Clone, char)> {
        let named = self.0.into_iter().zip(ENGLISH).filter(|(letter, _)| letter[0] != '\0');
        named.map(|(letter, english)| (letter.into_iter().filter(|&character| character != '\0'), english))
    }

    pub(crate) fn is_ascii(&self) -> bool {
        self.0.as_flattened().iter().all(char::is_ascii)
    }

    fn apply(&self, is_sanki: bool) -> bool {
        *self != Self::ENGLISH && (!is_sanki || self.0[..5].iter().all(|it| !it[0].is_ascii()))
    }

    /// SAN with these letters in place of the English ones.
    pub(crate) fn respell(&self, san: &str, is_sanki: bool) -> String {
        let mut text = String::new();
        for character in san.chars() {
            match self.pairs().find(|&(_, english)| english == character && self.apply(is_sanki)) {
                Some((letter, _)) => text.extend(letter),
                None => text.push(character),
            }
        }
        text
    }

    /// Whether an English letter means another piece here, as `R` is the king in French.
    fn clash_with_english(&self) -> bool {
        self.0.iter().zip(ENGLISH).any(|(letter, english)| letter[0] != english && ENGLISH.contains(&letter[0]))
    }

    /// The move's text in English letters. `None` if it has an English piece letter, which shows that it is not in this
    /// language.
    fn translate(&self, mut text: &str) -> Option<TextBuffer> {
        let (mut english, is_capitals) = (TextBuffer::new(), !text.contains(|it: char| it.is_ascii_lowercase()));
        while let Some(first) = text.chars().next() {
            // In `E2E4` and `SF3` a capital before a digit is a file.
            let is_file = is_capitals && text[first.len_utf8()..].starts_with(|next: char| next.is_ascii_digit());
            let fitting =
                self.pairs().filter(|(letter, _)| !is_file && text.starts_with(&String::from_iter(letter.clone())));
            let named = fitting.map(|(letter, english)| (letter.map(char::len_utf8).sum(), english)).max();
            if named.is_none() && !is_file && ENGLISH.contains(&first) && self.clash_with_english() {
                return None;
            }
            let (length, character) = named.unwrap_or((first.len_utf8(), first));
            english.write_char(character).ok()?;
            text = &text[length..];
        }
        Some(english)
    }
}

impl Default for PieceLetters {
    fn default() -> Self {
        Self::ENGLISH
    }
}

/// An empty text gives the English letters.
impl FromStr for PieceLetters {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_length(text)?;
        let is_separator = |character| is_blank(character) || character == ',';
        // Seven names, or seven letters in one, are too many already.
        let words = text.split(is_separator).filter(|name| !name.is_empty()).take(7);
        let mut names: Vec<Vec<char>> = words.map(|name| name.chars().take(7).collect()).collect();
        match &names[..] {
            [] => return Ok(Self::ENGLISH),
            [only] => names = only.iter().map(|&letter| vec![letter]).collect(),
            _ => {}
        }
        let is_capital = |it: char| it != 'O' && it.is_ascii_uppercase() || !it.is_ascii() && is_piece_sign(it);
        let is_letter = |name: &Vec<char>| match name[..] {
            [first] => is_capital(first),
            [first, second] => is_capital(first) && second.is_alphabetic() && !"abcdefghxABCDEFGH".contains(second),
            _ => false,
        };
        let are_distinct = || (1..names.len()).all(|index| !names[..index].contains(&names[index]));
        if !(matches!(names.len(), 5 | 6) && names.iter().all(is_letter) && are_distinct()) {
            let wanted = "different capitals for king, queen, rook, bishop and knight, such as KDTLS. \
                If one has two characters, put spaces between them, as in Кр Ф Л С К";
            return Err(Error::new(ErrorKind::InvalidArgument, format!("{} is not five {wanted}", quoted(text))));
        }
        let mut letters = [['\0'; 2]; 6];
        letters.iter_mut().zip(names).for_each(|(letter, name)| letter[..name.len()].copy_from_slice(&name));
        Ok(Self(letters))
    }
}

/// A letter of any script, or a figurine.
pub(crate) fn is_piece_sign(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '♔'..='♟')
}

impl fmt::Display for PieceLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.0.iter().any(|letter| letter[1] != '\0') { " " } else { "" };
        f.write_str(&self.pairs().map(|(letter, _)| letter.collect()).collect::<Vec<String>>().join(separator))
    }
}

impl Position {
    /// As [`Self::parse_move`], where capitals are these letters. English ones are read too, unless one of them has
    /// another meaning in this language.
    pub fn parse_move_with_letters(&self, text: &str, letters: &PieceLetters) -> Result<Move> {
        check_length(text)?;
        if !letters.apply(self.rules() == Rules::Sanki) {
            return self.parse_move(text);
        }
        let english = letters.translate(text).ok_or_else(|| {
            Error::new(
                ErrorKind::MoveSyntax,
                format!("{} has a piece letter that is not among {letters}", quoted(text)),
            )
        })?;
        let english = english.as_str();
        self.parse_move(english).map_err(|error| {
            let message = error.to_string().replacen(&quoted(english.trim_matches(is_blank)), &quoted(text), 1);
            Error::new(error.kind(), message)
        })
    }

    /// A legal move's SAN, with these letters for the pieces.
    pub fn format_move_with_letters(&self, mv: Move, letters: &PieceLetters) -> Result<String> {
        self.require_legal(mv)?;
        let mut text = String::new();
        self.write_san_with_letters(mv, letters, &mut text);
        Ok(text)
    }

    pub(super) fn write_san_with_letters(&self, mv: Move, letters: &PieceLetters, text: &mut String) {
        let start = text.len();
        self.write_san(mv, text);
        if *letters != PieceLetters::ENGLISH {
            let san = text.split_off(start);
            text.push_str(&letters.respell(&san, self.rules() == Rules::Sanki));
        }
    }
}
