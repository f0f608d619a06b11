//! One entry of the search stack: a position, and what the search has worked out about it.

use std::hint::select_unpredictable;

use super::line::Line;
use crate::board::cpu::{Kernels, dispatch};
use crate::board::{Army, Bitboard, Move, Officers, Role, Side, Square, attacks};
use crate::endgames::{Wdl, known_wdl};
use crate::game::{MOVE_LIMIT_PLIES, SANKI_CAP_PLIES};
use crate::rules::exchange::Candidate;
use crate::rules::{Position, Rules, mix};

pub(super) const PIECE_TO_COUNT: usize = 1024;
pub(super) const CORRECTION_KEYS: usize = 5;

/// A move's piece and to-square as an index below `PIECE_TO_COUNT`. Zero stands for no move.
#[inline(always)]
pub(super) fn piece_to(side: Side, candidate: Candidate) -> usize {
    ((side as usize * Role::COUNT + candidate.role as usize + 1) * 64 + candidate.mv.to().index()) % PIECE_TO_COUNT
}

/// The keys of correction history: the pawn structure, White's other pieces, Black's, the last two moves, and the last
/// move with the third last.
#[inline(always)]
pub(super) fn correction_keys(position: &Position, recent_moves: [u16; 3]) -> [u16; CORRECTION_KEYS] {
    let board = &position.board;
    let pieces = |side: Side| {
        let own = board.sides[side] & !board.foot;
        mix(9 + side as u64, own.0, (own & board.diagonals).0 ^ (own & board.orthogonals).0.rotate_left(29))
    };
    let pawn_key = mix(8, board.foot.0, position.pieces(Side::White, Role::Foot).0);
    let moves = mix(11, recent_moves[0].into(), recent_moves[1].into());
    let earlier_moves = mix(12, recent_moves[0].into(), recent_moves[2].into());
    [pawn_key, pieces(Side::White), pieces(Side::Black), moves, earlier_moves].map(|key| (key >> 24) as u16)
}

#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub position: Position,
    /// The role of the piece on each square. Those of empty squares mean nothing.
    pub roles: [Role; 64],
    pub key: u64,
    pub in_check: bool,
    /// The move that led here. It is `Candidate::NONE` at the root and after a null move.
    pub last_move: Candidate,
    /// The [`piece_to`] of the last three moves, the latest first.
    pub recent_moves: [u16; 3],
    /// See [`correction_keys`].
    pub correction_keys: [u16; CORRECTION_KEYS],
    /// The plies of the path since the last irreversible or null move, which bounds the search for a repetition.
    pub reversible_plies: usize,
    /// The static evaluation, with correction history applied. There is none in check.
    pub static_eval: Option<i32>,
    /// The absolute size of that correction, in centipawns.
    pub correction_size: i32,
    /// The late move reduction of `last_move`, while its reduced search is under way.
    pub reduction: i32,
    /// How many nodes at this ply have failed high since their grandparent was entered.
    pub cutoff_count: i32,
    /// Whether the position has been on a principal variation. Set before moves are tried.
    pub tt_pv: bool,
    /// The squares that the enemy attacks. Set before quiet moves are tried.
    pub threats: Bitboard,
    /// For each of the mover's roles, the squares that a cheaper enemy piece attacks. Set with `threats`.
    pub threats_by_lesser: [Bitboard; Role::COUNT],
    /// The squares from which each of the mover's roles would give check. Set with `threats`.
    pub check_squares: [Bitboard; Role::COUNT],
    /// The killer move: the quiet move that last was best at a sibling node.
    pub killer: Move,
    /// The principal variation from here, at a PV node.
    pub pv: Line,
}

impl Ply {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            roles: std::array::from_fn(|index| position.board.role_on(Square::wrapping(index as u32))),
            key: position.key(),
            in_check: position.is_check(),
            last_move: Candidate::NONE,
            recent_moves: [0; 3],
            correction_keys: correction_keys(&position, [0; 3]),
            reversible_plies: 0,
            static_eval: None,
            correction_size: 0,
            reduction: 0,
            cutoff_count: 0,
            tt_pv: false,
            threats: Bitboard::EMPTY,
            threats_by_lesser: [Bitboard::EMPTY; Role::COUNT],
            check_squares: [Bitboard::EMPTY; Role::COUNT],
            killer: Move::NONE,
            pv: Line::EMPTY,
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

    /// Sets `threats`, `threats_by_lesser` and `check_squares`.
    #[inline(always)]
    pub fn find_threats_and_checks(&mut self) {
        let position = &self.position;
        let (us, occupied) = (position.side, position.board.occupied());
        let (army, royal) = (position.army(us), position.royals[!us]);
        let (knight, bishop, rook) =
            (attacks::knight(royal), attacks::bishop(royal, occupied), attacks::rook(royal, occupied));
        let chief =
            knight.when(army != Army::Chess) | bishop.when(army != Army::Xiongqi) | rook.when(army != Army::Ogi);
        let foot = attacks::foot_origins(us, army, royal);
        self.check_squares = [foot, knight, bishop, rook, chief, Bitboard::EMPTY, attacks::tokin(!us, royal)];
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
        (self.threats, self.threats_by_lesser) =
            (threats, [Bitboard::EMPTY, by_foot, by_foot, by_minor, by_rook, by_foot, by_foot]);
    }

    /// Whether the mover may drop, or an officer can check from an empty square that is safe or next to the royal.
    #[inline(always)]
    pub fn has_promising_check(&self) -> bool {
        let (position, us) = (&self.position, self.position.side);
        let occupied = position.board.occupied();
        let open = !occupied & (!self.threats | attacks::king(position.royals[!us]));
        let checks_with = |role: Role| {
            let targets = self.check_squares[role as usize] & open;
            let reaches = |from| (attacks::piece(us, position.army(us), role, from, occupied) & targets).any();
            targets.any() && position.pieces(us, role).into_iter().any(reaches)
        };
        position.can_drop(us) || [Role::Chief, Role::Rook, Role::Bishop, Role::Knight].into_iter().any(checks_with)
    }

    /// How many officers the mover has.
    #[inline(always)]
    pub fn officer_count(&self) -> u32 {
        self.position.officers_of(self.position.side).len()
    }

    /// A hash of where each side's foot soldiers stand.
    #[inline(always)]
    pub fn pawn_key(&self) -> u16 {
        self.correction_keys[0]
    }

    #[inline(always)]
    pub fn is_known_draw(&self) -> bool {
        match self.position.rules() {
            Rules::Sanki => self.position.is_insufficient_material(),
            _ => known_wdl(&self.position) == Some(Wdl::Draw),
        }
    }

    /// The plies until the fifty-move rule or Sanki's cap on length draws the game, if no move resets the clock.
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
