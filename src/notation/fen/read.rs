use super::board::read_board;
use super::castling::read_castling;
use crate::board::{Army, Side, Square};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{Field, fields};
use crate::rules::{MAX_COUNTER, Position, Rules, Setup};

impl Position {
    /// Reads a FEN. The fields after the side to move may be left out.
    ///
    /// Rook-file castling letters that standard chess cannot explain mean Chess960. `KQkq` flags that all fit
    /// Chess960 but not standard chess are refused as ambiguous, and other stale flags are dropped.
    pub fn from_fen(fen: &str) -> Result<Self> {
        read(fen, None)
    }

    /// Reads a FEN as a position under these rules. Under Sanki rules it is chess against chess.
    pub fn from_fen_with_rules(fen: &str, rules: Rules) -> Result<Self> {
        read(fen, Some(rules))
    }
}

fn read(fen: &str, rules: Option<Rules>) -> Result<Position> {
    let mut fields = fields(fen)?;
    let mut setup = Setup::empty(rules.unwrap_or(Rules::Fide), [Army::Chess; 2]);
    let board = fields.next().ok_or_else(|| Error::new(ErrorKind::Board, "board: the FEN is empty"))?;
    read_board(board, &mut setup)?;
    let missing_side = || Error::new(ErrorKind::Side, "side to move: add w or b after the board").at(fen.len());
    setup.side_to_move = read_side(fields.next().ok_or_else(missing_side)?)?;
    let castling = fields.next().filter(|field| !field.is_dash());
    if let Some(field) = castling {
        read_castling(field, rules, &mut setup)?;
    }
    let en_passant = fields.next().filter(|field| !field.is_dash());
    setup.en_passant = en_passant.map(read_en_passant).transpose()?;
    let clock = fields.next().map_or(Ok(0), |field| read_counter(field, "half-move clock"))?;
    let number = fields.next().map_or(Ok(1), |field| read_counter(field, "move number"))?.max(1);
    if let Some(extra) = fields.next() {
        let message = format!("a FEN has six fields, and {} follows them", quoted(extra.text));
        return Err(extra.error(ErrorKind::FieldCount, message));
    }
    let position = setup.build().map_err(|error| {
        let (name, field) = match error.kind() {
            ErrorKind::Castling => ("castling", castling),
            ErrorKind::EnPassant => ("en passant", en_passant),
            _ => ("board", None),
        };
        field.unwrap_or(board).error(error.kind(), format!("{name}: {error}"))
    })?;
    position.with_counters(clock, 2 * (number - 1) + setup.side_to_move as u32)
}

fn read_side(field: Field<'_>) -> Result<Side> {
    match field.text {
        "w" | "W" => Ok(Side::White),
        "b" | "B" => Ok(Side::Black),
        other => Err(field.error(ErrorKind::Side, format!("side to move: {} is neither w nor b", quoted(other)))),
    }
}

fn read_en_passant(field: Field<'_>) -> Result<Square> {
    field.text.parse().map_err(|error| field.error(ErrorKind::EnPassant, format!("en passant: {error}")))
}

fn read_counter(field: Field<'_>, name: &str) -> Result<u32> {
    field.text.parse().ok().filter(|&count| count <= MAX_COUNTER).ok_or_else(|| {
        let message = format!("{name}: {} is not a number from 0 to {MAX_COUNTER}", quoted(field.text));
        field.error(ErrorKind::Counter, message)
    })
}
