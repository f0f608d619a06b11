//! The words after `position`.
//!
//! Unknown words are skipped, but not one that may be a mistyped move or field, since the board would then be wrong.

use anyhow::{Context, Result, bail};
use chess::{ErrorKind, Game, Position};

use super::replies::skip;
use crate::input::read_position;

const FEN_FIELDS: usize = 6;

pub fn read_game(arguments: &str, chess960: bool) -> Result<Game> {
    let words: Vec<&str> = arguments.split_whitespace().collect();
    let moves_at = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
    let (start, moves) = words.split_at(moves_at);
    let mut game = Game::new(read_start(start, chess960)?);
    for &word in moves.iter().skip(1) {
        match game.position().parse_move(word) {
            Err(error) if error.kind() == ErrorKind::MoveSyntax && !has_digit(word) => skip(word),
            parsed => parsed.and_then(|mv| game.play(mv)).with_context(|| format!("bad move {}", game.ply() + 1))?,
        }
    }
    Ok(game)
}

fn read_start(words: &[&str], chess960: bool) -> Result<Position> {
    let kind_at = words.iter().position(|word| ["startpos", "fen"].contains(word));
    let kind_at = kind_at.context("the form is: position startpos | fen FEN [moves MOVE...]")?;
    let rest = &words[kind_at + 1..];
    let (position, unknown) = match words[kind_at] {
        "fen" => read_fen(rest, chess960).context("bad position")?,
        startpos => (read_position(startpos, chess960)?, rest.to_vec()),
    };
    if let Some(word) = unknown.iter().find(|word| position.parse_move(word).is_ok()) {
        bail!("the move {word:.40} has no word `moves` before it");
    }
    words[..kind_at].iter().chain(&unknown).for_each(|word| skip(word));
    Ok(position)
}

/// The position, and the words that are no part of it.
fn read_fen<'a>(words: &[&'a str], chess960: bool) -> chess::Result<(Position, Vec<&'a str>)> {
    let refusal = match read_position(&words.join(" "), chess960) {
        Ok(position) => return Ok((position, Vec::new())),
        Err(refusal) => refusal,
    };
    let (mut fields, mut unknown): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| may_be_field(word));
    unknown.extend(fields.drain(fields.len().min(FEN_FIELDS)..));
    // If a field is missing now, one of the unknown words was meant for it.
    let is_whole = match fields[..] {
        [_, hands, _] => hands.contains('/'),
        _ => [4, FEN_FIELDS].contains(&fields.len()),
    };
    match read_position(&fields.join(" "), chess960) {
        Ok(position) if is_whole => Ok((position, unknown)),
        _ => Err(refusal),
    }
}

fn may_be_field(word: &str) -> bool {
    let is_castling = word.chars().all(|letter| matches!(letter.to_ascii_lowercase(), 'a'..='h' | 'k' | 'q'));
    word.len() == 1 || has_digit(word) || word.contains('/') || is_castling
}

fn has_digit(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit())
}
