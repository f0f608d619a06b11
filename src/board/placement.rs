//! The sets of squares that say where the pieces stand.

use super::{Army, Bitboard, Role, Side, Square};

/// Where the pieces stand.
///
/// Pieces are kept by how they move, so a queen is in two sets. That makes the queen, the princess and the empress
/// the same to the generator. A royal is in no set but its side's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    pub sides: [Bitboard; 2],
    pub foot: Bitboard,
    pub leapers: Bitboard,
    pub diagonals: Bitboard,
    pub orthogonals: Bitboard,
    pub tokins: Bitboard,
}

/// Pieces that leap or slide, by how they move.
#[derive(Clone, Copy)]
pub(crate) struct Officers {
    pub leapers: Bitboard,
    pub diagonals: Bitboard,
    pub orthogonals: Bitboard,
}

impl Placement {
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub fn officers(&self, among: Bitboard) -> Officers {
        Officers {
            leapers: self.leapers & among,
            diagonals: self.diagonals & among,
            orthogonals: self.orthogonals & among,
        }
    }

    /// The pieces of both sides that have this role.
    #[inline(always)]
    pub fn with_role(&self, role: Role) -> Bitboard {
        let Self { foot, leapers, diagonals, orthogonals, tokins, .. } = *self;
        match role {
            Role::Foot => foot,
            Role::Knight => leapers & !(diagonals | orthogonals),
            Role::Bishop => diagonals & !(leapers | orthogonals),
            Role::Rook => orthogonals & !(leapers | diagonals),
            Role::Chief => diagonals & orthogonals | leapers & (diagonals | orthogonals),
            Role::Royal => self.occupied() & !(foot | leapers | diagonals | orthogonals | tokins),
            Role::Tokin => tokins,
        }
    }

    /// The role of the piece on `square`, which must be occupied.
    #[inline(always)]
    pub fn role_on(&self, square: Square) -> Role {
        use Role::*;
        // A tokin is made to look as if it were in all three officer sets, which no real piece is.
        const BY_SETS: [Role; 9] = [Royal, Knight, Bishop, Chief, Rook, Chief, Chief, Tokin, Foot];
        let bit = |set: Bitboard| usize::from((set | self.tokins).contains(square));
        let officer = bit(self.leapers) | bit(self.diagonals) << 1 | bit(self.orthogonals) << 2;
        BY_SETS[if self.foot.contains(square) { 8 } else { officer }]
    }

    /// Puts pieces on empty squares.
    #[inline(always)]
    pub fn put(&mut self, side: Side, army: Army, role: Role, squares: Bitboard) {
        let chief = role == Role::Chief;
        self.sides[side] |= squares;
        self.foot |= squares.when(role == Role::Foot);
        self.leapers |= squares.when(role == Role::Knight || chief && army != Army::Chess);
        self.diagonals |= squares.when(role == Role::Bishop || chief && army != Army::Xiongqi);
        self.orthogonals |= squares.when(role == Role::Rook || chief && army != Army::Ogi);
        self.tokins |= squares.when(role == Role::Tokin);
    }

    /// Removes whatever `side` has on `squares`, which hold nothing of the other side.
    #[inline(always)]
    pub fn clear(&mut self, side: Side, squares: Bitboard) {
        self.sides[side] &= !squares;
        for set in self.sets() {
            *set &= !squares;
        }
    }

    /// Moves a piece of `side` to an empty square.
    #[inline(always)]
    pub fn relocate(&mut self, side: Side, from: Square, to: Square) {
        let path = from.bit() | to.bit();
        self.sides[side] ^= path;
        for set in self.sets() {
            *set = std::hint::select_unpredictable(set.contains(from), *set ^ path, *set);
        }
    }

    /// As [`Self::relocate`], for a piece that is no foot soldier.
    #[inline(always)]
    pub fn move_officer(&mut self, side: Side, from: Square, to: Square) {
        let foot = self.foot;
        self.relocate(side, from, to);
        self.foot = foot;
    }

    #[inline(always)]
    fn sets(&mut self) -> [&mut Bitboard; 5] {
        [&mut self.foot, &mut self.leapers, &mut self.diagonals, &mut self.orthogonals, &mut self.tokins]
    }
}
