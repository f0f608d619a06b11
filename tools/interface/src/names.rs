//! The cases in which names are written.

const INITIALISMS: [&str; 12] = ["dtz", "eco", "epd", "feen", "fen", "kb", "ok", "pgn", "pmn", "san", "uci", "wdl"];

pub fn look_up<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == key).map(|(_, value)| *value)
}

fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at(word.len().min(1));
    first.to_uppercase() + &rest.to_lowercase()
}

/// "PgnReader" from "pgn_reader" or "PGN_READER".
pub fn pascal(name: &str) -> String {
    name.split('_').map(capitalised).collect()
}

/// "PGNReader" from "pgn_reader".
pub fn pascal_with_initialisms(name: &str) -> String {
    let word = |word: &str| if INITIALISMS.contains(&word) { word.to_uppercase() } else { capitalised(word) };
    name.to_lowercase().split('_').map(word).collect()
}

pub fn camel(name: &str) -> String {
    let (first, rest) = name.split_once('_').unwrap_or((name, ""));
    first.to_lowercase() + &pascal(rest)
}

pub fn camel_with_initialisms(name: &str) -> String {
    let (first, rest) = name.split_once('_').unwrap_or((name, ""));
    first.to_lowercase() + &pascal_with_initialisms(rest)
}

/// "pgn_reader" from "PgnReader".
pub fn snake(name: &str) -> String {
    let separator = |index, letter: char| (index > 0 && letter.is_uppercase()).then_some('_');
    let letters = name.char_indices().flat_map(|(index, letter)| separator(index, letter).into_iter().chain([letter]));
    letters.collect::<String>().to_lowercase()
}

/// "fen" from "to_fen", for the hosts that name a conversion after its result.
pub fn without_to(name: &str) -> &str {
    name.strip_prefix("to_").unwrap_or(name)
}

/// "max_time" from "max_time_ms", for the hosts that have a type for durations.
pub fn without_unit(name: &str) -> &str {
    match name {
        "milliseconds" => "duration",
        "think_ms" => "think_time",
        _ => name.strip_suffix("_ms").unwrap_or(name),
    }
}

/// From "a1" to "h8", in the order of their numbers.
pub fn squares() -> impl Iterator<Item = String> {
    ('1'..='8').flat_map(|rank| ('a'..='h').map(move |file| format!("{file}{rank}")))
}
