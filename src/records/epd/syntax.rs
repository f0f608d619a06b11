//! The spelling of an EPD line: its position, its operations and their strings.

use super::{Operation, check_opcode, syntax_error};
use crate::error::{Result, quoted};
use crate::notation::fields::is_blank;

/// Word processors and web pages curl the quotes round a string.
const OPENING_QUOTES: [char; 2] = ['"', '“'];

/// A place in a line.
pub(super) struct Scanner<'a> {
    line: &'a str,
    offset: usize,
}

pub(super) struct Operand {
    /// With no quotes or escapes.
    pub text: String,
    pub is_string: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, offset: 0 }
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
                if self.peek_word().starts_with(|first: char| first.is_ascii_digit()) {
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
        }
        if self.rest().is_empty() {
            return Ok(None);
        }
        let start = self.offset;
        let opcode = self.word();
        check_opcode(opcode).map_err(|error| syntax_error(error.to_string()).at(start))?;
        let mut operands = Vec::new();
        while let Some(operand) = self.operand()? {
            operands.push(if operand.is_string { quote(&operand.text) } else { operand.text });
        }
        Ok(Some((Operation { opcode: opcode.to_owned(), operands: operands.join(" ") }, start)))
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
