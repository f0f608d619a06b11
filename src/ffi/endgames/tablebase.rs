//! Syzygy endgame tables.
//!
//! The host reads or maps each `.rtbw` (result) and `.rtbz` (distance) file, and adds or lends its bytes. A probe needs
//! the position's own tables and those after captures and promotions. `error` names a table that is missing or damaged.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use crate::endgames::{MAX_TABLE_PIECES, Probe, RankedMove, Tablebase};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::ChessError;
use crate::ffi::support::{
    fill_sized, get, guard, guard_with, handle, put, read_slice, read_text, required, write_list,
};
use crate::memory::reserved;

/// The most men that a Syzygy table has, kings included.
pub const CHESS_MAX_TABLE_PIECES: c::Number<u32> = 7;
const _: () = assert!(CHESS_MAX_TABLE_PIECES == MAX_TABLE_PIECES);

/// A set of Syzygy tables. Whatever it is given to shares the tables that it has by then, and may outlive the handle.
pub struct ChessTablebase(pub(crate) Tablebase);

/// What the tables say of a position, for the side to move.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessProbe {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// A `CHESS_WDL_` constant: the result with the position's own half-move clock.
    pub result: c::Wdl,
    /// A `CHESS_WDL_` constant: the result if that clock were 0, which is Syzygy's WDL.
    pub wdl: c::Wdl,
    /// Syzygy's DTZ: the plies to the next capture, pawn move or mate with best play. It is negative for the loser,
    /// 0 in a draw, and beyond 100 if `wdl` is cursed or blessed. Some tables round it down by a ply.
    pub dtz: c::Number<i32>,
}

impl From<Probe> for ChessProbe {
    fn from(probe: Probe) -> Self {
        Self { size: size_of::<Self>() as u32, result: probe.result as i32, wdl: probe.wdl as i32, dtz: probe.dtz }
    }
}

/// A legal move, and what the tables say of it for the side that plays it. It will never grow.
#[repr(C)]
pub struct ChessRankedMove {
    /// The move.
    pub r#move: ChessMove,
    /// A `CHESS_WDL_` constant: the result after it, with the position's own half-move clock.
    pub result: c::Wdl,
    /// The position's DTZ if this move were the only one: 1 if it mates, or wins and zeroes the clock.
    pub dtz: c::Number<i32>,
}

impl From<RankedMove> for ChessRankedMove {
    fn from(ranked: RankedMove) -> Self {
        Self { r#move: ranked.mv.into(), result: ranked.result as i32, dtz: ranked.dtz }
    }
}

/// Makes a tablebase with no table.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_new(out: Option<&mut MaybeUninit<*mut ChessTablebase>>) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessTablebase(Tablebase::new())))))
}

/// Releases a tablebase.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_free(tablebase: Option<Box<ChessTablebase>>) {
    drop(tablebase);
}

/// Copies a table from the `length` bytes of the file with this name or path, such as "KQvKR.rtbw". A repeat of the
/// name replaces the table.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if no table has such a name, `CHESS_ERR_TABLE_FORMAT` if none has such a
/// length, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_add(
    tablebase: Option<&mut ChessTablebase>,
    name: *const c_char,
    bytes: *const c::Byte<c_void>,
    length: c::Length,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires a text at `name`, and `length` bytes at `bytes`.
        let (name, bytes) = unsafe { (read_text(name)?, read_slice::<u8>(bytes.cast(), length)?) };
        let (tablebase, mut copy) = (required(tablebase)?, reserved(length)?);
        copy.extend_from_slice(bytes);
        tablebase.0.add(name, copy)
    })
}

/// As `chess_tablebase_add`, but it borrows the bytes, and reads none until a probe needs it, which suits a mapped
/// file. They must stay readable and unchanged until the tablebase, and all that it was given to, have been freed.
/// Fails as `chess_tablebase_add` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_lend(
    tablebase: Option<&mut ChessTablebase>,
    name: *const c_char,
    bytes: c::Lent<*const c::Byte<c_void>>,
    length: c::Length,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires a text at `name`, and `length` bytes at `bytes` that outlive every clone.
        let (name, bytes) = unsafe { (read_text(name)?, read_slice::<u8>(bytes.cast(), length)?) };
        required(tablebase)?.0.add(name, bytes)
    })
}

/// The men in the largest WDL table, kings included, or 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_max_pieces(
    tablebase: Option<&ChessTablebase>,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(tablebase, out, |tablebase| Ok(tablebase.0.max_pieces()))
}

/// The result for the side to move if the half-move clock were 0, as a `CHESS_WDL_` constant. It needs only WDL tables.
/// Fails with `CHESS_ERR_UNSUPPORTED` for Sanki, a right to castle or more than `CHESS_MAX_TABLE_PIECES` men,
/// `CHESS_ERR_MISSING_TABLE`, `CHESS_ERR_TABLE_FORMAT` if a table is found to be damaged, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_wdl(
    tablebase: Option<&ChessTablebase>,
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Wdl>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || put(out, || Ok(required(tablebase)?.0.wdl(&required(position)?.0)? as i32)))
}

/// A position's result and distance. Unless it is a draw, it needs the DTZ table too.
/// Fails as `chess_tablebase_wdl` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_probe(
    tablebase: Option<&ChessTablebase>,
    position: Option<&ChessPosition>,
    out: *mut ChessProbe,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    let probe = || Ok(required(tablebase)?.0.probe(&required(position)?.0)?.into());
    // SAFETY: the header requires a struct of its own `size` at `out`.
    guard_with(error, || unsafe { fill_sized(out, probe) })
}

/// A move of perfect play: the first that `chess_tablebase_rank_moves` gives, or with tables missing, any move that
/// does as well as the position allows.
/// Fails as `chess_tablebase_wdl` does, or with `CHESS_ERR_NO_LEGAL_MOVE`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_best_move(
    tablebase: Option<&ChessTablebase>,
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<ChessRankedMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || put(out, || Ok(required(tablebase)?.0.best_move(&required(position)?.0)?.into())))
}

/// Copies every legal move, the best first: the quickest wins, the draws, then the slowest losses. It needs the
/// tables after every move. `CHESS_MAX_MOVES` suffices.
/// Fails as `chess_tablebase_wdl` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_rank_moves(
    tablebase: Option<&ChessTablebase>,
    position: Option<&ChessPosition>,
    moves: *mut ChessRankedMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        let ranked = required(tablebase)?.0.rank_moves(&required(position)?.0)?;
        // SAFETY: the header requires `capacity` moves at `moves`.
        unsafe { write_list(ranked.into_iter().map(Into::into), moves, capacity, count) }
    })
}
