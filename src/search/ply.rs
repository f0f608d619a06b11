//! One position of the search's path, and what the search knows of it.

use std::hint::select_unpredictable;

use super::line::Line;
use crate::board::cpu::{Kernels, dispatch};
use crate::board::{Army, Bitboard, Move, Officers, Role, Side, Square, attacks};
use crate::endgames::{Wdl, known_wdl};
use crate::game::{MOVE_LIMIT_PLIES, SANKI_CAP_PLIES};
use crate::rules::exchange::Candidate;
use crate::rules::{Position, Rules, mix};

pub(super) const DESTINATIONS: usize = 1024;
pub(super) const FEATURES: usize = 5;

/// Which piece went where, as a number below `DESTINATIONS`. Zero stands for no move.
#[inline(always)]
pub(super) fn destination(side: Side, candidate: Candidate) -> usize {
    ((side as usize * Role::COUNT + candidate.role as usize + 1) * 64 + candidate.mv.to().index()) % DESTINATIONS
}

/// Hashes of the foot soldiers' formation, each side's other pieces, and the last move with each of the two before it.
#[inline(always)]
pub(super) fn features(position: &Position, recent: [u16; 3]) -> [u16; FEATURES] {
    let board = &position.board;
    let pieces = |side: Side| {
        let own = board.sides[side] & !board.foot;
        mix(9 + side as u64, own.0, (own & board.diagonals).0 ^ (own & board.orthogonals).0.rotate_left(29))
    };
    let formation = mix(8, board.foot.0, position.pieces(Side::White, Role::Foot).0);
    let moves = mix(11, recent[0].into(), recent[1].into());
    let earlier_moves = mix(12, recent[0].into(), recent[2].into());
    [formation, pieces(Side::White), pieces(Side::Black), moves, earlier_moves].map(|key| (key >> 24) as u16)
}

#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub position: Position,
    /// The role of the piece on each square. Those of empty squares mean nothing.
    pub roles: [Role; 64],
    pub key: u64,
    pub in_check: bool,
    /// The move that led here, which is none at the root and after a pass.
    pub arrival: Candidate,
    /// The destinations of the last moves, the latest first.
    pub recent: [u16; 3],
    /// What the evaluation's errors are learnt by.
    pub features: [u16; FEATURES],
    /// How many plies back on the path a position may equal this one.
    pub reversible: usize,
    /// The corrected evaluation. There is none in check.
    pub evaluation: Option<i32>,
    /// How far the last evaluation was corrected, either way.
    pub doubt: i32,
    /// The plies by which the search of the arrival is reduced.
    pub reduction: i32,
    /// How many positions at this ply have had a cutoff since their grandparent was entered.
    pub cutoffs: i32,
    /// Whether the position has been on a principal variation. Set before moves are tried.
    pub was_principal: bool,
    /// The squares that the enemy attacks. Set before quiet moves are tried.
    pub threats: Bitboard,
    /// For each of the mover's roles, those that a cheaper piece attacks. Set with `threats`.
    pub dangers: [Bitboard; Role::COUNT],
    /// The squares from which each of the mover's roles would give check. Set with `threats`.
    pub checks: [Bitboard; Role::COUNT],
    /// The quiet move that last refuted a sibling.
    pub killer: Move,
    /// The best line from here, on a principal variation.
    pub line: Line,
}

