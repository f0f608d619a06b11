//! What each side attacks, and which pieces are therefore at risk.

use crate::board::{Bitboard, Role, Side, Square, attacks};
use crate::rules::Position;

/// The model knows the six roles of chess, by their index in `PNBRQK`.
pub(super) const CLASSES: usize = 6;
pub(super) const FOOT: usize = Role::Foot as usize;
pub(super) const ROOK: usize = Role::Rook as usize;
pub(super) const CHIEF: usize = Role::Chief as usize;
pub(super) const ROYAL: usize = Role::Royal as usize;

/// A tokin counts as a knight, which is worth as much.
pub(super) fn class(role: Role) -> usize {
    (if role == Role::Tokin { Role::Knight } else { role }) as usize
}

pub(super) fn class_on(position: &Position, square: Square) -> usize {
    class(position.board.role_on(square))
}

/// The squares that the piece on `square` attacks, if only `occupied` ones block it.
pub(super) fn attacks_through(position: &Position, square: Square, occupied: Bitboard) -> Bitboard {
    let side = if position.occupied_by(Side::White).contains(square) { Side::White } else { Side::Black };
    attacks::piece(side, position.army(side), position.board.role_on(square), square, occupied)
}

pub(super) fn attacks_from(position: &Position, square: Square) -> Bitboard {
    attacks_through(position, square, position.board.occupied())
}

/// One side's pieces and the squares that they attack, by class.
pub(super) struct AttackMap {
    pub pieces: [Bitboard; CLASSES],
    pub attacks: [Bitboard; CLASSES],
    pub once: Bitboard,
    pub twice: Bitboard,
}

impl AttackMap {
    pub fn of(position: &Position, side: Side) -> Self {
        let (army, occupied, none) = (position.army(side), position.board.occupied(), Bitboard::EMPTY);
        let mut map = Self { pieces: [none; CLASSES], attacks: [none; CLASSES], once: none, twice: none };
        for role in Role::ALL {
            let pieces = position.pieces(side, role);
            map.pieces[class(role)] |= pieces;
            if role == Role::Foot {
                map.add(role, attacks::foot(side, army, pieces));
                continue;
            }
            for square in pieces {
                map.add(role, attacks::piece(side, army, role, square, occupied));
            }
        }
        map
    }

    fn add(&mut self, role: Role, squares: Bitboard) {
        self.attacks[class(role)] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
    }

    /// All but the foot soldiers and the royal.
    pub fn officers(&self) -> Bitboard {
        let [_, knights, bishops, rooks, chiefs, _] = self.pieces;
        knights | bishops | rooks | chiefs
    }

    /// The pieces that the enemy attacks where they are not defended, or attacks with a lesser piece.
    pub fn at_risk(&self, enemy: &Self) -> Bitboard {
        let [foot, _, _, rooks, chiefs, _] = self.pieces;
        let by_minors = enemy.attacks[Role::Knight as usize] | enemy.attacks[Role::Bishop as usize];
        let officers = self.officers();
        (foot | officers) & enemy.once & !self.once
            | officers & enemy.attacks[FOOT]
            | (rooks | chiefs) & by_minors
            | chiefs & enemy.attacks[ROOK]
    }

    /// 0 if the square is not attacked, or else one more than the class of its least attacker.
    pub fn least_attacker(&self, square: Square) -> usize {
        self.attacks.iter().position(|squares| squares.contains(square)).map_or(0, |class| class + 1)
    }

    /// 0 if no piece is on these squares, or else one more than the class of the greatest.
    pub fn greatest(&self, squares: Bitboard) -> usize {
        self.pieces.iter().rposition(|&pieces| (pieces & squares).any()).map_or(0, |class| class + 1)
    }

    /// A bit for each class that has a piece on these squares.
    pub fn classes(&self, squares: Bitboard) -> usize {
        (0..CLASSES).map(|class| usize::from((self.pieces[class] & squares).any()) << class).sum()
    }

    /// How often a square is attacked, up to twice.
    pub fn count(&self, square: Square) -> usize {
        usize::from(self.once.contains(square)) + usize::from(self.twice.contains(square))
    }
}

/// Both sides' attacks, and their pieces at risk. "Ours" is the side whose moves are being predicted.
pub(super) struct AttackMaps {
    pub ours: AttackMap,
    pub theirs: AttackMap,
    pub our_risks: Bitboard,
    pub their_risks: Bitboard,
}

impl AttackMaps {
    pub fn of(position: &Position, us: Side) -> Self {
        let (ours, theirs) = (AttackMap::of(position, us), AttackMap::of(position, !us));
        Self { our_risks: ours.at_risk(&theirs), their_risks: theirs.at_risk(&ours), ours, theirs }
    }
}
