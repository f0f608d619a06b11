//! Syzygy's position index: the number that a part of a table gives to a position.
//!
//! The pieces are taken in an order that the header gives. The leading group comes first, and decides how the board is
//! mirrored. Each further group of like pieces is placed on the squares that are left. The index is a mixed-radix
//! number with a digit for each group, and the header says where the digits of the leading group and of the other
//! side's pawns stand among the rest.

use super::counting::{
    KING_PAIRS, TRIPLES, alike_number, binomial, is_on_diagonal, king_pair_number, pawn_placements, pawn_precedence,
    pawns_number, triple_number,
};
use super::cursor::require;
use crate::board::{Bitboard, Role, Side, Square};
use crate::endgames::syzygy::failure::Fault;
use crate::endgames::syzygy::material::{MAX_TABLE_PIECES, Material};
use crate::memory::reserved;
use crate::rules::Position;

/// All the men of one side and role, in the table's colours.
#[derive(Clone, Copy)]
struct Group {
    side: Side,
    role: Role,
    count: usize,
    /// What a step of its digit adds to the number. Leaders share the first one's.
    weight: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Leaders {
    /// One side's pawns.
    Pawns = 1,
    /// The kings, if no other man is alone of its kind.
    Kings = 2,
    /// Three men that are each alone of their kind.
    Triple = 3,
}

impl Leaders {
    fn groups(self) -> usize {
        self as usize
    }
}

pub(super) struct Numbering {
    groups: Vec<Group>,
    leaders: Leaders,
    /// The number of positions.
    pub count: u64,
}

impl Numbering {
    /// From the places of the leaders' digit and any second pawns', and the codes of the men in their order.
    pub fn new(
        material: Material,
        file: u8,
        places: impl Iterator<Item = u8>,
        men: impl Iterator<Item = u8>,
    ) -> Result<Self, Fault> {
        let mut groups = read_groups(material, men)?;
        let pawn_groups = material.sides_with_pawns();
        let (leaders, placements) = if pawn_groups > 0 {
            require(groups[..pawn_groups].iter().all(|group| group.role == Role::Foot))?;
            (Leaders::Pawns, pawn_placements(groups[0].count, file))
        } else if groups.iter().filter(|group| group.count == 1).count() == 2 {
            (Leaders::Kings, KING_PAIRS)
        } else {
            (Leaders::Triple, TRIPLES)
        };
        require(leaders == Leaders::Pawns || groups[..leaders.groups()].iter().all(|group| group.count == 1))?;

        // Each digit is named by its first group.
        let mut named = std::iter::once(0).chain(leaders.groups()..groups.len());
        let mut digits = [None; MAX_TABLE_PIECES as usize];
        let digits = &mut digits[..groups.len() + 1 - leaders.groups()];
        for place in places {
            let digit = digits.get_mut(usize::from(place)).filter(|digit| digit.is_none()).ok_or(Fault::Damaged)?;
            *digit = named.next();
        }
        let mut count = 1;
        for index in digits.iter().filter_map(|digit| digit.or_else(|| named.next())) {
            let placed: usize = groups[..index].iter().map(|group| group.count).sum();
            let group = &mut groups[index];
            let squares = if group.role == Role::Foot { 48 } else { 64 };
            group.weight = count;
            count *= if index == 0 { placements } else { binomial(group.count, squares - placed) };
        }
        Ok(Self { groups, leaders, count })
    }

    pub fn leading_pawns(&self) -> Option<Side> {
        (self.leaders == Leaders::Pawns).then_some(self.groups[0].side)
    }

