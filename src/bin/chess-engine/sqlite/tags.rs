//! A game's tags as columns and a JSON object, and back.
//!
//! The object `games.tags` has the tags that the columns do not give. A column's tag is there too if the file spelled it
//! otherwise than we would, and that spelling stands until the column is changed.

use std::borrow::Cow;

use serde_json::to_writer;

pub type Tag<'a> = (&'a str, Cow<'a, str>);
/// The values of the [`COLUMNS`].
pub type Values<'a> = [Option<Cow<'a, str>>; COLUMNS.len()];

/// The tags that have a column, in the order of the table. The first seven are those that every game is written with.
pub const COLUMNS: [&str; 13] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "WhiteElo",
    "BlackElo",
    "TimeControl",
    "Termination",
    "ECO",
    "Opening",
];
const DATE: usize = 2;
const RESULT: usize = 6;
const WHITE_ELO: usize = 7;
const BLACK_ELO: usize = 8;
pub const ECO: usize = 11;
pub const OPENING: usize = 12;

/// These are written first, whatever their order was.
const ROSTER: std::ops::Range<usize> = 0..WHITE_ELO;
/// These come next, unless `games.tag_order` gives them a place. The last two are written only where it does, since a
/// game without them gets its opening from the built-in list.
const AFTER_ROSTER: std::ops::Range<usize> = WHITE_ELO..ECO;

/// What stands in `games.tag_order` for each column after the roster.
const LETTERS: &str = "WBCTEO";
/// What stands there for the next member of the object. Those at the end need none.
const MEMBER: char = '.';

fn column_of(name: &str) -> Option<usize> {
    let is_named = |column: &usize| match ROSTER.contains(column) {
        true => COLUMNS[*column].eq_ignore_ascii_case(name),
        false => COLUMNS[*column] == name,
    };
    (0..COLUMNS.len()).find(is_named)
}

/// A tag's name as it is exported. There is none if export would write the same for a game without this tag.
pub fn exported_name<'a>(name: &'a str, value: &[u8]) -> Option<&'a str> {
    match column_of(name).filter(|column| ROSTER.contains(column)) {
        Some(column) => (value != spell(column, None).as_bytes()).then_some(COLUMNS[column]),
        None => Some(name),
    }
}

/// A tag's value as its column has it.
fn read(column: usize, text: &str) -> Option<Cow<'_, str>> {
    match (column, text.trim()) {
        (_, "" | "?") | (RESULT, "*") => None,
        (DATE, date) => iso_date(date).map(Cow::Owned),
        (WHITE_ELO | BLACK_ELO, rating) => rating
            .parse::<u16>()
            .ok()
            .filter(|&rating| rating > 0)
            .map(|_| rating.trim_start_matches(['+', '0']).into()),
        (_, text) => Some(text.into()),
    }
}

/// A column's value as its tag has it.
fn spell(column: usize, value: Option<&str>) -> Cow<'_, str> {
    match (column, value) {
        (DATE, None) => "????.??.??".into(),
        (DATE, Some(date)) => {
            let unknown_parts = 2_usize.saturating_sub(date.matches('-').count());
            (date.replace('-', ".") + &".??".repeat(unknown_parts)).into()
        }
        (RESULT, None) => "*".into(),
        (_, value) => value.unwrap_or("?").into(),
    }
}

/// As much of `YYYY-MM-DD` as a date gives that begins with its year.
pub fn iso_date(text: &str) -> Option<String> {
    let mut parts = text.split(['.', '-', '/']).take_while(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    let mut date = String::with_capacity(10);
    date += parts.next().filter(|year| year.len() == 4 && *year != "0000")?;
    for (part, most) in parts.zip([12, 31]) {
        match part.parse::<u8>() {
            Ok(number) if (1..=most).contains(&number) => {
                date.extend(['-', (b'0' + number / 10).into(), (b'0' + number % 10).into()]);
            }
            _ => break,
        }
    }
    Some(date)
}

/// Lichess's older games have only this date.
const UTC_DATE: &str = "UTCDate";

/// A game's tags as they are stored. An empty object or order is NULL.
#[derive(Default)]
pub struct Split<'a> {
    pub values: Values<'a>,
    pub object: Vec<u8>,
    pub order: String,
}

