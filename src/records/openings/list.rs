//! Reads a table of openings, as it is published or as a spreadsheet saves it.

use super::cells::{Cell, cells};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{check_length, is_blank};
use crate::records::pgn::Decoder;
use crate::rules::Position;

/// The most bytes in one list of openings. Each of its rows has at most [`crate::notation::MAX_TEXT_LENGTH`].
pub const MAX_OPENING_LIST_LENGTH: usize = 16 << 20;
/// The longest name of an opening, in bytes.
pub const MAX_OPENING_NAME_LENGTH: usize = 255;

pub(super) const ECO_LENGTH: usize = 3;
const HEADINGS: [&str; 3] = ["eco", "name", "pgn"];
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

pub(super) struct Row {
    pub eco: String,
    pub name: String,
    /// The Polyglot key after each move. There is at least one.
    pub keys: Vec<u64>,
    /// The list's other lines have ends, but this row stops in its moves, as that of a cut file would.
    pub may_be_cut: bool,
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
    // The first line above any headings that seems meant as a row. If headings do follow, it was a title.
    let mut bad_first_row = None;
    for (line, number) in text.split(|&byte| byte == b'\n').zip(1..) {
        // Decoding UTF-16 can lengthen the text.
        let start = offset.min(bytes.len());
        let in_line = |error: Error| Error::new(error.kind(), format!("line {number}: {error}")).at(start);
        offset += line.len() + 1;
        let line = text_of(line).map_err(in_line)?;
        // Headings set the layout wherever they stand, so that files may be joined.
        if let Some(headed) = SEPARATORS.into_iter().find_map(|separator| Layout::of_headings(line, separator)) {
            (layout, bad_first_row) = (Some(headed), None);
            continue;
        }
        layout = layout.or_else(|| Layout::of_first_row(line));
        let Some(layout) = layout else {
            bad_first_row = bad_first_row.or_else(|| fault_as_row(line).map(in_line));
            continue;
        };
        if bad_first_row.is_some() {
            break;
        }
        let lacks_line_end = offset > text.len() && number > 1;
        if let Some(row) = layout.read_row(line, lacks_line_end).map_err(in_line)? {
            visit(row).map_err(in_line)?;
        }
    }
    match (bad_first_row, layout) {
        (Some(error), _) => Err(error),
        (None, Some(_)) => Ok(()),
        (None, None) => Err(fault("this is not a list of openings: no row has the headings eco, name and pgn")),
    }
}

fn text_of(line: &[u8]) -> Result<&str> {
    check_length(line)?;
    let not_utf8 = |_| Error::new(ErrorKind::InvalidUtf8, "the text is not UTF-8: save the list in that encoding");
    str::from_utf8(line).map_err(not_utf8)
}

/// What is wrong with a line that is no row, if it is no title either, as it has a cell of moves or begins with a code.
fn fault_as_row(line: &str) -> Option<Error> {
    if line.trim_start_matches(is_blank).starts_with('#') {
        return None;
    }
    let is_move = |word: &str| {
        word.contains(|letter: char| letter.is_ascii_digit())
            && !Position::start().parse_move(word).is_err_and(|error| error.kind() == ErrorKind::MoveSyntax)
    };
    let begins_with_move = |cell: Cell<'_>| move_words(cell.text).find(|word| !is_number(word)).is_some_and(is_move);
    if let Some(separator) = SEPARATORS.into_iter().find(|&it| cells(line, it).skip(1).any(begins_with_move)) {
        return Layout::plain(separator).read_row(line, false).err();
    }
    let has_code = line.split(is_blank).find(|word| !word.is_empty()).is_some_and(is_eco);
    has_code.then(|| fault("the row needs a code, a name and moves, with a tab or a comma between them"))
}

impl Layout {
    fn plain(separator: char) -> Self {
        Self { separator, columns: [0, 1, 2] }
    }

    fn of_headings(line: &str, separator: char) -> Option<Self> {
        let column = |heading| cells(line, separator).position(|cell| cell.text.eq_ignore_ascii_case(heading));
        let [eco, name, pgn] = HEADINGS;
        Some(Self { separator, columns: [column(eco)?, column(name)?, column(pgn)?] })
    }

    fn of_first_row(line: &str) -> Option<Self> {
        let begins_row = |&separator: &char| {
            let mut cells = cells(line, separator);
            cells.next().is_some_and(|first| is_eco(first.text)) && cells.next().is_some()
        };
        SEPARATORS.into_iter().find(begins_row).map(Self::plain)
    }

    /// There is none on an empty line or a comment.
    fn read_row(self, line: &str, lacks_line_end: bool) -> Result<Option<Row>> {
        let cells = || cells(line, self.separator);
        if cells().all(|cell| cell.text.is_empty()) || cells().take(1).any(|first| first.text.starts_with('#')) {
            return Ok(None);
        }
        let [eco, name, moves] = self.columns.map(|column| cells().nth(column).unwrap_or_default());
        if name.is_open || moves.is_open {
            return Err(fault("a quote is not closed: the list may have been cut"));
        }
        let is_closed = moves.is_quoted || moves.text.ends_with('*') || cells().nth(self.columns[2] + 1).is_some();
        let (eco, name, keys) = (read_eco(eco.text)?, read_name(name)?, read_moves(moves.text)?);
        Ok(Some(Row { eco, name, keys, may_be_cut: lacks_line_end && !is_closed }))
    }
}

fn is_eco(text: &str) -> bool {
    let code: Option<[u8; ECO_LENGTH]> = text.as_bytes().try_into().ok();
    matches!(code, Some([b'A'..=b'E' | b'a'..=b'e', b'0'..=b'9', b'0'..=b'9']))
}

fn read_eco(text: &str) -> Result<String> {
    if !is_eco(text) {
        return Err(fault(format!("{} is not an ECO code from A00 to E99", quoted(text))));
    }
    Ok(text.to_ascii_uppercase())
}

fn read_name(Cell { text, is_quoted, .. }: Cell<'_>) -> Result<String> {
    if text.is_empty() || text.contains(char::is_control) {
        return Err(fault("the name is missing, or holds a control character"));
    }
    let doubled_quotes = if is_quoted { text.matches("\"\"").count() } else { 0 };
    if text.len() - doubled_quotes > MAX_OPENING_NAME_LENGTH {
        let message = format!("the name is longer than the limit of {MAX_OPENING_NAME_LENGTH} bytes");
        return Err(Error::new(ErrorKind::LimitExceeded, message));
    }
    Ok(text.replacen("\"\"", "\"", doubled_quotes))
}

/// The key after each move.
fn read_moves(text: &str) -> Result<Vec<u64>> {
    let (mut position, mut keys) = (Position::start(), Vec::new());
    for word in move_words(text).filter(|&word| word != "*" && !is_number(word)) {
        position.advance(position.parse_move(word).map_err(|error| fault(error.to_string()))?);
        keys.try_reserve(1)?;
        keys.push(position.polyglot_key()?);
    }
    if keys.is_empty() {
        return Err(fault("the row has no moves"));
    }
    if move_words(text).next_back().is_some_and(is_number) {
        return Err(fault("the row ends in a move number: the list may have been cut"));
    }
    Ok(keys)
}

fn move_words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character| is_blank(character) || matches!(character, '.' | '…')).filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn fault(message: impl Into<std::borrow::Cow<'static, str>>) -> Error {
    Error::new(ErrorKind::OpeningList, message)
}
