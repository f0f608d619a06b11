//! Time controls as organisers and chess sites write them, such as `90 min + 30 s` and `G/30;d5`.
//!
//! A spelling that has two meanings is not read: in `90 min 30 s` the seconds may be an increment or part of the time.

use super::stage::{MAX_STAGE_MOVES, Stage, Timekeeping, thousandths};
use crate::notation::fields::is_blank;
use Token::*;

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
pub(super) const DAY: u64 = 24 * HOUR;
/// Far more than a real control has.
const MAX_TOKENS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// A number with no unit, in thousandths.
    Number(u64),
    /// A number and its unit, both in milliseconds.
    Time {
        ms: u64,
        unit: u64,
    },
    Moves,
    Per,
    Plus,
    Bar,
    Increment,
    Delay,
    From,
    /// US Chess's `G` or `SD`: the rest of the game, in minutes.
    SuddenDeath,
    /// The end of "for the rest of the game".
    Rest,
    Separator,
}

fn unit_of(word: &str) -> Option<u64> {
    Some(match word {
        "s" | "sec" | "secs" | "second" | "seconds" | "\"" | "''" | "″" | "”" | "’’" => SECOND,
        "m" | "min" | "mins" | "minute" | "minutes" | "'" | "′" | "’" => MINUTE,
        "h" | "hr" | "hrs" | "hour" | "hours" => HOUR,
        "day" | "days" => DAY,
        _ => return None,
    })
}

fn token_of(word: &str) -> Option<Token> {
    Some(match word {
        "move" | "moves" | "mov" => Moves,
        "/" | "per" | "in" | "for" | "each" | "every" => Per,
        "+" | "plus" => Plus,
        "|" => Bar,
        "inc" | "incr" | "increment" => Increment,
        "d" | "delay" => Delay,
        "from" => From,
        "g" | "sd" => SuddenDeath,
        "rest" | "game" | "end" | "all" => Rest,
        "," | ";" | ":" | "then" | "followed" | "and" | "with" => Separator,
        _ => Number(thousandths(word)?),
    })
}

/// The first number, word or sign of a text.
fn first_word(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let goes_on = |next: char| match first {
        '0'..='9' => next.is_ascii_digit() || next == '.',
        '\'' | '’' => next == first,
        _ => first.is_alphabetic() && next.is_alphabetic(),
    };
    let rest = text[first.len_utf8()..].trim_start_matches(goes_on);
    Some(&text[..text.len() - rest.len()])
}

fn tokens(mut text: &str) -> Option<Vec<Token>> {
    const FILLERS: [&str; 8] = [".", "a", "an", "the", "of", "by", "first", "starting"];
    let mut tokens = Vec::new();
    while let Some(word) = first_word(text) {
        text = &text[word.len()..];
        if word.len() > 20 || tokens.len() == MAX_TOKENS {
            return None;
        }
        let word = word.to_ascii_lowercase();
        if let Some(unit) = unit_of(&word) {
            let Number(count) = tokens.pop()? else { return None };
            let mut ms = count.checked_mul(unit)? / 1000;
            if let (Some(&Time { ms: hours, unit: HOUR }), MINUTE) = (tokens.last(), unit) {
                ms += hours;
                tokens.pop();
            }
            tokens.push(Time { ms, unit });
        } else if !FILLERS.contains(&word.as_str()) && !word.starts_with(is_blank) {
            let token = token_of(&word)?;
            if !matches!(token, Per | Rest | Separator) || tokens.last() != Some(&token) {
                tokens.push(token);
            }
        }
    }
    Some(tokens)
}

/// The stages that a text gives, which are yet to be checked against the limits.
pub(super) fn read(text: &str) -> Option<Vec<Stage>> {
    let tokens = tokens(text)?;
    if let [Number(minutes), Bar, Number(increment_ms)] = tokens[..] {
        return Some(vec![Stage {
            moves: 0,
            time_ms: minutes * 60,
            timekeeping: Timekeeping::Increment(increment_ms),
        }]);
    }
    let is_us_chess = tokens.contains(&SuddenDeath);
    let (mut rest, mut stages) = (&tokens[..], Vec::<Stage>::new());
    // How many stages have an increment or a delay, and whether the latest was said to be for every move.
    let (mut bonuses, mut is_for_every_move, mut has_bonus) = (0, false, false);
    while !rest.is_empty() {
        if let Some(stage) = stages.last_mut().filter(|_| !has_bonus)
            && let Some((timekeeping, says_so, after)) = bonus(rest, stage.moves == 0 || is_us_chess)
        {
            stage.timekeeping = timekeeping;
            (bonuses, is_for_every_move, has_bonus, rest) = (bonuses + 1, says_so || is_us_chess, true, after);
        } else if let ([Plus | Separator, after @ ..], false) = (rest, stages.is_empty()) {
            rest = after;
        } else {
            let (stage, after) = period(rest, is_us_chess, stages.is_empty())?;
            stages.push(stage);
            (has_bonus, rest) = (false, after);
        }
    }
    // One bonus after several stages may be for the last of them or for all.
    let last = stages.last()?.timekeeping;
    if bonuses == 1 && has_bonus && is_for_every_move {
        stages.iter_mut().for_each(|stage| stage.timekeeping = last);
    } else if bonuses != 0 && bonuses != stages.len() {
        return None;
    }
    Some(stages)
}

