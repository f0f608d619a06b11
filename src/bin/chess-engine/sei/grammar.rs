//! The general grammars of FEEN and PMN, which describe any board game.
//!
//! SEI calls text outside them `invalid`. Text within them that is not Sanki is `unsupported` or `illegal`.

use std::cmp::Reverse;

const MAX_DIMENSION: usize = 255;

/// What a well-formed FEEN describes.
pub struct FeenShape {
    pub is_eight_by_eight: bool,
    pub has_sanki_styles: bool,
}

/// A piece token's parts, in the order by which a hand is sorted.
#[derive(PartialEq, PartialOrd)]
struct Token {
    letter: u8,
    is_lower_case: bool,
    /// `-`, then `+`, then none.
    prefix: u8,
    is_royal: bool,
    is_derived: bool,
}

pub fn feen_shape(feen: &str) -> Result<FeenShape, &'static str> {
    if feen.len() > chess::notation::MAX_TEXT_LENGTH {
        return Err("the FEEN is too long");
    }
    let [board, hands, styles] = feen.split(' ').collect::<Vec<_>>()[..] else {
        return Err("a FEEN has three fields, with single spaces between them");
    };
    let (dimensions @ [layers, ranks, files], on_board) =
        read_board(board).ok_or("the board has a malformed piece, or ranks of unequal length")?;
    let in_hand = hands
        .split_once('/')
        .and_then(|(first, second)| Some(read_hand(first)?.saturating_add(read_hand(second)?)))
        .ok_or("the hands are malformed or out of order")?;
    if in_hand > layers * ranks * files - on_board {
        return Err("there are more pieces than squares");
    }
    match *styles.as_bytes() {
        [first @ b'A'..=b'Z', b'/', second @ b'a'..=b'z'] | [second @ b'a'..=b'z', b'/', first @ b'A'..=b'Z'] => {
            let has_sanki_styles = b"WJC".contains(&first) && b"wjc".contains(&second);
            Ok(FeenShape { is_eight_by_eight: dimensions == [1, 8, 8], has_sanki_styles })
        }
        _ => Err("the styles must be an upper-case and a lower-case letter around a /"),
    }
}

/// The numbers of layers, ranks and files, and of pieces.
fn read_board(board: &str) -> Option<([usize; 3], usize)> {
    let layers: Vec<Vec<(usize, usize)>> =
        board.split("//").map(|layer| layer.split('/').map(read_rank).collect()).collect::<Option<_>>()?;
    let dimensions @ [depth, ranks, files] = [layers.len(), layers[0].len(), layers[0][0].0];
    let is_regular = layers.iter().all(|layer| layer.len() == ranks && layer.iter().all(|rank| rank.0 == files));
    let is_in_range = dimensions.iter().all(|size| (1..=MAX_DIMENSION).contains(size)) && (depth == 1 || ranks > 1);
    (is_regular && is_in_range).then(|| (dimensions, layers.iter().flatten().map(|rank| rank.1).sum()))
}

/// The numbers of squares and of pieces.
fn read_rank(mut rank: &str) -> Option<(usize, usize)> {
    let (mut empty, mut pieces) = (0_usize, 0);
    while !rank.is_empty() {
        match take_number(&mut rank) {
            Some(run) => empty = empty.saturating_add(run),
            None => pieces += take_token(&mut rank).map(|_| 1)?,
        }
    }
    Some((empty.saturating_add(pieces), pieces))
}

/// The number of pieces.
fn read_hand(mut hand: &str) -> Option<usize> {
    let mut items: Vec<(Reverse<usize>, Token)> = Vec::new();
    while !hand.is_empty() {
        let count = take_number(&mut hand);
        let token = take_token(&mut hand).filter(|token| items.iter().all(|(_, earlier)| earlier != token))?;
        items.push((Reverse(count.map_or(Some(1), |count| (count > 1).then_some(count))?), token));
    }
    items.is_sorted().then(|| items.iter().fold(0, |sum, (Reverse(count), _)| count.saturating_add(sum)))
}

pub fn is_pmn(text: &str) -> bool {
    // Passes, placements and changes in place, which no Sanki move uses, are well formed whatever follows.
    if text.contains('.') || text.starts_with('+') {
        return true;
    }
    let mut rest = text;
    if text.contains('*') {
        let is_drop = take_token(&mut rest).is_some() && take(&mut rest, &['*']) && take_square(&mut rest).is_some();
        return is_drop && (rest.is_empty() || rest.starts_with('='));
    }
    let Some(from) = take_square(&mut rest) else { return false };
    take(&mut rest, &['-', '+', '~'])
        && take_square(&mut rest).is_some_and(|to| to != from)
        && ['=', '/'].into_iter().all(|sign| !take(&mut rest, &[sign]) || take_token(&mut rest).is_some())
        && rest.is_empty()
}

fn take(text: &mut &str, any_of: &[char]) -> bool {
    text.strip_prefix(any_of).map(|rest| *text = rest).is_some()
}

fn take_while<'a>(text: &mut &'a str, belongs: fn(&u8) -> bool) -> &'a str {
    let taken;
    (taken, *text) = text.split_at(text.bytes().take_while(belongs).count());
    taken
}

/// A number with no leading zero.
fn take_number(text: &mut &str) -> Option<usize> {
    text.starts_with(|first| matches!(first, '1'..='9'))
        .then(|| take_while(text, u8::is_ascii_digit).parse().unwrap_or(usize::MAX))
}

fn take_token(text: &mut &str) -> Option<Token> {
    let prefix = ['-', '+'].into_iter().position(|sign| take(text, &[sign])).unwrap_or(2) as u8;
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    *text = &text[1..];
    let (is_royal, is_derived) = (take(text, &['^']), take(text, &['\'']));
    Some(Token {
        letter: letter.to_ascii_uppercase(),
        is_lower_case: letter.is_ascii_lowercase(),
        prefix,
        is_royal,
        is_derived,
    })
}

/// A file, a rank and a layer.
fn take_square<'a>(text: &mut &'a str) -> Option<(&'a str, usize, &'a str)> {
    let file = take_while(text, u8::is_ascii_lowercase);
    let (rank, layer) = (take_number(text)?, take_while(text, u8::is_ascii_uppercase));
    (matches!(file.len(), 1..=2) && rank <= 999 && layer.len() <= 2).then_some((file, rank, layer))
}
