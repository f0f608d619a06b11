//! The embedded network. `docs/maintainers/models.md` says how it was made.

use super::head::Head;
use super::row::{ByteRow, Row};
use super::shape::{HEADER, INPUTS, KING_BUCKETS, OUTPUT_BUCKETS, Perspective, WIDTH};
use crate::board::table::table;
use crate::board::{Side, Square};
use crate::eval::embedded::{Embedded, embed};

/// The weights, with every number little-endian. The file has a row for each input of each king bucket.
#[repr(C)]
pub(super) struct Parameters<const ROWS: usize> {
    inputs: [ByteRow; ROWS],
    pub biases: Row,
    /// For the mover's perspective and then for the other's, the weights of the first sums and of the second.
    pub outputs: [[[Row; 2]; 2]; OUTPUT_BUCKETS],
    pub heads: [Head; OUTPUT_BUCKETS],
}

const FILE_ROWS: usize = KING_BUCKETS * INPUTS;

/// Whether a position can have the input of a row of the file. A ninth cannot: pawns on the first or last rank, and the
/// perspective's own king outside the bucket.
const fn can_occur(row: usize) -> bool {
    let (king_bucket, piece, square) = (row / INPUTS, row % INPUTS / 64, Square::wrapping(row as u32));
    match piece {
        0 | 6 => matches!(square.rank(), 1..7),
        5 => square.file() < 4 && Perspective::new(Side::White, square).king_bucket() == king_bucket,
        _ => true,
    }
}

/// Where the library keeps each row of the file, and the number that it keeps. Those that cannot occur share row 0, which
/// is all zeros.
const NUMBERING: ([u16; FILE_ROWS], usize) = {
    let mut kept = 0;
    let places = table!(FILE_ROWS, 0, |row| {
        kept += can_occur(row) as u16;
        kept * can_occur(row) as u16
    });
    (places, kept as usize + 1)
};
static PLACES: [u16; FILE_ROWS] = NUMBERING.0;

pub(super) static CHESS: Parameters<{ NUMBERING.1 }> = {
    // SAFETY: the struct is integers with no padding.
    let file: Embedded<Parameters<FILE_ROWS>> = unsafe { embed!("chess.bin", HEADER) };
    let Parameters { inputs: all, biases, outputs, heads } = file.parameters;
    let (mut inputs, mut row) = ([ByteRow([0; WIDTH]); NUMBERING.1], 0);
    while row < FILE_ROWS {
        if can_occur(row) {
            inputs[PLACES[row] as usize] = all[row];
        }
        row += 1;
    }
    Parameters { inputs, biases, outputs, heads }
};

/// The weights of an input as White's unmirrored perspective has it. [`INPUTS`] stands for no piece, and gets a row of
/// zeros, which costs less than a mispredicted branch.
#[inline(always)]
pub(super) fn weights(input: usize, perspective: Perspective) -> &'static ByteRow {
    let row = perspective.king_bucket() * INPUTS + perspective.oriented(input);
    // The file's first row is a pawn's on a1.
    let place = PLACES[std::hint::select_unpredictable(input < INPUTS, row, 0)];
    &CHESS.inputs[usize::from(place)]
}
