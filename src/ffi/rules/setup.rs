//! A position from 64 squares.

use std::mem::MaybeUninit;

use crate::board::{Bitboard, Side};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::board::pieces::ChessPiece;
use crate::ffi::board::squares::{CHESS_SQUARE_NONE, square_code};
use crate::ffi::c;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::ChessError;
use crate::ffi::support::{
    Coded, decode, guard, guard_with, init_sized, put, read_sized, read_slice, required, square, write_sized,
};
use crate::rules::{Position, Setup};

/// What a position holds beside its pieces.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessSetup {
    /// The sizeof of this struct.
    pub size: c::StructSize,
    /// A `CHESS_RULES_` constant; FIDE by default.
    pub rules: c::Rules,
    /// A `CHESS_ARMY_` constant; chess by default, and always outside Sanki.
    pub white_army: c::Army,
    /// The same for Black.
    pub black_army: c::Army,
    /// `CHESS_WHITE`, the default, or `CHESS_BLACK`.
    pub side_to_move: c::Side,
    /// The square that the last move's double step skipped; `CHESS_SQUARE_NONE` by default.
    pub en_passant_square: c::Optional<c::Square>,
    /// The plies since the last capture or move of a pawn, fu or soldier; 0 by default.
    pub halfmove_clock: c::Number<u32>,
    /// The plies played before the position; 0 by default. Outside Sanki, `plies / 2 + 1` becomes the move number.
    pub plies: c::Number<u32>,
    /// The set of the rooks that have the right to castle, with bit `n` for square `n`; none by default.
    pub castling_rooks: c::SquareSet,
    /// Under Sanki rules, the set of squares from which a pawn, fu or soldier on its second rank may double-step; all
    /// by default.
    pub double_steps: c::SquareSet,
}

impl ChessSetup {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            rules: setup.rules.code(),
            white_army: setup.armies[Side::White].code(),
            black_army: setup.armies[Side::Black].code(),
            side_to_move: setup.side_to_move.code(),
            en_passant_square: square_code(setup.en_passant),
            halfmove_clock: setup.halfmove_clock,
            plies: setup.plies,
            castling_rooks: setup.castling_rooks.0,
            double_steps: setup.double_steps.0,
        }
    }

    pub(super) fn defaults() -> Self {
        Self::new(&Setup::default())
    }

    /// An empty board with these settings.
    pub(super) fn decode(&self) -> Result<Setup> {
        let mut setup = Setup::empty(decode(self.rules)?, [decode(self.white_army)?, decode(self.black_army)?]);
        setup.side_to_move = decode(self.side_to_move)?;
        setup.castling_rooks = Bitboard(self.castling_rooks);
        setup.double_steps = Bitboard(self.double_steps);
        if self.en_passant_square != CHESS_SQUARE_NONE {
            setup.en_passant = Some(square(self.en_passant_square)?);
        }
        (setup.halfmove_clock, setup.plies) = (self.halfmove_clock, self.plies);
        Ok(setup)
    }

    fn build(&self, squares: &[ChessPiece], held: &[ChessPiece]) -> Result<Position> {
        let mut setup = self.decode()?;
        for (slot, piece) in setup.squares.iter_mut().zip(squares) {
            *slot = piece.decode()?;
        }
        for piece in held {
            if let Some(piece) = piece.decode()? {
                setup.hands[piece.side][piece.kind as usize - 1] += 1;
            }
        }
        setup.build()
    }
}

/// Sets a struct of `size` bytes to the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_setup_init(setup: *mut ChessSetup, size: c::StructSize<usize>) -> c::Infallible {
    // SAFETY: the header requires `size` bytes at `setup`.
    guard(|| unsafe { init_sized(setup, size, &ChessSetup::defaults()) })
}

/// Describes a position. With `chess_position_board` it opens the position in an editor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_setup(position: Option<&ChessPosition>, out: *mut ChessSetup) -> c::Infallible {
    guard(|| {
        let setup = ChessSetup::new(&required(position)?.0.to_setup());
        // SAFETY: the header requires `size` bytes at `out`.
        unsafe { write_sized(out, &setup) }
    })
}

/// The position with exactly 64 `squares`, from a1 to h8. `held` lists the pieces in Sanki's hands and trays, one entry
/// each with the holder as its side, and may be NULL if there are none. `setup` is optional. The message of a failure
/// is fit for the editor's user.
/// Fails with `CHESS_ERR_KINGS`, `CHESS_ERR_PAWN_RANK`, `CHESS_ERR_OPPONENT_IN_CHECK`, `CHESS_ERR_CASTLING`,
/// `CHESS_ERR_EN_PASSANT`, `CHESS_ERR_FOREIGN_PIECE`, `CHESS_ERR_HAND` or `CHESS_ERR_COUNTER`, or with
/// `CHESS_ERR_UNSUPPORTED` for an army that is not chess outside Sanki.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_board(
    squares: *const c::Optional<ChessPiece>,
    square_count: c::Length,
    held: *const ChessPiece,
    held_count: c::Length,
    setup: c::Optional<*const ChessSetup>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    let build = || {
        if square_count != 64 {
            return Err(Error::new(ErrorKind::InvalidArgument, format!("a board has 64 squares, not {square_count}")));
        }
        if held_count > 64 {
            return Err(Error::new(
                ErrorKind::Hand,
                format!("the hands hold {held_count} pieces, and the limit is 64"),
            ));
        }
        // SAFETY: the header requires the counted pieces at `squares` and `held`, and `size` bytes at `setup`.
        let (squares, held, setup) = unsafe {
            (
                read_slice(squares, square_count)?,
                read_slice(held, held_count)?,
                read_sized(setup, ChessSetup::defaults())?,
            )
        };
        setup.build(squares, held).map(position_handle)
    };
    guard_with(error, || put(out, build))
}
