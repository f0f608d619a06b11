use super::board::read_board;
use super::castling::{read_castling, read_unchecked_castling};
use super::counters::{read_halfmove_clock, read_move_number};
use super::pasted::{Offsets, read_pasted};
use crate::board::{Army, Side, Square};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{Field, fields};
use crate::rules::{Position, Rules, Setup};

impl Position {
    /// Reads a FEN. The fields after the side to move may be left out, and EPD operations may follow.
    ///
    /// Castling rights that standard chess cannot have mean Chess960 if they name a rook's file, or if the board is
    /// plainly one of Chess960. Otherwise they are dropped as stale, or refused as ambiguous if they could be either.
    pub fn from_fen(fen: &str) -> Result<Self> {
        read(fen, None)
    }

    /// Reads a FEN as a position under these rules. Under Sanki rules it is chess against chess.
    pub fn from_fen_with_rules(fen: &str, rules: Rules) -> Result<Self> {
        read(fen, Some(rules))
    }
}

impl Setup {
    /// Reads a FEN that need not be legal. The board alone is enough, and then White is to move.
    ///
    /// Castling rights that the board does not bear out are kept, for [`Self::faults`] to report.
    pub fn from_fen(fen: &str) -> Result<Self> {
        let mut setup = Self::default();
        read_fields(fen, &mut setup, Some(Side::White), &read_unchecked_castling)?;
        Ok(setup)
    }
}

type CastlingReader<'a> = &'a dyn Fn(Field<'_>, &mut Setup) -> Result<()>;

fn read(fen: &str, rules: Option<Rules>) -> Result<Position> {
    let mut setup = Setup::empty(rules.unwrap_or(Rules::Fide), [Army::Chess; 2]);
    let offsets = read_fields(fen, &mut setup, None, &|field, setup| read_castling(field, rules, setup))?;
    setup.build().map_err(|error| {
        let (name, offset) = match error.kind() {
            ErrorKind::Castling => ("castling", offsets.castling),
            ErrorKind::EnPassant => ("en passant", offsets.en_passant),
            _ => ("board", offsets.board),
        };
        Error::new(error.kind(), format!("{name}: {error}")).at(offset)
    })
}

/// Reads the text as it is, and tidies it only if that fails, so that a clean FEN is read at full speed.
fn read_fields(fen: &str, setup: &mut Setup, usual_side: Option<Side>, castling: CastlingReader) -> Result<Offsets> {
    let read = |text: &str, setup: &mut Setup| read_clean(text, setup, usual_side, castling);
    match read(fen, setup) {
        Err(error) if error.kind() != ErrorKind::LimitExceeded => read_pasted(fen, setup, &read),
        read => read,
    }
}

fn read_clean(fen: &str, setup: &mut Setup, usual_side: Option<Side>, castling: CastlingReader) -> Result<Offsets> {
    let mut fields = fields(fen)?;
    let board = fields.next().ok_or_else(|| Error::new(ErrorKind::Board, "board: the FEN is empty"))?;
    read_board(board, setup)?;
    let mut offsets = Offsets { board: board.offset, ..Offsets::default() };
    let missing_side = || Error::new(ErrorKind::Side, "side to move: add w or b after the board").at(fen.len());
    setup.side_to_move = fields.next().map_or_else(|| usual_side.ok_or_else(missing_side), read_side)?;
    if let Some(field) = fields.next().filter(|field| !field.is_dash()) {
        castling(field, setup)?;
        offsets.castling = field.offset;
    }
    if let Some(field) = fields.next().filter(|field| !field.is_dash()) {
        setup.en_passant = Some(read_en_passant(field)?);
        offsets.en_passant = field.offset;
    }
    setup.halfmove_clock = fields.next().map_or(Ok(0), read_halfmove_clock)?;
    let side = setup.side_to_move;
    setup.plies = fields.next().map_or(Ok(side as u32), |field| read_move_number(field, side))?;
    if let Some(extra) = fields.next() {
        let message = format!("a FEN has six fields, and {} follows them", quoted(extra.text));
        return Err(extra.error(ErrorKind::FieldCount, message));
    }
    Ok(offsets)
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