pub fn split<'a>(tags: &'a [Tag<'a>]) -> serde_json::Result<Split<'a>> {
    let Split { mut values, mut object, mut order } = Split::default();
    let mut list = |name: &str, value: &str| {
        object.push(if object.is_empty() { b'{' } else { b',' });
        to_writer(&mut object, name)?;
        object.push(b':');
        to_writer(&mut object, value)
    };
    let mut lists_date = false;
    for (name, text) in tags {
        let column = column_of(name);
        let is_in_column = column.is_some_and(|column| {
            values[column] = read(column, text);
            (values[column].is_some() || ROSTER.contains(&column)) && spell(column, values[column].as_deref()) == *text
        });
        match column {
            Some(column) if ROSTER.contains(&column) && is_in_column => {}
            Some(column) if ROSTER.contains(&column) => {
                lists_date |= column == DATE;
                list(COLUMNS[column], text)?;
            }
            Some(column) if is_in_column => order.push(letter_of(column)),
            _ => {
                order.push(MEMBER);
                list(name, text)?;
            }
        }
    }
    if values[DATE].is_none() {
        values[DATE] = tags.iter().find(|(name, _)| *name == UTC_DATE).and_then(|(_, text)| read(DATE, text));
        if values[DATE].is_some() && !lists_date {
            list(COLUMNS[DATE], &spell(DATE, None))?;
        }
    }
    object.extend((!object.is_empty()).then_some(b'}'));
    order.truncate(order.trim_end_matches(MEMBER).len());
    let mut usual = AFTER_ROSTER.map(letter_of);
    if order.chars().all(|letter| usual.any(|own| own == letter)) {
        order.clear();
    }
    Ok(Split { values, object, order })
}

fn letter_of(column: usize) -> char {
    LETTERS.as_bytes()[column - ROSTER.end].into()
}

/// The tags that the columns, the members of the object and the order stand for.
pub fn join<'a>(values: &'a Values<'a>, members: &'a [(String, String)], order: &str) -> Vec<Tag<'a>> {
    let member = |name| members.iter().find(|(own, _)| own == name).map(|(_, text)| text);
    let of_column = |column: usize| Some((COLUMNS[column], spell(column, Some(values[column].as_deref()?))));
    let is_unchanged = |column, text| match (column, read(column, text)) {
        (DATE, None) => member(UTC_DATE).and_then(|text| read(DATE, text)) == values[DATE],
        (ECO | OPENING, None) => !order.contains(letter_of(column)),
        (_, value) => value == values[column],
    };
    let of_member = |(name, text): &'a (String, String)| match column_of(name) {
        Some(column) if !is_unchanged(column, text) => of_column(column),
        _ => Some((name.as_str(), text.into())),
    };
    let (roster, others): (Vec<_>, Vec<_>) =
        members.iter().partition(|(name, _)| column_of(name).is_some_and(|column| ROSTER.contains(&column)));
    let is_no_member = |column: &usize| member(COLUMNS[*column]).is_none();

    let unplaced = ROSTER.chain(AFTER_ROSTER.filter(|&column| !order.contains(letter_of(column))));
    let (mut tags, mut others) =
        (Vec::from_iter(unplaced.filter(is_no_member).filter_map(of_column)), others.into_iter());
    for letter in order.chars() {
        tags.extend(match LETTERS.find(letter) {
            Some(place) => Some(ROSTER.end + place).filter(is_no_member).and_then(of_column),
            None => others.next().and_then(of_member),
        });
    }
    tags.extend(others.chain(roster).filter_map(of_member));
    tags
}
