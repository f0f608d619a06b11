//! Who is playing: weights, styles and levels.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::bot::{DEFAULT_HASH_KB, MAX_DEPTH, MAX_LEVEL, Strength, Style, level_elo, level_for_elo};
use crate::error::Result;
use crate::eval::{Base, Weights};
use crate::ffi::status::ChessStatus;
use crate::ffi::support::{Coded, decode, guard, init_sized, put, read_sized};

/// No search goes deeper. A larger `max_depth` means this.
pub const CHESS_MAX_DEPTH: u32 = 100;
/// The default `hash_kb`.
pub const CHESS_DEFAULT_HASH_KB: u32 = 16384;
/// The strongest level below full strength.
pub const CHESS_MAX_LEVEL: u32 = 20;
const _: () =
    assert!(CHESS_MAX_DEPTH == MAX_DEPTH && CHESS_DEFAULT_HASH_KB == DEFAULT_HASH_KB && CHESS_MAX_LEVEL == MAX_LEVEL);

/// The network where there is one for the position, and the classical base elsewhere.
pub const CHESS_BASE_NETWORK: i32 = 0;
/// The sum of the terms, so that a weight of 0 removes its term.
pub const CHESS_BASE_CLASSICAL: i32 = 1;

impl Coded for Base {
    const NOUN: &str = "a base";
    const CODES: &[(Self, i32)] = &[(Self::Network, CHESS_BASE_NETWORK), (Self::Classical, CHESS_BASE_CLASSICAL)];
}

/// The default weights, and the strongest.
pub const CHESS_STYLE_BALANCED: i32 = 0;
/// Gives material for an attack on the king, and avoids draws.
pub const CHESS_STYLE_ATTACKING: i32 = 1;
/// Keeps its pawns in order, and is content with a draw.
pub const CHESS_STYLE_SOLID: i32 = 2;
/// Takes what is offered, whatever it costs in position.
pub const CHESS_STYLE_MATERIALIST: i32 = 3;
/// Gives material for free and well-placed pieces.
pub const CHESS_STYLE_ACTIVE: i32 = 4;

impl Coded for Style {
    const NOUN: &str = "a style";
    const CODES: &[(Self, i32)] = &[
        (Self::Balanced, CHESS_STYLE_BALANCED),
        (Self::Attacking, CHESS_STYLE_ATTACKING),
        (Self::Solid, CHESS_STYLE_SOLID),
        (Self::Materialist, CHESS_STYLE_MATERIALIST),
        (Self::Active, CHESS_STYLE_ACTIVE),
    ];
}

/// How much each term of the evaluation counts, in percent. Any value is allowed. It will never grow.
/// The evaluation is `base + sum((weight - 100) / 100 * term)`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessWeights {
    /// The pieces on the board.
    pub material: i32,
    /// The pieces that can be dropped.
    pub hand: i32,
    /// Where the pieces stand.
    pub placement: i32,
    /// Shelter of the kings and generals, and attacks on them.
    pub royal_safety: i32,
    /// The foot soldiers' formation.
    pub structure: i32,
    /// The pieces' freedom, and their threats.
    pub mobility: i32,
    /// How much worse than level a draw is for the side that searches, in centipawns.
    pub contempt: i32,
}

impl From<Weights> for ChessWeights {
    fn from(Weights { material, hand, placement, royal_safety, structure, mobility, contempt }: Weights) -> Self {
        Self { material, hand, placement, royal_safety, structure, mobility, contempt }
    }
}

impl From<ChessWeights> for Weights {
    fn from(weights: ChessWeights) -> Self {
        let ChessWeights { material, hand, placement, royal_safety, structure, mobility, contempt } = weights;
        Self { material, hand, placement, royal_safety, structure, mobility, contempt }
    }
}

/// What the player values and how much it sees. Start from `chess_strength_init`, which gives full strength.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessStrength {
    /// The sizeof of this struct.
    pub size: u32,
    /// The most plies to search in full, or 0 for no limit.
    pub max_depth: u32,
    /// The most memory for the transposition table, of which a short search takes less. 0 turns the table off.
    /// An engine has a table of its own size, and heeds only the 0.
    pub hash_kb: u32,
    /// From 1, the weakest, to `CHESS_MAX_LEVEL`, or 0 for full strength.
    pub level: u32,
    /// At full strength a nonzero seed picks among moves that are proved equally best. Below it, the seed decides
    /// what the player misjudges. One seed serves for a whole game.
    pub seed: u64,
    /// What bends the evaluation.
    pub weights: ChessWeights,
    /// What the evaluation starts from: a `CHESS_BASE_` constant.
    pub base: i32,
}

impl ChessStrength {
    fn defaults() -> Self {
        let Strength { max_depth, hash_kb, seed, level, base, weights } = Strength::default();
        Self { size: 0, max_depth, hash_kb, level, seed, weights: weights.into(), base: base.code() }
    }

    /// # Safety
    /// `theirs` is NULL or as large as its `size` says.
    pub(in crate::ffi) unsafe fn read(theirs: *const Self) -> Result<Strength> {
        // SAFETY: the caller's promise.
        let Self { max_depth, hash_kb, level, seed, weights, base, .. } =
            unsafe { read_sized(theirs, Self::defaults()) }?;
        if level != 0 {
            level_elo(level)?;
        }
        Ok(Strength { max_depth, hash_kb, seed, level, base: decode(base)?, weights: weights.into() })
    }
}

/// Fills the caller's struct with the defaults. `size` is its sizeof.
/// Any thread may call it. Fails with `CHESS_ERR_STRUCT_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_strength_init(strength: *mut ChessStrength, size: usize) -> ChessStatus {
    // SAFETY: the header requires `size` bytes at `strength`.
    guard(|| unsafe { init_sized(strength, size, &ChessStrength::defaults()) })
}

/// The weights of a `CHESS_STYLE_` constant. Styles are numbered from 0 with no gap, so a host can list them.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` past the last.
#[unsafe(no_mangle)]
pub extern "C" fn chess_style_weights(style: i32, out: Option<&mut MaybeUninit<ChessWeights>>) -> ChessStatus {
    guard(|| put(out, || Ok(decode::<Style>(style)?.weights().into())))
}

/// The static name of a style, such as "attacking", or "unknown". Any thread may call it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_style_name(style: i32) -> *const c_char {
    decode::<Style>(style).map_or(c"unknown", Style::c_name).as_ptr()
}

/// An estimate of a level's strength in chess, on the scale of Stockfish 15.1's `UCI_Elo`. It is no human rating.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` outside 1 to `CHESS_MAX_LEVEL`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_level_elo(level: u32, out: Option<&mut MaybeUninit<u32>>) -> ChessStatus {
    guard(|| put(out, || level_elo(level)))
}

/// The level whose estimate is nearest. Any thread may call it, and it cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn chess_level_for_elo(elo: u32) -> u32 {
    level_for_elo(elo)
}