/// A time with any number of moves that it is for, and the tokens after it.
fn period(tokens: &[Token], is_us_chess: bool, is_first: bool) -> Option<(Stage, &[Token])> {
    const ONE: u64 = 1000;
    let (moves, time_ms, rest) = match *tokens {
        [Number(moves), Moves, Per, Time { ms, .. }, ref rest @ ..]
        | [Number(moves), Per, Time { ms, .. }, ref rest @ ..]
        | [Time { ms, .. }, Per, Number(moves), Moves, ref rest @ ..]
        | [Time { ms, .. }, Per, Number(moves), ref rest @ ..] => (Some(moves), ms, rest),
        [Time { ms, unit: DAY }, Per, Moves] if is_first => (Some(ONE), ms, &[][..]),
        // A stage would let unused time carry over, and a delay does not.
        [Time { ms, .. }, Per, Moves] if is_first => {
            return Some((Stage { moves: 0, time_ms: 0, timekeeping: Timekeeping::Delay(ms) }, &[]));
        }
        [Number(moves), Per, Number(minutes), ref rest @ ..] if is_us_chess => (Some(moves), minutes * 60, rest),
        [SuddenDeath, Per, Number(minutes), ref rest @ ..] | [SuddenDeath, Number(minutes), ref rest @ ..] => {
            (None, minutes * 60, rest)
        }
        [SuddenDeath | Rest, Per, Time { ms, .. }, ref rest @ ..] | [Time { ms, .. }, Per, Rest, ref rest @ ..] => {
            (None, ms, rest)
        }
        // Days alone may be for each move, and seconds after another stage may be an increment.
        [Time { ms, unit }, ref rest @ ..] if unit != DAY && (is_first || unit != SECOND) => (None, ms, rest),
        _ => return None,
    };
    let is_count = |moves: u64| moves.is_multiple_of(ONE) && (1..=MAX_STAGE_MOVES.into()).contains(&(moves / ONE));
    let stage = Stage { moves: (moves.unwrap_or(0) / ONE) as u32, time_ms, timekeeping: Timekeeping::Increment(0) };
    moves.is_none_or(is_count).then_some((stage, rest))
}

/// An increment or a delay, whether it is said to be for every move, and the tokens after it.
///
/// A number with no unit is in seconds. After a plus sign alone it counts only if it cannot be another stage's minutes.
fn bonus(tokens: &[Token], takes_bare_number: bool) -> Option<(Timekeeping, bool, &[Token])> {
    let (has_plus, mut rest) = tokens.strip_prefix(&[Plus]).map_or((false, tokens), |rest| (true, rest));
    let mut word = None;
    if let [named @ (Increment | Delay), Per, after @ ..] | [named @ (Increment | Delay), after @ ..] = rest {
        (word, rest) = (Some(*named), after);
    }
    let (ms, is_seconds, mut rest) = match *rest {
        [Time { ms, unit }, ref rest @ ..] => (ms, unit == SECOND, rest),
        [Number(ms), ref rest @ ..] if word.is_some() || takes_bare_number => (ms, true, rest),
        _ => return None,
    };
    let mut says_so = word.is_some();
    loop {
        rest = match rest {
            [named @ (Increment | Delay), after @ ..] if word.is_none() => {
                word = Some(*named);
                after
            }
            [Per, Moves, after @ ..] | [From, Moves, Number(1000), after @ ..] => after,
            _ => break,
        };
        says_so = true;
    }
    let timekeeping = if word == Some(Delay) { Timekeeping::Delay(ms) } else { Timekeeping::Increment(ms) };
    let begins_stage = rest.first() == Some(&Per);
    (!begins_stage && (says_so || has_plus && is_seconds)).then_some((timekeeping, says_so, rest))
}
