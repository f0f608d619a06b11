//! Where each piece of a chess position can ever stand.
//!
//! Every piece starts out fixed on its square. Its range grows by each move that the other ranges may allow, until
//! nothing grows. Pieces that can move pass through each other, and nobody has to take turns, so a range is at least as
//! large as the truth: what it rules out cannot happen, whatever the order of moves.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::flood::flood;
use crate::board::{Army, Bitboard, Role, Side, Square, attacks};
use crate::rules::Position;

/// Which continuations the analysis covers. It gives up if a pawn may promote in any of them.
///
/// `doomed` and `spared` are the two cases of a split that `search` makes: a piece that is shut in either is captured
/// where it stands or is not, and a mate may be ruled out in each case though not in both at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// Give up too if a pawn may capture or be captured, which most positions show at once.
    pub locked_pawns_only: bool,
    /// Only continuations in which these officers are captured before they have moved.
    pub doomed: Bitboard,
    /// Only continuations in which these officers are not captured before they have moved.
    pub spared: Bitboard,
}

/// A piece is named by the square that it stands on now.
pub(super) struct Ranges<'a> {
    pub position: &'a Position,
    pub scope: Scope,
    /// Where each piece can stand.
    stands: [Bitboard; 64],
    /// The pieces that never move and are never captured.
    pub fixed: Bitboard,
    /// The pieces that may be captured.
    pub capturable: Bitboard,
    /// Whether the analysis ran to its end. If it gave up, the sets are too small to prove anything.
    is_complete: bool,
    /// Where each side's pieces can stand, other than its king.
    pub targets: [Bitboard; 2],
    /// Where each side may capture.
    threats: [Bitboard; 2],
}

impl<'a> Ranges<'a> {
    pub fn of(position: &'a Position, scope: Scope) -> Self {
        let mut ranges = Self {
            position,
            scope,
            stands: std::array::from_fn(|index| Bitboard(1 << index)),
            fixed: position.occupied(),
            capturable: Bitboard::EMPTY,
            is_complete: false,
            targets: Side::ALL.map(|side| position.occupied_by(side) - position.royals[side].bit()),
            threats: [Bitboard::EMPTY; 2],
        };
        // A capture en passant takes the pawn as if it stood on the square that it skipped. Later double steps need no
        // such care, since they count as two single steps.
        if let Some(skipped) = position.legal_en_passant_square() {
            let pawn = skipped.offset(-position.side.forward());
            ranges.stands[pawn.index()] |= skipped.bit();
            ranges.targets[!position.side] |= skipped.bit();
        }
        let mut progress = 0;
        while !ranges.is_complete && ranges.grow().is_continue() {
            let before = std::mem::replace(&mut progress, ranges.progress());
            ranges.is_complete = progress == before;
        }
        ranges
    }

    /// Whether no game in the scope ends with `winner` giving mate. The position must not be mate already.
    pub fn rule_out_mate_by(&self, winner: Side) -> bool {
        self.is_complete && !self.allow_mate_by(winner)
    }

    /// Where the piece can stand.
    pub fn range(&self, piece: Square) -> Bitboard {
        self.stands[piece.index()]
    }

    /// What the piece attacks from `square`, if `obstacles` are all that stands in its way.
    pub fn attacks(&self, piece: Square, square: Square, obstacles: Bitboard) -> Bitboard {
        let side = if self.position.occupied_by(Side::White).contains(piece) { Side::White } else { Side::Black };
        attacks::piece(side, Army::Chess, self.position.board.role_on(piece), square, obstacles)
    }

    /// A number that rises whenever anything grows.
    fn progress(&self) -> u32 {
        let squares: u32 = self.position.occupied().iter().map(|piece| self.range(piece).len()).sum();
        squares + self.capturable.len() + (!self.fixed).len()
    }

