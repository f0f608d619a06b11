//! The layout of the model of people, which the trainer shares. `docs/maintainers/models.md` describes it.

use super::super::features::{BOARD_INPUTS, PLACES, TRAIT_VALUES};
use crate::eval::embedded::{HEADER_BYTES, header};

/// The width of the layer that summarises the board. It is computed once for a position.
pub const WIDE: usize = 256;
/// The width of the first layer that is computed for each move.
pub const NARROW: usize = 128;
/// The width of the second layer that is computed for each move.
pub const TOP: usize = 32;
/// A weight of 1. Weights fit in bytes, and so lie between -1 and 1.
pub const UNIT: i32 = 128;
/// Where the ReLU is clipped.
pub const MAX_ACTIVATION: i32 = 8;

/// The number of knots: ratings that have biases of their own. Those of other ratings are interpolated.
pub const KNOTS: usize = 6;
/// The lowest knot's rating.
pub const FIRST_KNOT: u32 = 700;
/// The rating points from one knot to the next.
pub const KNOT_STEP: u32 = 400;

/// The knot below a rating, and how far the rating lies towards the next, of [`KNOT_STEP`].
pub fn knot(rating: u32) -> (usize, u32) {
    let above = rating.saturating_sub(FIRST_KNOT).min((KNOTS as u32 - 1) * KNOT_STEP);
    let knot = (above / KNOT_STEP).min(KNOTS as u32 - 2);
    (knot as usize, above - knot * KNOT_STEP)
}

/// Where each part begins among the rows of [`WIDE`] weights. The board's inputs come first.
pub mod wide {
    use super::*;
    /// What the summary adds to the logit of a move with each place.
    pub const KEYS: usize = BOARD_INPUTS;
    /// The rows before this are packed.
    pub const PACKED: usize = KEYS + PLACES;
    /// What each knot adds to the summary.
    pub const RATINGS: usize = PACKED;
    /// What the summary adds to each narrow neuron.
    pub const CONTEXT: usize = RATINGS + KNOTS;
    /// The number of rows.
    pub const ROWS: usize = CONTEXT + NARROW;
}

/// Where each part begins among the rows of [`NARROW`] weights. The places come first.
pub mod narrow {
    use super::*;
    /// The first row of each move feature, and last the row after them.
    pub const TRAITS: [usize; TRAIT_VALUES.len() + 1] = {
        let (mut firsts, mut index) = ([PLACES; TRAIT_VALUES.len() + 1], 0);
        while index < TRAIT_VALUES.len() {
            firsts[index + 1] = firsts[index] + TRAIT_VALUES[index];
            index += 1;
        }
        firsts
    };
    /// The rows before this are packed. A few are unused, so that their scales fill whole cache lines.
    pub const PACKED: usize = TRAITS[TRAIT_VALUES.len()].next_multiple_of(HEADER_BYTES);
    /// What each knot adds to the narrow neurons.
    pub const RATINGS: usize = PACKED;
    /// What the narrow neurons add to each top neuron.
    pub const TOPS: usize = RATINGS + KNOTS;
    /// The top neurons' biases, and then what they add to the logit.
    pub const OUTPUT: usize = TOPS + TOP;
    /// What the narrow neurons add to the logit.
    pub const SHORTCUT: usize = OUTPUT + 1;
    /// The number of rows.
    pub const ROWS: usize = SHORTCUT + 1;
}

/// What the file begins with.
pub const HEADER: [u8; HEADER_BYTES] =
    header("people", &[WIDE, NARROW, TOP, wide::ROWS, narrow::ROWS, TRAIT_VALUES.len(), KNOTS, UNIT as usize]);
