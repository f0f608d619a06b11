//! Building books, and an opening explorer's counts.

use std::mem::MaybeUninit;

use super::pgn::ChessPgn;
use super::write_binary;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{Coded, decode, guard, handle, init_sized, put, read_sized, required, write_list};
use crate::records::{BookBuilder, BookOptions, MoveCounts, Weighting};

/// Counts the moves of games by position. A game counts once for a move in a position, however often it repeats it.
pub struct ChessBookBuilder(BookBuilder);

/// A move weighs 2 for each win, and 1 for each draw or game with no result. One that always lost is never picked,
/// unless all of the position's did: then they weigh 1 for each game.
pub const CHESS_WEIGHTING_SCORE: c::Weighting = 0;
/// A move weighs 1 for each game, so that the book plays what people play.
pub const CHESS_WEIGHTING_GAMES: c::Weighting = 1;

impl Coded for Weighting {
    const NOUN: &str = "a weighting";
    const CODES: &[(Self, i32)] = &[(Self::Score, CHESS_WEIGHTING_SCORE), (Self::Games, CHESS_WEIGHTING_GAMES)];
}

/// Which moves a builder counts, and which of them its book has.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessBookOptions {
    /// The sizeof of this struct.
    pub size: c::StructSize,
    /// Only this many plies of each game count, 40 by default. 0 means all.
    pub max_plies: c::Number<u32>,
    /// The book leaves out a move that fewer games had. The default is 1.
    pub min_games: c::Number<u32>,
    /// Whether only the moves of `side` count. By default both sides' do.
    pub is_one_sided: c::Bool,
    /// `CHESS_WHITE` or `CHESS_BLACK`.
    pub side: c::Side,
    /// Whether the variations of a finished game count too, as games with no result. Those of a record with no result,
    /// such as a repertoire, always do.
    pub has_variations: c::Bool,
    /// A `CHESS_WEIGHTING_` constant, `CHESS_WEIGHTING_SCORE` by default.
    pub weighting: c::Weighting,
}

fn default_options() -> ChessBookOptions {
    let BookOptions { max_plies, min_games, side, variations, weighting } = BookOptions::default();
    ChessBookOptions {
        size: size_of::<ChessBookOptions>() as u32,
        max_plies,
        min_games,
        is_one_sided: side.is_some().into(),
        side: side.map_or(0, Coded::code),
        has_variations: variations.into(),
        weighting: weighting.code(),
    }
}

/// The games in which a move was played, and how they ended for the side that played it. It will never grow.
#[repr(C)]
pub struct ChessMoveCounts {
    /// The move, with castling in the position's own form.
    pub r#move: ChessMove,
    /// All the games, those with no result included.
    pub games: c::Number<u32>,
    /// The games that the mover won.
    pub wins: c::Number<u32>,
    /// The games that were drawn.
    pub draws: c::Number<u32>,
    /// The games that the mover lost.
    pub losses: c::Number<u32>,
}

impl From<MoveCounts> for ChessMoveCounts {
    fn from(MoveCounts { mv, games, wins, draws, losses }: MoveCounts) -> Self {
        Self { r#move: mv.into(), games, wins, draws, losses }
    }
}

/// Sets `size` and the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_options_init(
    options: *mut ChessBookOptions,
    size: c::StructSize<usize>,
) -> c::Infallible {
    // SAFETY: the header requires `size` bytes at `options`.
    guard(|| unsafe { init_sized(options, size, &default_options()) })
}

/// A builder with no games. `options` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_builder_new(
    options: c::Optional<*const ChessBookOptions>,
    out: Option<&mut MaybeUninit<*mut ChessBookBuilder>>,
) -> c::Infallible {
    guard(|| {
        // SAFETY: the header requires as many bytes as the struct's `size` says.
        let given = unsafe { read_sized(options, default_options()) }?;
        let options = BookOptions {
            max_plies: given.max_plies,
            min_games: given.min_games,
            side: (given.is_one_sided != 0).then_some(decode(given.side)?),
            variations: given.has_variations != 0,
            weighting: decode(given.weighting)?,
        };
        put(out, || Ok(handle(ChessBookBuilder(BookBuilder::new(options)))))
    })
}

/// Releases a builder.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_builder_free(builder: Option<Box<ChessBookBuilder>>) {
    drop(builder);
}

/// Counts a game's moves up to its current position. `result` is a `CHESS_RESULT_` constant. A game that is added twice
/// counts twice.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_builder_add_game(
    builder: Option<&mut ChessBookBuilder>,
    game: Option<&ChessGame>,
    result: c::Outcome,
) -> c::Fallible {
    guard(|| required(builder)?.0.add_game(&required(game)?.0, decode(result)?))
}

/// Counts a record's moves, with its result, or as won if they end in mate. A line stops counting at a null move. A
/// record that is added twice counts twice.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_builder_add_pgn(
    builder: Option<&mut ChessBookBuilder>,
    pgn: Option<&ChessPgn>,
) -> c::Fallible {
    guard(|| required(builder)?.0.add_record(&required(pgn)?.0))
}

/// Copies the moves that were played in a position, by whatever order of moves it arose, the commonest first.
/// `CHESS_MAX_MOVES` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_builder_counts(
    builder: Option<&ChessBookBuilder>,
    position: Option<&ChessPosition>,
    moves: *mut ChessMoveCounts,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let found = required(builder)?.0.counted_moves(&required(position)?.0);
        // SAFETY: the header requires `capacity` items at `moves`.
        unsafe { write_list(found.map(Into::into), moves, capacity, count) }
    })
}

/// Copies the contents of a Polyglot `.bin` file, which do not depend on the order of the games. The format has no place
/// for an ogi or xiongqi army, so their games are left out. More games may be added afterwards.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_builder_to_bytes(
    builder: Option<&ChessBookBuilder>,
    buffer: *mut c::Byte,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_binary(&required(builder)?.0.to_bytes()?, buffer, capacity, length) })
}
