use super::hands::read_hands;
use super::style_letter;
use crate::board::{Army, Bitboard, Piece, Role, Side, Square};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{Field, fields, is_dash};
use crate::rules::{Position, Rules, Setup, Wing};

/// The first field, as it was written.
struct WrittenBoard {
    squares: [Option<Piece>; 64],
    plus: Bitboard,
    minus: Bitboard,
}

impl Position {
    /// Reads a FEEN as a position under Sanki rules, with both counters at 0.
    ///
    /// Marks that follow from the board need not be right: `^`, check, and `+R` against `-R`. A mark that claims a
    /// right which the board rules out is dropped. Hands may be in any order.
    pub fn from_feen(feen: &str) -> Result<Self> {
        let (mut setup, written, [board, hands]) = read_fields(feen)?;
        setup.castling_rooks &= written.ranks_with_a_royal_at_home();
        let position = setup.build().map_err(|error| {
            let (name, field) = if error.kind() == ErrorKind::Hand { ("hands", hands) } else { ("board", board) };
            field.error(error.kind(), format!("{name}: {error}"))
        })?;
        with_en_passant(position, written.minus).map_err(|error| error.at(board.offset))
    }
}

impl Setup {
    /// Reads a FEEN that need not be legal, under Sanki rules and with both counters at 0.
    ///
    /// A marked rook in its corner has the right to castle, and a marked foot soldier that can have just
    /// double-stepped gives the en passant square, whether or not the rest of the board bears them out.
    pub fn from_feen(feen: &str) -> Result<Self> {
        let (mut setup, written, [board, _]) = read_fields(feen)?;
        let mover = !setup.side_to_move;
        let marked = written.minus & Bitboard::own_rank(mover, 3);
        let victims = marked.into_iter().filter(|&square| written.holds(square, mover, Role::Foot));
        let victim = only_victim(victims).map_err(|error| error.at(board.offset))?;
        setup.en_passant = victim.map(|square| square.offset(-mover.forward()));
        Ok(setup)
    }
}

