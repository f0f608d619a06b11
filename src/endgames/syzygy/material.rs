//! Which men an ending has.

use std::fmt;

use crate::board::{Role, Side};
use crate::rules::Position;

/// The most men that a Syzygy table has, kings included.
pub const MAX_TABLE_PIECES: u32 = 7;

/// In the order of a table's name.
const LETTERS: [(char, Role); 5] =
    [('Q', Role::Chief), ('R', Role::Rook), ('B', Role::Bishop), ('N', Role::Knight), ('P', Role::Foot)];

/// One side's pieces other than its king: a hexadecimal digit for each role's count, and their total in the digit
/// above. So the side that a table's name puts first compares as the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Force(u32);

impl Force {
    const TOTAL_SHIFT: u32 = 20;

    #[inline(always)]
    fn of(position: &Position, side: Side) -> Self {
        let mut force = Self::default();
        for (_, role) in LETTERS {
            force.add(role, position.pieces(side, role).len());
        }
        force
    }

    #[inline(always)]
    fn add(&mut self, role: Role, count: u32) {
        self.0 += count << (4 * role as u32) | count << Self::TOTAL_SHIFT;
    }

    fn from_letters(letters: &str) -> Option<Self> {
        let mut force = Self::default();
        for letter in letters.strip_prefix('K')?.chars() {
            force.add(LETTERS.iter().find(|&&(own, _)| own == letter)?.1, 1);
        }
        Some(force)
    }

    pub fn count(self, role: Role) -> u32 {
        if role == Role::Royal { 1 } else { self.0 >> (4 * role as u32) & 15 }
    }
}

impl fmt::Display for Force {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("K")?;
        LETTERS.iter().try_for_each(|&(letter, role)| (0..self.count(role)).try_for_each(|_| write!(f, "{letter}")))
    }
}

/// The forces of an ending, the greater first. A table calls that one White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Material(pub [Force; 2]);

impl Material {
    /// The material of a position of at most [`MAX_TABLE_PIECES`] men, and the side that its table calls White. Of
    /// equal forces that is the mover, since such a table holds only White's moves.
    #[inline(always)]
    pub fn of(position: &Position) -> (Self, Side) {
        let (ours, theirs) = (Force::of(position, position.side), Force::of(position, !position.side));
        (Self([ours.max(theirs), ours.min(theirs)]), if ours >= theirs { position.side } else { !position.side })
    }

    /// Reads a name such as `KQvKR`, in the one spelling that tables use, whatever its case.
    pub fn from_name(name: &str) -> Option<Self> {
        if !(4..=MAX_TABLE_PIECES as usize + 1).contains(&name.len()) {
            return None;
        }
        let letters = name.to_ascii_uppercase();
        let (first, second) = letters.split_once('V')?;
        let material = Self([Force::from_letters(first)?, Force::from_letters(second)?]);
        (material.0[0] >= material.0[1] && material.to_string().eq_ignore_ascii_case(name)).then_some(material)
    }

    pub fn pieces(self) -> u32 {
        self.0.iter().map(|force| 1 + (force.0 >> Force::TOTAL_SHIFT)).sum()
    }

    #[inline(always)]
    pub fn is_symmetric(self) -> bool {
        self.0[0] == self.0[1]
    }

    pub fn sides_with_pawns(self) -> usize {
        self.0.iter().filter(|force| force.count(Role::Foot) > 0).count()
    }

    /// A number that no other material has.
    #[inline(always)]
    pub fn key(self) -> u64 {
        u64::from(self.0[0].0) << 32 | u64::from(self.0[1].0)
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.0[0], self.0[1])
    }
}