    /// The position has the table's material, and `white` is its side that the table calls White.
    #[inline(always)]
    pub fn number(&self, position: &Position, white: Side) -> u64 {
        let by_role = Role::ALL.map(|role| position.board.with_role(role));
        let by_side = [position.board.sides[white], position.board.sides[!white]];
        let men = |group: &Group| by_role[group.role as usize] & by_side[group.side];
        let man = |index: usize| Square::wrapping(men(&self.groups[index]).0.trailing_zeros());

        let (view, digit, mut taken) = match self.leaders {
            Leaders::Pawns => {
                let pawns = men(&self.groups[0]);
                let leader = leading_pawn(pawns, white);
                let view = View::of_pawn(leader, white);
                let (leader, pawns) = (view.square(leader), view.squares(pawns));
                (view, pawns_number(leader, pawns ^ leader.bit()), pawns)
            }
            Leaders::Kings => {
                let (view, [first, second]) = View::of_officers([man(0), man(1)]);
                (view, king_pair_number(first, second), first.bit() | second.bit())
            }
            Leaders::Triple => {
                let (view, triple) = View::of_officers([man(0), man(1), man(2)]);
                (view, triple_number(triple), triple.into_iter().collect())
            }
        };
        let mut number = digit * self.groups[0].weight;
        for group in &self.groups[self.leaders.groups()..] {
            let squares = view.squares(men(group));
            let barred = Bitboard::rank(0).when(group.role == Role::Foot);
            number += alike_number(squares, taken | barred) * group.weight;
            taken |= squares;
        }
        number
    }
}

/// A code is 1 for a pawn up to 6 for a king, plus 8 for Black. The groups must be exactly the material.
fn read_groups(material: Material, codes: impl Iterator<Item = u8>) -> Result<Vec<Group>, Fault> {
    let mut groups: Vec<Group> = reserved(material.pieces() as usize).map_err(|_| Fault::OutOfMemory)?;
    for code in codes {
        require((1..=6).contains(&(code % 8)))?;
        let (side, role) = (Side::ALL[usize::from(code / 8)], Role::ALL[usize::from(code % 8 - 1)]);
        let is_alike = |group: &Group| group.side == side && group.role == role;
        if let Some(last) = groups.last_mut().filter(|last| is_alike(last)) {
            last.count += 1;
        } else {
            require(!groups.iter().any(is_alike))?;
            groups.push(Group { side, role, count: 1, weight: 0 });
        }
    }
    require(groups.iter().all(|group| material.0[group.side].count(group.role) as usize == group.count))?;
    Ok(groups)
}

/// The pawn nearest to an edge, and of those the nearest to the first rank of the table's White.
#[inline(always)]
pub(super) fn leading_pawn(pawns: Bitboard, white: Side) -> Square {
    pawns.into_iter().max_by_key(|pawn| pawn_precedence(pawn.relative_to(white))).unwrap_or(Square::at(0, 1))
}

/// One of the eight ways to turn the board.
#[derive(Clone, Copy)]
struct View {
    /// 7 mirrors the files, and 56 the ranks.
    mirror: u32,
    /// 3 then swaps files and ranks, and 0 does not.
    swap: u32,
}

impl View {
    #[inline(always)]
    fn of_pawn(leader: Square, white: Side) -> Self {
        Self { mirror: u32::from(leader.file() / 4 * 7) | (white as u32 * 56), swap: 0 }
    }

    /// The view that these leaders ask for, and their squares in it.
    #[inline(always)]
    fn of_officers<const N: usize>(leaders: [Square; N]) -> (Self, [Square; N]) {
        let mirrored = Self { mirror: u32::from(leaders[0].file() / 4 * 7 + leaders[0].rank() / 4 * 56), swap: 0 };
        let off_diagonal = leaders.into_iter().map(|man| mirrored.square(man)).find(|&man| !is_on_diagonal(man));
        let is_above = off_diagonal.is_some_and(|man| man.rank() > man.file());
        let view = Self { swap: 3 * u32::from(is_above), ..mirrored };
        (view, leaders.map(|man| view.square(man)))
    }

    #[inline(always)]
    fn square(self, square: Square) -> Square {
        let mirrored = square.index() as u32 ^ self.mirror;
        Square::wrapping(mirrored >> self.swap | mirrored << self.swap)
    }

    #[inline(always)]
    fn squares(self, squares: Bitboard) -> Bitboard {
        squares.into_iter().map(|square| self.square(square)).collect()
    }
}
