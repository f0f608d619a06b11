//! The spelling of an EPD line: its position, its operations and their strings.

use std::fmt::{self, Write};
use std::str::Chars;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::memory::append_text;
use crate::notation::MAX_TEXT_LENGTH;
use crate::notation::fields::is_blank;
use crate::notation::text_buffer::TextBuffer;

/// Word processors and web pages curl the quotes round a string.
const OPENING_QUOTES: [char; 2] = ['"', '“'];

/// Some suites put no semicolon between moves and the next operation. None of these opcodes can be read as a move.
const OPCODES_AFTER_MOVES: [&str; 9] = ["acd", "acn", "am", "bm", "c0", "ce", "dm", "id", "pv"];

/// The opcodes whose operands are moves.
pub(super) const MOVE_OPCODES: [&str; 5] = ["am", "bm", "pm", "pv", "sm"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Operation {
    /// Empty for text that is no operation, such as the time in `bm Ra8#; 00:07;`.
    pub opcode: String,
    /// What is written between the opcode and the operands.
    pub joint: &'static str,
    /// As they are written, quotes included.
    pub operands: String,
}

impl Operation {
    /// It refuses what no record has room for, so an operation's texts are always small allocations.
    pub fn new(opcode: &str, joint: &'static str, operands: &str) -> Result<Self> {
        if opcode.len() + operands.len() >= MAX_TEXT_LENGTH {
            return Err(too_long(fmt::Error));
        }
        let joint = if operands.is_empty() { joint.trim_end() } else { joint };
        Ok(Self { opcode: opcode.to_owned(), joint, operands: operands.to_owned() })
    }

    /// The bytes that it takes in a record, with the space before it and the semicolon after.
    pub fn length(&self) -> usize {
        self.opcode.len() + self.joint.len() + self.operands.len() + 2
    }

    pub fn is(&self, opcode: &str) -> bool {
        !opcode.is_empty() && self.opcode == opcode
    }

    pub fn text(&self) -> String {
        let (mut scanner, mut text) = (Scanner::new(&self.operands), String::with_capacity(self.operands.len()));
        for (index, operand) in std::iter::from_fn(|| scanner.operand().ok().flatten()).enumerate() {
            if index > 0 {
                text.push(' ');
            }
            match operand {
                Operand::Word(word) => text.push_str(word),
                Operand::String(string) => text.extend(unescaped(string)),
            }
        }
        text
    }
}

/// What is written must be short enough to be read again.
pub(super) fn too_long(_: fmt::Error) -> Error {
    let message = format!("the record would be longer than the limit of {MAX_TEXT_LENGTH} bytes");
    Error::new(ErrorKind::LimitExceeded, message)
}

pub(super) fn check_opcode(opcode: &str) -> Result<()> {
    let is_inner = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    if opcode.starts_with(|first: char| first.is_ascii_alphabetic()) && opcode.bytes().all(is_inner) {
        return Ok(());
    }
    let message = format!("{} is not an opcode: a letter, then letters, digits and underscores", quoted(opcode));
    Err(Error::new(ErrorKind::InvalidArgument, message))
}

pub(super) fn syntax_error(message: impl Into<std::borrow::Cow<'static, str>>) -> Error {
    Error::new(ErrorKind::EpdSyntax, message)
}

/// A place in a line.
pub(super) struct Scanner<'a> {
    line: &'a str,
    offset: usize,
    /// Until it has, a word that is no opcode may be a mistyped counter.
    has_position_ended: bool,
}

