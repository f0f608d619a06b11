//! Strength: who is playing.

use crate::bot::{DEFAULT_HASH_KB, MAX_DEPTH, Strength};
use crate::error::Result;
use crate::eval::{Base, Weights};
use crate::ffi::c;
use crate::ffi::support::{Coded, decode, guard, init_sized, read_sized};

/// No search goes deeper. A larger `max_depth` means this.
pub const CHESS_MAX_DEPTH: c::Number<u32> = 100;
/// The default `hash_kb`.
pub const CHESS_DEFAULT_HASH_KB: c::Number<u32> = 16384;
const _: () = assert!(CHESS_MAX_DEPTH == MAX_DEPTH && CHESS_DEFAULT_HASH_KB == DEFAULT_HASH_KB);

/// The network where there is one for the position, and the classical base elsewhere.
pub const CHESS_BASE_NETWORK: c::EvaluationBase = 0;
/// The sum of the terms, so that a weight of 0 removes its term.
pub const CHESS_BASE_CLASSICAL: c::EvaluationBase = 1;

impl Coded for Base {
    const NOUN: &str = "a base";
    const CODES: &[(Self, i32)] = &[(Self::Network, CHESS_BASE_NETWORK), (Self::Classical, CHESS_BASE_CLASSICAL)];
}

/// How much each term of the evaluation counts, in percent. Any value is allowed. The struct will never grow.
/// The evaluation is `base + sum((weight - 100) / 100 * term)`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessWeights {
    /// The pieces on the board.
    pub material: c::Number<i32>,
    /// The pieces that can be dropped.
    pub hand: c::Number<i32>,
    /// Where the pieces stand.
    pub placement: c::Number<i32>,
    /// Shelter of the kings and generals, and attacks on them.
    pub royal_safety: c::Number<i32>,
    /// The pawn structure.
    pub structure: c::Number<i32>,
    /// The pieces' mobility, and their threats.
    pub mobility: c::Number<i32>,
    /// How much worse than level a draw is for the side that searches, in centipawns.
    pub contempt: c::Centipawns,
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

/// Who is playing. Start from `chess_strength_init`, which gives full strength.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessStrength {
    /// The sizeof of this struct.
    pub size: c::StructSize,
    /// The deepest iteration in plies, or 0 for no limit.
    pub max_depth: c::Number<u32>,
    /// The most memory for the transposition table, of which a short search takes less. 0 turns the table off.
    /// An engine keeps the size that it was given, but 0 turns its table off too.
    pub hash_kb: c::Number<u32>,
    /// From 1, the weakest, to `CHESS_MAX_LEVEL`, or 0 for none. Each stands for a rating.
    pub level: c::Number<u32>,
    /// At full strength a nonzero seed picks among moves that are proved equally best. Below it, the seed decides
    /// which of the moves that people play is drawn. One seed serves for a whole game.
    pub seed: c::Bits,
    /// The weight of each term of the evaluation. A rated player prefers moves that suit them, but scores without them.
    pub weights: ChessWeights,
    /// The evaluation that the weights adjust: a `CHESS_BASE_` constant.
    pub base: c::EvaluationBase,
    /// Plays as people of this rating do, from `CHESS_MIN_RATING` to `CHESS_MAX_RATING` on Lichess's scale, whatever
    /// the level. With 0 here and for the level, it plays at full strength.
    pub rating: c::Number<u32>,
    /// Leave it 0.
    pub reserved: c::Reserved<u32>,
    /// The rating of the player that it faces, or 0 if that is not known. It changes the manners, and never the moves.
    pub opponent_rating: c::Number<u32>,
    /// Leave it 0.
    pub reserved_2: c::Reserved<u32>,
}

impl ChessStrength {
    fn defaults() -> Self {
        let Strength { max_depth, hash_kb, seed, rating, opponent_rating, base, weights } = Strength::default();
        Self {
            size: 0,
            max_depth,
            hash_kb,
            level: 0,
            seed,
            weights: weights.into(),
            base: base.code(),
            rating,
            reserved: 0,
            opponent_rating,
            reserved_2: 0,
        }
    }

    /// # Safety
    /// `theirs` is NULL or as large as its `size` says.
    pub(in crate::ffi) unsafe fn read(theirs: *const Self) -> Result<Strength> {
        // SAFETY: the caller's promise.
        let Self { max_depth, hash_kb, level, seed, weights, base, rating, opponent_rating, .. } =
            unsafe { read_sized(theirs, Self::defaults()) }?;
        // A level out of range is refused even where a rating overrides it.
        let of_level = Strength::at_level(level)?.rating;
        let rating = if rating == 0 { of_level } else { rating };
        let (base, weights) = (decode(base)?, weights.into());
        let strength = Strength { max_depth, hash_kb, seed, rating, opponent_rating, base, weights };
        strength.played_rating()?;
        Ok(strength)
    }
}

/// Sets a struct of `size` bytes to the defaults, which are full strength.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_strength_init(
    strength: *mut ChessStrength,
    size: c::StructSize<usize>,
) -> c::Infallible {
    // SAFETY: the header requires `size` bytes at `strength`.
    guard(|| unsafe { init_sized(strength, size, &ChessStrength::defaults()) })
}
