//! Retrograde analysis of a check: whether any last move can have given it. In doubt the answer is yes.

use crate::board::{Army, Bitboard, Role, Square, attacks};
use crate::rules::Position;

/// Before the last move the royal was not in check, so taking that move back must lift every one of the `checkers`.
pub(super) fn can_have_given_check(board: &Position, checkers: Bitboard) -> bool {
    let (mover, royal, occupied) = (!board.side, board.royals[board.side], board.board.occupied());
    let army = board.armies[mover];
    let lifts_check = |role: Role, from: Square, to: Square, restored: Bitboard| {
        let before = occupied | from.bit() | restored;
        (board.attackers_through(royal, mover, before) & checkers & !to.bit()).is_empty()
            && !attacks::piece(mover, army, role, from, before).contains(royal)
    };
    if let Some(skipped) = board.skipped.filter(|&square| Bitboard::own_rank(mover, 2).contains(square)) {
        let (from, to) = (skipped.offset(-mover.forward()), skipped.offset(mover.forward()));
        return lifts_check(Role::Foot, from, to, Bitboard::EMPTY);
    }
    let can_be_a_drop = army == Army::Ogi && !checkers.several();
    can_be_a_drop
        || can_be_a_castling(board, checkers)
        || board.occupied_by(mover).into_iter().any(|to| {
            let role = board.board.role_on(to);
            let promoted = role != Role::Royal && Bitboard::own_rank(mover, 7).contains(to);
            let victim = to.offset(-mover.forward()).bit().when(Bitboard::own_rank(mover, 5).contains(to));
            let steps = foot_origins(board, to).when(role == Role::Foot || promoted);
            (steps & !occupied).into_iter().any(|from| lifts_check(Role::Foot, from, to, victim))
                || (officer_origins(board, role, to) & !occupied)
                    .into_iter()
                    .any(|from| lifts_check(role, from, to, Bitboard::EMPTY))
        })
}

/// Whether the checkers are a rook or a general that stand where castling puts them.
fn can_be_a_castling(board: &Position, checkers: Bitboard) -> bool {
    let mover = !board.side;
    [(6, 5), (2, 3)].into_iter().any(|(royal_file, rook_file)| {
        let [royal, rook] = [royal_file, rook_file].map(|file| Square::at(file, 0).relative_to(mover));
        board.royals[mover] == royal
            && board.pieces(mover, Role::Rook).contains(rook)
            && (checkers & !(royal.bit() | rook.bit())).is_empty()
    })
}

/// Where the last mover's foot soldier can have come to `to` from.
fn foot_origins(board: &Position, to: Square) -> Bitboard {
    let (mover, back) = (!board.side, board.side.forward());
    let double_step = to.offset(2 * back).bit().when(Bitboard::own_rank(mover, 3).contains(to));
    let barred = Bitboard::own_rank(mover, 7) | Bitboard::own_rank(mover, 0).when(board.armies[mover] != Army::Ogi);
    (attacks::foot_origins(mover, board.armies[mover], to) | to.offset(back).bit() | double_step) & !barred
}

/// Where any other piece can have come to `to` from, unless it has just promoted.
fn officer_origins(board: &Position, role: Role, to: Square) -> Bitboard {
    let mover = !board.side;
    // Seen from the other side, a tokin's steps are those that lead to its square.
    attacks::piece(!mover, board.armies[mover], role, to, board.board.occupied()).when(role != Role::Foot)
}
