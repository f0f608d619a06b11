//! What each value of the C interface means.
//!
//! To the compiler and in `chess.h` these are the plain types that they stand for. `bindings/generate` reads their
//! names into `bindings/api.json`, and refuses a bare number. Where C has another width than the usual one, give it as
//! the parameter: `Square<u8>`.
//!
//! A handle, a struct and a callback need none of these, nor does UTF-8 text, which is a pointer to `c_char`.

mod families;

use std::ffi::{c_char, c_void};

pub(crate) use families::*;

use super::status::ChessStatus;

/// The status of a call that has causes of failure of its own, which its comment lists.
pub(crate) type Fallible = ChessStatus;
/// The status of a fallible call for which `CHESS_ERR_NOT_FOUND` is an ordinary answer.
pub(crate) type Lookup = ChessStatus;
/// The status of a call that succeeds whenever its arguments are valid.
pub(crate) type Infallible = ChessStatus;

/// A pointer that may be NULL, a square that may be `CHESS_SQUARE_NONE`, a node that may be `CHESS_PGN_NO_NODE`, or a
/// move, piece or tactic that may be none. In a list, it is each item that may be absent.
pub(crate) type Optional<T> = T;
/// A pointer that is used after the call, by a side that does not own its memory. No wrapper has such a call.
pub(crate) type Lent<T> = T;
/// Limits whose `should_cancel` the call reads.
pub(crate) type Cancellable<T> = T;

/// 1 for yes and 0 for no.
pub(crate) type Bool<I = i32> = I;
/// A count, an index or any other number that means no more than its name says.
pub(crate) type Number<I> = I;
pub(crate) type Milliseconds = u64;
pub(crate) type Centipawns<I = i32> = I;
/// From 0 for a1 to 63 for h8.
pub(crate) type Square<I = i32> = I;
/// Bit n is for square n.
pub(crate) type SquareSet = u64;
/// Bit n is for the [`Motif`] n.
pub(crate) type MotifSet = u64;
/// A hash key or a seed, which uses all its bits.
pub(crate) type Bits = u64;
/// The number of a node in a PGN record.
pub(crate) type Node = i32;
/// One ASCII character.
pub(crate) type Letter = c_char;
/// A byte of a record's own text, which need not be UTF-8.
pub(crate) type RawText = c_char;
/// A byte of a list of texts, which have a space between any two and none inside.
pub(crate) type Words = c_char;
/// A byte of binary data. An input may point to `Byte<c_void>`.
pub(crate) type Byte<I = u8> = I;

/// The number of items in a list. It follows an input's pointer, and a buffer's capacity. In a struct, the first one
/// belongs to the first list, and so on.
pub(crate) type Length<I = usize> = I;
/// The room in a buffer, after its pointer. As a constant, a capacity that always suffices.
pub(crate) type Capacity = usize;
/// The sizeof of a struct that may grow: its first field, and the last parameter of the call that sets its defaults.
pub(crate) type StructSize<I = u32> = I;
/// A field that has no use yet.
pub(crate) type Reserved<I> = I;
/// What the host wants its callbacks to be given.
pub(crate) type UserData = *mut c_void;
