//! The usual moves of chess in canonical SAN, found with hardly a branch.
//!
//! Which piece moves next is as good as random, so a branch on it costs more than asking about every piece at once.

use crate::board::{Bitboard, Move, Role, Square};
use crate::rules::Position;

/// For each byte before the target, the squares that it lets the piece come from. A byte that is not there is 0.
static ORIGINS: [[Bitboard; 128]; 3] = {
    let mut origins = [[Bitboard::EMPTY; 128]; 3];
    let mut index = 0;
    while index < 8 {
        origins[0][(b'a' + index) as usize] = Bitboard::file(index);
        origins[1][(b'a' + index) as usize] = Bitboard::file(index);
        origins[1][(b'1' + index) as usize] = Bitboard::rank(index);
        origins[0][b"NBRQK\0\0\0"[index as usize] as usize] = Bitboard::FULL;
        index += 1;
    }
    (origins[1][0], origins[1][b'x' as usize]) = (Bitboard::FULL, Bitboard::FULL);
    (origins[2][0], origins[2][b'x' as usize]) = (Bitboard::FULL, Bitboard::FULL);
    origins
};

static ROLES: [Role; 128] = {
    let mut roles = [Role::Foot; 128];
    roles[b'N' as usize] = Role::Knight;
    roles[b'B' as usize] = Role::Bishop;
    roles[b'R' as usize] = Role::Rook;
    roles[b'Q' as usize] = Role::Chief;
    roles[b'K' as usize] = Role::Royal;
    roles
};

impl Position {
    /// The move that [`Self::read_san`] would give for the first `length` bytes of `text`, which are ASCII and have
    /// no check sign. The armies are chess.
    ///
    /// There is none for castling, en passant, a promotion, a loose spelling or a fault.
    #[inline(always)]
    pub(crate) fn read_plain_san(&self, text: u64, length: u32) -> Option<Move> {
        let before_target = length.checked_sub(2).filter(|&before| before <= 3)? * 8;
        let to = Square::from_ascii((text >> before_target) as u8, (text >> before_target >> 8) as u8)?;
        let prefix = text & !(u64::MAX << before_target);
        let [first, second, third] = [0, 8, 16].map(|shift| (prefix >> shift) as usize & 127);
        let (role, named) = (ROLES[first], ORIGINS[0][first] & ORIGINS[1][second] & ORIGINS[2][third]);

        let (us, board) = (self.side, &self.board);
        let (occupied, attackers) = (board.occupied(), self.attackers(to, us));
        let step = (to.bit() & !occupied).shifted(-us.forward());
        let double_step = (step & !occupied & Bitboard::own_rank(us, 2)).shifted(-us.forward());
        let pawn_captures = (prefix >> 8 == u64::from(b'x')) & board.sides[!us].contains(to);
        let pawns = (step | double_step).when(prefix == 0) | attackers.when(pawn_captures);
        let by_role = [
            (pawns & board.foot).when(!Bitboard::own_rank(us, 7).contains(to)),
            attackers & board.leapers,
            attackers & board.diagonals & !board.orthogonals,
            attackers & board.orthogonals & !board.diagonals,
            attackers & board.orthogonals & board.diagonals,
            attackers & self.royals[us].bit(),
            Bitboard::EMPTY,
        ];
        let is_refused = board.sides[us].contains(to) | (prefix >> 8 == u64::from(u16::from_le_bytes(*b"xx")));
        let origins = (by_role[role as usize] & named & board.sides[us]).when(!is_refused);
        let from = origins.first().filter(|_| !origins.several())?;

        let royal = std::hint::select_unpredictable(role == Role::Royal, to, self.royals[us]);
        let checkers = self.attackers_through(royal, !us, occupied ^ origins | to.bit()) & !to.bit();
        checkers.is_empty().then(|| Move::new(from, to))
    }
}
