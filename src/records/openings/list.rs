//! Reads a table of openings, as it is published or as a spreadsheet saves it.

use super::ECO_LENGTH;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{check_length, is_blank};
use crate::records::pgn::Decoder;
use crate::rules::Position;

/// The most bytes in one list of openings. Each of its rows has at most [`crate::MAX_TEXT_LENGTH`].
pub const MAX_OPENING_LIST_LENGTH: usize = 16 << 20;
/// The longest name of an opening, in bytes.
pub const MAX_OPENING_NAME_LENGTH: usize = 255;

const HEADINGS: [&str; 3] = ["eco", "name", "pgn"];
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

pub(super) struct Row {
    pub eco: String,
    pub name: String,
    /// The Polyglot key after each move. There is at least one.
    pub keys: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Layout {
    separator: char,
    /// In the order of `HEADINGS`.
    columns: [usize; 3],
}

pub(super) fn for_each_row(bytes: &[u8], mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
    if bytes.len() > MAX_OPENING_LIST_LENGTH {
        let message = format!("the list is longer than the limit of {MAX_OPENING_LIST_LENGTH} bytes");
        return Err(Error::new(ErrorKind::LimitExceeded, message));
    }
    let mut text = Vec::new();
    Decoder::default().decode(bytes, true, &mut text)?;
    let (mut layout, mut offset) = (None, 0);
    for (line, number) in text.split(|&byte| byte == b'\n').zip(1..) {
        // Decoding UTF-16 can lengthen the text.
        let start = offset.min(bytes.len());
        let in_line = |error: Error| Error::new(error.kind(), format!("line {number}: {error}")).at(start);
        if let Some(row) = read_line(line, &mut layout).map_err(in_line)? {
            visit(row)?;
        }
        offset += line.len() + 1;
    }
    layout.map(drop).ok_or_else(|| fault("this is not a list of openings: no row has the headings eco, name and pgn"))
}

/// Headings set the layout wherever they stand, so that files may be joined. What comes before any is a title.
fn read_line(line: &[u8], layout: &mut Option<Layout>) -> Result<Option<Row>> {
    check_length(line)?;
    let not_utf8 = |_| Error::new(ErrorKind::InvalidUtf8, "the text is not UTF-8: save the list in that encoding");
    let line = str::from_utf8(line).map_err(not_utf8)?;
    if let Some(headed) = SEPARATORS.into_iter().find_map(|separator| Layout::of_headings(line, separator)) {
        *layout = Some(headed);
        return Ok(None);
    }
    if layout.is_none() {
        let begins_row = |&separator: &char| matches!(&cells(line, separator)[..], [first, _, ..] if is_eco(first));
        *layout = SEPARATORS.into_iter().find(begins_row).map(|separator| Layout { separator, columns: [0, 1, 2] });
    }
    let Some(Layout { separator, columns }) = *layout else { return Ok(None) };
    let cells = cells(line, separator);
    if cells.iter().all(String::is_empty) || cells[0].starts_with('#') {
        return Ok(None);
    }
    let [eco, name, moves] = columns.map(|column| cells.get(column).map_or("", String::as_str));
    Row::new(eco, name, moves).map(Some)
}

impl Layout {
    fn of_headings(line: &str, separator: char) -> Option<Self> {
        let cells = cells(line, separator);
        let [eco, name, pgn] = HEADINGS.map(|heading| cells.iter().position(|cell| cell.eq_ignore_ascii_case(heading)));
        Some(Self { separator, columns: [eco?, name?, pgn?] })
    }
}

/// A cell that begins with a quote may hold the separator, and two quotes in it stand for one.
fn cells(line: &str, separator: char) -> Vec<String> {
    let mut cells = Vec::new();
    let mut pieces = line.split(separator);
    while let Some(piece) = pieces.next() {
        let mut cell = piece.trim_start_matches(is_blank).to_owned();
        let mut is_open = cell.starts_with('"') && cell.matches('"').count() % 2 == 1;
        while is_open && let Some(piece) = pieces.next() {
            cell.push(separator);
            cell.push_str(piece);
            is_open = piece.matches('"').count() % 2 == 0;
        }
        let cell = cell.trim_end_matches(is_blank);
        cells.push(match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) => inside.trim_matches(is_blank).replace("\"\"", "\""),
            None => cell.to_owned(),
        });
    }
    cells
}

fn is_eco(text: &str) -> bool {
    let code: Option<[u8; ECO_LENGTH]> = text.as_bytes().try_into().ok();
    matches!(code, Some([b'A'..=b'E' | b'a'..=b'e', b'0'..=b'9', b'0'..=b'9']))
}

impl Row {
    fn new(eco: &str, name: &str, moves: &str) -> Result<Self> {
        if !is_eco(eco) {
            return Err(fault(format!("{} is not an ECO code from A00 to E99", quoted(eco))));
        }
        if name.is_empty() || name.contains(char::is_control) {
            return Err(fault("the name is missing, or holds a control character"));
        }
        if name.len() > MAX_OPENING_NAME_LENGTH {
            let message = format!("the name is longer than the limit of {MAX_OPENING_NAME_LENGTH} bytes");
            return Err(Error::new(ErrorKind::LimitExceeded, message));
        }
        let (mut position, mut keys) = (Position::start(), Vec::new());
        let words = moves.split(|character| is_blank(character) || matches!(character, '.' | '…'));
        for word in words.filter(|&word| word != "*" && !word.bytes().all(|byte| byte.is_ascii_digit())) {
            position.advance(position.parse_move(word).map_err(|error| fault(error.to_string()))?);
            keys.push(position.polyglot_key()?);
        }
        if keys.is_empty() {
            return Err(fault("the row has no moves"));
        }
        Ok(Self { eco: eco.to_ascii_uppercase(), name: name.to_owned(), keys })
    }
}

fn fault(message: impl Into<std::borrow::Cow<'static, str>>) -> Error {
    Error::new(ErrorKind::OpeningList, message)
}
