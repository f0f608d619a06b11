//! What the evaluation counts. Each army has its own value for every parameter, against each army.

use std::ops::{AddAssign, Mul, Sub};

/// The phase at the start of a game.
pub const OPENING_PHASE: i32 = 24;

/// An opening value and an ending value, packed so that one addition adds both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tapered(i64);

impl Tapered {
    pub(super) const ZERO: Self = Self(0);

    pub(super) const fn new(opening: i32, ending: i32) -> Self {
        Self(((ending as i64) << 32) + opening as i64)
    }

    /// The value with all officers in play, then the value with none.
    #[inline(always)]
    pub const fn parts(self) -> [i32; 2] {
        let opening = self.0 as i32;
        [opening, ((self.0 - opening as i64) >> 32) as i32]
    }

    #[inline(always)]
    pub(super) const fn at_phase(self, phase: i32) -> i32 {
        let [opening, ending] = self.parts();
        (opening * phase + ending * (OPENING_PHASE - phase)) / OPENING_PHASE
    }
}

impl AddAssign for Tapered {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Tapered {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;
    #[inline(always)]
    fn mul(self, count: i32) -> Self {
        Self(self.0 * i64::from(count))
    }
}

/// The fields of [`Terms`](super::Terms), in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Material,
    Hand,
    Placement,
    RoyalSafety,
    Structure,
    Mobility,
}

impl Term {
    pub const COUNT: usize = 6;
}

/// An array of related parameters, such as one piece-square table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The name of its constant.
    pub name: &'static str,
    /// The number of parameters.
    pub len: usize,
    start: usize,
    pub(super) term: Term,
}

impl Group {
    /// Where the group's parameter lies in a table of values. The last one stands for any higher index too.
    #[inline(always)]
    pub fn slot(self, index: usize) -> usize {
        self.start + index.min(self.len - 1)
    }
}

/// Receives the features of one side.
pub trait Tally {
    /// Counts a feature `count` times. [`Group::slot`] tells which parameter it is.
    fn add(&mut self, group: Group, index: usize, count: i32);
}

macro_rules! groups {
    ($($term:ident { $($(#[$doc:meta])* $name:ident[$len:expr],)* })*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($($name,)*)* }
        const LENGTHS: &[usize] = &[$($($len,)*)*];
        $($(
            $(#[$doc])*
            pub const $name: Group =
                Group { name: stringify!($name), len: $len, start: start(Order::$name as usize), term: Term::$term };
        )*)*
        /// Every group, in the order of the values.
        pub const GROUPS: &[Group] = &[$($($name,)*)*];
    };
}

const fn start(mut order: usize) -> usize {
    let mut start = 0;
    while order > 0 {
        order -= 1;
        start += LENGTHS[order];
    }
    start
}

/// The number of parameters.
pub const COUNT: usize = start(LENGTHS.len());

/// One army's values against one army, in the order of [`GROUPS`].
pub type Table = [Tapered; COUNT];

/// A short name for the files of values.
pub(super) const fn t(opening: i32, ending: i32) -> Tapered {
    Tapered::new(opening, ending)
}

// Ranks are a side's own, from 0. Files are folded, from the edge (0) to the centre (3).
groups! {
    Material {
        /// By role.
        PIECE[7],
        /// Bishops on both colours.
        BISHOP_PAIR[1],
    }
    Hand {
        /// Each droppable piece, by role.
        HELD[5],
        /// Each role of which at least one is held.
        FIRST_HELD[5],
        /// With a fu in hand, by the number of files that nifu leaves to it.
        FU_FILES[4],
    }
    Placement {
        /// Having the move.
        TEMPO[1],
        /// The foot soldier's piece-square table, by rank and then by file.
        FOOT_PSQT[8 * 4],
        /// The knight's piece-square table, by rank and then by file.
        KNIGHT_PSQT[8 * 4],
        /// The bishop's piece-square table, by rank and then by file.
        BISHOP_PSQT[8 * 4],
        /// The rook's piece-square table, by rank and then by file.
        ROOK_PSQT[8 * 4],
        /// The chief's piece-square table, by rank and then by file.
        CHIEF_PSQT[8 * 4],
        /// The tokin's piece-square table, by rank and then by file.
        TOKIN_PSQT[8 * 4],
        /// The royal's piece-square table, by rank and then by file.
        ROYAL_PSQT[8 * 4],
        /// A rook on an open file, then on a half-open one.
        ROOK_FILE[2],
        /// A knight, then a bishop, guarded by a foot soldier where no enemy one can come to attack it.
        OUTPOST[2],
        /// Each own foot soldier on a bishop's colour.
        BAD_BISHOP[1],
        /// The features of a won ending, which the constants in `mop_up.rs` name.
        MOP_UP[7],
    }
    RoyalSafety {
        /// Foot soldiers one and two ranks before the royal, files beside it with none, other pieces next to it,
        /// and enemy foot soldiers close by.
        SHELTER[5],
        /// By the number of safe steps that the royal has.
        FLIGHTS[4],
        /// Each castling right.
        CASTLING_RIGHT[1],
        /// Each attack on a square around the enemy royal, times the number of attackers: by the officer.
        ZONE_ATTACK[5],
        /// By the number of attacked squares next to the enemy royal that only it defends.
        WEAK_SQUARES[5],
        /// A leaping, diagonal or orthogonal check can be given from an undefended square.
        SAFE_CHECK[3],
        /// A leaping, diagonal or orthogonal check can be given by a safe drop.
        DROP_CHECK[3],
        /// Each weak square next to the enemy royal, times the fu in hand, then times the officers in hand.
        DROP_PRESSURE[2],
    }
    Structure {
        /// A foot soldier with none on the files beside it.
        ISOLATED[1],
        /// A foot soldier with another in front of it.
        DOUBLED[1],
        /// A foot soldier that another defends.
        DEFENDED[1],
        /// A foot soldier that an enemy one blocks, or would win if it advanced.
        BACKWARD[1],
        /// Two foot soldiers side by side in their own half, then in the enemy's.
        PHALANX[2],
        /// A passed foot soldier, by rank.
        PASSER[7],
        /// A passer whose next square is empty and not attacked, by rank.
        FREE_PASSER[7],
        /// A passer's rank past the third, times its distance from its own royal, then from the enemy's.
        PASSER_DISTANCE[2],
        /// A passer that the enemy king cannot catch, when there are no officers.
        UNSTOPPABLE_PASSER[1],
    }
    Mobility {
        /// By the number of a knight's moves to squares that no enemy foot soldier attacks.
        KNIGHT_MOBILITY[9],
        /// By the number of a bishop's moves to squares that no enemy foot soldier attacks.
        BISHOP_MOBILITY[11],
        /// By the number of a rook's moves to squares that no enemy foot soldier attacks.
        ROOK_MOBILITY[12],
        /// By half the number of a chief's moves to squares that no enemy foot soldier attacks.
        CHIEF_MOBILITY[10],
        /// An officer attacked by a foot soldier, a rook or chief by a lesser officer, and a chief by a rook.
        THREAT[3],
        /// An undefended foot soldier under attack, then any other piece.
        HANGING[2],
        /// An officer that a foot soldier can attack by a safe step or a drop.
        PUSH_THREAT[1],
    }
}
