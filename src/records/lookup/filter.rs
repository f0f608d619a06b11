//! A Bloom filter of what a game has passed through.

use super::Material;
use super::key::hash;
use crate::board::{Bitboard, Role, Side};
use crate::rules::{Position, Rules};

// How many bits each kind of item sets. It is also the seed of the item's hash.
const MATERIAL_BITS: u32 = 3;
const OPENING_BITS: u32 = 5;
const STRUCTURE_BITS: u32 = 6;

/// An opening position has at least this many pieces on their own first two ranks.
const OPENING_PIECES: u32 = 24;

/// A game in 512 bits, which rule out nearly every position and material that it did not reach.
///
/// It holds each pawn structure and each material of the game, and its opening positions whole, since very many games
/// share their pawns. No release changes its bits, so they may be stored.
///
/// ```
/// use chess::Game;
/// use chess::records::GameFilter;
///
/// let (mut game, mut other) = (Game::default(), Game::default());
/// game.play_text("e4")?;
/// other.play_text("d4")?;
///
/// let mut filter = GameFilter::default();
/// game.positions().iter().for_each(|position| filter.add(position));
/// let stored = Vec::from_iter(filter.bits());
/// assert!(GameFilter::of_position(game.position()).bits().all(|bit| stored.contains(&bit)));
/// assert!(!GameFilter::of_position(other.position()).bits().all(|bit| stored.contains(&bit)));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GameFilter {
    words: [u64; Self::BITS / 64],
    /// The pawns and the occupied squares of the position that was added last. Most moves change no item.
    last: Option<([u64; 2], Bitboard)>,
}

impl GameFilter {
    /// How many bits it has.
    pub const BITS: usize = 512;

    /// The bits that every game has which reached the position.
    pub fn of_position(position: &Position) -> Self {
        let mut filter = Self::default();
        filter.add(position);
        filter
    }

    /// The bits that every game has which reached the material.
    pub fn of_material(material: Material) -> Self {
        let mut filter = Self::default();
        filter.set(MATERIAL_BITS, &material.0);
        filter
    }

    /// Adds a game's start position, or the position one move after that which was added last.
    pub fn add(&mut self, position: &Position) {
        self.add_for_key(position);
    }

    /// As [`Self::add`]. For an opening position it gives the stable key.
    #[doc(hidden)]
    #[inline]
    pub fn add_for_key(&mut self, position: &Position) -> Option<u64> {
        let pawns = [position.pieces(Side::White, Role::Foot).0, position.pieces(Side::Black, Role::Foot).0];
        let (old_pawns, old_occupied) = self.last.replace((pawns, position.occupied())).unzip();
        if old_pawns != Some(pawns) {
            self.set(STRUCTURE_BITS, &pawns);
        }
        // In chess only a capture or a promotion changes the material, and both reset the clock.
        let keeps_material = old_occupied.is_some_and(|old| {
            position.rules != Rules::Sanki && position.halfmove_clock > 0
                || old.len() == position.occupied().len() && !may_have_promoted(position, old)
        });
        if !keeps_material {
            self.set(MATERIAL_BITS, &Material::of(position).0);
        }
        let at_home = |side| position.occupied_by(side) & (Bitboard::own_rank(side, 0) | Bitboard::own_rank(side, 1));
        let is_opening = (at_home(Side::White) | at_home(Side::Black)).len() >= OPENING_PIECES;
        is_opening.then(|| position.stable_key()).inspect(|&key| self.set(OPENING_BITS, &[key]))
    }

    /// The numbers of the bits that are set, from the lowest.
    pub fn bits(&self) -> impl Iterator<Item = usize> + use<> {
        let words = self.words.into_iter().enumerate();
        words.flat_map(|(index, word)| Bitboard(word).into_iter().map(move |bit| 64 * index + bit.index()))
    }

    #[inline(always)]
    fn set(&mut self, count: u32, item: &[u64]) {
        let mut rest = hash(count.into(), item);
        for _ in 0..count {
            let bit = (rest % Self::BITS as u64) as usize;
            self.words[bit / 64] |= 1 << (bit % 64);
            rest /= Self::BITS as u64;
        }
    }
}

/// Whether a piece has come to an empty square of the first or the last rank.
fn may_have_promoted(position: &Position, old_occupied: Bitboard) -> bool {
    ((position.occupied() - old_occupied) & (Bitboard::own_rank(Side::White, 0) | Bitboard::own_rank(Side::Black, 0)))
        .any()
}