    /// Gives each piece the moves that the others' present ranges allow.
    fn grow(&mut self) -> ControlFlow<()> {
        let position = self.position;
        for side in Side::ALL {
            for pawn in position.pieces(side, Role::Foot) {
                self.grow_pawn(side, pawn)?;
            }
        }
        for side in Side::ALL {
            for officer in position.officers_of(side) - self.scope.doomed {
                self.grow_officer(side, officer);
            }
            self.grow_king(side);
            self.grow_by_castling(side);
            for enemy in position.occupied_by(!side) - position.royals[!side].bit() - (self.scope.spared & self.fixed) {
                self.capturable |= enemy.bit().when((self.range(enemy) & self.threats[side]).any());
            }
            self.fixed -= self.capturable;
            if self.scope.locked_pawns_only && (self.capturable & position.board.foot).any() {
                return Break(());
            }
        }
        Continue(())
    }

    fn grow_pawn(&mut self, side: Side, pawn: Square) -> ControlFlow<()> {
        let (last_rank, prey) = (Bitboard::own_rank(side, 7), self.targets[!side]);
        let open = !(self.fixed | self.barriers_on_file(side, pawn));
        // A check from the third rank does not stop the pawn there, since a double step skips that square.
        let dead_ends = last_rank | (self.last_stops(side, pawn) - Bitboard::own_rank(side, 2));
        let ahead = |squares: Bitboard| (squares - dead_ends).shifted(side.forward());
        let steps = |squares| ahead(squares) & open | ahead(squares).beside() & prey;
        let (range, _) = flood(self.range(pawn), Bitboard::FULL, steps);
        let captures = ahead(range).beside() & prey;
        if (range & last_rank).any() || self.scope.locked_pawns_only && captures.any() {
            return Break(());
        }
        self.widen(side, pawn, range, captures);
        Continue(())
    }

    /// The squares that a pawn cannot reach because pawns that stay on one file cannot pass each other.
    fn barriers_on_file(&self, side: Side, pawn: Square) -> Bitboard {
        let file = Bitboard::file(pawn.file());
        let stays = |pawn: &Square| (self.range(*pawn) - file).is_empty();
        let is_ahead = |other: &Square| other.relative_to(side) > pawn.relative_to(side);
        let barrier = |other: Square| {
            let range = self.range(other);
            // The other pawn is never farther on than the far end of its range, whichever way it walks.
            range - range.shifted(-side.forward())
        };
        let others = (self.position.board.foot & file) - self.capturable;
        union(others.iter().filter(is_ahead).filter(stays).map(barrier)).when(stays(&pawn))
    }

    fn grow_officer(&mut self, side: Side, officer: Square) {
        let dead_ends = self.last_stops(side, officer);
        let steps =
            |squares: Bitboard| union((squares - dead_ends).iter().map(|from| self.attacks(officer, from, self.fixed)));
        let (range, attacked) = flood(self.range(officer), !self.fixed, steps);
        self.widen(side, officer, range, attacked);
    }

    /// The squares from which a piece gives a check that cannot be blocked to a king that cannot move. It mates there or
    /// is captured, so it goes no farther.
    pub fn last_stops(&self, side: Side, piece: Square) -> Bitboard {
        let (king, role) = (self.position.royals[!side], self.position.board.role_on(piece));
        if !self.fixed.contains(king) {
            return Bitboard::EMPTY;
        }
        match role {
            Role::Foot => attacks::foot(!side, Army::Chess, king.bit() - Bitboard::own_rank(side, 0)),
            _ => self.attacks(piece, king, Bitboard::FULL),
        }
    }

    /// Lets a piece stand on `range` and capture on `threats`.
    pub fn widen(&mut self, side: Side, piece: Square, range: Bitboard, threats: Bitboard) {
        self.stands[piece.index()] |= range;
        self.fixed -= piece.bit().when(range != piece.bit());
        self.targets[side] |= range.when(piece != self.position.royals[side]);
        self.threats[side] |= threats;
    }
}

pub(super) fn union(sets: impl Iterator<Item = Bitboard>) -> Bitboard {
    sets.fold(Bitboard::EMPTY, |all, set| all | set)
}
