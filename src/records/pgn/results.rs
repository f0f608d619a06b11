//! A game's result as text, in its tag and after its moves.

use super::characters::{characters, run_length};
use crate::board::Side;
use crate::game::Outcome;
use crate::notation::fields::{is_blank, is_dash};

pub(super) fn result_text(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Side::White)) => "1-0",
        Some(Outcome::Win(Side::Black)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

/// The outcome that the value of a `Result` tag states.
pub(super) fn outcome_of(value: &[u8]) -> Option<Outcome> {
    let value = value.trim_ascii();
    read_result(value).filter(|&(_, length)| length == value.len())?.0
}

/// The result that `text` begins with, and its length. Its dash may be any, and may have spaces around it.
///
/// An arbiter's result, such as `1/2-0` or `+:-`, has no outcome. `0-0` is not read here, since it is also castling.
#[inline]
pub(super) fn read_result(text: &[u8]) -> Option<(Option<Outcome>, usize)> {
    match text {
        b"1-0" | [b'1', b'-', b'0', b'\n', ..] => Some((Some(Outcome::Win(Side::White)), 3)),
        b"0-1" | [b'0', b'-', b'1', b'\n', ..] => Some((Some(Outcome::Win(Side::Black)), 3)),
        b"1/2-1/2" | [b'1', b'/', b'2', b'-', b'1', b'/', b'2', b'\n', ..] => Some((Some(Outcome::Draw), 7)),
        _ => read_points(text).or_else(|| read_forfeit(text)),
    }
}

fn read_points(text: &[u8]) -> Option<(Option<Outcome>, usize)> {
    let spaces = |at: usize| at + run_length(&text[at..], |character| is_blank(character) && character != '\n');
    let half_points = |at: usize| match text[at..] {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => Some((1, at + 3)),
        [b'0', ..] => Some((0, at + 1)),
        [b'1', ..] => Some((2, at + 1)),
        _ => characters(&text[at..]).next().filter(|&(half, _)| half == '½').map(|(_, length)| (1, at + length)),
    };
    let (white, after_white) = half_points(0)?;
    let dash = spaces(after_white);
    let after_dash = dash + run_length(&text[dash..], |character| is_dash(character) || character == ':');
    let (black, end) = match after_dash > dash {
        true => half_points(spaces(after_dash))?,
        // `½` alone is a draw, but `0.5` alone may be an evaluation.
        false if white == 1 && text[0] != b'0' => (1, after_white),
        false => return None,
    };
    let outcome = match (white, black) {
        (0, 0) => return None,
        (2, 0) => Some(Outcome::Win(Side::White)),
        (0, 2) => Some(Outcome::Win(Side::Black)),
        (1, 1) => Some(Outcome::Draw),
        _ => None,
    };
    // `1 -- 0-0` is a numbered null move and castling.
    let goes_on = |(character, _): (char, usize)| character.is_ascii_digit() || is_dash(character);
    (!characters(&text[end..]).next().is_some_and(goes_on)).then_some((outcome, end))
}

fn read_forfeit(text: &[u8]) -> Option<(Option<Outcome>, usize)> {
    let mut signs = characters(text);
    let [white, between, black] = [signs.next()?, signs.next()?, signs.next()?];
    let is_sign = |(character, _): (char, usize)| character == '+' || is_dash(character);
    let is_pair = between.0 == ':' || between.0 == '/' && is_dash(white.0) && is_dash(black.0);
    (is_sign(white) && is_pair && is_sign(black)).then_some((None, white.1 + between.1 + black.1))
}
