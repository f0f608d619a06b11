//! The header: what parts a file has, and where their sections lie.

use super::cursor::{ALIGNMENT, CHECKSUM_LENGTH, Cursor, require};
use super::distances::Distances;
use super::numbering::{Numbering, leading_pawn};
use super::values::Values;
use crate::board::{Role, Side};
use crate::endgames::syzygy::failure::Fault;
use crate::endgames::syzygy::name::{Metric, TableName};
use crate::memory::reserved;
use crate::rules::Position;

/// By [`Metric`].
const MAGIC: [[u8; 4]; 2] = [[0x71, 0xE8, 0x23, 0x5D], [0xD7, 0x66, 0x0C, 0xA5]];
const HOLDS_BOTH_SIDES: u8 = 1;

pub(super) struct Layout {
    /// By the leading pawn's file, then by the side to move.
    parts: Vec<Part>,
    sides: usize,
    /// Whose pawns lead, in the table's colours.
    leading_pawns: Option<Side>,
}

pub(super) struct Part {
    numbering: Numbering,
    values: Values,
    /// Of no meaning in a WDL table.
    pub distances: Distances,
}

impl Part {
    #[inline(always)]
    pub fn value(&self, bytes: &[u8], position: &Position, white: Side) -> Result<u16, Fault> {
        self.values.get(bytes, self.numbering.number(position, white)).ok_or(Fault::Damaged)
    }
}

impl Layout {
    pub fn read(name: TableName, bytes: &[u8]) -> Result<Self, Fault> {
        let mut cursor = Cursor::new(bytes);
        require(cursor.array()? == MAGIC[name.metric as usize])?;
        let holds_both_sides = cursor.u8()? & HOLDS_BOTH_SIDES != 0;
        require(name.metric == Metric::Dtz || holds_both_sides != name.material.is_symmetric())?;
        let sides = if name.metric == Metric::Wdl && holds_both_sides { 2 } else { 1 };

        let numberings = read_numberings(&mut cursor, name, sides)?;
        let leading_pawns = numberings[0].leading_pawns();
        let mut parts = reserved(numberings.len()).map_err(|_| Fault::OutOfMemory)?;
        cursor.align(2)?;
        for numbering in numberings {
            require(numbering.leading_pawns() == leading_pawns)?;
            let flags = cursor.u8()?;
            let values = Values::read(&mut cursor, flags, name.metric, numbering.count)?;
            parts.push(Part { numbering, values, distances: Distances::new(flags) });
        }
        if name.metric == Metric::Dtz {
            parts.iter_mut().try_for_each(|part| part.distances.read_lists(&mut cursor))?;
            cursor.align(2)?;
        }
        parts.iter_mut().try_for_each(|part| part.values.place_sparse_index(&mut cursor))?;
        parts.iter_mut().try_for_each(|part| part.values.place_block_sizes(&mut cursor))?;
        for part in &mut parts {
            cursor.align(ALIGNMENT)?;
            part.values.place_blocks(&mut cursor)?;
        }
        cursor.section(CHECKSUM_LENGTH as u64)?;
        Ok(Self { parts, sides, leading_pawns })
    }

    /// The leading pawn's file, counted from the nearer edge, or 0 without pawns.
    #[inline(always)]
    pub fn file_of(&self, position: &Position, white: Side) -> usize {
        let Some(side) = self.leading_pawns else { return 0 };
        let pawns = position.pieces(if side == Side::White { white } else { !white }, Role::Foot);
        let file = leading_pawn(pawns, white).file();
        file.min(7 - file).into()
    }

    #[inline(always)]
    pub fn part(&self, file: usize, is_black_to_move: bool) -> &Part {
        &self.parts[file * self.sides + usize::from(is_black_to_move)]
    }
}

/// Each byte of a description has four bits for White to move, and above them four for Black.
fn read_numberings(cursor: &mut Cursor<'_>, name: TableName, sides: usize) -> Result<Vec<Numbering>, Fault> {
    let sides_with_pawns = name.material.sides_with_pawns();
    let files = if sides_with_pawns > 0 { 4 } else { 1 };
    let mut numberings = reserved(usize::from(files) * sides).map_err(|_| Fault::OutOfMemory)?;
    for file in 0..files {
        let (places, men) = (cursor.take(sides_with_pawns.max(1))?, cursor.take(name.material.pieces() as usize)?);
        for side in 0..sides {
            let nibble = |byte: &u8| byte >> (4 * side) & 15;
            numberings.push(Numbering::new(name.material, file, places.iter().map(nibble), men.iter().map(nibble))?);
        }
    }
    Ok(numberings)
}
