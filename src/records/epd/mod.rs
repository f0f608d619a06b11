//! Extended Position Description: a position and its operations, on one line.

mod syntax;

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::board::Move;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::memory::reserved;
use crate::notation::fields::{check_length, is_blank};
use crate::notation::text_buffer::TextBuffer;
use crate::notation::{MAX_TEXT_LENGTH, Notation};
use crate::rules::{MAX_COUNTER, Position, Rules};
use syntax::{
    ESCAPES, MOVE_OPCODES, Operation, Scanner, check_opcode, move_words, quote, separate, syntax_error, too_long,
};

/// The one opcode whose moves follow each other. Those of any other are alternatives.
const LINE: &str = "pv";
const CLOCK: &str = "hmvc";
const MOVE_NUMBER: &str = "fmvn";
/// Sanki counts plies, which no move number gives. The standard leaves opcodes with a capital to each program.
const PLIES: &str = "Plies";

/// An EPD record: a position, and operations such as `bm Qg6; id "WAC.001";`.
///
/// Operations keep their order. Those that the library does not know are kept too, as are repeats and any text between
/// semicolons that has no opcode. A call that fails changes nothing. A Sanki record has a FEEN in the place of the FEN's
/// four fields.
///
/// ```
/// use chess::records::Epd;
///
/// let mut epd: Epd = r#"6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; id "back rank";"#.parse()?;
/// assert_eq!(epd.moves("bm")?, ["a1a8".parse()?]);
/// assert_eq!(epd.operand("id").as_deref(), Some("back rank"));
///
/// epd.set_operand("acd", "12")?;
/// epd.remove("id");
/// assert_eq!(epd.to_string(), "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; acd 12;");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Epd {
    /// Its counters are always those that the operations give.
    position: Position,
    operations: Vec<Operation>,
}

impl Epd {
    /// A record whose only operations are the position's counters, where they are not those of a start.
    pub fn new(position: Position) -> Self {
        let progress = match position.rules {
            Rules::Sanki => (PLIES, position.plies(), 0),
            _ => (MOVE_NUMBER, position.fullmove_number(), 1),
        };
        let counters = [(CLOCK, position.halfmove_clock(), 0), progress].into_iter();
        let operations = counters
            .filter(|&(_, count, at_start)| count != at_start)
            .map(|(opcode, count, _)| Operation { opcode: opcode.to_owned(), joint: " ", operands: count.to_string() });
        Self { position, operations: operations.collect() }
    }

    /// As [`str::parse`], with the four fields of a FEN read under these rules.
    pub fn from_text_with_rules(line: &str, rules: Rules) -> Result<Self> {
        Self::read(line, |fen| Position::from_fen_with_rules(fen, rules))
    }

    #[inline(never)]
    fn read(line: &str, read_position: impl Fn(&str) -> Result<Position>) -> Result<Self> {
        check_length(line)?;
        let text = line.trim_start_matches(is_blank);
        if let Some(end) = text.trim_end_matches(is_blank).find(['\n', '\r']) {
            let message = "a record is one line: read a file a line at a time";
            return Err(syntax_error(message).at(line.len() - text.len() + end));
        }
        let mut scanner = Scanner::new(line);
        let mut epd = Self::new(read_position(scanner.position())?);
        let mut operations: Vec<Operation> = Vec::new();
        while let Some((operation, start)) = scanner.operation()? {
            let (opcode, text) = (operation.opcode.as_str(), operation.text());
            // The library would have to choose between two lists of moves, or two counts.
            let has_one_value = MOVE_OPCODES.contains(&opcode) || [CLOCK, MOVE_NUMBER, PLIES].contains(&opcode);
            if has_one_value && operations.iter().rfind(|it| it.is(opcode)).is_some_and(|it| it.text() != text) {
                let message = format!("the opcode {} is there twice, with different operands", quoted(opcode));
                return Err(syntax_error(message).at(start));
            }
            epd.position = epd.counted(opcode, &text).map_err(|error| error.at(start))?;
            // It takes the place of a counter that the FEN gave.
            epd.operations.retain(|counter| !counter.is(opcode));
            operations.try_reserve(1)?;
            operations.push(operation);
        }
        epd.operations.try_reserve(operations.len())?;
        epd.operations.append(&mut operations);
        epd.to_text()?;
        Ok(epd)
    }

    /// The position, with the counters that `hmvc` and `fmvn` give.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The opcode of each operation, in order.
    pub fn opcodes(&self) -> impl ExactSizeIterator<Item = &str> {
        let opcodes = self.operations.iter().map(|operation| operation.opcode.as_str());
        let mut named = opcodes.filter(|opcode| !opcode.is_empty());
        (0..named.clone().count()).map(move |_| named.next().unwrap_or_default())
    }

    /// What follows an opcode, with no quotes or escapes, and a space between any two operands.
    ///
    /// Of several operations with that opcode, it is the last.
    pub fn operand(&self, opcode: &str) -> Option<String> {
        self.operations.iter().rfind(|operation| operation.is(opcode)).map(Operation::text)
    }

    /// The operands as legal moves: a line for `pv`, and alternatives for `bm`, `am` and any other.
    pub fn moves(&self, opcode: &str) -> Result<Vec<Move>> {
        let missing = || Error::new(ErrorKind::NotFound, format!("the record has no opcode {}", quoted(opcode)));
        self.read_moves(opcode, &self.operand(opcode).ok_or_else(missing)?)
    }

