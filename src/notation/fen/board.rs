//! The first field of a FEN.

use crate::board::{Piece, PieceKind, Side};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::Field;
use crate::rules::Setup;

/// A rank's eight squares and the slash after it.
const ROW: usize = 9;
/// What a slash adds to the width beyond its cell, so that the width counts the slashes too. No text is that wide.
const SLASH_WIDTH: u32 = 1 << 16;
/// What a slash puts in its cell: a piece that no FEN has.
const SLASH: PieceKind = PieceKind::General;

/// What each byte puts in a cell, and what it adds to the width.
static SYMBOLS: [(Option<Piece>, u32); 256] = {
    let mut symbols = [(None, 8 * SLASH_WIDTH); 256];
    let mut index = 0;
    while index < 8 {
        symbols[b'1' as usize + index].1 = index as u32 + 1;
        let kind = PieceKind::ALL[index];
        if kind as u8 <= PieceKind::King as u8 {
            symbols[kind.letter() as usize] = (Some(Piece { side: Side::White, kind }), 1);
            symbols[kind.letter().to_ascii_lowercase() as usize] = (Some(Piece { side: Side::Black, kind }), 1);
        }
        index += 1;
    }
    symbols[b'/' as usize] = (Some(Piece { side: Side::White, kind: SLASH }), SLASH_WIDTH + 1);
    symbols
};

/// A branch on piece or digit would be mispredicted often. So the loop has none, and the board's shape is checked after
/// it.
pub(super) fn read_board(field: Field<'_>, setup: &mut Setup) -> Result<()> {
    // Some programs close the last rank with a slash too.
    let text = field.text.strip_suffix('/').unwrap_or(field.text);
    let (mut cells, mut width) = (const { [None; 128] }, 0_u32);
    for byte in text.bytes() {
        let (piece, step) = &SYMBOLS[usize::from(byte)];
        cells[width as usize % 128] = *piece;
        width += step;
    }
    let mut is_board = width == 8 * ROW as u32 - 1 + 7 * SLASH_WIDTH;
    for row in 1..8 {
        is_board &= cells[row * ROW - 1].map_or(0, |piece| piece.kind as u8) == SLASH as u8;
    }
    if !is_board {
        let (index, mut cause) = first_fault(field.text);
        if !field.text.contains('/') {
            cause += ". A FEN was expected, such as 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
        }
        return Err(Error::new(ErrorKind::Board, format!("board: {cause}")).at(field.offset + index));
    }
    for rank in 0..8 {
        setup.squares[8 * rank..][..8].copy_from_slice(&cells[(7 - rank) * ROW..][..8]);
    }
    Ok(())
}

/// Where a board that was refused goes wrong, and how.
#[cold]
fn first_fault(text: &str) -> (usize, String) {
    let wrong_width = |rank: u8, width: &str| format!("rank {rank} has {width} squares, not 8");
    let (mut file, mut rank) = (0, 8);
    for (index, character) in text.char_indices() {
        match character {
            '1'..='9' => file += character as u8 - b'0',
            '/' if file < 8 => return (index, wrong_width(rank, &file.to_string())),
            '/' if rank > 1 => (file, rank) = (0, rank - 1),
            '/' => return (index, "there are more than 8 ranks".to_owned()),
            _ if character.is_ascii() && SYMBOLS[character as usize].0.is_some() => file += 1,
            _ => {
                let shown = quoted(character.encode_utf8(&mut [0; 4]));
                return (index, format!("{shown} on rank {rank} is not one of pnbrqk, PNBRQK or 1 to 8"));
            }
        }
        if file > 8 {
            return (index, wrong_width(rank, "9 or more"));
        }
    }
    let too_few = || format!("there must be 8 ranks, not {}", 9 - rank);
    (text.len(), if rank == 1 { wrong_width(rank, &file.to_string()) } else { too_few() })
}