/// All but the en passant square, with the board as it was written, and the fields of the board and the hands.
fn read_fields(feen: &str) -> Result<(Setup, WrittenBoard, [Field<'_>; 2])> {
    let mut fields = fields(feen)?;
    let board = fields.next().ok_or_else(|| Error::new(ErrorKind::Board, "board: the FEEN is empty"))?;
    // In a spreadsheet's cell, an apostrophe keeps a board that begins with a sign from being taken for a formula.
    let board = match board.text.as_bytes() {
        [b'\'', b'+' | b'-', ..] => Field { text: &board.text[1..], offset: board.offset + 1 },
        _ => board,
    };
    let written = read_board(board)?;
    let (Some(hands), Some(styles)) = (fields.next(), fields.next()) else {
        let message = "a FEEN has three fields: the board, the hands and the styles, as in \"... / W/w\"";
        return Err(Error::new(ErrorKind::FieldCount, message).at(feen.len()));
    };
    if let Some(extra) = fields.next() {
        let message = format!("a FEEN has three fields, and {} follows them", quoted(extra.text));
        return Err(extra.error(ErrorKind::FieldCount, message));
    }
    let mut setup = read_styles(styles)?;
    read_hands(hands, &mut setup)?;
    setup.squares = written.squares;
    setup.double_steps = written.plus;
    setup.castling_rooks = written.marked_corner_rooks();
    Ok((setup, written, [board, hands]))
}

impl WrittenBoard {
    fn holds(&self, square: Square, side: Side, role: Role) -> bool {
        self.squares[square.index()].is_some_and(|piece| piece.side == side && piece.kind.role() == role)
    }

    fn marked_corner_rooks(&self) -> Bitboard {
        let corners = Side::ALL.into_iter().flat_map(|side| Wing::ALL.map(|wing| (wing.corner(side), side)));
        let rooks: Bitboard =
            corners.filter(|&(at, side)| self.holds(at, side, Role::Rook)).map(|(at, _)| at).collect();
        rooks & (self.plus | self.minus)
    }

    /// The first rank of each side whose royal is on its starting square.
    fn ranks_with_a_royal_at_home(&self) -> Bitboard {
        let rank =
            |side| Bitboard::own_rank(side, 0).when(self.holds(Square::at(4, 0).relative_to(side), side, Role::Royal));
        rank(Side::White) | rank(Side::Black)
    }
}

/// Keeps the one mark on a foot soldier that can have just double-stepped, and can be captured for it.
fn with_en_passant(position: Position, marked: Bitboard) -> Result<Position> {
    let (mover, empty) = (!position.side, !position.board.occupied());
    let back = -mover.forward();
    let reading = |victim: Square| Position { skipped: Some(victim.offset(back)), ..position };
    let stepped = marked & position.pieces(mover, Role::Foot) & Bitboard::own_rank(mover, 3);
    let victims = (stepped & empty.shifted(-back) & empty.shifted(-2 * back))
        .into_iter()
        .filter(|&victim| reading(victim).legal_en_passant_square().is_some());
    Ok(only_victim(victims)?.map_or(position, reading))
}

fn only_victim(mut victims: impl Iterator<Item = Square>) -> Result<Option<Square>> {
    match (victims.next(), victims.next()) {
        (Some(first), Some(second)) => {
            let message = format!("board: {first} and {second} are both marked for en passant, and only one can be");
            Err(Error::new(ErrorKind::EnPassant, message))
        }
        (only, _) => Ok(only),
    }
}

fn read_board(field: Field<'_>) -> Result<WrittenBoard> {
    let mut board = WrittenBoard { squares: [None; 64], plus: Bitboard::EMPTY, minus: Bitboard::EMPTY };
    let mut offset = field.offset;
    let mut ranks = field.text.split('/');
    for rank in (0..8).rev() {
        let Some(text) = ranks.next() else {
            return Err(board_fault(offset - 1, format!("there must be 8 ranks, not {}", 7 - rank)));
        };
        read_rank(Field { text, offset }, rank, &mut board)?;
        offset += text.len() + 1;
    }
    match ranks.next() {
        Some(_) => Err(board_fault(offset - 1, "there are more than 8 ranks".to_owned())),
        None => Ok(board),
    }
}

fn read_rank(field: Field<'_>, rank: u8, board: &mut WrittenBoard) -> Result<()> {
    let fault = |index: usize, cause: String| Err(board_fault(field.offset + index, cause));
    let number = rank + 1;
    let mut characters = field.text.char_indices().peekable();
    let mut file = 0;
    while let Some((index, first)) = characters.next() {
        if matches!(first, '1'..='9') {
            // Unlike in FEN, adjacent digits are one number, and so more than a rank holds.
            let continues = characters.peek().is_some_and(|(_, next)| next.is_ascii_digit());
            file += if continues { 9 } else { first as u8 - b'0' };
        } else {
            let is_marked = first == '+' || is_dash(first);
            let Some((index, letter)) = (if is_marked { characters.next() } else { Some((index, first)) }) else {
                return fault(index, format!("the mark that ends rank {number} has no piece letter after it"));
            };
            let Some(piece) = Piece::from_letter(letter) else {
                return fault(index, format!("{} on rank {number} is not a piece letter", quoted(&letter.to_string())));
            };
            characters.next_if(|&(_, suffix)| suffix == '^');
            if let Some(square) = Square::from_file_rank(file, rank) {
                board.squares[square.index()] = Some(piece);
                board.plus |= square.bit().when(first == '+');
                board.minus |= square.bit().when(is_dash(first));
            }
            file += 1;
        }
        if file > 8 {
            return fault(index, format!("rank {number} has 9 or more squares, not 8"));
        }
    }
    if file < 8 { fault(field.text.len(), format!("rank {number} has {file} squares, not 8")) } else { Ok(()) }
}

fn board_fault(offset: usize, cause: String) -> Error {
    Error::new(ErrorKind::Board, format!("board: {cause}")).at(offset)
}

/// An empty board with the two armies and the side to move.
fn read_styles(field: Field<'_>) -> Result<Setup> {
    let fault = |index: usize, cause: &str| {
        Error::new(ErrorKind::Style, format!("styles: {} {cause}", quoted(field.text))).at(field.offset + index)
    };
    let &[mover, b'/', waiting] = field.text.as_bytes() else {
        return Err(fault(0, "is not two letters around a /, such as W/j"));
    };
    let style = |index, letter: u8| {
        let letter = char::from(letter);
        let army = Army::ALL.into_iter().find(|&army| style_letter(army) == letter.to_ascii_uppercase());
        army.map(|army| (Side::of_letter(letter), army))
            .ok_or_else(|| fault(index, "has a letter that is not W (chess), J (ogi) or C (xiongqi)"))
    };
    let ((side, army), (other_side, other_army)) = (style(0, mover)?, style(2, waiting)?);
    if side == other_side {
        return Err(fault(2, "needs White's letter in upper case and Black's in lower case"));
    }
    let mut setup = Setup::empty(Rules::Sanki, [army; 2]);
    setup.armies[other_side] = other_army;
    setup.side_to_move = side;
    Ok(setup)
}
