//! Players' names, as people type them.

/// Whether what was typed names a player: each of its words is a word of the name, in any case and order, and the
/// surname is among them. That is the part before a comma, and any word of a name with no comma.
pub fn is_named(name: &str, typed: &str) -> bool {
    let count = |text: &str, word: &str| words(text).filter(|other| is_same_word(word, other)).count();
    let in_surname = |word: &str| count(name.split_once(',').map_or(name, |(surname, _)| surname), word) > 0;
    words(typed).all(|word| count(name, word) >= count(typed, word))
        && words(typed).any(in_surname)
        && typed.split_once(',').is_none_or(|(surname, _)| words(surname).all(in_surname))
}

/// Whether two names are spellings of one, as `Tal, Mikhail` and `MIKHAIL TAL` are.
pub fn is_same(name: &str, other: &str) -> bool {
    is_named(name, other) && is_named(other, name)
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '.')).filter(|word| !word.is_empty())
}

fn is_same_word(word: &str, other: &str) -> bool {
    match word.is_ascii() || other.is_ascii() {
        true => word.eq_ignore_ascii_case(other),
        false => word.to_lowercase() == other.to_lowercase(),
    }
}