enum Operand<'a> {
    Word(&'a str),
    /// What stands between the quotes, escapes included.
    String(&'a str),
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, offset: 0, has_position_ended: false }
    }

    /// Passes any blanks, and gives the rest of the line.
    fn rest(&mut self) -> &'a str {
        let rest = self.line[self.offset..].trim_start_matches(is_blank);
        self.offset = self.line.len() - rest.len();
        rest
    }

    /// The text up to the next blank, semicolon or string. It is empty at the last two, and at the end.
    fn peek_word(&mut self) -> &'a str {
        self.rest().split(|next| is_blank(next) || next == ';' || OPENING_QUOTES.contains(&next)).next().unwrap_or("")
    }

    fn word(&mut self) -> &'a str {
        let word = self.peek_word();
        self.offset += word.len();
        word
    }

    /// The three fields of a FEEN, or the four of a FEN and any counters, from the start of the line.
    pub fn position(&mut self) -> &'a str {
        let is_feen = [self.word(), self.word()][1].contains('/');
        self.word();
        if !is_feen {
            self.word();
            for _ in 0..2 {
                self.has_position_ended = self.peek_word().starts_with(|first: char| first.is_ascii_digit());
                if self.has_position_ended {
                    self.word();
                }
            }
        }
        &self.line[..self.offset]
    }

    /// The next operation and where it begins. The last needs no semicolon, and spare ones are passed over.
    pub fn operation(&mut self) -> Result<Option<(Operation, usize)>> {
        while self.rest().starts_with(';') {
            self.offset += 1;
            self.has_position_ended = true;
        }
        if self.rest().is_empty() {
            return Ok(None);
        }
        let start = self.offset;
        let (opcode, joint) = match self.opcode() {
            Ok(named) => named,
            Err(_) if self.has_position_ended => ("", ""),
            Err(error) => return Err(syntax_error(error.to_string()).at(start)),
        };
        let mut operands = TextBuffer::new();
        while let Some(operand) = self.operand()? {
            separate(&mut operands)?;
            match operand {
                Operand::Word(word) => operands.write_str(word),
                Operand::String(string) => quote(unescaped(string), &mut operands),
            }
            .map_err(too_long)?;
            if MOVE_OPCODES.contains(&opcode) && OPCODES_AFTER_MOVES.contains(&self.peek_word()) {
                break;
            }
        }
        Ok(Some((Operation::new(opcode, joint, operands.as_str())?, start)))
    }

    /// An opcode, and what joins it to its operands: a space, or the sign of `PV: e4` or `v=-35`.
    fn opcode(&mut self) -> Result<(&'a str, &'static str)> {
        let opcode = self.peek_word().split([':', '=']).next().unwrap_or("");
        check_opcode(opcode)?;
        self.offset += opcode.len();
        let rest = &self.line[self.offset..];
        let joint = [": ", ":", "= ", "="].into_iter().find(|&joint| rest.starts_with(joint));
        self.offset += joint.map_or(0, str::len);
        Ok((opcode, joint.unwrap_or(" ")))
    }

    /// The next operand, or none at a semicolon or the end.
    fn operand(&mut self) -> Result<Option<Operand<'a>>> {
        let (is_string, start) = (self.rest().starts_with(OPENING_QUOTES), self.offset);
        let operand = if is_string { Operand::String(self.string()?) } else { Operand::Word(self.word()) };
        let written = &self.line[start..self.offset];
        if written.contains(|character: char| character.is_control() && character != '\t') {
            return Err(syntax_error(format!("{} holds a control character", quoted(written))).at(start));
        }
        Ok((!written.is_empty()).then_some(operand))
    }

    fn string(&mut self) -> Result<&'a str> {
        let rest = self.rest();
        let mut characters = rest.chars();
        let closing = if characters.next() == Some('"') { '"' } else { '”' };
        let inside = characters.as_str();
        while !characters.as_str().starts_with(closing) {
            if next_unescaped(&mut characters).is_none() {
                // Only its start is shown, so the rest is not copied.
                let shown = quoted(&String::from_iter(unescaped(inside).take(100)));
                return Err(syntax_error(format!("the string {shown} has no closing quote")).at(self.offset));
            }
        }
        let left = characters.as_str().len();
        self.offset += rest.len() - left + closing.len_utf8();
        Ok(&inside[..inside.len() - left])
    }
}

/// Each character, and the letter that stands for it after a backslash. python-chess has the same.
pub(super) const ESCAPES: [(char, char); 5] = [('\\', '\\'), ('"', '"'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

/// A backslash before anything else stands for itself, as the standard has no escapes.
fn next_unescaped(characters: &mut Chars<'_>) -> Option<char> {
    let character = characters.next()?;
    match ESCAPES.iter().find(|(_, letter)| character == '\\' && characters.as_str().starts_with(*letter)) {
        Some(&(meant, _)) => characters.next().and(Some(meant)),
        None => Some(character),
    }
}

fn unescaped(string: &str) -> impl Iterator<Item = char> {
    let mut characters = string.chars();
    std::iter::from_fn(move || next_unescaped(&mut characters))
}

pub(super) fn quote(text: impl Iterator<Item = char>, out: &mut TextBuffer) -> fmt::Result {
    out.write_char('"')?;
    for character in text {
        match ESCAPES.iter().find(|&&(meant, _)| meant == character) {
            Some(&(_, letter)) => write!(out, "\\{letter}")?,
            None => out.write_char(character)?,
        }
    }
    out.write_char('"')
}

/// Writes the space that comes before each operand but the first.
pub(super) fn separate(operands: &mut TextBuffer) -> Result<()> {
    if operands.is_empty() { Ok(()) } else { operands.write_char(' ').map_err(too_long) }
}

/// The moves among operands, each with the signs that a suite set apart from it, as in `e8 = Q +`.
pub(super) fn move_words(text: &str) -> Result<Vec<String>> {
    let mut moves: Vec<String> = Vec::new();
    // Suites also put commas between moves, and numbers before them.
    let is_separator = |character| is_blank(character) || matches!(character, ',' | '.');
    let words = text.split("e.p.").flat_map(|part| part.split(is_separator));
    for word in words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit())) {
        let is_sign = word.starts_with(['+', '#', '!', '?', '=']) || word == "ep";
        let mut spelling = moves.pop_if(|last| is_sign || last.ends_with('=')).unwrap_or_default();
        append_text(&mut spelling, word)?;
        moves.try_reserve(1)?;
        moves.push(spelling);
    }
    Ok(moves)
}
