//! The first field of a FEN.

use crate::board::{Piece, PieceKind, Side};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::Field;
use crate::rules::Setup;

/// A rank's eight squares and the slash after it.
const ROW: usize = 9;
/// More cells than any board has.
const TOO_WIDE: u8 = u8::MAX;

/// What each byte puts in a cell, and how many cells it takes.
const SYMBOLS: [(Option<Piece>, u8); 256] = {
    let mut symbols = [(None, TOO_WIDE); 256];
    let mut index = 0;
    while index < 8 {
        symbols[b'1' as usize + index].1 = index as u8 + 1;
        let kind = PieceKind::ALL[index];
        if kind as u8 <= PieceKind::King as u8 {
            symbols[kind.letter() as usize] = (Some(Piece { side: Side::White, kind }), 1);
            symbols[kind.letter().to_ascii_lowercase() as usize] = (Some(Piece { side: Side::Black, kind }), 1);
        }
        index += 1;
    }
    symbols[b'/' as usize].1 = 1;
    symbols
};

/// A branch on piece or digit would be mispredicted often. So the loop has none, and the board's shape is checked after
/// it.
pub(super) fn read_board(field: Field<'_>, setup: &mut Setup) -> Result<()> {
    // Some programs close the last rank with a slash too.
    let text = field.text.strip_suffix('/').unwrap_or(field.text);
    let (mut cells, mut width, mut slashes) = ([None; 128], 0, 0_u64);
    for byte in text.bytes() {
        let (piece, step) = SYMBOLS[usize::from(byte)];
        cells[width % 128] = piece;
        slashes |= u64::from(byte == b'/') << width.min(63);
        width += usize::from(step);
    }
    if width != 8 * ROW - 1 || slashes != (1..8).map(|row| 1 << (row * ROW - 1)).sum() {
        let (index, cause) = first_fault(field.text);
        return Err(Error::new(ErrorKind::Board, format!("board: {cause}")).at(field.offset + index));
    }
    for (squares, row) in setup.squares.chunks_exact_mut(8).rev().zip(cells.chunks_exact(ROW)) {
        squares.copy_from_slice(&row[..8]);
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