    fn read_moves(&self, opcode: &str, text: &str) -> Result<Vec<Move>> {
        let words = move_words(text)?;
        let (mut position, mut moves) = (self.position, reserved(words.len())?);
        for word in words {
            let mv =
                position.parse_move(&word).map_err(|error| Error::new(error.kind(), format!("{opcode}: {error}")))?;
            moves.push(mv);
            if opcode.eq_ignore_ascii_case(LINE) {
                position.advance(mv);
            }
        }
        Ok(moves)
    }

    /// Sets an operation from text, in the place of any with that opcode.
    ///
    /// `am`, `bm`, `pm`, `pv` and `sm` take moves in any notation. Otherwise a number is written bare, unless the
    /// standard gives the opcode a string, as it does `id` and `c0`; empty text is no operand; and the rest is a string.
    pub fn set_operand(&mut self, opcode: &str, text: &str) -> Result<()> {
        check_length(text)?;
        if MOVE_OPCODES.contains(&opcode) {
            return self.set_moves(opcode, &self.read_moves(opcode, text)?);
        }
        if text.contains(|character: char| character.is_control() && ESCAPES.iter().all(|it| it.0 != character)) {
            return Err(Error::new(ErrorKind::InvalidArgument, "an operand cannot hold that control character"));
        }
        let takes_string = matches!(opcode.as_bytes(), b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9']);
        if !takes_string && (text.is_empty() || is_number(text)) {
            return self.set(opcode, text);
        }
        let mut string = TextBuffer::new();
        quote(text.chars(), &mut string).map_err(too_long)?;
        self.set(opcode, string.as_str())
    }

    /// Sets an operation to legal moves in SAN, in the place of any with that opcode. Those of `pv` are a line.
    pub fn set_moves(&mut self, opcode: &str, moves: &[Move]) -> Result<()> {
        let (mut position, mut words) = (self.position, TextBuffer::new());
        for &mv in moves {
            separate(&mut words)?;
            words.write_str(&position.format_move(mv, Notation::San)?).map_err(too_long)?;
            if opcode.eq_ignore_ascii_case(LINE) {
                position.advance(mv);
            }
        }
        self.set(opcode, words.as_str())
    }

    fn set(&mut self, opcode: &str, operands: &str) -> Result<()> {
        check_opcode(opcode)?;
        let operation = Operation::new(opcode, " ", operands)?;
        let position = self.counted(opcode, &operation.text())?;
        let freed: usize = self.operations.iter().filter(|own| own.is(opcode)).map(Operation::length).sum();
        if self.to_text()?.as_str().len() - freed + operation.length() > MAX_TEXT_LENGTH {
            return Err(too_long(fmt::Error));
        }
        self.operations.try_reserve(1)?;
        self.position = position;
        let first = self.operations.iter().position(|own| own.is(opcode));
        self.operations.retain(|own| !own.is(opcode));
        self.operations.insert(first.unwrap_or(self.operations.len()), operation);
        Ok(())
    }

    /// Removes an operation if it is there. A counter goes back to that of a start.
    pub fn remove(&mut self, opcode: &str) {
        self.operations.retain(|operation| !operation.is(opcode));
        self.position = self.counted(opcode, "0").unwrap_or(self.position);
    }

    /// The position with this count, if the opcode is one of its counters.
    fn counted(&self, opcode: &str, count: &str) -> Result<Position> {
        let Self { position, .. } = self;
        let up_to = |limit: u32| {
            let message = || format!("{opcode}: {} is not a number from 0 to {limit}", quoted(count));
            count.parse().ok().filter(|&count| count <= limit).ok_or_else(|| Error::new(ErrorKind::Counter, message()))
        };
        match (opcode, position.rules == Rules::Sanki) {
            (CLOCK, _) => position.with_counters(up_to(MAX_COUNTER)?, position.plies()),
            (MOVE_NUMBER, false) => {
                position.with_counters(position.halfmove_clock(), 2 * up_to(MAX_COUNTER)?.saturating_sub(1))
            }
            (PLIES, true) => position.with_counters(position.halfmove_clock(), up_to(2 * MAX_COUNTER - 1)?),
            _ => Ok(*position),
        }
    }

    /// As `to_string`, with no large allocation. It fails only for a record that is still being read, and is too long.
    pub(crate) fn to_text(&self) -> Result<TextBuffer> {
        let mut text = TextBuffer::new();
        write!(text, "{self}").map_err(too_long)?;
        Ok(text)
    }
}

/// Digits, with a sign and a fraction or without.
fn is_number(text: &str) -> bool {
    let mut parts = text.strip_prefix(['+', '-']).unwrap_or(text).splitn(2, '.');
    parts.all(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Reads one line of at most [`MAX_TEXT_LENGTH`] bytes. A whole FEN may stand before the operations.
impl FromStr for Epd {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        Self::read(line, Position::from_text)
    }
}

/// One line, with no line end. A Chess960 record names its castling rooks by file, so that it is read as such.
impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.position.rules {
            Rules::Fide => self.position.to_fen(),
            Rules::Chess960 => self.position.to_shredder_fen(),
            Rules::Sanki => self.position.to_feen(),
        };
        f.write_str(&text.map_err(|_| fmt::Error)?.split(' ').take(4).collect::<Vec<_>>().join(" "))?;
        // With no semicolon before it, text with no opcode would be read as part of the position.
        if self.operations.first().is_some_and(|first| first.opcode.is_empty()) {
            f.write_str(";")?;
        }
        let mut operations = self.operations.iter();
        operations.try_for_each(|Operation { opcode, joint, operands }| write!(f, " {opcode}{joint}{operands};"))
    }
}
