//! The spelling of an EPD line: its position, its operations and their strings.

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::is_blank;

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
    pub fn new(opcode: &str, operands: String) -> Self {
        Self { opcode: opcode.to_owned(), joint: if operands.is_empty() { "" } else { " " }, operands }
    }

    pub fn is(&self, opcode: &str) -> bool {
        !opcode.is_empty() && self.opcode == opcode
    }

    pub fn text(&self) -> String {
        let mut scanner = Scanner::new(&self.operands);
        let operands = std::iter::from_fn(|| scanner.operand().ok().flatten());
        operands.map(|operand| operand.text).collect::<Vec<_>>().join(" ")
    }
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

pub(super) struct Operand {
    /// With no quotes or escapes.
    pub text: String,
    pub is_string: bool,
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
        let (opcode, mut joint) = match self.opcode() {
            Ok(named) => named,
            Err(_) if self.has_position_ended => ("", ""),
            Err(error) => return Err(syntax_error(error.to_string()).at(start)),
        };
        let mut operands = Vec::new();
        while let Some(operand) = self.operand()? {
            operands.push(if operand.is_string { quote(&operand.text) } else { operand.text });
            if MOVE_OPCODES.contains(&opcode) && OPCODES_AFTER_MOVES.contains(&self.peek_word()) {
                break;
            }
        }
        if operands.is_empty() {
            joint = joint.trim_end();
        }
        Ok(Some((Operation { opcode: opcode.to_owned(), joint, operands: operands.join(" ") }, start)))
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
    pub fn operand(&mut self) -> Result<Option<Operand>> {
        let (is_string, start) = (self.rest().starts_with(OPENING_QUOTES), self.offset);
        let text = if is_string { self.string()? } else { self.word().to_owned() };
        let written = &self.line[start..self.offset];
        if written.contains(|character: char| character.is_control() && character != '\t') {
            return Err(syntax_error(format!("{} holds a control character", quoted(written))).at(start));
        }
        Ok((!written.is_empty()).then_some(Operand { text, is_string }))
    }

    fn string(&mut self) -> Result<String> {
        let rest = self.rest();
        let mut characters = rest.chars();
        let closing = if characters.next() == Some('"') { '"' } else { '”' };
        let mut text = String::new();
        while let Some(character) = characters.next() {
            if character == closing {
                self.offset += rest.len() - characters.as_str().len();
                return Ok(text);
            }
            // A backslash before anything else stands for itself, as the standard has no escapes.
            let escape =
                ESCAPES.iter().find(|(_, letter)| character == '\\' && characters.as_str().starts_with(*letter));
            text.push(escape.map_or(character, |&(meant, _)| meant));
            if escape.is_some() {
                characters.next();
            }
        }
        Err(syntax_error(format!("the string {} has no closing quote", quoted(&text))).at(self.offset))
    }
}

/// Each character, and the letter that stands for it after a backslash. python-chess has the same.
pub(super) const ESCAPES: [(char, char); 5] = [('\\', '\\'), ('"', '"'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

pub(super) fn quote(text: &str) -> String {
    let mut string = String::from('"');
    for character in text.chars() {
        match ESCAPES.iter().find(|&&(meant, _)| meant == character) {
            Some(&(_, letter)) => string.extend(['\\', letter]),
            None => string.push(character),
        }
    }
    string + "\""
}

/// The moves among operands, each with the signs that a suite set apart from it, as in `e8 = Q +`.
pub(super) fn move_words(text: &str) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    // Suites also put commas between moves, and numbers before them.
    let text = text.replace("e.p.", " ");
    let words = text.split(|character| is_blank(character) || matches!(character, ',' | '.'));
    for word in words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit())) {
        match moves.last_mut() {
            Some(last) if last.ends_with('=') || word.starts_with(['+', '#', '!', '?', '=']) || word == "ep" => {
                last.push_str(word);
            }
            _ => moves.push(word.to_owned()),
        }
    }
    moves
}
