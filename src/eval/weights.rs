//! The settings of the evaluation.

use super::classical::Terms;

/// No evaluation and no draw scores more than this, in centipawns. Beyond it are mates, and wins by a tablebase.
pub const MAX_EVALUATION: i32 = 30_000;

/// How much each term of the evaluation counts, in percent. Any value is allowed.
///
/// The evaluation is `base + sum((weight - 100) / 100 * term)`.
///
/// ```
/// use chess::bot::{Strength, evaluate};
/// use chess::rules::Position;
///
/// let a_queen_up = Position::from_fen("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")?;
/// let mut greedy = Strength::default();
/// greedy.weights.material = 150;
/// assert!(evaluate(&a_queen_up, &greedy)? > evaluate(&a_queen_up, &Strength::default())?);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Weights {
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

impl Default for Weights {
    fn default() -> Self {
        Self { material: 100, hand: 100, placement: 100, royal_safety: 100, structure: 100, mobility: 100, contempt: 0 }
    }
}

impl Weights {
    pub(crate) fn percentages(&self) -> [i32; 6] {
        [self.material, self.hand, self.placement, self.royal_safety, self.structure, self.mobility]
    }

    /// Each term under its weight.
    pub(crate) fn apply(&self, terms: &Terms) -> [i64; 6] {
        let (weights, terms) = (self.percentages().map(i64::from), values(terms).map(i64::from));
        std::array::from_fn(|index| terms[index] + (weights[index] - 100) * terms[index] / 100)
    }
}

pub(super) fn values(terms: &Terms) -> [i32; 6] {
    [terms.material, terms.hand, terms.placement, terms.royal_safety, terms.structure, terms.mobility]
}

/// What the evaluation starts from, before the weights adjust it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Base {
    /// The network where there is one for the position, and the classical base elsewhere.
    #[default]
    Network,
    /// The sum of the terms, so that a weight of 0 removes its term.
    Classical,
}