impl Ply {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            roles: std::array::from_fn(|index| position.board.role_on(Square::wrapping(index as u32))),
            key: position.key(),
            in_check: position.is_check(),
            arrival: Candidate::NONE,
            recent: [0; 3],
            features: features(&position, [0; 3]),
            reversible: 0,
            evaluation: None,
            doubt: 0,
            reduction: 0,
            cutoffs: 0,
            was_principal: false,
            threats: Bitboard::EMPTY,
            dangers: [Bitboard::EMPTY; Role::COUNT],
            checks: [Bitboard::EMPTY; Role::COUNT],
            killer: Move::NONE,
            line: Line::EMPTY,
        }
    }

    /// As [`Candidate::new`], but quicker.
    #[inline(always)]
    pub fn candidate(&self, mv: Move) -> Candidate {
        let (position, to) = (&self.position, mv.to());
        if position.skipped == Some(to) {
            return Candidate::new(position, mv);
        }
        let captures = position.occupied_by(!position.side).contains(to);
        Candidate {
            victim: select_unpredictable(captures, Some(self.roles[to.index()]), None),
            ..self.quiet_candidate(mv)
        }
    }

    #[inline(always)]
    pub fn quiet_candidate(&self, mv: Move) -> Candidate {
        if mv.from() == mv.to() { Candidate::new(&self.position, mv) } else { self.step(mv) }
    }

    /// A quiet move that is no drop.
    #[inline(always)]
    pub fn step(&self, mv: Move) -> Candidate {
        Candidate { mv, role: self.roles[mv.from().index()], victim: None }
    }

    /// Finds the threats and the checks.
    #[inline(always)]
    pub fn survey(&mut self) {
        let position = &self.position;
        let (us, occupied) = (position.side, position.board.occupied());
        let (army, royal) = (position.army(us), position.royals[!us]);
        let (knight, bishop, rook) =
            (attacks::knight(royal), attacks::bishop(royal, occupied), attacks::rook(royal, occupied));
        let chief =
            knight.when(army != Army::Chess) | bishop.when(army != Army::Xiongqi) | rook.when(army != Army::Ogi);
        let foot = attacks::foot_origins(us, army, royal);
        self.checks = [foot, knight, bishop, rook, chief, Bitboard::EMPTY, attacks::tokin(!us, royal)];
        let enemies = |role| position.pieces(!us, role);
        let by_foot = attacks::foot(!us, position.army(!us), enemies(Role::Foot));
        let minors =
            Officers { leapers: enemies(Role::Knight), diagonals: enemies(Role::Bishop), orthogonals: Bitboard::EMPTY };
        let rooks = Officers { orthogonals: enemies(Role::Rook), ..minors };
        let [threats, by_minor, by_rook] = dispatch!(position.cpu, |kernels| [
            position.attacked_with(kernels, !us),
            by_foot | kernels.attacked(minors, occupied),
            by_foot | kernels.attacked(rooks, occupied),
        ]);
        (self.threats, self.dangers) =
            (threats, [Bitboard::EMPTY, by_foot, by_foot, by_minor, by_rook, by_foot, by_foot]);
    }

    /// Whether the mover may drop, or an officer can check from an empty square that is safe or next to the royal.
    #[inline(always)]
    pub fn has_promising_check(&self) -> bool {
        let (position, us) = (&self.position, self.position.side);
        let occupied = position.board.occupied();
        let open = !occupied & (!self.threats | attacks::king(position.royals[!us]));
        let checks_with = |role: Role| {
            let targets = self.checks[role as usize] & open;
            let reaches = |from| (attacks::piece(us, position.army(us), role, from, occupied) & targets).any();
            targets.any() && position.pieces(us, role).into_iter().any(reaches)
        };
        position.can_drop(us) || [Role::Chief, Role::Rook, Role::Bishop, Role::Knight].into_iter().any(checks_with)
    }

    /// How many the mover has.
    #[inline(always)]
    pub fn officers(&self) -> u32 {
        self.position.officers_of(self.position.side).len()
    }

    /// A hash of where each side's foot soldiers stand.
    #[inline(always)]
    pub fn formation(&self) -> u16 {
        self.features[0]
    }

    #[inline(always)]
    pub fn is_dead_draw(&self) -> bool {
        match self.position.rules() {
            Rules::Sanki => self.position.is_insufficient_material(),
            _ => known_wdl(&self.position) == Some(Wdl::Draw),
        }
    }

    /// The plies until the move limit or the cap draws the game, if no move resets the clock.
    #[inline(always)]
    pub fn plies_left(&self) -> i32 {
        let position = &self.position;
        let to_limit = MOVE_LIMIT_PLIES as i32 - position.halfmove_clock() as i32;
        match position.rules() {
            Rules::Sanki => to_limit.min(SANKI_CAP_PLIES as i32 - position.plies() as i32),
            _ => to_limit,
        }
    }
}
