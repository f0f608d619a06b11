//! Why a position is judged as it is.

use crate::bot::{Choice, Hooks, Limits, Strength, choose_with, evaluate};
use crate::error::{Error, ErrorKind, Result};
use crate::eval::classical;
use crate::game::Game;
use crate::rules::Position;

/// The static evaluation in parts, in centipawns from the mover's side. Each term is multiplied by its weight.
///
/// ```
/// let rook_up = chess::Position::from_fen("4k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 1")?;
/// let parts = chess::evaluate_terms(&rook_up, &chess::Strength::default())?;
/// assert!(parts.material > 300 && parts.hand == 0);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Breakdown {
    /// The pieces on the board.
    pub material: i32,
    /// The pieces that can be dropped.
    pub hand: i32,
    /// Where the pieces stand.
    pub placement: i32,
    /// Shelter of the kings and generals, and attacks on them.
    pub royal_safety: i32,
    /// The pawn structure.
    pub structure: i32,
    /// The pieces' mobility, and their threats.
    pub mobility: i32,
    /// The total less the terms above: what the network sees beyond them, and any clamping of the total.
    pub residual: i32,
    /// The sum of all the above, which is what [`evaluate`] gives.
    pub total: i32,
}

/// Splits [`evaluate`] into its terms.
pub fn evaluate_terms(position: &Position, strength: &Strength) -> Result<Breakdown> {
    let total = evaluate(position, strength)?;
    // Extreme weights are cut, so that the parts still add up in 32 bits.
    let terms = strength.weights.apply(&classical::terms(position)).map(|term| term.clamp(-1 << 27, 1 << 27) as i32);
    let [material, hand, placement, royal_safety, structure, mobility] = terms;
    let residual = total - terms.iter().sum::<i32>();
    Ok(Breakdown { material, hand, placement, royal_safety, structure, mobility, residual, total })
}

/// What the opponent would play if it could move again now. The score is from the opponent's side.
///
/// It fails with [`ErrorKind::NotFound`] in check, where the threat is the check itself.
pub fn threat(game: &Game, strength: &Strength, limits: &Limits, hooks: Hooks<'_>) -> Result<Choice> {
    if game.position().is_check() {
        return Err(Error::new(ErrorKind::NotFound, "the mover is in check, and so cannot pass"));
    }
    choose_with(&Game::new(game.position().after_pass()), strength, limits, hooks)
}
