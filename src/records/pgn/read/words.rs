//! The tokens between comments and tags: moves, their numbers, annotations and results.

use super::symbols::{is_judgement, lettered_nag, read_judgement, read_symbol};
use super::token::{Number, Token};
use crate::notation::fields::is_blank;
use crate::notation::letters::is_piece_sign;
use crate::records::pgn::characters::{characters, run_length};
use crate::records::pgn::results::read_result;

/// The most bytes that are looked at to read one word.
pub(super) const WORD_LOOKAHEAD: usize = 64;

/// The bytes that end a word, and those that begin a longer character, which may.
const STOPS: [bool; 256] = {
    let mut stops = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        stops[byte] = matches!(
            byte as u8,
            1..=b' ' | b'{' | b'(' | b')' | b'[' | b'<' | b';' | b'$' | b'*' | b',' | b'&' | 0x80..
        );
        byte += 1;
    }
    stops
};

/// The token that `text` begins with, and its length, which is never 0.
#[inline]
pub(super) fn read_word(text: &[u8]) -> (Token<'static>, usize) {
    match *text {
        [b'1'..=b'9', ..] => read_dotted_number(text).unwrap_or_else(|| read_rare_word(text)),
        [b'$', ref rest @ ..] => {
            let digits = &rest[..count_digits(rest)];
            let nag = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
            (nag.map_or(Token::BadNag, Token::Nag), 1 + digits.len())
        }
        [b'*', ..] => (Token::Result(None), 1),
        [b'+' | b'#', b' ' | b'\n' | b'!' | b'?', ..] => (Token::Filler, 1),
        [b'!' | b'?', ..] => read_judgement(text),
        [b'A'..=b'Y' | b'a'..=b'z', b'0'..=b'9' | b'a'..=b'h' | b'x', ..] | [b'O', b'-', ..] => {
            (Token::Move, move_length(text))
        }
        _ => read_rare_word(text),
    }
}

#[inline]
fn count_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

#[inline]
fn number(digits: &[u8], dots: usize) -> Token<'static> {
    let value = digits.iter().fold(0_u32, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
    Token::Number(Number { value, dots })
}

#[inline]
fn read_dotted_number(text: &[u8]) -> Option<(Token<'static>, usize)> {
    let digits = count_digits(text);
    let dots = text[digits..].iter().take_while(|&&byte| byte == b'.').count();
    (digits > 0 && dots > 0).then(|| (number(&text[..digits], dots), digits + dots))
}

/// The length of the word that `text` begins with, without the signs at its end.
#[inline]
fn move_length(text: &[u8]) -> usize {
    let plain = text.iter().position(|&byte| STOPS[usize::from(byte)] || byte == b'!' || byte == b'?');
    match plain.map(|plain| text.split_at(plain)) {
        Some((word @ [.., b'1'..=b'8' | b'O'], [b' ' | b'\n' | b'\r' | b')' | b'!' | b'?', ..])) => word.len(),
        Some((word @ [.., b'1'..=b'8', b'+' | b'#'], [b' ' | b'\n' | b'\r', ..])) => word.len() - 1,
        _ => any_move_length(text),
    }
}

fn any_move_length(text: &[u8]) -> usize {
    let is_stop = |it: char| it.is_ascii() && it != '&' && STOPS[it as usize];
    let length = run_length(text, |it| !(is_blank(it) || it == '…' || is_stop(it) || is_judgement(it)));
    // In `c8(Q)` the parentheses hold a promotion, and no variation.
    if let ([b'a'..=b'h', ..], [b'(', rest @ ..]) = text.split_at(length)
        && text[..length].iter().rfind(|byte| byte.is_ascii_digit()).is_some_and(|rank| matches!(rank, b'1' | b'8'))
        && let Some((piece, piece_length)) = characters(rest).next()
        && is_piece_sign(piece)
        && rest.get(piece_length) == Some(&b')')
    {
        return length + piece_length + 2;
    }
    let (mut at, mut end) = (0, None);
    for (character, length) in characters(&text[..length]) {
        at += length;
        if character.is_ascii_digit() || is_piece_sign(character) {
            end = Some(at);
        }
    }
    end.unwrap_or(length).max(1)
}

fn read_rare_word(text: &[u8]) -> (Token<'static>, usize) {
    let Some((first, first_length)) = characters(text).next() else { return (Token::Filler, 1) };
    if first == '…' || text.starts_with(b"..") {
        return (Token::Ellipsis, run_length(text, |dot| matches!(dot, '.' | '…')));
    }
    if is_blank(first) || matches!(first, '.' | ',' | '\u{1}'..' ') {
        return (Token::Filler, first_length);
    }
    if let Some((outcome, length)) = read_result(text) {
        return (Token::Result(outcome), length);
    }
    if !first.is_alphanumeric()
        && let Some(symbol) = read_symbol(text)
    {
        return symbol;
    }
    let word = &text[..move_length(text).max(first_length)];
    let token = match word {
        b"0000" | b"Z0" => Token::NullMove,
        b"00" | b"000" => Token::Move,
        b"0:0" => Token::Result(None),
        b"e.p" | b"ep" => Token::Filler,
        _ if count_digits(word) == word.len() && text.get(word.len()) != Some(&b'.') => number(word, 0),
        _ => {
            return read_dotted_number(text)
                .unwrap_or((lettered_nag(word).map_or(Token::Move, Token::Nag), word.len()));
        }
    };
    (token, word.len())
}
