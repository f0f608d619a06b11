//! The tokens between comments and tags: moves, their numbers, annotations and results.

use super::characters;
use super::lexer::Token;
use crate::board::Side;
use crate::game::Outcome;
use crate::notation::fields::{is_blank, is_dash};

/// The most bytes that are looked at to read one word.
pub(super) const WORD_LOOKAHEAD: usize = 64;

const SYMBOLS: [(&str, u8); 28] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("‼", 3),
    ("??", 4),
    ("⁇", 4),
    ("!?", 5),
    ("⁉", 5),
    ("?!", 6),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("N", 146),
];

/// The bytes that end a word, and those beyond ASCII, which may.
const STOPS: [bool; 256] = {
    let mut stops = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        stops[byte] = matches!(byte as u8, 1..=b' ' | b'{' | b'(' | b')' | b'[' | b';' | b'$' | b'*' | b',' | 0x80..);
        byte += 1;
    }
    stops
};

/// The token that `text` begins with, and its length, which is never 0.
#[inline]
pub(super) fn read_word(text: &[u8]) -> (Token<'_>, usize) {
    match *text {
        [b'0'..=b'9', ..] => read_number(text),
        [b'$', ref rest @ ..] => {
            let digits = &rest[..count_digits(rest)];
            let nag = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
            (nag.map_or(Token::BadNag, Token::Nag), 1 + digits.len())
        }
        [b'*', ..] => (Token::Result(None), 1),
        [b'A'..=b'Y' | b'a'..=b'z', b'0'..=b'9' | b'a'..=b'h' | b'x', ..] if !text.starts_with(b"ep") => {
            let length = word_length(text);
            (move_with_suffix(&text[..length]), length)
        }
        _ => read_rare_word(text),
    }
}

#[inline]
fn count_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

#[inline]
fn read_number(text: &[u8]) -> (Token<'_>, usize) {
    let digits = count_digits(text);
    match text[digits..].iter().take_while(|&&byte| byte == b'.').count() {
        0 => read_rare_word(text),
        dots => (Token::Number, digits + dots),
    }
}

#[inline]
fn word_length(text: &[u8]) -> usize {
    let plain = text.iter().position(|&byte| STOPS[usize::from(byte)]).unwrap_or(text.len());
    if text.get(plain).is_none_or(u8::is_ascii) {
        return plain;
    }
    let continues = |c: char| !is_blank(c) && c != '…' && !(c.is_ascii() && STOPS[c as usize]);
    characters(text).take_while(|&(character, _)| continues(character)).map(|(_, length)| length).sum()
}

#[inline]
fn move_with_suffix(word: &[u8]) -> Token<'_> {
    if let [.., b'1'..=b'8' | b'O'] | [.., b'1'..=b'8', b'+' | b'#'] = word {
        return Token::Move(word, 0);
    }
    let fitting = SYMBOLS.iter().filter(|(symbol, _)| *symbol != "N" && word.ends_with(symbol.as_bytes()));
    let (symbol, nag) = fitting.max_by_key(|(symbol, _)| symbol.len()).copied().unwrap_or(("", 0));
    Token::Move(&word[..word.len() - symbol.len()], nag)
}

fn read_rare_word(text: &[u8]) -> (Token<'_>, usize) {
    let Some((first, first_length)) = characters(text).next() else { return (Token::Filler, 1) };
    if is_blank(first) || matches!(first, '.' | '…' | ',' | '\u{1}'..' ') {
        return (Token::Filler, first_length);
    }
    if let Some((outcome, length)) = read_result(text) {
        return (Token::Result(Some(outcome)), length);
    }
    let word = &text[..word_length(text).max(first_length)];
    let token = if word == b"0000" {
        Token::NullMove(0)
    } else if count_digits(word) == word.len() || matches!(word, b"e.p." | b"e.p" | b"ep" | b"+" | b"#") {
        Token::Filler
    } else if let Some(&(_, nag)) = SYMBOLS.iter().find(|(symbol, _)| symbol.as_bytes() == word) {
        Token::Nag(nag)
    } else {
        match move_with_suffix(word) {
            // A word processor turns two hyphens into one long dash.
            Token::Move(null, nag) if matches!(str::from_utf8(null), Ok("--" | "Z0" | "@@@@" | "—" | "––")) => {
                Token::NullMove(nag)
            }
            token => token,
        }
    };
    (token, word.len())
}

/// The result that `text` begins with, and its length. Its dash may be any, and may have spaces around it.
pub(in crate::records::pgn) fn read_result(text: &[u8]) -> Option<(Outcome, usize)> {
    let is_space = |character| is_blank(character) && character != '\n';
    let skip = |at: usize, fits: &dyn Fn(char) -> bool| {
        at + characters(&text[at..]).take_while(|&(character, _)| fits(character)).map(|(_, n)| n).sum::<usize>()
    };
    let half_points = |at: usize| match characters(&text[at..]).next()? {
        _ if text[at..].starts_with(b"1/2") => Some((1, at + 3)),
        ('0', _) => Some((0, at + 1)),
        ('½', length) => Some((1, at + length)),
        ('1', _) => Some((2, at + 1)),
        _ => None,
    };
    let (white, after_white) = half_points(0)?;
    let dash = skip(after_white, &is_space);
    let after_dash = skip(dash, &|character| is_dash(character) || character == ':');
    let (black, end) = if after_dash > dash { half_points(skip(after_dash, &is_space))? } else { (1, after_white) };
    let outcome = match (white, black) {
        (2, 0) => Outcome::Win(Side::White),
        (0, 2) => Outcome::Win(Side::Black),
        (1, 1) => Outcome::Draw,
        _ => return None,
    };
    // `1 -- 0-0` is a numbered null move and castling.
    let goes_on = |(character, _): (char, usize)| character.is_ascii_digit() || is_dash(character);
    (!characters(&text[end..]).next().is_some_and(goes_on)).then_some((outcome, end))
}
