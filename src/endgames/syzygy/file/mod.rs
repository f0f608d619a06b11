//! One table's file.
//!
//! A file has a part for each side to move that it holds, and with pawns, for each file of the leading pawn. A part
//! gives its positions numbers, and lists a value for each number in compressed blocks. No byte is trusted: a damaged
//! file gives an error or a wrong value, in bounded time.

mod counting;
mod cursor;
mod distances;
mod huffman;
mod layout;
mod numbering;
mod symbols;
mod values;

use std::sync::OnceLock;

use self::cursor::{ALIGNMENT, CHECKSUM_LENGTH};
use self::layout::Layout;
use super::failure::Fault;
use super::name::TableName;
use crate::board::Side;
use crate::endgames::Wdl;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Position;

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

pub(super) struct Table {
    name: TableName,
    bytes: Bytes,
    /// Decoded by the first probe.
    layout: OnceLock<Result<Layout, Fault>>,
}

impl Table {
    pub fn new(name: TableName, bytes: Bytes) -> Result<Self> {
        let length = (*bytes).as_ref().len();
        if length < ALIGNMENT || length % ALIGNMENT != CHECKSUM_LENGTH {
            let message = format!("the table {name} is truncated or damaged: no table has {length} bytes");
            return Err(Error::new(ErrorKind::TableFormat, message));
        }
        Ok(Self { name, bytes, layout: OnceLock::new() })
    }

    /// The stored result. `white` is the side of the position that the table calls White.
    #[inline(always)]
    pub fn wdl(&self, position: &Position, white: Side) -> Result<Wdl, Fault> {
        let (bytes, layout) = self.open()?;
        let file = layout.file_of(position, white);
        let value = layout.part(file, position.side != white).value(bytes, position, white)?;
        Wdl::ALL.get(usize::from(value as u8)).copied().ok_or(Fault::Damaged)
    }

    /// The stored plies of a position with this result, unless the table holds only the other side to move.
    pub fn dtz(&self, position: &Position, white: Side, wdl: Wdl) -> Result<Option<i32>, Fault> {
        let (bytes, layout) = self.open()?;
        let part = layout.part(layout.file_of(position, white), false);
        if !self.name.material.is_symmetric() && part.distances.is_black_to_move() != (position.side != white) {
            return Ok(None);
        }
        let value = part.value(bytes, position, white)?;
        part.distances.plies(bytes, value, wdl).map(Some).ok_or(Fault::Damaged)
    }

    #[inline(always)]
    fn open(&self) -> Result<(&[u8], &Layout), Fault> {
        let bytes = (*self.bytes).as_ref();
        match self.layout.get() {
            Some(Ok(layout)) => Ok((bytes, layout)),
            Some(Err(fault)) => Err(*fault),
            None => Ok((bytes, self.decode(bytes)?)),
        }
    }

    #[cold]
    fn decode(&self, bytes: &[u8]) -> Result<&Layout, Fault> {
        match Layout::read(self.name, bytes) {
            // A later probe may find the memory.
            Err(Fault::OutOfMemory) => Err(Fault::OutOfMemory),
            outcome => self.layout.get_or_init(|| outcome).as_ref().map_err(|&fault| fault),
        }
    }
}
