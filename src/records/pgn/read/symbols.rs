//! The signs of annotators, and the NAGs that they stand for.

use super::token::Token;
use crate::notation::fields::is_dash;
use crate::notation::letters::is_piece_sign;
use crate::records::pgn::characters::{characters, run_length};

const NULL_MOVE: u8 = 0;
/// The NAGs up to here judge the move, as `!` does.
const LAST_JUDGEMENT: u8 = 6;

/// A hyphen stands for any dash. A sign that names no side has White's NAG.
const SYMBOLS: [(u8, &[&str]); 27] = [
    (NULL_MOVE, &["--", "---", "----", "@@@@", "<>"]),
    (3, &["‼"]),
    (4, &["⁇"]),
    (5, &["⁉"]),
    (6, &["⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "~", "~~"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (20, &["+--"]),
    (21, &["--+"]),
    (22, &["⨀", "⊙"]),
    (26, &["○"]),
    (32, &["⟳", "↻"]),
    (36, &["↑", "|^"]),
    (40, &["→", "->"]),
    (44, &["=/∞", "=∞", "∞/=", "∞=", "=/~", "~/=", "~=", "=~", "⯹", "©"]),
    (132, &["⇆", "⇄", "<=>"]),
    (138, &["⨁", "⊕"]),
    (140, &["∆", "△"]),
    (141, &["∇"]),
    (142, &["⌓"]),
];

/// The NAG of the `!` or `?` that `text` begins with, or of a pair of them, and its length.
pub(super) fn read_judgement(text: &[u8]) -> (Token<'static>, usize) {
    match text {
        [b'!', b'!', ..] => (Token::Nag(3), 2),
        [b'?', b'?', ..] => (Token::Nag(4), 2),
        [b'!', b'?', ..] => (Token::Nag(5), 2),
        [b'?', b'!', ..] => (Token::Nag(6), 2),
        [b'!', ..] => (Token::Nag(1), 1),
        _ => (Token::Nag(2), 1),
    }
}

/// The NAG of a sign that is written in letters.
pub(super) fn lettered_nag(word: &[u8]) -> Option<u8> {
    match word {
        b"RR" => Some(145),
        b"N" | b"TN" => Some(146),
        b"D" => Some(201),
        _ => None,
    }
}

/// Whether a character is one that judges a move, and so ends its text.
pub(super) fn is_judgement(character: char) -> bool {
    matches!(character, '!' | '?' | '‼' | '⁇' | '⁈' | '⁉')
}

/// A character, with every dash as a hyphen.
pub(super) fn plain_dash(character: char) -> char {
    if is_dash(character) { '-' } else { character }
}

/// The longest sign that `text` begins with, and its length. Several may be written together, as in `!?±`.
pub(super) fn read_symbol(text: &[u8]) -> Option<(Token<'static>, usize)> {
    let (first, first_length) = characters(text).next()?;
    let length_of = |symbol: &str| {
        let mut own = characters(text);
        symbol
            .chars()
            .map(|it| own.next().filter(|own| plain_dash(own.0) == it).map(|own| own.1))
            .sum::<Option<usize>>()
    };
    let spellings = SYMBOLS.iter().flat_map(|&(nag, spellings)| spellings.iter().map(move |&symbol| (nag, symbol)));
    let candidates = spellings.filter(|(_, symbol)| symbol.starts_with(plain_dash(first)));
    let (token, length) = match candidates.filter_map(|(nag, symbol)| Some((length_of(symbol)?, nag))).max() {
        Some((length, NULL_MOVE)) => (Token::NullMove, length),
        Some((length, nag @ ..=LAST_JUDGEMENT)) => return Some((Token::Nag(nag), length)),
        Some((length, nag)) => (Token::Nag(nag), length),
        // A word processor turns two hyphens into one long dash.
        None if first == '—' => (Token::NullMove, first_length),
        None if matches!(first, '+' | '#' | ':' | '†' | '‡' | '\u{FE0E}' | '\u{FE0F}') => {
            (Token::Filler, first_length)
        }
        None if is_unknown_sign(first) => (Token::Sign, run_length(text, is_unknown_sign)),
        None => return None,
    };
    // `△e4` is an idea and `+0.3` a score. Neither may pass for a move or its number.
    let leads_word =
        characters(&text[length..]).next().is_some_and(|(next, _)| next.is_ascii_digit() || is_piece_sign(next));
    (!leads_word).then_some((token, length))
}

/// Unicode's arrows, mathematical signs, shapes and pictures.
fn is_unknown_sign(character: char) -> bool {
    matches!(character, '\u{2190}'..='\u{2BFF}' | '\u{1F300}'..='\u{1F9FF}')
        && !is_piece_sign(character)
        && !is_dash(character)
}
